#include "app/header_reader/classes/bind_arguments.h"

#include "app/header_reader/classes/bound_result.h"
#include "app/header_reader/classes/read_classes.h"
#include "app/header_reader/common/names.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

using TypeSort = CppType::Sort;
using Hold = CppType::Hold;
using Form = CppType::Form;

bool isIndexName(const std::string& name)
{
    return RE2::FullMatch(name, "(?i)i|j|.*(index|idx|pos|position)");
}

class ArgumentBinder {
public:
    ArgumentBinder(BoundCall& call, const CppClass& owner, std::span<const CppClass> classes)
        : m_call(call)
        , m_owner(owner)
        , m_classes(classes)
        , m_left(call.member.parameters)
    {
    }

    void bind()
    {
        while (!m_left.empty()) {
            const CppParameter& parameter = m_left[0];
            std::optional<BoundArgument> argument = next();
            if (!argument) {
                if (!parameter.hasDefault) {
                    m_call.whyNot = whyNot(parameter);
                }
                return;
            }
            argument->isOptional = parameter.hasDefault;
            m_call.arguments.push_back(std::move(*argument));
        }
    }

private:
    bool has(std::string_view role) const
    {
        return std::ranges::any_of(m_call.arguments,
                                   [&](const BoundArgument& one) { return one.role.starts_with(role); });
    }

    bool isIterator(const CppType& type) const { return std::ranges::count(m_owner.iterators, type.decayed) > 0; }

    bool isHash(const CppParameter& parameter) const
    {
        return m_owner.isKeyed() && m_call.hasReceiver() && has("x")
            && parameter.name.find("hash") != std::string::npos;
    }

    std::string whyNot(const CppParameter& parameter) const
    {
        if (isIterator(parameter.type)) {
            return "it takes an iterator, and which ones are valid is not known";
        }
        if (parameter.type.templateName == "std::initializer_list") {
            return "it takes a braced list, whose length is fixed when it is compiled";
        }
        const std::string name = parameter.name.empty() ? "parameter" : parameter.name;
        if (isHash(parameter)) {
            return fmt::format("its {} has to be the key's", name);
        }
        if (parameter.type.sort == TypeSort::Dependent) {
            return fmt::format("nothing says which type its {} has", name);
        }
        const bool mayBeNamed = parameter.type.sort == TypeSort::Class && !parameter.type.name.starts_with("std::");
        return fmt::format("nothing makes its {}, of type {}{}", name, elide(parameter.type.decayed, 60),
                           mayBeNamed ? "; name that with --class too" : "");
    }

    /// Takes parameters off the list.
    BoundArgument taking(std::size_t count, BoundArgument argument)
    {
        m_left = m_left.subspan(count);
        return argument;
    }

    std::string freshName(std::string name) const
    {
        const auto isTaken = [&](const BoundArgument& argument) {
            return std::ranges::count(argument.parameters, name, &BoundParameter::name) > 0 || argument.given == name;
        };
        // Without its underscores, a reserved name may be a keyword.
        if (!RE2::FullMatch(name, "[A-Za-z]\\w*")
            || isOneOf(name, {"self", "result", "new", "default", "this", "int", "char", "bool", "class", "delete"})
            || std::ranges::any_of(m_call.arguments, isTaken)) {
            name = fmt::format("argument{}", m_call.member.parameters.size() - m_left.size() + 1);
        }
        return name;
    }

    BoundParameter scalar(const CppType& type, const std::string& name) const
    {
        BoundParameter parameter{type.isText() ? "std::string" : type.name, freshName(name), "int"};
        if (type.isText()) {
            parameter.type = "text";
            parameter.draw = "any.string(0, 8)";
            if (isPathName(name)) {
                parameter.type = "other";
                parameter.draw = "any.of(['a.tmp', 'b.tmp'])";
            }
        } else if (type.sort == TypeSort::Bool || type.sort == TypeSort::Float) {
            parameter.type = type.sort == TypeSort::Bool ? "bool" : "float";
        } else if (type.sort == TypeSort::Enum) {
            parameter.type = "other";
            parameter.draw = fmt::format("any.of([{}])", fmt::join(type.enumerators, ", "));
        }
        return parameter;
    }

