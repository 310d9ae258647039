#include "core/runtime/c_interface/c_parser.h"

#include "core/base/text.h"

#include <algorithm>
#include <bit>

namespace covey {
namespace {

constexpr std::size_t largestCType = std::size_t{1} << 32;
constexpr std::size_t largestAlignment = 65536;

bool isBuiltInWord(std::string_view word)
{
    return isOneOf(word, {"signed", "unsigned", "short", "long", "int", "char", "double"});
}

} // namespace

CParser::Level::Level(CParser& parser)
    : depth(parser.m_depth)
{
    if (depth >= nestingLimit) {
        refuse(parser.peek(), message("this declaration is nested more than %1 levels deep", nestingLimit));
    }
    ++depth;
}

bool CParser::accept(std::string_view text)
{
    const bool found = peek().text == text;
    m_at += found ? 1 : 0;
    return found;
}

void CParser::expect(std::string_view text)
{
    if (!accept(text)) {
        expected("'" + std::string(text) + "'");
    }
}

void CParser::expected(const std::string& what) const
{
    refuse(peek(),
           peek().kind == CToken::Kind::End ? message("the C text ends where %1 should be", what)
                                            : message("expected %1 in the C text, not '%2'", what, peek().text));
}

void CParser::refuse(const CToken& token, Message why)
{
    throw CSyntaxError{{.message = std::move(why), .span = token.place}};
}

void CParser::skipBrackets()
{
    expect("(");
    for (int open = 1; open > 0;) {
        if (peek().kind == CToken::Kind::End) {
            expected("')'");
        }
        const std::string_view text = take().text;
        open += static_cast<int>(text == "(") - static_cast<int>(text == ")");
    }
}

void CParser::readAlignment()
{
    expect("(");
    const CToken& first = peek();
    const auto alignment = static_cast<std::size_t>(readConstant());
    if (!std::has_single_bit(alignment) || alignment > largestAlignment) {
        refuse(first, message("an alignment is a power of two, up to %1", largestAlignment));
    }
    m_alignment = std::max(m_alignment, alignment);
    expect(")");
}

void CParser::readAttributes()
{
    const std::size_t first = m_at;
    skipBrackets();
    const std::size_t after = std::exchange(m_at, first);
    while (m_at < after) {
        const CToken& token = take();
        m_sawPacked |= isOneOf(token.text, {"packed", "__packed__"});
        if (isOneOf(token.text, {"aligned", "__aligned__"})) {
            readAlignment();
        } else if (token.text == "vector_size") {
            refuse(token, message("the attribute '%1' is not supported", token.text));
        }
    }
}

void CParser::refuseAlignment(const CToken& place) const
{
    if (m_alignment > 1) {
        refuse(place, message("only a struct's definition or a field can be given an alignment"));
    }
}

bool CParser::readQualifiers()
{
    for (bool isConst = false;;) {
        if (accept("const")) {
            isConst = true;
        } else if (accept("__attribute__")) {
            readAttributes();
        } else if (accept("alignas") || accept("_Alignas")) {
            readAlignment();
        } else if (isOneOf(peek().text,
                           {"volatile", "restrict", "__restrict", "__restrict__", "extern", "register", "inline",
                            "_Noreturn", "_Nullable", "_Nonnull", "_Atomic", "noexcept", "__extension__", "\"C\""})) {
            take();
        } else {
            return isConst;
        }
    }
}

CParser::Named CParser::readBaseType()
{
    Named named{.isConst = readQualifiers()};
    // A header's export macro: `SQLITE_API int ...`.
    while (peek().kind == CToken::Kind::Word && std::ranges::none_of(peek().text, ::islower)
           && m_interface.findType(peek().text) == nullptr
           && (isBuiltInWord(peek(1).text) || m_interface.findType(peek(1).text) != nullptr
               || isOneOf(peek(1).text, {"struct", "enum", "union"})
               || (peek(1).text == "const" && peek(2).text != "*"))) {
        take();
        named.isConst |= readQualifiers();
    }
    if (isBuiltInWord(peek().text)) {
        named.type = readBuiltInType();
    } else if (isOneOf(peek().text, {"struct", "union"})) {
        named.type = readStruct(take().text == "union");
    } else if (accept("enum")) {
        named.type = readEnum();
    } else if (peek().kind != CToken::Kind::Word) {
        expected("a type");
    } else if (const auto found = m_interface.m_typedefs.find(peek().text); found != m_interface.m_typedefs.end()) {
        take();
        named = {found->second.type, named.isConst || found->second.isConst};
    } else {
        named.type = &tagged(take().text);
    }
    named.isConst |= readQualifiers();
    return named;
}

const CType* CParser::readBuiltInType()
{
    const CToken& first = peek();
    std::string sign;
    std::string name;
    std::string last;
    while (isBuiltInWord(peek().text)) {
        const std::string word(take().text);
        std::string& sizeOrLast = isOneOf(word, {"short", "long"}) ? name : last;
        (word.ends_with("signed") ? sign : sizeOrLast) += word + " ";
    }
    if (name.empty() || last != "int ") {
        name += name.empty() && last.empty() ? "int " : last;
    }
    if (sign != "signed " || name == "char ") {
        name = sign + name;
    }
    name.pop_back();
    const CType* type = m_interface.findType(name);
    if (type == nullptr) {
        refuse(first, message("'%1' is not a C type", name));
    }
    return type;
}

CType& CParser::tagged(std::string_view name)
{
    if (const auto found = m_interface.m_tags.find(name); found != m_interface.m_tags.end()) {
        return *found->second;
    }
    CType& type = m_interface.m_types.emplace_back(CType{.kind = CType::Kind::Struct, .name = std::string(name)});
    if (!name.empty()) {
        m_interface.m_tags.emplace(name, &type);
    }
    return type;
}

const CType* CParser::readStruct(bool isUnion)
{
    const Level level(*this);
    m_sawPacked = false;
    const std::size_t fieldAlignment = std::exchange(m_alignment, 1);
    readQualifiers();
    const bool isPacked = m_sawPacked;
    const std::size_t alignment = std::exchange(m_alignment, fieldAlignment);
    const CToken name = peek().kind == CToken::Kind::Word ? take() : CToken{};
    CType& type = tagged(name.text);
    if (!accept("{")) {
        if (name.text.empty()) {
            expected("a name or '{'");
        }
        return &type;
    }
    std::vector<CMember> members;
    while (!accept("}")) {
        const CToken& first = peek();
        m_alignment = 1;
        const Named base = readBaseType();
        const std::size_t sharedAlignment = m_alignment;
        do {
            const Declared field = readDeclarator(base);
            const CType& fieldType = *field.type.type;
            requireSize(fieldType.kind == CType::Kind::Array ? *fieldType.inner : fieldType, first);
            CMember& member = members.emplace_back(CMember{.name = std::string(field.name.text), .type = &fieldType});
            member.alignment = std::exchange(m_alignment, sharedAlignment);
            if (accept(":")) {
                const std::int64_t bits = readConstant();
                if (!fieldType.isInteger() || bits < 0 || std::cmp_greater(bits, fieldType.size * 8)) {
                    refuse(first, message("'%1' cannot hold a bit-field of %2 bits", fieldType.name, bits));
                }
                member.bits = bits;
            }
        } while (accept(","));
        expect(";");
    }
    m_sawPacked = isPacked;
    m_alignment = alignment;
    while (accept("__attribute__")) {
        readAttributes();
    }
    if (type.size > 0) {
        refuse(name, message("'%1' is defined twice", name.text));
    }
    if (m_sawPacked && std::ranges::any_of(members, &CMember::bits)) {
        refuse(peek(), message("bit-fields in a packed struct are not supported"));
    }
    type.alignment = std::exchange(m_alignment, fieldAlignment);
    layOutStruct(type, members, isUnion, m_sawPacked);
    if (type.size > largestCType) {
        refuse(peek(), message("the struct '%1' is larger than 4 GB", name.text));
    }
    return &type;
}

const CType* CParser::readEnum()
{
    const std::string_view name = peek().kind == CToken::Kind::Word ? take().text : "";
    const CType* underlying = accept(":") ? readBaseType().type : nullptr;
    CType& type = tagged(name);
    std::int64_t least = 0;
    std::int64_t most = 0;
    if (accept("{")) {
        for (std::uint64_t next = 0; !accept("}"); ++next) {
            if (peek().kind != CToken::Kind::Word) {
                expected("a name");
            }
            const std::string constant(take().text);
            const auto value = accept("=") ? readConstant() : static_cast<std::int64_t>(next);
            m_interface.constants[constant] = value;
            next = value;
            least = std::min(least, value);
            most = std::max(most, value);
            if (peek().text != "}") {
                expect(",");
            }
        }
    } else if (type.size > 0) {
        return &type;
    }
    if (underlying == nullptr || !underlying->isInteger()) {
        const bool fitsInt = least >= INT32_MIN && most <= INT32_MAX;
        const char* wider = least >= 0 && most <= UINT32_MAX ? "unsigned int" : "long long";
        underlying = m_interface.findType(fitsInt ? "int" : wider);
    }
    type = {.kind = underlying->kind, .name = type.name, .size = underlying->size, .alignment = underlying->alignment};
    return &type;
}

const CType* CParser::pointerTo(Named inner, std::size_t count)
{
    return &m_interface.m_types.emplace_back(CType{.kind = CType::Kind::Pointer,
                                                   .name = elide(inner.type->name, 200) + "*",
                                                   .size = sizeof(void*),
                                                   .alignment = alignof(void*),
                                                   .inner = inner.type,
                                                   .innerIsConst = inner.isConst,
                                                   .count = count});
}

CParser::Declared CParser::readDeclarator(Named base)
{
    const Level level(*this);
    while (accept("*") || accept("&")) {
        base = {pointerTo(base), readQualifiers()};
    }
    if (peek().text == "(" && (peek(1).text == "*" || (peek(2).text == ")" && peek(3).text == "("))) {
        // In `int (*name)(void)`, what follows the brackets binds first.
        const std::size_t inside = m_at + 1;
        skipBrackets();
        base = readSuffixes(base);
        const std::size_t after = std::exchange(m_at, inside);
        const Declared declared = readDeclarator(base);
        expect(")");
        m_at = after;
        return declared;
    }
    const CToken name = peek().kind == CToken::Kind::Word ? take() : CToken{.place = peek().place};
    const Declared declared{readSuffixes(base), name};
    readQualifiers();
    return declared;
}

CParser::Named CParser::readSuffixes(Named base)
{
    const Level level(*this);
    if (const CToken& open = peek(); accept("[")) {
        accept("static");
        readQualifiers();
        // `int items[count]` in a prototype names another parameter.
        const bool isUnknown
            = peek(1).text == "]" && peek().kind == CToken::Kind::Word && !m_interface.constants.contains(peek().text);
        m_at += isUnknown ? 1 : 0;
        const auto count = static_cast<std::size_t>(peek().text == "]" ? 0 : readConstant());
        expect("]");
        const CType* item = readSuffixes(base).type;
        requireSize(*item, open);
        if (count > largestCType / item->size) {
            refuse(open, message("an array cannot have %1 items", static_cast<std::int64_t>(count)));
        }
        return {&m_interface.m_types.emplace_back(CType{.kind = CType::Kind::Array,
                                                        .name = item->name + "[" + std::to_string(count) + "]",
                                                        .size = item->size * count,
                                                        .alignment = item->alignment,
                                                        .inner = item,
                                                        .count = count,
                                                        .isRealigned = item->isRealigned}),
                base.isConst};
    }
    if (!accept("(")) {
        return base;
    }
    CType function{.kind = CType::Kind::Function, .name = "function", .inner = base.type};
    m_at += peek().text == "void" && peek(1).text == ")" ? 1 : 0;
    if (!accept(")")) {
        do {
            if (!(function.isVariadic = accept("..."))) {
                function.members.push_back(readParameter());
            }
        } while (!function.isVariadic && accept(","));
        expect(")");
    }
    return {&m_interface.m_types.emplace_back(std::move(function))};
}

CMember CParser::readParameter()
{
    CMember parameter;
    const CToken& first = peek();
    if (peek(1).kind == CToken::Kind::Word && (accept("out") || accept("inout"))) {
        parameter.direction = first.text == "out" ? CMember::Direction::Out : CMember::Direction::InOut;
    }
    const auto [named, name] = readDeclarator(readBaseType());
    parameter.name = name.text;
    switch (named.type->kind) {
    case CType::Kind::Array: parameter.type = pointerTo({named.type->inner, named.isConst}, named.type->count); break;
    case CType::Kind::Function: parameter.type = pointerTo(named); break;
    default: parameter.type = named.type;
    }
    if (parameter.direction == CMember::Direction::In) {
        return parameter;
    }
    if (parameter.type->kind != CType::Kind::Pointer) {
        refuse(first,
               message("'%1' needs a pointer, such as '%1 %2* %3'", first.text, parameter.type->name, name.text));
    }
    if (name.text.empty() || name.text == "result") {
        refuse(name,
               message("an '%1' parameter needs a name other than 'result': that is its key in the reply", first.text));
    }
    if (parameter.direction == CMember::Direction::Out && parameter.type->isString() && parameter.type->count == 0) {
        refuse(name,
               message("say how long '%1' is, as in 'out char %1[256]', or drop 'out' and pass a buffer()", name.text));
    }
    requireSize(*parameter.type->inner, first);
    return parameter;
}

void CParser::requireSize(const CType& type, const CToken& place) const
{
    if (type.size > 0) {
        return;
    }
    if (type.kind != CType::Kind::Struct) {
        refuse(place, message("'%1' has no size, so it can only be used behind a pointer", type.name));
    }
    std::vector<std::string> known;
    for (const auto& [name, named] : m_interface.m_typedefs) {
        if (named.type->size > 0) {
            known.push_back(name);
        }
    }
    const auto use = std::ranges::find(m_tokens, type.name, &CToken::text);
    const CToken& token = use != m_tokens.end() ? *use : place;
    if (const std::optional<std::string> nearest = nearestName(type.name, known)) {
        refuse(token,
               message("unknown type '%1'; did you mean '%2'? Otherwise define it in 'types'", type.name, *nearest));
    }
    refuse(token, message("unknown type '%1'; define it in 'types', or use it behind a pointer", type.name));
}

void CParser::readTypedef()
{
    const Named base = readBaseType();
    do {
        const auto [named, name] = readDeclarator(base);
        if (name.text.empty()) {
            expected("the type's name");
        }
        refuseAlignment(name);
        if (named.type->name.empty()) {
            const_cast<CType*>(named.type)->name = name.text;
        }
        m_interface.m_typedefs[std::string(name.text)] = named;
    } while (accept(","));
}

void CParser::readTypes()
{
    while (peek().kind != CToken::Kind::End) {
        if (accept(";")) {
            continue;
        }
        if (peek().kind == CToken::Kind::Define) {
            readDefine();
            continue;
        }
        readQualifiers();
        if (accept("typedef")) {
            readTypedef();
        } else if (isOneOf(peek().text, {"struct", "union", "enum"})) {
            readBaseType();
            refuseAlignment(peek());
        } else {
            expected("'typedef', 'struct', 'union', 'enum' or '#define'");
        }
        // The last semicolon of an item is often left out.
        if (peek().kind == CToken::Kind::Symbol) {
            expect(";");
        }
    }
}

CSymbol CParser::readPrototype()
{
    const bool isExtern = peek().text == "extern";
    if (peek().kind == CToken::Kind::Word && peek(1).text == "(" && peek(2).text != "*"
        && m_interface.findType(peek().text) == nullptr) {
        refuse(peek(), message("'%1' needs a return type, as in 'void %1(...)'", peek().text));
    }
    const auto [named, name] = readDeclarator(readBaseType());
    if (name.text.empty()) {
        refuse(name, message("expected the function's name, as in 'int add(int a, int b)'"));
    }
    if (named.type->kind == CType::Kind::Function) {
        if (named.type->inner->kind != CType::Kind::Void) {
            requireSize(*named.type->inner, name);
        }
        for (const CMember& parameter : named.type->members) {
            requireSize(*parameter.type, name);
        }
        if (named.type->inner->isRealigned
            || std::ranges::any_of(named.type->members, &CType::isRealigned, &CMember::type)) {
            refuse(name, message("a struct with an alignment of its own can only be passed behind a pointer"));
        }
    } else if (isExtern) {
        requireSize(*named.type, name);
    } else {
        expected("'('");
    }
    accept(";");
    if (peek().kind != CToken::Kind::End) {
        refuse(peek(),
               message("unexpected '%1' after the prototype; give each function an item of its own", peek().text));
    }
    return {.name = std::string(name.text), .type = named.type};
}

} // namespace covey
