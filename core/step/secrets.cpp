#include "core/step/secrets.h"

#include "core/base/json.h"
#include "core/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

/// A shorter value, such as "1", is hidden only where it stands alone: anything else would garble every report.
constexpr std::size_t shortestSecret = 4;
constexpr std::string_view ellipsis = "…";

std::string unquoted(const std::string& literal)
{
    return literal.substr(1, literal.size() - 2);
}

/// Also hides its start where a message has cut it short.
void replaceSecret(std::string& text, const std::string& secret, const std::string& mask)
{
    for (std::size_t at = 0;
         (at = text.find(std::string_view(secret).substr(0, shortestSecret), at)) != std::string::npos;) {
        const std::string_view rest = std::string_view(text).substr(at);
        const std::size_t length = std::ranges::mismatch(secret, rest).in1 - secret.begin();
        if (length == secret.size() || rest.substr(length).starts_with(ellipsis)) {
            text.replace(at, length, mask);
            at += mask.size();
        } else {
            ++at;
        }
    }
}

} // namespace

void Secrets::add(const std::string& name, const std::string& value)
{
    const std::string mask = "${" + name + "}";
    const auto known
        = [&](const std::string& spelling) { return std::ranges::count(m_entries, std::pair(mask, spelling)) > 0; };
    if (value.empty() || known(value)) {
        return;
    }
    for (const std::string& spelling :
         {value, unquoted(quoteJson(value)), unquoted(toDisplay(Value::string(value), 4 * value.size() + 2))}) {
        if (!known(spelling)) {
            m_entries.emplace_back(mask, spelling);
        }
    }
    std::ranges::stable_sort(m_entries, std::greater(), [](const auto& entry) { return entry.second.size(); });
    if (onAdded) {
        onAdded(name, value);
    }
}

std::string Secrets::hide(std::string_view text) const
{
    std::string hidden(text);
    for (const auto& [mask, secret] : m_entries) {
        if (hidden == secret) {
            return mask;
        }
        if (secret.size() >= shortestSecret) {
            replaceSecret(hidden, secret, mask);
        }
    }
    return hidden;
}

Value Secrets::hide(const Value& value) const
{
    if (empty()) {
        return value;
    }
    if (value.isText()) {
        return value.is(Kind::String) ? Value::string(hide(value.asText())) : Value::bytes(hide(value.asText()));
    }
    Value hidden = value.is(Kind::Map) ? Value::map() : value;
    if (value.is(Kind::List)) {
        for (Value& item : hidden.editList().items()) {
            item = hide(item);
        }
    } else if (value.is(Kind::Map)) {
        for (const auto& [key, item] : value.asMap()) {
            hidden.editMap().set(hide(key), hide(item));
        }
    }
    return hidden;
}

} // namespace covey