    /// An item, a key or a value of the container.
    BoundArgument held(const std::string& role, const CppType& declared)
    {
        const bool isValue = role == "v";
        const CppType type = isValue ? *m_owner.mapped : m_owner.key.value_or(*m_owner.item);
        BoundParameter parameter = scalar(type, isValue ? "value" : (m_owner.key ? "key" : "item"));
        const bool isMoved = declared.hold == Hold::Rvalue && declared.sort != TypeSort::Dependent;
        const std::string passed = isMoved ? "std::move(" + parameter.name + ")" : parameter.name;
        return taking(1, {.role = role, .parameters = {std::move(parameter)}, .passed = passed, .isMoved = isMoved});
    }

    BoundArgument entry(const std::string& passed, bool isMoved)
    {
        return taking(1,
                      {.role = "x v",
                       .parameters = {scalar(*m_owner.key, "key"), scalar(*m_owner.mapped, "value")},
                       .passed = passed,
                       .isMoved = isMoved});
    }

    BoundArgument wholeEntry(const CppType& declared)
    {
        const std::string made = aliasOf(m_owner) + "::value_type(key, value)";
        const bool isCopied = declared.hold == Hold::Reference;
        return entry(isCopied ? fmt::format("static_cast<const {}::value_type&>({})", aliasOf(m_owner), made) : made,
                     !isCopied && declared.hold == Hold::Rvalue);
    }

    BoundArgument range()
    {
        const std::string item = m_owner.isMap()
            ? fmt::format("std::pair<{}, {}>", m_owner.key->name, m_owner.mapped->name)
            : m_owner.item->name;
        return taking(2,
                      {.role = "xs",
                       .parameters = {{"std::vector<" + item + ">", "items", m_owner.isMap() ? "pairs" : "list"}},
                       .passed = "items.data(), items.data() + items.size()"});
    }

    std::optional<BoundArgument> iterators()
    {
        const bool isPair = m_left.size() > 1 && isIterator(m_left[1].type);
        const std::string& name = m_call.member.name;
        // Whose iterators these are is not declared, and "after" counts from before the beginning.
        if (!m_call.hasReceiver() || has("other") || has("at") || (isPair && name.find("after") != std::string::npos)
            || (isPair && RE2::PartialMatch(name, "assign|insert|append|push"))) {
            return std::nullopt;
        }
        const auto place = [](const char* called, const char* sort) {
            return BoundParameter{.declared = "std::size_t", .name = called, .type = "int", .place = sort};
        };
        if (isPair) {
            m_call.guards.emplace_back(R"(covey::needs(first <= last, "a range that runs forwards");)");
            return taking(2,
                          {"at at",
                           {place("first", "index"), place("last", "end")},
                           "covey::placeAt(self, first), covey::placeAt(self, last)"});
        }
        const bool mayBeEnd = RE2::FullMatch(name, "insert|insert_or_assign|emplace|emplace_hint|try_emplace");
        return taking(1,
                      {"at",
                       {place("index", "index")},
                       mayBeEnd ? "covey::placeAt(self, index)" : "covey::entryAt(self, index)"});
    }

    /// A template's parameter is given what the standard containers take in its place.
    std::optional<BoundArgument> generic(const CppParameter& parameter)
    {
        const std::string& name = m_call.member.name;
        if (m_left.size() > 1 && m_left[1].type.decayed == parameter.type.decayed
            && parameter.type.hold == Hold::Value) {
            return range();
        }
        if (RE2::PartialMatch(name, "_if$|sort|unique|merge|visit|each") || !parameter.type.templateName.empty()
            || !m_call.hasReceiver() || has("v") || has("x v") || (has("x") && !m_owner.isMap())) {
            return std::nullopt;
        }
        if (m_owner.isMap() && !has("x") && parameter.isPack) {
            return entry("key, value", false);
        }
        if (m_owner.isMap() && !has("x") && name == "insert" && m_left.size() == 1) {
            return wholeEntry(parameter.type);
        }
        return held(has("x") ? "v" : "x", parameter.type);
    }

