#pragma once

#include "core/features/export/regression/export_test.h"
#include "core/features/export/regression/portable_pattern.h"
#include "core/features/export/regression/script.h"
#include "core/features/export/regression/term.h"
#include "core/model/agent/secret_literals.h"
#include "core/model/language/syntax.h"

namespace covey {

/// A request to the target, whose operands may hold terms.
struct SymbolicCall {
    Operation operation = Operation::Call;
    Value receiver;
    std::string name;
    std::vector<Value> arguments;
    Value keywords;
    std::optional<Value> seen;
    /// Why it had no result in the replay, if it was made there.
    const Fault* fault = nullptr;
    /// It is inside an `attempt` that the dialect does not catch with.
    bool isAttempted = false;
    /// The receiver is a result of this step, which another version of the target may give as plain data.
    bool isOnResult = false;

    /// Null if there is none.
    Value firstArgument() const { return arguments.empty() ? Value() : arguments[0]; }
};

/// A block of code, with its value as the translator knows it.
struct Branch : CodeBlock {
    Value value;
};

/// The language of an exported test. Whatever it cannot express throws Untranslatable.
///
/// An operation is named as in CEL ("+", "size", ".trim"), or is one of "negate", "[]", "[]=" (a changed copy), "{}" (a
/// map of keys and values), "field", "has", "sortBy" (of items and keys), "truth" and "error". By default it is a call
/// to the function of the runtime that performs it.
class Dialect {
public:
    Dialect(const TestSubject& subject, Script& script, std::string_view runtime, std::string commentMark);
    virtual ~Dialect() = default;

    /// As call(), unless the method of a result may turn out to be a built-in one.
    Value callOrApply(const SymbolicCall& request);
    virtual Value call(const SymbolicCall& call) = 0;
    virtual Term apply(std::string_view operation, const std::vector<Value>& operands);
    /// `&&` or `||`.
    virtual Term logic(bool isAnd, const std::vector<Branch>& branches);
    virtual Term choice(const Value& test, const Branch& ifTrue, const Branch& ifFalse);
    /// A macro's variable.
    virtual Term variable(const std::string& name);
    virtual Term loop(std::string_view macro, const std::vector<Value>& operands, const std::vector<Value>& variables,
                      const std::vector<Branch>& bodies);
    /// Whether the test catches around this body of an `attempt`. If not, the target is expected not to throw there.
    virtual bool catches(const Expr& /*body*/) const { return true; }
    virtual Value attempt(const Branch& body, const std::optional<Value>& seen);
    /// A statement that fails the test unless `condition` is true.
    virtual std::string check(const Value& condition) = 0;
    /// A statement that makes an empty file.
    virtual std::string touch(const std::string& path) = 0;
    /// Gives a term a name that lasts.
    virtual Value store(const std::string& name, const Term& term);
    virtual PatternSyntax patternSyntax() const = 0;
    virtual std::string file() = 0;

    /// One line, whatever `text` holds.
    std::string comment(std::string_view text, std::size_t mostCharacters = 200) const;
    /// Code for any value.
    virtual std::string spell(const Value& value);

protected:
    /// The language's own operators, for where they mean what CEL's do. In each, `@0` is the first operand, in brackets
    /// if it needs them, and `#0` is the same without. A leading `~` says that the whole needs brackets as an operand.
    struct Operators {
        std::string_view negation;
        std::string_view conjunction;
        std::string_view disjunction;
        std::string_view conditional;
        /// A field of a record that the runtime made.
        std::string_view field;
    };
    virtual Operators operators() const = 0;
    /// For all but a term.
    virtual std::string literal(const Value& value) = 0;
    virtual std::string lambda(const std::vector<Value>& variables, const CodeBlock& body) = 0;
    /// A call to a function of the runtime that takes lambdas.
    virtual Term callWithLambdas(std::string code) const { return code; }
    /// What a built-in gives if it may have called an object's own method.
    virtual Term awaited(const Term& term) const { return term; }
    /// Reads it when the test runs.
    virtual std::string secret(const SecretLiteral& secret) = 0;
    virtual std::string concatenation(const std::vector<std::string>& parts) const;

    std::string functionFor(std::string_view operation) const;
    std::string operand(const Value& value);
    std::string spellAll(std::span<const Value> values, std::string_view separator = ", ");
    Term fill(std::string_view code, const std::vector<Value>& operands);
    /// As a term that is certain to be a bool.
    Value asTest(const Value& value);
    /// A call's result.
    Value result(Term term);
    /// Keeps a map whose fields are certain in a variable, and gives the fields.
    Value record(const std::string& name, const Term& whole,
                 std::initializer_list<std::pair<const char*, Kind>> fields);

    const TestRuntime& runtime() const { return m_runtime; }
    /// What the test is about, as comments.
    std::string heading() const;
    /// A comment to put before the runtime's definitions.
    std::string runtimeHeading() const;
    const Json& settings() const { return m_subject.agent.target.settings; }
    /// The members of the target's `env`.
    std::span<const Json> environment() const;
    std::string setting(std::string_view key, const std::string& otherwise = {}) const;
    std::span<const SecretLiteral> secrets() const { return m_secrets; }
    /// Whether a search of the agent's file for its quoted name finds it, with no escape to undo.
    bool isEasyToFind(const SecretLiteral& secret) const;
    /// A path of the agent's, from the test's own folder.
    std::string fromTest(const std::string& path) const;
    std::string agentFileName() const;
    /// The failure ends or blocks the process, so the steps run in another.
    bool needsIsolation() const;
    [[noreturn]] static void refuse(const SymbolicCall& call);

    const TestSubject& subject() const { return m_subject; }
    Script& script() const { return m_script; }

private:
    std::string spellString(std::string_view text);

    const TestSubject& m_subject;
    Script& m_script;
    std::string m_commentMark;
    TestRuntime m_runtime;
    std::vector<SecretLiteral> m_secrets;
};

/// The environment variable from which a test reads it.
std::string variableOf(const SecretLiteral& secret);
/// A path of the agent's, from the folder of the test at `testPath`.
std::string pathFromTest(const Agent& agent, const std::string& path, const std::string& testPath);

/// Between `quote`s, with backslashes before it and itself, and control characters as \n or in `octal` or hex.
/// With `asBytes`, so is all that is not ASCII.
std::string quotedText(std::string_view text, char quote, bool asBytes = false, bool octal = false);

} // namespace covey
