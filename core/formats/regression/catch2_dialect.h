#pragma once

#include "core/c_types/c_interface.h"
#include "core/formats/regression/dialect.h"

namespace covey {

/// In C++17. C functions are declared and called as they are; a binding is called through its table.
/// A term is a C scalar, a C pointer (Term::pointee), or else a `Data`, the test's own class for any value.
class Catch2Dialect final : public Dialect {
public:
    Catch2Dialect(const TestSubject& subject, Script& script);

    Value call(const SymbolicCall& call) override;
    std::optional<Term> apply(std::string_view key, const std::vector<Value>& operands) override;
    std::string check(const Value& condition) override;
    std::string commentMark() const override { return "//"; }
    std::string file() override;

private:
    std::span<const Pattern> patterns() const override;
    std::string literal(const Value& value) override;
    std::optional<Term> spellOperation(std::string_view key, const std::vector<Value>& operands);
    Value callBinding(const SymbolicCall& call);
    std::string declarations();
    /// As a C++ number or bool, whether it is one already or a Data.
    std::string scalar(const Value& value, std::string_view type = "(long long)");

    // catch2_calls.cpp
    Value callOnLibrary(const SymbolicCall& call);
    Value callFunction(const CSymbol& function, const SymbolicCall& call);
    Value callOnPointer(const Term& pointer, const SymbolicCall& call);
    std::string typeName(const CType& type);
    /// The value of `place`, which is C++ for an object of that type.
    Value load(const CType& type, const std::string& place, const std::optional<Value>& seen);
    Value loadItems(const CType& type, const std::string& first, std::size_t count, const std::optional<Value>& seen);
    std::string convert(const CType& type, const Value& value);
    void assignTo(const CType& type, const std::string& place, const Value& value);
    /// A pointer to new memory that holds `contents`, or `count` zeroed items if that is null.
    Term allocate(const CType& type, const Value& contents, std::size_t count);
    void addStatement(const std::string& statement);

    CInterface m_interface;
    std::set<const CSymbol*> m_used;
    /// Structs that are named in the test.
    std::set<std::string> m_structs;
};

} // namespace covey