    std::optional<BoundArgument> ofContainer(const CppParameter& parameter)
    {
        const CppType& type = parameter.type;
        if (isIterator(type)) {
            return iterators();
        }
        if (type.sort == TypeSort::Dependent) {
            return generic(parameter);
        }
        const bool isInput = !type.isPointer() && (type.hold != Hold::Reference || type.isConst);
        if (!isInput) {
            return std::nullopt;
        }
        if (m_owner.isMap() && type.name == m_owner.item->name) {
            return wholeEntry(type);
        }
        const bool isSize = type.sort == TypeSort::Int && type.hold == Hold::Value
            && (isIndexName(parameter.name) || RE2::PartialMatch(parameter.name, "^n$|count|size|cap|len"));
        if (!isSize && !has("x") && type.name == m_owner.key.value_or(*m_owner.item).name) {
            return held("x", type);
        }
        if (!isSize && m_owner.isMap() && has("x") && !has("v") && type.name == m_owner.mapped->name) {
            return held("v", type);
        }
        if (type.sort == TypeSort::Int && (isSize || type.isUnsigned)) {
            // It may be an index or a count, and what is below the size is safe as either.
            BoundParameter size = scalar(type, parameter.name.empty() ? "n" : parameter.name);
            size.place = m_call.hasReceiver() ? "index" : "";
            return taking(1, {"n", {size}, size.name});
        }
        if (type.sort == TypeSort::Float) {
            // A container's fractions are factors of load or of growth, which must not be 0.
            const std::string name = freshName(parameter.name);
            return taking(1, {"?", {{type.name, name, "other", "any.double(0.25, 0.9)"}}, name});
        }
        return std::nullopt;
    }

    std::optional<BoundArgument> object(const CppParameter& parameter, const CppClass& known)
    {
        const CppType& type = parameter.type;
        const std::string alias = aliasOf(known);
        const bool isOwn = known.name == m_owner.name;
        const std::string name = freshName(isOwn ? "other" : parameter.name);
        const bool isSmartOut = type.name != known.type.name && !type.isConst
            && (type.hold == Hold::Pointer || type.hold == Hold::Reference);
        if (type.hold == Hold::PointerToPointer || isSmartOut) {
            return taking(1,
                          {.role = "out",
                           .passed = (type.isPointer() ? "&" : "") + name,
                           .local = fmt::format("{} {}{{}};", isSmartOut ? type.name : alias + "*", name),
                           .given = fmt::format("std::shared_ptr<{}>(std::move({}))", alias, name)});
        }
        BoundArgument argument{.role = isOwn ? "other" : "?",
                               .parameters = {{alias + "&", name, isOwn ? "self" : "object", "", known.name}},
                               .passed = name};
        if (type.templateName == "std::shared_ptr") {
            argument.parameters[0].declared = "std::shared_ptr<" + alias + ">";
        } else if (type.templateName == "std::unique_ptr") {
            argument.passed = fmt::format("std::make_unique<{}>({})", alias, name);
        } else if (type.hold == Hold::Rvalue) {
            // The agent may use the object again, which it must not do once that is moved from.
            argument.passed = fmt::format("{}({})", alias, name);
            argument.isMoved = true;
        } else if (type.hold == Hold::Pointer
                   || (type.hold == Hold::Reference && !isOwn && m_call.member.sort == CppMember::Sort::Constructor
                       && m_owner.holdsReferences)) {
            // It may keep the address, or free it.
            return std::nullopt;
        }
        return taking(1, std::move(argument));
    }

    bool isFollowedByLength() const
    {
        return m_left.size() > 1 && m_left[1].type.sort == TypeSort::Int && m_left[1].type.hold == Hold::Value;
    }

