#include "core/runtime/c_interface/c_interface.h"

#include "core/runtime/c_interface/c_parser.h"

#include <algorithm>

namespace covey {
namespace {

std::span<const Json> textsOf(const Json* setting)
{
    if (setting == nullptr) {
        return {};
    }
    return setting->isArray() ? std::span<const Json>(setting->children) : std::span(setting, 1);
}

} // namespace

CInterface::CInterface(const Json& target)
{
    addStandardTypes();
    // A declaration may run over several items of the list, one a line.
    std::vector<CToken> tokens;
    try {
        tokens = tokenizeC(textsOf(target.find("types")));
        CParser(*this, tokens).readTypes();
    } catch (const CSyntaxError& error) {
        problems.push_back(error.problem);
        return;
    }
    for (const Json& prototype : textsOf(target.find("functions"))) {
        try {
            tokens = tokenizeC({&prototype, 1});
            CSymbol symbol = CParser(*this, tokens).readPrototype();
            symbol.place = prototype.span;
            if (findSymbol(symbol.name) != nullptr) {
                problems.push_back({.message = message("'%1' is declared twice", symbol.name), .span = symbol.place});
            }
            symbols.push_back(std::move(symbol));
        } catch (const CSyntaxError& error) {
            problems.push_back(error.problem);
        }
    }
}

const CSymbol* CInterface::findSymbol(std::string_view name) const
{
    const auto found = std::ranges::find(symbols, name, &CSymbol::name);
    return found != symbols.end() ? &*found : nullptr;
}

const CType* CInterface::findType(std::string_view name) const
{
    if (const auto found = m_typedefs.find(name); found != m_typedefs.end()) {
        return found->second.type;
    }
    const auto found = m_tags.find(name);
    return found != m_tags.end() ? found->second : nullptr;
}

std::vector<std::string> CInterface::undefinedTypes() const
{
    std::vector<std::string> names;
    for (const auto& [name, type] : m_tags) {
        if (type->size == 0) {
            names.push_back(name);
        }
    }
    return names;
}

void CInterface::addStandardTypes()
{
    using Kind = CType::Kind;
    const auto add = [this](Kind kind, std::size_t size, std::initializer_list<std::string> names) {
        for (const std::string& name : names) {
            m_types.push_back({.kind = kind, .name = name, .size = size, .alignment = std::max<std::size_t>(size, 1)});
            m_typedefs[name] = {&m_types.back()};
        }
    };
    add(Kind::Void, 0, {"void"});
    add(Kind::Bool, 1, {"bool", "_Bool"});
    add(std::is_signed_v<char> ? Kind::Signed : Kind::Unsigned, 1, {"char"});
    add(Kind::Signed, 1, {"signed char", "int8_t"});
    add(Kind::Unsigned, 1, {"unsigned char", "uint8_t", "u_char"});
    add(Kind::Signed, 2, {"short", "int16_t"});
    add(Kind::Unsigned, 2, {"unsigned short", "uint16_t", "char16_t"});
    add(Kind::Signed, 4, {"int", "int32_t", "wchar_t", "pid_t"});
    add(Kind::Unsigned, 4, {"unsigned int", "uint32_t", "char32_t", "mode_t", "uid_t", "gid_t", "socklen_t"});
    add(Kind::Signed, 8, {"long long", "int64_t", "intmax_t"});
    add(Kind::Unsigned, 8, {"unsigned long long", "uint64_t", "uintmax_t"});
    add(Kind::Signed, sizeof(long), {"long", "ssize_t", "ptrdiff_t", "intptr_t", "off_t", "time_t", "clock_t"});
    add(Kind::Unsigned, sizeof(long), {"unsigned long", "size_t", "uintptr_t"});
    add(Kind::Real, sizeof(float), {"float"});
    add(Kind::Real, sizeof(double), {"double"});
    add(Kind::Real, sizeof(long double), {"long double"});
}

} // namespace covey
