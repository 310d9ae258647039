#include "core/features/draft/learn/container_forms.h"

#include "core/base/text.h"
#include "core/features/draft/learn/calls.h"

#include <fmt/format.h>

namespace covey {
namespace {

using Takes = ApiParameter::Type;

/// Argument lists that containers' methods have, the commonest first, each with the variant that it belongs to.
/// Besides the roles: p is an i that may be the end, and back one counted from it; same is x as its own
/// priority; object, mapping and spread are xs.
constexpr std::pair<std::string_view, std::string_view> argumentLists[] = {
    {"", ""},
    {"x", ""},
    {"i", ""},
    {"n", ""},
    {"c", ""},
    {"visit", ""},
    {"even", ""},
    {"next", ""},
    {"compare", ""},
    {"node", ""},
    {"xs", "a list"},
    {"ks", "keys"},
    {"object", "another"},
    {"mapping", "a mapping"},
    {"back", "from the end"},
    {"x v", ""},
    {"x same", ""},
    {"p x", ""},
    {"i x", ""},
    {"x p", ""},
    {"x i", ""},
    {"p j", ""},
    {"i j", ""},
    {"i m", ""},
    {"i k", ""},
    {"x y", ""},
    {"x c", ""},
    {"p xs", ""},
    {"sum zero", ""},
    {"spread", "two items"},
    {"back x", "from the end"},
    {"i m x", ""},
    {"i m spread", "two items"},
    {"x p j", ""},
    {"p x v", ""},
};

struct Argument {
    std::string role;
    Lines arrange;
    Lines passed;
    std::vector<Takes> types;
    bool needsItem = false;
};

std::optional<Argument> collectionArgument(std::string_view name, const Container& container)
{
    const std::string entries = fmt::format("any.list(0, 6, {})", container.drawEntry());
    if (name == "xs") {
        return Argument{"xs", {"xs = " + entries}, {"xs"}, {Takes::List, Takes::Pairs}};
    }
    if (name == "ks" && container.isMap) {
        return Argument{"ks",
                        {fmt::format("ks = any.list(0, 4, held_or(keys_of(model), {}))", container.drawItem())},
                        {"ks"},
                        {Takes::List}};
    }
    if (name == "spread" && !container.isMap) {
        return Argument{"xs",
                        {fmt::format("xs = [{0}, {0}]", container.drawItem())},
                        {"xs[0]", "xs[1]"},
                        {Takes::Int, Takes::Text}};
    }
    if (name == "mapping" && container.isMap) {
        const std::string map = container.hasTextItems || container.hasUniverse
            ? fmt::format("{{{}: {}}}", container.drawItem(), container.drawValue())
            : fmt::format("lists.range(4).transformMap(k, e, k >= {} && any.bool(), {})", container.leastItem,
                          container.drawValue());
        return Argument{
            "xs", {"mapping = " + map, "xs = pairs_of(mapping)"}, {"mapping"}, {Takes::Map, Takes::Pairs, Takes::List}};
    }
    if (name == "object" && container.reading != Container::Reading::Drained) {
        return Argument{"xs",
                        {"xs = any.int(0, 3) == 3 ? any.of([model, model.reverse()]) : " + entries,
                         "other = filled(" + container.make + ", xs)", "xs = " + on(container.contents, "other")},
                        {"other"},
                        {Takes::Self, Takes::List, Takes::Map, Takes::Pairs}};
    }
    return std::nullopt;
}

std::optional<Argument> argumentNamed(std::string_view name, const Container& container, const ApiLanguage& language,
                                      const std::string& findNode)
{
    const Takes item = container.hasTextItems ? Takes::Text : Takes::Int;
    const std::map<std::string_view, Argument> scalars{
        {"x",
         {"x",
          {fmt::format("x = held_or({}, {})", container.keysOf("model"), container.drawItem())},
          {"x"},
          {item, Takes::Float}}},
        {"y",
         {"y",
          {container.hasTextItems ? "y = x + any.string(0, 1, 'abc')" : "y = math.least(x + any.int(0, 20), span)"},
          {"y"},
          {item}}},
        {"v",
         {"v",
          {"v = " + container.drawValue()},
          {"v"},
          {container.hasTextValues ? Takes::Text : Takes::Int, Takes::Float}}},
        {"i", {"i", {"i = any.int(0, size(model) - 1)"}, {"i"}, {Takes::Int}, true}},
        {"back", {"i", {"i = any.int(0, size(model) - 1)"}, {"i - size(model)"}, {Takes::Int}, true}},
        {"p", {"i", {"i = any.int(0, size(model))"}, {"i"}, {Takes::Int}}},
        {"j", {"j", {"j = any.int(i, size(model))"}, {"j"}, {Takes::Int}}},
        {"k", {"k", {"k = any.int(0, size(model) - 1)"}, {"k"}, {Takes::Int}}},
        {"m", {"m", {"m = any.int(0, size(model) - i)"}, {"m"}, {Takes::Int}}},
        {"n", {"n", {"n = any.int(0, size(model))"}, {"n"}, {Takes::Int}}},
        {"c", {"c", {"c = any.int(1, 3)"}, {"c"}, {Takes::Int}}},
        {"few", {"n", {"n = any.int(0, 5)"}, {"n"}, {Takes::Int}}},
        {"size", {"n", {"n = any.int(0, size(model) + 8)"}, {"n"}, {Takes::Int}}},
        {"held", {"x", {"x = any.of(" + container.keysOf("model") + ")"}, {"x"}, {item}, true}},
        {"zero", {"", {}, {"0"}, {Takes::Int}}},
        {"same", {"", {}, {"x"}, {Takes::Int, Takes::Float}}},
        {"visit", {"visit", {"f = recorder()"}, {"f"}, {Takes::Function}}},
    };
    if (const auto found = scalars.find(name); found != scalars.end()) {
        return found->second;
    }
    if (isOneOf(name, {"even", "next", "sum", "compare"}) && (!container.hasTextItems || name == "compare")) {
        return Argument{std::string(name), {}, {functionText(language, std::string(name))}, {Takes::Function}};
    }
    if (name == "node" && !findNode.empty()) {
        return Argument{
            "x",
            {"x = any.of(" + container.keysOf("model") + ")", "node = " + spliced(on(findNode), {{"1", "x"}})},
            {"node"},
            {Takes::Object},
            true};
    }
    return collectionArgument(name, container);
}

/// A declared type settles it. A guessed one rules out only what is of another sort altogether.
bool mayTake(const ApiParameter& parameter, const Argument& argument)
{
    const Takes given = argument.types[0];
    if (std::ranges::count(argument.types, parameter.type) > 0) {
        return true;
    }
    if (given == Takes::Object) {
        return isNamed(parameter.name, ".*node");
    }
    if (parameter.type == Takes::Any) {
        return given != Takes::Function || !parameter.isDeclared;
    }
    return !parameter.isDeclared && parameter.type != Takes::Function && given != Takes::Function
        && parameter.type != Takes::Bool;
}

/// Where a wrong place is not refused but undefined, only arguments that are sure to be right will do.
bool isSafePlace(const ApiParameter& parameter, std::string_view name, const Container& container)
{
    if (container.hasUniverse) {
        return parameter.place.empty() || name == "x";
    }
    return parameter.place.empty() || (parameter.place == "end" ? name == "j" : isOneOf(name, {"i", "k"}));
}

void append(const Argument& argument, Form& form)
{
    form.roles.insert(argument.role);
    form.arrange = form.arrange + argument.arrange;
    form.arguments = form.arguments + argument.passed;
    form.condition = argument.needsItem ? Lines{"size(model) > 0"} : form.condition;
}

Form bareForm(const Member& member)
{
    return {.member = member, .condition = member.needsEntry ? Lines{"size(model) > 0"} : Lines()};
}

/// Flags that have to be given come in both values, and other arguments as they are likeliest to be drawn.
void complete(Form form, const ApiLanguage& language, std::vector<Form>& forms)
{
    if (form.arguments.size() >= requiredCount(form.member)) {
        forms.push_back(std::move(form));
        return;
    }
    const ApiParameter& parameter = form.member.parameters[form.arguments.size()];
    if (parameter.type == Takes::Bool) {
        for (const char* flag : {"true", "false"}) {
            Form flagged = form;
            flagged.arguments.emplace_back(flag);
            flagged.variant += fmt::format("{}{}={}", form.variant.empty() ? "" : ", ", parameter.name, flag);
            complete(std::move(flagged), language, forms);
        }
    } else if (const Lines draws = likelyDraws(parameter, language);
               parameter.isDeclared && parameter.type > Takes::Object && !draws.empty()) {
        form.arguments.push_back(draws[0]);
        complete(std::move(form), language, forms);
    }
}

} // namespace

std::vector<Form> formsOf(const Member& member, const Container& container, const ApiLanguage& language,
                          const std::string& findNode)
{
    const std::vector<ApiParameter>& parameters = member.parameters;
    const auto variadic = std::ranges::find_if(parameters, &ApiParameter::isVariadic);
    std::vector<Form> forms;
    for (const auto& [names, variant] : argumentLists) {
        Form form = bareForm(member);
        form.isUnusual = names.starts_with("back") || names.ends_with("spread");
        Lines first;
        // Without its priority, an item has no place.
        bool fits = member.offer != container.adder.offer || !container.add.ends_with("($1, $1)") || names == "x same";
        for (const std::string_view name : names.empty() ? std::vector<std::string_view>() : split(names, ' ')) {
            const std::optional<Argument> argument = argumentNamed(name, container, language, findNode);
            const auto place = parameters.begin()
                + std::min<std::ptrdiff_t>(std::ssize(form.arguments), variadic - parameters.begin());
            fits = fits && argument && place != parameters.end() && place->isPositional && mayTake(*place, *argument)
                && isSafePlace(*place, name, container) && (name != "spread" || place == variadic)
                && (name != "same" || (container.add.ends_with("($1, $1)") && isPriority(*place)));
            if (!fits) {
                break;
            }
            append(*argument, form);
            form.isDeclared
                &= place->isDeclared && place->type != Takes::Any && (name != "object" || place->type == Takes::Self);
            first.push_back(place->name);
        }
        if (fits) {
            form.roles.erase("");
            form.isShortest = names == "x same"
                || first.size() <= std::max<std::size_t>(requiredCount(member), variadic == parameters.begin() ? 1 : 0);
            form.variant = variant.empty() ? join(first, ", ") : variant;
            // A variadic parameter comes last, so no other can be left out for it.
            complete(std::move(form), language, forms);
        }
    }
    return forms;
}

std::optional<Form> formWith(const Member& member, std::string_view names, const Container& container,
                             const ApiLanguage& language)
{
    Form form = bareForm(member);
    form.isShortest = true;
    for (const std::string_view name : names.empty() ? std::vector<std::string_view>() : split(names, ' ')) {
        const std::optional<Argument> argument = argumentNamed(name, container, language, "");
        if (!argument) {
            return std::nullopt;
        }
        append(*argument, form);
    }
    return form;
}

std::vector<Form> withFlags(const Form& form)
{
    std::vector<Form> forms;
    for (std::size_t index = form.arguments.size(); index < form.member.parameters.size(); ++index) {
        const ApiParameter& parameter = form.member.parameters[index];
        for (const char* flag : {"true", "false"}) {
            if (parameter.type == Takes::Bool && !parameter.isVariadic) {
                Form& flagged = forms.emplace_back(form);
                flagged.arguments.resize(index);
                flagged.arguments.emplace_back(flag);
                flagged.variant += fmt::format("{}{}={}", form.variant.empty() ? "" : ", ", parameter.name, flag);
                flagged.isUnusual = true;
                flagged.isShortest = false;
            }
        }
    }
    return forms;
}

} // namespace covey