    /// Where a new object is to keep its files. Two must not meet there.
    bool namesStorage(const CppParameter& parameter) const
    {
        const CppType& type = parameter.type;
        const bool isText = (type.isText() && (type.isConst || type.hold == Hold::Value)) || type.form == Form::Path
            || (type.sort == TypeSort::Char && type.hold == Hold::Pointer && type.isConst);
        return isText && !m_call.hasReceiver() && !m_owner.isFreeFunctions() && !has("scratch")
            && (type.form == Form::Path || isPathName(parameter.name)
                || (hasWord(m_call.member.name, "open") && parameter.name == "name"));
    }

    /// An object of a class that is not bound, made for the call.
    std::optional<BoundArgument> made(const CppParameter& parameter)
    {
        const CppType& type = parameter.type;
        const std::string name = freshName(parameter.name);
        const bool isWritten = !type.isConst && (type.hold == Hold::Reference || type.hold == Hold::Pointer);
        if (isWritten && type.form == Form::Fields) {
            return taking(1,
                          {.role = "out",
                           .passed = (type.isPointer() ? "&" : "") + name,
                           .local = fmt::format("{} {}{{}};", type.name, name),
                           .given = plainOf(type, name)});
        }
        // A constructor may keep a reference, which would outlive the call.
        const bool mayDangle = m_call.member.sort == CppMember::Sort::Constructor && m_owner.holdsReferences
            && type.hold == Hold::Reference;
        if (isWritten || mayDangle || type.form == Form::Status
            || (type.isPointer() && (type.form != Form::Text || !m_call.hasReceiver()))
            || (parameter.hasDefault && type.form >= Form::Options)) {
            return std::nullopt;
        }
        BoundArgument argument{.role = "?",
                               .passed = type.isPointer() ? "&" + name + "_made" : "std::move(" + name + "_made)"};
        std::vector<std::string> given;
        for (const CppParameter& part : type.form >= Form::Fields ? type.parts : std::vector<CppParameter>()) {
            const std::string called = part.name.empty() ? std::to_string(given.size() + 1) : part.name;
            const bool isAlone = m_call.member.parameters.size() == 1;
            argument.parameters.push_back(
                scalar(part.type, isAlone && !part.name.empty() ? called : fmt::format("{}_{}", name, called)));
            given.push_back(argument.parameters.back().name);
        }
        if (type.form == Form::Text || type.form == Form::Path) {
            argument.parameters = {scalar({.sort = TypeSort::Text}, type.form == Form::Path ? name + "_path" : name)};
            given = {"covey::textFor<" + type.name + ">("
                     + (m_call.hasReceiver() ? argument.parameters[0].name
                                             : "covey::lasting(" + argument.parameters[0].name + ")")
                     + ")"};
        } else if (type.form == Form::Callback) {
            given = {fmt::format("covey::doingNothing(static_cast<{}*>(nullptr))", type.name)};
        }
        const bool isFilled = type.form == Form::Options || type.form == Form::Fields;
        argument.local = fmt::format("{} {}_made{};", type.name, name, isFilled ? "{}" : "(" + join(given, ", ") + ")");
        for (std::size_t index = 0; isFilled && index < type.parts.size(); ++index) {
            argument.local += fmt::format(" {}_made.{} = {};", name, type.parts[index].name,
                                          type.form == Form::Options ? "true" : given[index]);
        }
        return taking(1, std::move(argument));
    }

