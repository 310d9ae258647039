#pragma once

#include "core/formats/regression/export_test.h"
#include "core/formats/regression/script.h"
#include "core/formats/regression/term.h"

namespace covey {

/// A request to the target, whose operands may hold terms.
struct SymbolicCall {
    Operation operation = Operation::Call;
    Value receiver;
    std::string name;
    std::vector<Value> arguments;
    Value keywords;
    std::optional<Value> seen;
};

/// How a language spells something. In `code`, `@0` is the first operand, in brackets if it needs them, and `#0` is
/// the same without. A leading `~` says that the whole needs brackets as an operand.
struct Pattern {
    /// An operator or a built-in, alone or for one kind of operand: "size", "+ list", "unary -", ".trim".
    std::string_view key;
    std::string_view code;
};

/// What a test gets, once, if it mentions `trigger`. One that needs another comes after it.
struct Helper {
    std::string_view trigger;
    std::string_view code;
};

/// The language of an exported test.
class Dialect {
public:
    Dialect(const TestSubject& subject, Script& script)
        : m_subject(subject)
        , m_script(script)
    {
    }
    virtual ~Dialect() = default;

    /// Throws Untranslatable.
    virtual Value call(const SymbolicCall& call) = 0;
    /// Nothing if the language has no way to say it.
    virtual std::optional<Term> apply(std::string_view key, const std::vector<Value>& operands);
    /// A statement that fails the test unless `condition` holds.
    virtual std::string check(const Value& condition) = 0;
    /// Gives a term a name that lasts.
    virtual Value store(const std::string& name, const Term& term);
    virtual std::string commentMark() const = 0;
    virtual std::string file() = 0;

    /// One line, whatever `text` holds.
    std::string comment(std::string_view text) const;
    /// Code for any value.
    std::string spell(const Value& value);

protected:
    virtual std::span<const Pattern> patterns() const = 0;
    /// For all but a term.
    virtual std::string literal(const Value& value) = 0;
    virtual std::string bracketed(const std::string& code) const { return "(" + code + ")"; }

    std::string operand(const Value& value);
    std::string spellAll(std::span<const Value> values, std::string_view separator = ", ");
    Term fill(std::string_view code, const std::vector<Value>& operands);
    /// A call's result: hoisted if there is a place for that.
    Value result(Term term);
    static std::string helpersFor(std::string text, std::span<const Helper> helpers, std::string_view separator);
    /// What the test is about, as comments.
    std::string heading() const;
    std::string setting(std::string_view key, const std::string& otherwise = {}) const;
    /// A path of the agent's, from the test's own folder.
    std::string fromTest(const std::string& path) const;
    /// The failure ends or blocks the process, so the steps run in another.
    bool needsIsolation() const;
    /// Enough for all the steps, unless one hangs.
    int secondsAllowed() const;
    [[noreturn]] static void refuse(const SymbolicCall& call);

    const TestSubject& subject() const { return m_subject; }
    Script& script() const { return m_script; }

private:
    const TestSubject& m_subject;
    Script& m_script;
};

/// Between `quote`s, with backslashes before it and itself, and control characters as \n or in `octal` or hex.
/// With `asBytes`, so is all that is not ASCII.
std::string quotedText(std::string_view text, char quote, bool asBytes = false, bool octal = false);

} // namespace covey
