#include "core/base/text.h"
#include "core/features/verify/promela/translator.h"
#include "core/model/language/compiler.h"
#include "core/model/language/expr_shapes.h"

#include <fmt/format.h>

namespace covey::promela {
namespace {

constexpr std::int64_t longestDrawnList = 64;

std::string membership(const Term& item, const Term& container)
{
    std::string any = "false";
    for (std::size_t index = 0; const Term& member : membersOf(container)) {
        any = operation(any, "||", operation(container.present[index++], "&&", equality(item, member)));
    }
    return any;
}

/// A list of these items, each of which is there if the container's is.
Term alongside(const Term& container, std::vector<Term> items)
{
    return {.type = Term::Type::List,
            .text = container.type == Term::Type::Map ? "" : container.text,
            .items = std::move(items),
            .present = container.present};
}

Term withoutMember(Term container, const Term& member)
{
    for (std::size_t index = 0; index < container.items.size(); ++index) {
        container.present[index]
            = operation(container.present[index], "&&", negation(equality(membersOf(container)[index], member)));
    }
    return {.type = container.type,
            .text = "",
            .items = container.items,
            .present = container.present,
            .keys = container.keys};
}

Term sumOf(const Term& list)
{
    std::string sum = "0";
    Interval range{0, 0};
    for (std::size_t index = 0; index < list.items.size(); ++index) {
        sum = operation(sum, "+", choice(list.present[index], numberOf(list.items[index]), "0"));
        range = calculated(range, '+', hullOf(list.items[index].range, {0, 0}));
    }
    return ranging(scalar(sum), range);
}

Term indexIn(const Term& list, const Term& item)
{
    std::string found = "-1";
    for (std::size_t index = list.items.size(); index-- > 0;) {
        found = choice(operation(list.present[index], "&&", equality(list.items[index], item)), std::to_string(index),
                       found);
    }
    return scalar(found);
}

Term reversed(const Term& list)
{
    std::vector<Term> items(list.items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        items[index] = itemOf(list, scalar(operation(list.text, "-", std::to_string(index + 1))));
    }
    return listOf(std::move(items), list.text);
}

Term extreme(std::string_view symbol, const Term& list)
{
    const Term items = compacted(list);
    Term best = itemOf(items, scalar("0"));
    for (std::size_t index = 1; index < items.items.size(); ++index) {
        const Term& next = items.items[index];
        best = choice(operation(items.present[index], "&&", operation(numberOf(next), symbol, numberOf(best))), next,
                      best);
    }
    return best;
}

} // namespace

Term Translator::expression(const Expr& expr, const Names& bound)
{
    switch (expr.type) {
    case Expr::Type::Literal: return m_variables.constant(expr.literal);
    case Expr::Type::Name: return name(expr, bound);
    case Expr::Type::Select:
        return itemOf(expression(expr.operands[0], bound), m_variables.constant(Value::string(expr.name)));
    case Expr::Type::Index: {
        const Term container = expression(expr.operands[0], bound);
        return lookUp(container, expression(expr.operands[1], bound));
    }
    case Expr::Type::Call: return function(expr.name, expr.operands, bound);
    case Expr::Type::Method: return method(expr, bound);
    case Expr::Type::Operator: return operatorOf(expr, bound);
    default: return literal(expr, bound);
    }
}

Term Translator::name(const Expr& expr, const Names& bound)
{
    for (const Names* names : std::initializer_list<const Names*>{&bound, &m_locals, &m_state}) {
        if (const auto found = names->find(expr.name); found != names->end()) {
            return found->second;
        }
    }
    const auto constant = std::ranges::find(m_agent.constants, expr.name, &NamedValue::name);
    return constant != m_agent.constants.end() ? m_variables.constant(constant->value) : function(expr.name, {}, bound);
}

Term Translator::literal(const Expr& expr, const Names& bound)
{
    const bool isMap = expr.type == Expr::Type::Map;
    Term term{.type = Term::Type::Map};
    for (std::size_t index = 0; index < expr.operands.size(); ++index) {
        (isMap && index % 2 == 0 ? term.keys : term.items).push_back(expression(expr.operands[index], bound));
    }
    if (!std::ranges::all_of(term.keys, [](const Term& key) { return key.constant.has_value(); })) {
        throw Unwritable{message("the keys of a map that is written out must be constants")};
    }
    term.present.assign(term.items.size(), "true");
    return isMap ? term : listOf(term.items, std::to_string(term.items.size()));
}

Term Translator::operatorOf(const Expr& expr, const Names& bound)
{
    const std::string& symbol = expr.name;
    const Term left = expression(expr.operands[0], bound);
    if (expr.operands.size() == 1) {
        return symbol == "!" ? scalar(negation(left.text)) : arithmetic(scalar("0"), "-", left);
    }
    const Term right = expression(expr.operands[1], bound);
    if (symbol == "?") {
        return choice(left.text, right, expression(expr.operands[2], bound));
    }
    if (symbol == "in") {
        return scalar(membership(left, right));
    }
    if (symbol == "==" || symbol == "!=") {
        return scalar(symbol == "==" ? equality(left, right) : negation(equality(left, right)));
    }
    return symbol.find_first_of("+-*/%") == 0 ? arithmetic(left, symbol, right)
                                              : scalar(operation(numberOf(left), symbol, numberOf(right)));
}

// `&&`, `||`, `all` and `exists` may absorb an error, at which SPIN would stop. A complete search met no other kind, so
// then these two give some value instead.

Term Translator::arithmetic(const Term& left, const std::string& symbol, const Term& right) const
{
    if (symbol == "+" && left.type == Term::Type::List) {
        return concatenation(left, right);
    }
    std::string second = numberOf(right);
    if ((symbol == "/" || symbol == "%") && m_forms.isComplete && right.range.holds({0, 0})) {
        second = choice(operation(second, "==", "0"), "1", second);
    }
    return ranging(scalar(operation(numberOf(left), symbol, second)), calculated(left.range, symbol[0], right.range));
}

Term Translator::lookUp(const Term& container, const Term& key) const
{
    const Interval indices = Interval{0, static_cast<double>(container.items.size()) - 1};
    if (container.array.empty() || key.constant || !m_forms.isComplete || indices.holds(key.range)) {
        return itemOf(container, key);
    }
    const std::string fits = operation(operation(numberOf(key), ">=", "0"), "&&",
                                       operation(key.text, "<", std::to_string(container.items.size())));
    return itemOf(container, choice(fits, key, scalar("0")));
}

Term Translator::function(const std::string& name, std::span<const Expr> arguments, const Names& bound)
{
    if (name.starts_with("any.")) {
        return draw(name, arguments, bound);
    }
    if (name == "has") {
        return scalar(membership(m_variables.constant(Value::string(arguments[0].name)),
                                 expression(arguments[0].operands[0], bound)));
    }
    if (name == "cel.bind") {
        Names inside = bound;
        inside[arguments[0].name] = expression(arguments[1], bound);
        return expression(arguments[2], inside);
    }
    std::vector<Term> given(arguments.size());
    std::ranges::transform(arguments, given.begin(), [&](const Expr& each) { return expression(each, bound); });
    for (const Definition& definition : m_agent.definitions) {
        if (definition.name == name
            && definition.parameters.value_or(std::vector<std::string>()).size() == given.size()) {
            Names parameters;
            for (std::size_t index = 0; index < given.size(); ++index) {
                parameters[(*definition.parameters)[index]] = given[index];
            }
            return expression(parseExpression(definition.source).value(), parameters);
        }
    }
    if (name == "size" && !given[0].constant) {
        return scalar(sizeOf(given[0]));
    }
    if (name == "math.abs") {
        return choice(operation(numberOf(given[0]), "<", "0"), arithmetic(scalar("0"), "-", given[0]), given[0]);
    }
    if (name == "math.least" || name == "math.greatest") {
        const bool isList = given.size() == 1 && given[0].type == Term::Type::List;
        return extreme(name == "math.least" ? "<" : ">",
                       isList ? given[0] : listOf(given, std::to_string(given.size())));
    }
    return ofConstants(name, given);
}

Term Translator::method(const Expr& expr, const Names& bound)
{
    const std::string& name = expr.name;
    const Expr& receiver = expr.operands[0];
    if (receiver.type == Expr::Type::Name && isOneOf(receiver.name, {"any", "math", "lists", "cel"})
        && !m_state.contains(receiver.name)) {
        return function(receiver.name + "." + name, std::span(expr.operands).subspan(1), bound);
    }
    if (const std::optional<MacroCall> call = macroCallOf(expr); call && name != "sortBy") {
        return macro(*call, expression(receiver, bound), bound);
    }
    std::vector<Term> given(expr.operands.size());
    std::ranges::transform(expr.operands, given.begin(), [&](const Expr& each) { return expression(each, bound); });
    const Term& self = given[0];
    if (self.type == Term::Type::Scalar) {
        return ofConstants("." + name, given);
    }
    if (name == "keys" || name == "values") {
        return alongside(self, name == "keys" ? self.keys : self.items);
    }
    if (name == "first" || name == "last") {
        return lookUp(self, scalar(name == "first" ? "0" : operation(sizeOf(self), "-", "1")));
    }
    if (name == "size") {
        return scalar(sizeOf(self));
    }
    if (name == "sum") {
        return sumOf(self);
    }
    if (name == "without") {
        return withoutMember(self, given[1]);
    }
    if (name == "indexOf") {
        return indexIn(compacted(self), given[1]);
    }
    if (name == "reverse") {
        return reversed(compacted(self));
    }
    if (name == "slice") {
        return sliceOf(self, numberOf(given[1]), numberOf(given[2]));
    }
    return ofConstants("." + name, given);
}

Term Translator::macro(const MacroCall& call, Term range, Names bound)
{
    const std::string_view name = call.name;
    if (name == "transformMap" && range.type == Term::Type::List) {
        range = compacted(range);
        range.type = Term::Type::Map;
        while (range.keys.size() < range.items.size()) {
            range.keys.push_back(scalar(std::to_string(range.keys.size())));
        }
    }
    Term result = name == "transformMap"
        ? Term{.type = Term::Type::Map, .items = range.items, .present = range.present, .keys = range.keys}
        : alongside(range, membersOf(range));
    Term folded = name == "fold" ? expression(*call.start, bound) : Term();
    for (std::size_t index = 0; index < result.items.size(); ++index) {
        bound[call.variables.back()->name] = name == "transformMap" ? range.items[index] : membersOf(range)[index];
        if (call.variables.size() > 1) {
            bound[call.variables.front()->name] = name == "fold" ? folded : range.keys[index];
        }
        if (call.test != nullptr) {
            const std::string passes = expression(*call.test, bound).text;
            result.present[index] = operation(range.present[index], "&&", name == "all" ? negation(passes) : passes);
            result.text.clear();
        }
        if (call.value != nullptr) {
            result.items[index] = expression(*call.value, bound);
            folded = name == "fold" ? choice(range.present[index], result.items[index], folded) : folded;
        }
    }
    if (name == "all" || name == "exists") {
        std::string any = "false";
        std::ranges::for_each(result.present, [&](const std::string& each) { any = operation(any, "||", each); });
        return scalar(name == "all" ? negation(any) : any);
    }
    if (name == "exists_one") {
        return scalar(operation(sizeOf(result), "==", "1"));
    }
    return name == "fold" ? folded : result;
}

Term Translator::draw(const std::string& kind, std::span<const Expr> arguments, const Names& bound)
{
    if (kind == "any.bool") {
        return drawInt(scalar("0"), scalar("1"));
    }
    if (kind == "any.of") {
        const Term options = expression(arguments[0], bound);
        const Term index = drawInt(scalar("0"), scalar(operation(sizeOf(options), "-", "1")));
        return itemOf(options, index);
    }
    if (kind != "any.int" && kind != "any.list") {
        throw Unwritable{message("it has nothing like %1", kind)};
    }
    const Term low = expression(arguments[0], bound);
    const Term high = expression(arguments[1], bound);
    Term drawn = drawInt(low, high);
    if (kind == "any.int") {
        return drawn;
    }
    if (numberIn(high.text).value_or(INT32_MAX) > longestDrawnList) {
        throw Unwritable{message("it grows past %1 items", longestDrawnList)};
    }
    std::vector<Term> items(std::max<std::int64_t>(0, *numberIn(high.text)));
    std::ranges::generate(items, [&] { return expression(arguments[2], bound); });
    return listOf(std::move(items), drawn.text);
}

/// Any other function can be written only as its result. A method starts with a point.
Term Translator::ofConstants(const std::string& callee, const std::vector<Term>& arguments)
{
    const bool isMethod = callee.starts_with('.');
    const std::size_t skipped = isMethod ? 1 : 0;
    const Unwritable unwritable{message("it has nothing like %1", callee.substr(skipped))};
    std::vector<NamedValue> bindings;
    std::vector<std::string> names;
    for (const Term& argument : arguments) {
        if (!argument.constant) {
            throw Unwritable(unwritable);
        }
        bindings.push_back({names.emplace_back(fmt::format("a{}", names.size())), *argument.constant});
    }
    const std::string call
        = fmt::format("{}{}({})", isMethod ? "a0" : "", callee, join(std::span(names).subspan(skipped), ", "));
    const Result<Value> result = evaluateExpression(call, bindings);
    return result ? m_variables.constant(*result) : throw Unwritable(unwritable);
}

} // namespace covey::promela
