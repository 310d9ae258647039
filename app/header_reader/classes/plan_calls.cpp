#include "app/header_reader/classes/plan_calls.h"

#include "app/header_reader/classes/bind_arguments.h"
#include "app/header_reader/classes/read_classes.h"
#include "app/header_reader/classes/standard_names.h"
#include "app/header_reader/common/names.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace covey {
namespace {

using MemberSort = CppMember::Sort;

/// Those that may be members or not, with the words for them between numbers and between sets.
struct BinaryOperator {
    const char* symbol;
    const char* word;
    const char* wordOfSets = word;
};

constexpr BinaryOperator binaryOperators[] = {
    {"==", "equals"},
    {"!=", "ne"},
    {"<", "lt"},
    {"+", "add", "concat"},
    {"-", "sub", "difference"},
    {"*", "mul"},
    {"/", "div"},
    {"%", "mod"},
    {"&", "and", "intersection"},
    {"|", "or", "union"},
    {"^", "xor", "symmetric_difference"},
    {">", "gt"},
    {"<=", "le"},
    {">=", "ge"},
    {"<<", "lshift"},
    {">>", "rshift"},
};

constexpr std::pair<std::string_view, const char*> otherOperators[] = {
    {"[]", "get"}, {"()", "call"}, {"~", "invert"}, {"!", "not"}, {"++", "increment"}, {"--", "decrement"},
};

/// Empty for an operator that is not bound.
std::string wordOf(const CppMember& member)
{
    std::string symbol;
    if (member.sort == MemberSort::Constructor) {
        return "new";
    }
    if (!RE2::FullMatch(member.name, R"(operator(\W.*))", &symbol)) {
        return member.name;
    }
    if (member.parameters.empty() && isOneOf(symbol, {"-", "+", "*", "&"})) {
        return symbol == "-" ? "neg" : "";
    }
    for (const BinaryOperator& one : binaryOperators) {
        if (symbol == one.symbol) {
            return one.word;
        }
    }
    for (const BinaryOperator& one : binaryOperators) {
        if (symbol == fmt::format("{}=", one.symbol)) {
            return fmt::format("i{}", one.word);
        }
    }
    const auto* other = std::ranges::find(otherOperators, symbol, &std::pair<std::string_view, const char*>::first);
    return other != std::end(otherOperators) ? other->second : "";
}

class CallPlanner {
public:
    CallPlanner(const CppClass& owner, std::span<const CppClass> classes)
        : m_bound{owner}
        , m_classes(classes)
        , m_alias(aliasOf(owner))
    {
    }

    BoundClass plan() &&
    {
        for (const CppMember& member : m_bound.members) {
            if (!isServedOtherwise(member)) {
                addMember(member);
            }
        }
        if (!m_bound.isFreeFunctions()) {
            addConstruction();
            addOperators();
        }
        if (m_bound.isContainer()) {
            addListings();
            addIteratorHelpers();
        }
        return std::move(m_bound);
    }

private:
    bool takesOwnClass(const CppMember& member) const
    {
        return member.parameters.size() == 1 && member.parameters[0].type.name == m_bound.type.name;
    }

    bool isServedOtherwise(const CppMember& member) const
    {
        const bool isBinary = std::ranges::any_of(binaryOperators, [&](const BinaryOperator& one) {
            return member.name == fmt::format("operator{}", one.symbol);
        });
        const bool isPostfix = isOneOf(member.name, {"operator++", "operator--"}) && !member.parameters.empty();
        return isPostfix
            || (takesOwnClass(member)
                && (member.sort == MemberSort::Constructor || member.name == "operator=" || isBinary))
            || (m_bound.isContainer() && RE2::FullMatch(member.name, "c?r?(begin|end)"));
    }

    /// Another object, which may have to end before this one. A copy of this one needs no such care.
    bool mayGiveAway(const CppMember& member) const
    {
        const CppType& given = member.result;
        const auto releasesIt = [&](const CppMember& one) {
            return one.parameters.size() == 1 && one.parameters[0].type.isPointer()
                && one.parameters[0].type.name == given.name
                && hasWord(one.name, "release|free|destroy|close|return|dealloc|deallocate");
        };
        const bool isFactory = classBehind(given, m_classes) != nullptr
            && (member.sort == MemberSort::Static || hasWord(member.name, "clone|copy"));
        return given.isPointer() && !isFactory && given.sort != CppType::Sort::Char
            && (hasWord(member.name, "new|create|make|alloc|allocate|acquire|open|release|detach")
                || std::ranges::any_of(m_bound.members, releasesIt));
    }