    std::optional<BoundArgument> plain(const CppParameter& parameter)
    {
        const CppType& type = parameter.type;
        const bool mayBeKept = m_call.member.sort == CppMember::Sort::Constructor;
        if (namesStorage(parameter)) {
            const std::string name = freshName(parameter.name);
            return taking(1,
                          {.role = "scratch",
                           .passed = name + (type.sort == TypeSort::Char ? ".path.c_str()" : ".path"),
                           .local = "covey::Scratch " + name + ";",
                           .given = name});
        }
        if (type.form != Form::Opaque) {
            return made(parameter);
        }
        if (type.sort == TypeSort::Char && type.hold == Hold::Pointer && type.isConst) {
            const BoundParameter text = scalar({.sort = TypeSort::Text}, parameter.name);
            const std::string kept = mayBeKept ? "covey::lasting(" + text.name + ")" : text.name;
            return isFollowedByLength() ? taking(2, {"?", {text}, fmt::format("{}.data(), {}.size()", kept, text.name)})
                                        : taking(1, {"?", {text}, kept + ".c_str()"});
        }
        const bool isList = type.templateName == "std::vector" && !type.isPointer() && !type.arguments[0].isPointer()
            && (type.arguments[0].sort == TypeSort::Int || type.arguments[0].sort == TypeSort::Text);
        if ((!type.isScalar() && !isList) || (type.sort == TypeSort::Enum && type.enumerators.empty())) {
            return std::nullopt;
        }
        BoundParameter value = scalar(type, parameter.name);
        if (!type.isConst && (type.hold == Hold::Reference || type.hold == Hold::Pointer)) {
            // A pointer to characters, or one that has a length, is to an array of unknown size.
            if (type.isPointer() && !type.isText()
                && (type.sort == TypeSort::Char || type.name.ends_with("char") || isFollowedByLength())) {
                return std::nullopt;
            }
            return taking(1,
                          {.role = "out",
                           .passed = (type.isPointer() ? "&" : "") + value.name,
                           .local = fmt::format("{} {}{{}};", type.name, value.name),
                           .given = value.name});
        }
        if (type.isPointer()) {
            return std::nullopt;
        }
        if (isList) {
            const bool hasText = type.arguments[0].isText();
            value.type = hasText ? "other" : "list";
            value.draw = hasText ? "any.list(0, 6, any.string(0, 4))" : "any.list(0, 6, any.int(0, 20))";
        } else if (type.sort == TypeSort::Int && m_call.hasReceiver() && m_owner.observer("size") != nullptr
                   && !m_owner.key && (isIndexName(parameter.name) || m_call.member.name == "operator[]")
                   && m_call.member.name.find("insert") == std::string::npos) {
            value.place = "index";
        }
        std::string passed = type.hold == Hold::Rvalue ? "std::move(" + value.name + ")" : value.name;
        if (type.sort == TypeSort::TextView) {
            passed = fmt::format("std::string_view({})", mayBeKept ? "covey::lasting(" + value.name + ")" : value.name);
        }
        return taking(1, {.role = "?", .parameters = {value}, .passed = passed, .isMoved = type.hold == Hold::Rvalue});
    }

    std::optional<BoundArgument> next()
    {
        const CppParameter& parameter = m_left[0];
        if (const CppClass* known = classBehind(parameter.type, m_classes)) {
            return object(parameter, *known);
        }
        if (isHash(parameter)) {
            return std::nullopt;
        }
        if (m_owner.isContainer() && parameter.type.form != Form::Opaque && parameter.type.form != Form::Text) {
            return std::nullopt;
        }
        if (m_owner.isContainer()) {
            std::optional<BoundArgument> argument = ofContainer(parameter);
            if (argument || isIterator(parameter.type)) {
                return argument;
            }
        } else if (parameter.isPack && m_owner.item && m_owner.item->isScalar() && !m_owner.mapped) {
            return held("x", parameter.type);
        }
        return plain(parameter);
    }

    BoundCall& m_call;
    const CppClass& m_owner;
    std::span<const CppClass> m_classes;
    std::span<const CppParameter> m_left;
};

} // namespace

void bindArguments(BoundCall& call, const CppClass& owner, std::span<const CppClass> classes)
{
    ArgumentBinder(call, owner, classes).bind();
}

const CppClass* classBehind(const CppType& type, std::span<const CppClass> classes)
{
    const bool isSmart = isOneOf(type.templateName, {"std::unique_ptr", "std::shared_ptr"});
    if (type.name.empty()) {
        return nullptr;
    }
    const auto found = std::ranges::find(classes, isSmart ? type.arguments[0].name : type.name,
                                         [](const CppClass& one) { return one.type.name; });
    return found != classes.end() ? &*found : nullptr;
}

} // namespace covey
