#pragma once

#include "core/formats/regression/dialect.h"
#include "core/language/syntax.h"

#include <map>

namespace covey {

/// Goes through an episode's lines again. What depends only on the draws and the model is worked out on the spot, and
/// what depends on the target becomes code, so the test holds the calls and the expected values but no model.
///
/// Where the dialect cannot say an operation, its operands are *pinned* to what the replay saw. An assertion that
/// passed is then left out. The one that failed becomes "the pinned results differ, or the rest holds", which mended
/// code meets.
class Translator {
public:
    Translator(const TestSubject& subject, Dialect& dialect, Script& script);
    void translate();

private:
    using Scope = std::map<std::string, Value, std::less<>>;
    using Evaluation = std::function<Value()>;

    // translator.cpp
    void translateStep(const StepDetail& detail);
    void translateLine(const LineDetail& line);
    void assertThat(const Value& verdict, const LineDetail& line, std::size_t pinsBefore);
    void assign(const Statement& statement);
    Value withPart(const Value& whole, std::span<const Value> path, const Value& part);
    Value stored(const std::string& name, const Value& value);
    Value pin(const Value& value);
    Value perform(SymbolicCall call);
    Value nextDraw();
    /// As code that runs only when the test gets there; `reached` is whether the replay did.
    Value inlined(bool reached, const Evaluation& evaluation);

    // translator_expressions.cpp
    Value evaluate(const Expr& source);
    std::vector<Value> evaluateAll(std::span<const Expr> sources);
    Value lookUp(const std::string& name);
    Value expand(const Definition& definition, std::vector<Value> arguments);
    Value function(const std::string& name, std::span<const Expr> arguments);
    Value method(const Expr& source);
    Value callOn(const Value& receiver, const std::string& name, std::span<const Expr> arguments);
    Value part(const Value& whole, const Value& key, bool isField);
    Value attempt(const Expr& body);
    Value draw(const std::string& name, std::span<const Expr> arguments);
    /// An operator or a built-in, by its Pattern::key.
    Value apply(const std::string& key, std::vector<Value> operands);
    bool isObject(const Value& value) const;

    // translator_control.cpp
    Value logic(bool isAnd, const Value& left, const Evaluation& right);
    Value conditional(const Expr& source);
    Value macro(const Expr& source);
    std::optional<Value> macroAsCode(const Expr& source, const Value& range);
    Value unrolled(const Expr& source, const Value& range);
    Value with(const std::string& name, const Value& value, const Evaluation& evaluation);

    const TestSubject& m_subject;
    Dialect& m_dialect;
    Script& m_script;
    Value m_sut;
    Scope m_state;
    Scope m_locals;
    const StepDetail* m_step = nullptr;
    std::size_t m_nextCall = 0;
    std::size_t m_nextDraw = 0;
    /// The replay ran the code that is being translated.
    bool m_reached = true;
    /// What the target threw in this line, after which the replay ran no more of it.
    const Fault* m_fault = nullptr;
    /// Counts calls and draws, reached or not.
    std::size_t m_effects = 0;
    /// Terms of this step.
    std::vector<Value> m_pins;
};

} // namespace covey