    std::string expressionOf(const CppMember& member) const
    {
        switch (member.sort) {
        case MemberSort::Constructor: return "std::shared_ptr<" + m_alias + ">(new " + m_alias + "($args))";
        case MemberSort::Static:
            return m_bound.isFreeFunctions() ? fmt::format("::{}($args)", member.qualifiedName)
                                             : fmt::format("{}::{}($args)", m_alias, member.name);
        case MemberSort::Field: return "self." + member.name;
        default: return member.name == "operator[]" ? "self[$args]" : fmt::format("self.{}($args)", member.name);
        }
    }

    void addMember(const CppMember& member)
    {
        BoundCall call{.member = member, .word = wordOf(member), .expression = expressionOf(member)};
        if (call.word.empty()) {
            call.word = member.name;
            call.whyNot = "an agent has no word for this operator";
        } else if (member.name.starts_with('_') || member.isDeprecated) {
            call.whyNot = member.isDeprecated ? "it is deprecated" : "its name marks it as internal";
        } else if (member.needsLinking) {
            call.whyNot = "nothing defines it; give its file with --source, or its --library";
        } else if (mayGiveAway(member)) {
            call.whyNot
                = fmt::format("its caller may have to free the {} that it gives", elide(member.result.name, 60));
        } else {
            bindArguments(call, m_bound, m_classes);
        }
        if (call.whyNot.empty()) {
            applyStandard(call, m_bound);
        }
        if (member.sort == MemberSort::Constructor && call.shape() == "xs") {
            call.arguments.resize(1);
            call.word = "from";
            call.contract = "from";
            call.guards = {fmt::format("{} empty;", m_alias), "covey::needsRoom(empty, items.size());"};
        }
        // An adaptor shows only the entry that goes next, so that is given as it goes.
        const CppMember* next = m_bound.observer(m_bound.observer("top") != nullptr ? "top" : "front");
        if (member.name == "pop" && call.needsEntry && member.result.sort == CppType::Sort::Void && next != nullptr) {
            call.expression = fmt::format("covey::popped(self, self.{}())", next->name);
        }
        add(call);
        if (member.name == "operator[]" && call.whyNot.empty() && call.arguments.size() == 1
            && (m_bound.isContainer() || member.result.isScalar())) {
            addWriter(std::move(call));
        }
    }

    /// `self[key] = value`
    void addWriter(BoundCall call)
    {
        const CppType& type = m_bound.isContainer() ? m_bound.mapped.value_or(*m_bound.item) : call.member.result;
        const std::string typeName = type.name;
        const bool isText = type.isText();
        call.expression = "void(self[" + call.arguments[0].passed + "] = value)";
        call.arguments.push_back(
            {"v", {{typeName, "value", isText ? "text" : "int", isText ? "any.string(0, 8)" : ""}}, "value"});
        call.word = "set";
        call.contract = call.contract.empty() ? "" : (m_bound.isKeyed() ? "put" : "set_at");
        call.member.signature += " = value";
        call.isTentative = true;
        add(std::move(call));
    }

    /// Overloads that differ only in const are one to an agent.
    void add(BoundCall call)
    {
        std::string key = call.word;
        for (const BoundArgument& argument : call.arguments) {
            key += argument.isMoved ? " moved " : " ";
            key += argument.role;
            for (const BoundParameter& parameter : argument.parameters) {
                key += parameter.declared;
            }
        }
        if (m_planned.insert(call.whyNot.empty() ? key : call.word + call.whyNot).second) {
            m_bound.calls.push_back(std::move(call));
        }
    }

    void addTentative(const std::string& word, const std::string& expression, const std::string& contract,
                      bool takesOther = false, MemberSort sort = MemberSort::Method)
    {
        BoundCall call{.member = {.sort = sort, .signature = word + (takesOther ? "(other)" : "()")},
                       .word = word,
                       .contract = m_bound.isContainer() ? contract : "",
                       .expression = expression,
                       .isTentative = true};
        if (takesOther) {
            call.arguments = {{"other", {{m_alias + "&", "other", "self"}}, "other"}};
        }
        add(std::move(call));
    }

    bool needsLinking(const std::string& name) const
    {
        return std::ranges::any_of(m_bound.members, [&](const CppMember& member) {
            return member.needsLinking && takesOwnClass(member)
                && (name.empty() ? member.sort == MemberSort::Constructor : member.name == name);
        });
    }

