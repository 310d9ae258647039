#pragma once

#include "core/features/export/regression/dialect.h"
#include "core/model/language/expr_shapes.h"

#include <map>

namespace covey {

/// Goes through an episode's lines again. What depends only on the draws and the model is worked out on the spot, and
/// what depends on the target becomes code, so the test holds the calls and the expected values but little of the
/// model.
///
/// No result of the replay is ever written into the test. What the dialect cannot express is an *unsupported* term: an
/// assertion that passed is then left out, and anything else that needs it makes the whole Untranslatable.
class Translator {
public:
    Translator(const TestSubject& subject, Dialect& dialect, Script& script);
    void translate();

private:
    using Scope = std::map<std::string, Value, std::less<>>;
    using Evaluation = std::function<Value()>;

    // translator.cpp
    void translateStep(const StepDetail& detail);
    void translateLine(const Line& line, bool asserts);
    void translateAssertion(const Expr& source);
    void assertThat(const Value& verdict);
    Value whenAll(std::span<const Expr> guards, const Evaluation& evaluation, const Value& otherwise);
    void assign(const Statement& statement);
    /// The variable's new value. Null if what changes is in the target.
    Value assigned(const Statement& statement, const AccessPath& target, bool& isInTarget);
    Value withPart(const Value& whole, std::span<const Value> path, const Value& part);
    Value perform(SymbolicCall call);
    void leaveLandmark(std::string_view name);

    // translator_expressions.cpp
    Value evaluate(const Expr& source);
    std::vector<Value> evaluateAll(std::span<const Expr> sources);
    Value lookUp(const std::string& name);
    Value expand(const Definition& definition, std::vector<Value> arguments);
    Value function(const std::string& name, std::span<const Expr> arguments);
    Value method(const Expr& source);
    Value callOn(Value receiver, std::string name, std::span<const Expr> arguments);
    Value part(const Value& whole, const Value& key, bool isField);
    Value attempt(const Expr& body);
    Value draw(const std::string& name, std::span<const Expr> arguments);
    bool isObject(const Value& value) const;

    // translator_operations.cpp
    /// An operation, as Dialect names them.
    Value apply(const std::string& operation, std::vector<Value> operands);
    Term matches(const Value& text, const Value& pattern);
    /// Compares lists of known length item by item, for a dialect that has no such lists.
    std::optional<Value> itemwise(const std::string& operation, const std::vector<Value>& operands);
    /// Gives the term that `write` makes a statement of its own. If that throws Untranslatable, the term is
    /// unsupported.
    Value hoistTerm(const std::function<Term()>& write, std::optional<Value> seen, Kind kind, CodeEffects effects);

    // translator_control.cpp
    /// As code that runs only when the test gets there; `reached` is whether the replay did.
    Branch branch(bool reached, const Evaluation& evaluation);
    /// As hoistTerm(), for code that holds the branches, and so has their effects too.
    Value hoistBranches(std::span<const Branch> branches, const std::function<Term()>& write, std::optional<Value> seen,
                        Kind kind, CodeEffects effects);
    Value logic(bool isAnd, const std::vector<Evaluation>& operands);
    Value choose(const Value& test, const Evaluation& ifTrue, const Evaluation& ifFalse);
    Value with(const std::string& name, const Value& value, const Evaluation& evaluation);

    // translator_macros.cpp
    Value rangeOf(const Expr& source);
    Value macro(const Expr& source, const MacroCall& call, const Value& range);
    Value unrolled(const MacroCall& call, const Value& range, Value start);
    /// The macro's result, from what its loop gathered.
    Value concluded(const MacroCall& call, const Value& range, const Value& gathered);
    Value asLoop(const MacroCall& call, const Value& range, const Value& start);
    Value loop(const std::string& macro, const std::vector<Value>& operands, const MacroCall& call,
               const std::vector<const Expr*>& bodies);

    const TestSubject& m_subject;
    Dialect& m_dialect;
    Script& m_script;
    Value m_sut;
    Scope m_state;
    Scope m_locals;
    const StepDetail* m_step = nullptr;
    const Line* m_line = nullptr;
    /// Among the step's lines.
    std::size_t m_failedLine = 0;
    bool m_failsHere = false;
    std::size_t m_nextCall = 0;
    std::size_t m_nextDraw = 0;
    /// The replay ran the code that is being translated.
    bool m_reached = true;
    /// What the target threw in this line, after which the replay ran no more of it.
    const Fault* m_fault = nullptr;
    /// Counts draws, reached or not.
    std::size_t m_draws = 0;
    /// Counts the checks of this line.
    std::size_t m_checks = 0;
    bool m_isAttempted = false;
};

} // namespace covey
