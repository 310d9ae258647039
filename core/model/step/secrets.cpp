#include "core/model/step/secrets.h"

#include "core/model/agent/agent_secrets.h"
#include "core/model/agent/secret_literals.h"
#include "core/model/step/secret_finder.h"

namespace covey {
namespace {

/// A smaller number is too often the same as a secret by chance.
constexpr std::int64_t leastSecretNumber = 100'000;

} // namespace

Secrets::Secrets() = default;
Secrets::~Secrets() = default;

Secrets::Secrets(const Agent& agent)
{
    for (const auto& [name, value] : secretsOf(agent)) {
        add(name, value);
    }
}

void Secrets::add(const std::string& name, const std::string& value)
{
    if (value.empty() || (m_finder && m_finder->maskOfExactly(value) != nullptr)) {
        return;
    }
    if (!m_finder) {
        m_finder = std::make_unique<SecretFinder>();
    }
    for (const NamedSecret& secret : withParts({name, value})) {
        m_finder->add(secret.value, maskOf(secret.name));
    }
    if (onAdded) {
        onAdded(name, value);
    }
}

std::string Secrets::hide(std::string_view text) const
{
    if (const std::string* mask = empty() ? nullptr : m_finder->maskOfExactly(text)) {
        return *mask;
    }
    std::string shown(text);
    hideAcross(std::array{&shown});
    return shown;
}

void Secrets::hideAcross(std::span<std::string* const> pieces) const
{
    if (empty()) {
        return;
    }
    std::string whole;
    for (const std::string* piece : pieces) {
        whole += *piece;
    }
    const std::vector<FoundSecret> found = m_finder->find(whole);
    auto next = found.begin();
    std::size_t start = 0;
    std::size_t done = 0;
    for (std::string* piece : pieces) {
        const std::size_t end = start + piece->size();
        piece->clear();
        for (; next != found.end() && next->begin < end; ++next) {
            piece->append(whole, done, std::max(next->begin, done) - done).append(*next->mask);
            done = next->end;
        }
        piece->append(whole, done, std::max(end, done) - done);
        done = std::max(end, done);
        start = end;
    }
}

Message Secrets::hide(const Message& said) const
{
    const std::string shown = hide(said.text());
    return shown == said.text() ? said : message("%1", shown);
}

Value Secrets::hide(const Value& value) const
{
    return empty() ? value : hidden(value).value_or(value);
}

std::optional<Value> Secrets::hidden(const Value& value) const
{
    std::optional<Value> shown;
    if (value.isText()) {
        if (m_finder->maskOfExactly(value.asText()) != nullptr || !m_finder->find(value.asText()).empty()) {
            const std::string text = hide(value.asText());
            shown = value.is(Kind::String) ? Value::string(text) : Value::bytes(text);
        }
    } else if (value.is(Kind::Int) && value.asInt() >= leastSecretNumber) {
        if (const std::string* mask = m_finder->maskOfExactly(std::to_string(value.asInt()))) {
            shown = Value::string(*mask);
        }
    } else if (value.is(Kind::List)) {
        for (std::size_t index = 0; index < value.asList().size(); ++index) {
            if (std::optional<Value> item = hidden(value.asList()[index])) {
                (shown ? *shown : shown.emplace(value)).editList().items()[index] = std::move(*item);
            }
        }
    } else if (value.is(Kind::Map)) {
        std::size_t unchanged = 0;
        for (const auto& [key, item] : value.asMap()) {
            const std::optional<Value> newKey = hidden(key);
            const std::optional<Value> newItem = hidden(item);
            if (!shown && (newKey || newItem)) {
                shown = Value::map();
                for (const Map::Entry& earlier : std::span(value.asMap().begin(), unchanged)) {
                    shown->editMap().set(earlier.key, earlier.value);
                }
            }
            if (shown) {
                shown->editMap().set(newKey.value_or(key), newItem.value_or(item));
            } else {
                ++unchanged;
            }
        }
    }
    return shown;
}

} // namespace covey
