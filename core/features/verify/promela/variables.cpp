#include "core/features/verify/promela/variables.h"

#include "core/model/value/value_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace covey::promela {
namespace {

/// Strings and null are numbers from here up.
constexpr std::int64_t firstSymbol = -2'147'483'600;

bool hasOnly(const Form& form, std::initializer_list<Kind> kinds)
{
    return std::ranges::all_of(form.kinds, [&](Kind kind) { return std::ranges::count(kinds, kind) > 0; });
}

bool isScalar(const Form& form)
{
    // Promela cannot tell true from 1.
    return hasOnly(form, {Kind::Null, Kind::Bool, Kind::String})
        || hasOnly(form, {Kind::Null, Kind::Int, Kind::String});
}

std::string_view typeOf(const Form& form)
{
    return hasOnly(form, {Kind::Bool}) ? "bool" : "int";
}

std::string plainText(const Value& key)
{
    return key.is(Kind::String) ? std::string(key.asText()) : toDisplay(key);
}

} // namespace

std::string Variables::freshName(std::string_view wanted)
{
    constexpr std::size_t longestName = 60;
    std::string stem(wanted.substr(0, longestName));
    std::ranges::replace_if(stem, [](unsigned char c) { return c > 127 || std::isalnum(c) == 0; }, '_');
    std::string name = stem;
    for (int twin = 2; !m_names.insert(name).second; ++twin) {
        name = fmt::format("{}_{}", stem, twin);
    }
    return name;
}

Term Variables::constant(const Value& value)
{
    Term term;
    if (value.is(Kind::Bool)
        || (value.is(Kind::Int) && value.asInt() > firstSymbol / 2 && value.asInt() <= INT32_MAX)) {
        term = scalar(toDisplay(value));
    } else if (value.isNull() || value.is(Kind::String)) {
        std::string& name = m_symbolNames[toDisplay(value, SIZE_MAX)];
        if (name.empty()) {
            name = freshName("is_" + plainText(value));
            m_symbols += fmt::format("#define {} ({})\n", name, firstSymbol + std::ssize(m_symbolNames));
        }
        term = {Term::Type::Scalar, name, !value.isNull()};
    } else if (value.is(Kind::List)) {
        std::ranges::transform(value.asList(), std::back_inserter(term.items),
                               [this](const Value& item) { return constant(item); });
        term = listOf(term.items, std::to_string(term.items.size()));
    } else if (value.is(Kind::Map)) {
        term.type = Term::Type::Map;
        for (const auto& [key, item] : value.asMap()) {
            term.keys.push_back(constant(key));
            term.items.push_back(constant(item));
            term.present.emplace_back("true");
        }
    } else {
        throw Unwritable{message("it has no value like %1", toDisplay(value, 40))};
    }
    term.constant = value;
    return term;
}

Term Variables::declareScalar(const std::string& name, std::string_view type, bool isSymbol)
{
    Term term{Term::Type::Scalar, freshName(name), isSymbol};
    m_variables += fmt::format("{} {};\n", type, term.text);
    ++m_count;
    return term;
}

Term Variables::declare(const std::string& name, const Form& form)
{
    if (isScalar(form)) {
        return ranging(declareScalar(name, typeOf(form), form.kinds.contains(Kind::String)), form.range);
    }
    if (!hasOnly(form, {Kind::List}) && !hasOnly(form, {Kind::Map})) {
        throw Unwritable{
            message("it holds a value of the type %1, or values of several shapes", kindName(*form.kinds.rbegin()))};
    }
    if (form.mostSize > mostItems) {
        throw Unwritable{message("it grows past %1 items", mostItems)};
    }
    if (form.kinds.contains(Kind::Map)) {
        Term map{.type = Term::Type::Map};
        for (std::size_t index = 0; index < form.keys.size(); ++index) {
            const std::string key = plainText(form.keys[index]);
            map.keys.push_back(constant(form.keys[index]));
            map.items.push_back(declare(fmt::format("{}_{}", name, key), form.items[index]));
            map.present.push_back(form.items[index].samples == form.samples
                                      ? "true"
                                      : declareScalar(fmt::format("{}_has_{}", name, key), "bool").text);
        }
        return map;
    }
    const std::string array = form.mostSize > 0 && isScalar(form.items[0]) ? freshName(name) : "";
    if (!array.empty()) {
        m_variables += fmt::format("{} {}[{}];\n", typeOf(form.items[0]), array, form.mostSize);
        m_count += form.mostSize;
    }
    std::vector<Term> items(form.mostSize);
    for (std::size_t index = 0; index < items.size(); ++index) {
        items[index] = array.empty() ? declare(fmt::format("{}_{}", name, index), form.items[0])
                                     : ranging({Term::Type::Scalar, fmt::format("{}[{}]", array, index),
                                                form.items[0].kinds.contains(Kind::String)},
                                               form.items[0].range);
    }
    Term list = listOf(std::move(items),
                       form.leastSize == form.mostSize ? std::to_string(form.mostSize)
                                                       : declareScalar(name + "_size", "short").text);
    list.array = array;
    return list;
}

} // namespace covey::promela
