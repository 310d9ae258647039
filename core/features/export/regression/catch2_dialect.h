#pragma once

#include "core/features/export/regression/dialect.h"
#include "core/features/export/regression/drafted_binding.h"
#include "core/runtime/c_interface/c_interface.h"

namespace covey {

/// In C++17. C functions are declared and called as they are; so are the classes of a drafted binding, and any
/// other binding is called through its table.
/// A term is a C pointer (Term::pointee), a `Data`, which is the test's own class for any value, or perhaps a `bool`
/// where it is certain to be one.
class Catch2Dialect final : public Dialect {
public:
    Catch2Dialect(const TestSubject& subject, Script& script);

    Value call(const SymbolicCall& call) override;
    Term apply(std::string_view operation, const std::vector<Value>& operands) override;
    Term logic(bool isAnd, const std::vector<Branch>& branches) override;
    bool catches(const Expr& body) const override;
    std::string check(const Value& condition) override { return "REQUIRE(" + spell(condition) + ");"; }
    std::string touch(const std::string& path) override;
    PatternSyntax patternSyntax() const override { return PatternSyntax::Posix; }
    std::string spell(const Value& value) override;
    std::string file() override;

private:
    /// As Term::count: only the test knows how many.
    static constexpr std::size_t unknownCount = SIZE_MAX;

    Operators operators() const override;
    std::string literal(const Value& value) override;
    std::string lambda(const std::vector<Value>& variables, const CodeBlock& body) override;
    std::string secret(const SecretLiteral& secret) override;
    Value callBinding(const SymbolicCall& call);
    std::string declarations();
    std::string setUp();

    // catch2_classes.cpp
    Value callClass(const SymbolicCall& call, const DraftedBinding& binding);
    std::string classDeclarations(const DraftedBinding& binding) const;

    // catch2_calls.cpp
    Value callOnLibrary(const SymbolicCall& call);
    Value callFunction(const CSymbol& function, const SymbolicCall& call);
    Value callOnPointer(const Term& pointer, const SymbolicCall& call);
    std::string typeName(const CType& type);
    /// The value of `place`, which is C++ for an object of that type. A struct is copied only `deeply`.
    Value load(const CType& type, const std::string& place, const std::optional<Value>& seen, bool deeply = false);
    Value loadItems(const CType& type, const std::string& first, std::size_t count, const std::optional<Value>& seen,
                    bool deeply = false);
    Value loadPointee(const Term& pointer, const std::optional<Value>& seen);
    Term pointerTo(const CType& pointee, std::string code, std::optional<Value> seen, std::size_t count = 0);
    /// A pointer again, if it is one that has been through a `Data`.
    std::optional<Term> asPointer(const Value& value);
    std::string convert(const CType& type, const Value& value);
    void assignTo(const CType& type, const std::string& place, const Value& value);
    /// A pointer to new memory that holds `contents`, or `count` zeroed items if that is null.
    Term allocate(const CType& type, const Value& contents, std::size_t count);

    CInterface m_interface;
    std::optional<DraftedBinding> m_drafted;
    std::set<const DraftedBinding::Function*> m_calledFunctions;
    /// The test has called the library's binding.
    bool m_isBound = false;
    std::set<const CSymbol*> m_used;
    /// Structs that are named in the test.
    std::set<std::string> m_structs;
    /// By the label of its handle: what a pointer points to, and its Term::count.
    std::map<std::string, std::pair<const CType*, std::size_t>, std::less<>> m_pointees;
};

} // namespace covey
