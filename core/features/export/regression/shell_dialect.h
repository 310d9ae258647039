#pragma once

#include "core/features/export/regression/dialect.h"

namespace covey {

/// In bash. Each term is one word, whose kind is known when the test is written: a bool, an int, a text or a list of
/// texts. A word of the kind String may turn out to be bytes, or null. An error is a word too, so code with no call in
/// it needs no branch.
class ShellDialect final : public Dialect {
public:
    ShellDialect(const TestSubject& subject, Script& script);

    Value call(const SymbolicCall& call) override;
    bool catches(const Expr& body) const override { return body.type == Expr::Type::Method && body.name == "read"; }
    Value attempt(const Branch& body, const std::optional<Value>& seen) override;
    std::string check(const Value& condition) override;
    std::string touch(const std::string& path) override { return ": >" + word(path); }
    Value store(const std::string& name, const Term& term) override;
    PatternSyntax patternSyntax() const override { return PatternSyntax::Posix; }
    std::string file() override;

    // shell_operations.cpp
    Term apply(std::string_view operation, const std::vector<Value>& operands) override;
    Term logic(bool isAnd, const std::vector<Branch>& branches) override;
    Term choice(const Value& test, const Branch& ifTrue, const Branch& ifFalse) override;
    Term variable(const std::string& name) override;
    Term loop(std::string_view macro, const std::vector<Value>& operands, const std::vector<Value>& variables,
              const std::vector<Branch>& bodies) override;

private:
    Operators operators() const override { return {}; }
    std::string lambda(const std::vector<Value>& /*variables*/, const CodeBlock& /*body*/) override { return {}; }
    std::string literal(const Value& value) override;
    std::string secret(const SecretLiteral& secret) override;
    std::string concatenation(const std::vector<std::string>& parts) const override;
    static std::string word(std::string_view text);
    static Term named(const std::string& name, Kind kind, std::optional<Value> seen = {});
    Value run(const SymbolicCall& call);
    /// As text for a program.
    std::string argument(const Value& value);

    /// The word that a command of the runtime prints.
    Term outputOf(const std::string& command, Kind kind);
    Term equality(const std::vector<Value>& operands);
    /// Adds the branch's statements; if it calls the target, under the condition.
    void addStatements(const Branch& branch, const std::string& condition);
};

} // namespace covey