    void addConstruction()
    {
        const bool isDeclared = std::ranges::any_of(m_bound.members, [](const CppMember& member) {
            return member.sort == MemberSort::Constructor
                && std::ranges::all_of(member.parameters, &CppParameter::hasDefault);
        });
        if (!isDeclared) {
            addTentative("new", fmt::format("std::shared_ptr<{0}>(new {0}())", m_alias), "", false,
                         MemberSort::Constructor);
        }
        // Assigning to an abstract class would copy only a part of the object.
        if (m_bound.isAbstract || needsLinking("") || needsLinking("operator=")) {
            return;
        }
        addTentative("copy", fmt::format("std::shared_ptr<{0}>(new {0}(std::as_const(self)))", m_alias), "copy");
        addTentative("move", fmt::format("void(self = {}(std::move(self)))", m_alias), "keep");
        addTentative("copy_assign", "void(self = std::as_const(other))", "copy_assign", true);
        addTentative("self_assign", "void(self = std::as_const(self))", "keep");
        addTentative("move_assign", fmt::format("void(self = {}(other))", m_alias), "move_assign", true);
    }

    void addOperators()
    {
        const bool isCollection = m_bound.observer("size") != nullptr;
        // A hash table that has a front keeps an order, and may compare that too.
        const bool isStandard = !m_bound.hasHasher || m_bound.observer("front") == nullptr;
        for (const BinaryOperator& one : binaryOperators) {
            const std::string name = fmt::format("operator{}", one.symbol);
            // Without an operator of its own, C++ would take that of what the class converts to.
            const bool isMember = std::ranges::any_of(
                m_bound.members, [&](const CppMember& member) { return member.name == name && takesOwnClass(member); });
            if (!needsLinking(name)) {
                addTentative(isCollection ? one.wordOfSets : one.word,
                             fmt::format(fmt::runtime(isMember ? "self.{}(other)" : "{}(self, other)"), name),
                             isStandard ? one.word : "", true);
            }
        }
    }

    void addListings()
    {
        const auto listing = [&](const char* object, const char* prefix) {
            return fmt::format("covey::entriesBetween<{0}>({1}.{2}begin(), {1}.{2}end())", m_alias, object, prefix);
        };
        addTentative("iterate", listing("self", ""), "iterate");
        addTentative("reversed", listing("self", "r"), "reversed");
    }

    void addIteratorHelpers()
    {
        if (iteratorPromiseOf(m_bound).empty()) {
            return;
        }
        const std::string held = fmt::format("covey::Held<{}>", m_alias);
        add({.word = "iterator_at",
             .arguments = {{"n", {{"std::size_t", "index"}}, "index"}},
             .expression = held + "{covey::placeAt(self, $args)}",
             .isTentative = true,
             .isHelper = true});
        add({.word = "place_of",
             .arguments = {{"?", {{held + "&", "held"}}, "held.iterator"}},
             .expression = "covey::indexOf(self, $args)",
             .isTentative = true,
             .isHelper = true});
    }

    BoundClass m_bound;
    std::span<const CppClass> m_classes;
    std::string m_alias;
    std::set<std::string> m_planned;
};

/// What tells an overload from the plainest one of its name.
std::string endingOf(const BoundCall& call)
{
    std::string ending;
    for (const BoundArgument& argument : call.arguments) {
        if (argument.role.starts_with("at")) {
            ending += argument.role == "at" ? "_at" : "_range";
        } else if (argument.role == "xs" && call.word != "from") {
            ending += "_all";
        } else if (argument.role == "x" && call.shape().ends_with("n x")) {
            ending += "_copies";
        }
    }
    return ending + (std::ranges::any_of(call.arguments, &BoundArgument::isMoved) ? "_moved" : "");
}

} // namespace

BoundClass planCalls(const CppClass& owner, std::span<const CppClass> classes)
{
    return CallPlanner(owner, classes).plan();
}

void nameCalls(BoundClass& bound)
{
    std::vector<BoundCall*> calls;
    std::ranges::transform(bound.calls, std::back_inserter(calls), [](BoundCall& call) { return &call; });
    // The plain names go to those that are bound, have a contract, and take the least.
    std::ranges::stable_sort(calls, {}, [](const BoundCall* call) {
        return std::tuple(!call->whyNot.empty(), call->contract.empty(), call->requiredArguments());
    });
    std::set<std::string> taken;
    for (BoundCall* call : calls) {
        const bool isOverloaded = std::ranges::count(bound.calls, call->word, &BoundCall::word) > 1;
        std::string name = call->word;
        if (!call->whyNot.empty()) {
            std::vector<std::string> parameters;
            std::ranges::transform(call->member.parameters, std::back_inserter(parameters), &CppParameter::name);
            name += isOverloaded ? fmt::format("({})", join(parameters, ", ")) : "";
        } else if (isOverloaded) {
            name += endingOf(*call);
            if (taken.contains(name) && !call->arguments.empty() && !call->arguments[0].parameters.empty()) {
                name.append("_").append(call->arguments[0].parameters[0].name);
            }
        }
        call->name = name;
        for (int number = 2; !taken.insert(call->name).second; ++number) {
            call->name = fmt::format("{}_{}", name, number);
        }
    }
}

} // namespace covey
