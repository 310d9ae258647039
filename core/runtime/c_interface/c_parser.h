#pragma once

#include "core/runtime/c_interface/c_interface.h"
#include "core/runtime/c_interface/c_tokens.h"

#include <optional>

namespace covey {

/// Reads C declarations into an interface. Throws CSyntaxError.
class CParser {
public:
    CParser(CInterface& interface, std::span<const CToken> tokens)
        : m_interface(interface)
        , m_tokens(tokens)
    {
    }

    void readTypes();
    CSymbol readPrototype();

private:
    using Named = CInterface::Named;
    struct Declared {
        Named type;
        CToken name;
    };
    /// Refuses nesting past the limit while it lives.
    struct Level {
        explicit Level(CParser& parser);
        ~Level() { --depth; }
        int& depth;
    };

    const CToken& peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)]; }
    const CToken& take() { return m_tokens[m_at + 1 < m_tokens.size() ? m_at++ : m_at]; }
    bool accept(std::string_view text);
    void expect(std::string_view text);
    [[noreturn]] void expected(const std::string& what) const;
    [[noreturn]] static void refuse(const CToken& token, Message why);
    void skipBrackets();
    /// Qualifiers, storage classes and attributes. Tells whether `const` was among them.
    bool readQualifiers();
    void readAttributes();
    void readAlignment();

    Named readBaseType();
    const CType* readBuiltInType();
    const CType* readStruct(bool isUnion);
    const CType* readEnum();
    CType& tagged(std::string_view name);
    Declared readDeclarator(Named base);
    Named readSuffixes(Named base);
    CMember readParameter();
    const CType* pointerTo(Named inner, std::size_t count = 0);
    void requireSize(const CType& type, const CToken& place) const;
    void refuseAlignment(const CToken& place) const;
    void readTypedef();

    void readDefine();
    std::int64_t readConstant(int weakest = 0);
    std::int64_t readOperand();

    CInterface& m_interface;
    std::span<const CToken> m_tokens;
    std::size_t m_at = 0;
    int m_depth = 0;
    bool m_sawPacked = false;
    /// The largest that was asked for, and that no struct or field has taken yet.
    std::size_t m_alignment = 1;
};

} // namespace covey
