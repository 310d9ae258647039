#include "core/model/agent/agent_secrets.h"

#include "core/base/text.h"
#include "core/base/text_edit.h"
#include "core/model/agent/read_agent.h"
#include "core/model/agent/secret_literals.h"
#include "core/model/language/lexer.h"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

namespace covey {
namespace {

/// Shorter text may be the same as a secret by chance.
constexpr std::size_t shortestCopiedSecret = 8;

/// What to look for, and what to put in its place; the longest first.
using Substitutions = std::vector<std::pair<std::string, std::string>>;

void visitStrings(const Json& json, const std::function<void(const Json&)>& visit)
{
    if (json.isString()) {
        visit(json);
    }
    for (const Json& child : json.children) {
        visitStrings(child, visit);
    }
}

/// What an agent's code says about the variables that it reads.
struct EnvironmentUse {
    std::set<std::string> names;
    bool computesNames = false;
    /// Every string in the agent, since any may become a name.
    std::set<std::string> strings;

    void read(const std::string& code)
    {
        strings.insert(code);
        const std::vector<Token> tokens = tokenize(code);
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            const auto at = [&](std::size_t ahead) { return tokens[std::min(index + ahead, tokens.size() - 1)]; };
            if (tokens[index].value.is(Kind::String)) {
                strings.emplace(tokens[index].value.asText());
            }
            if (tokens[index].text != "env" || at(1).text != "(" || (index > 0 && tokens[index - 1].text == ".")) {
                continue;
            }
            if (at(2).value.is(Kind::String) && at(3).text == ")") {
                names.emplace(at(2).value.asText());
            } else {
                computesNames = true;
            }
        }
    }

    bool mayRead(const std::string& name, std::string_view value) const
    {
        const auto isBegunBy = [&](const std::string& start) { return start.size() > 2 && name.starts_with(start); };
        return names.contains(name)
            || (computesNames && isSecretLiteral(name, value)
                && (namesCredential(name) || std::ranges::any_of(strings, isBegunBy)))
            || (computesNames && strings.contains(name));
    }
};

std::vector<NamedSecret> variablesReadBy(const Agent& agent)
{
    if (agent.source.text.find("env") == std::string::npos) {
        return {};
    }
    EnvironmentUse use;
    visitStrings(parseJson(agent.source.text).value_or(Json()), [&](const Json& text) { use.read(text.string); });
    for (const NamedValue& constant : agent.source.overrides) {
        use.strings.emplace(constant.value.is(Kind::String) ? constant.value.asText() : "");
    }
    std::map<std::string, std::string> variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        variables.emplace(text.substr(0, text.find('=')), toValidUtf8(text.substr(text.find('=') + 1)));
    }
    if (const Json* own = agent.target.settings.find("env")) {
        for (const Json& variable : own->children) {
            variables[variable.key] = variable.string;
        }
    }
    std::vector<NamedSecret> read;
    for (const auto& [name, value] : variables) {
        if (use.mayRead(name, value)) {
            read.push_back({name, value});
        }
    }
    return read;
}

std::vector<NamedSecret> targetSecretsOf(const Agent& agent)
{
    std::vector<NamedSecret> secrets;
    for (const SecretLiteral& literal : secretLiteralsOf(agent.target.settings)) {
        secrets.push_back({literal.name, literal.value});
    }
    return secrets;
}

Substitutions maskingOf(const std::vector<NamedSecret>& secrets)
{
    Substitutions masking;
    for (const NamedSecret& secret : secrets) {
        for (const auto& [name, value] : withParts(secret)) {
            if (value.size() >= shortestCopiedSecret) {
                masking.emplace_back(value, maskOf(name));
            }
        }
    }
    std::ranges::stable_sort(masking, std::greater(), [](const auto& entry) { return entry.first.size(); });
    return masking;
}

Substitutions unmaskingOf(const std::vector<NamedSecret>& secrets)
{
    Substitutions unmasking;
    for (const NamedSecret& secret : secrets) {
        for (const auto& [name, value] : withParts(secret)) {
            unmasking.emplace_back(maskOf(name), value);
        }
    }
    return unmasking;
}

std::string substituted(std::string text, const Substitutions& substitutions)
{
    for (const auto& [from, to] : substitutions) {
        text = replaceAll(text, from, to);
    }
    return text;
}

Value substitutedIn(Value value, const Substitutions& substitutions)
{
    if (value.is(Kind::String)) {
        return Value::string(substituted(std::string(value.asText()), substitutions));
    }
    if (value.is(Kind::List)) {
        for (Value& item : value.editList().items()) {
            item = substitutedIn(item, substitutions);
        }
    } else if (value.is(Kind::Map)) {
        for (const Value before = value; const auto& [key, item] : before.asMap()) {
            value.editMap().set(key, substitutedIn(item, substitutions));
        }
    }
    return value;
}

std::vector<NamedValue> substituted(std::vector<NamedValue> constants, const Substitutions& substitutions)
{
    for (NamedValue& constant : constants) {
        constant.value = substitutedIn(constant.value, substitutions);
    }
    return constants;
}

/// In the order of the text.
std::vector<TextEdit> editsOfStrings(const std::string& text, const std::function<std::string(const Json&)>& change)
{
    std::vector<TextEdit> edits;
    visitStrings(parseJson(text).value_or(Json()), [&](const Json& string) {
        if (const std::string changed = change(string); changed != string.string) {
            edits.push_back({string.span.offset, string.span.length, quoteJson(changed)});
        }
    });
    return edits;
}

AgentSource editedSource(AgentSource source, const std::vector<TextEdit>& edits)
{
    std::for_each(edits.rbegin(), edits.rend(), [&](const TextEdit& edit) { applyEdit(source.text, edit); });
    return source;
}

std::vector<TextEdit> concealingEdits(const Agent& agent)
{
    const std::vector<SecretLiteral> literals = secretLiteralsOf(agent.target.settings);
    if (literals.empty()) {
        return {};
    }
    const Substitutions masking = maskingOf(targetSecretsOf(agent));
    const auto editsWithin = [&](Span copies) {
        return editsOfStrings(agent.source.text, [&](const Json& string) {
            Substitutions own;
            for (const SecretLiteral& literal : literals) {
                if (literal.span == string.span) {
                    const std::string after = literal.setting == "base_url" ? "@" : "";
                    own.emplace_back(literal.value + after, maskOf(literal.name) + after);
                }
            }
            // A server's command may hold a copy of another secret beside its own.
            const bool isWithin = string.span.offset >= copies.offset && string.span.end() <= copies.end();
            return substituted(substituted(string.string, own), isWithin ? masking : Substitutions());
        });
    };
    // A secret that is also a name in the code cannot be taken out of the code.
    std::vector<TextEdit> everywhere = editsWithin({0, agent.source.text.size()});
    const auto changed = readAgent(editedSource(agent.source, everywhere)).agent;
    const bool isIntact = changed && changed->name == agent.name
        && std::ranges::equal(changed->commands, agent.commands, {}, &Command::name, &Command::name);
    return isIntact ? everywhere : editsWithin({});
}

} // namespace

std::vector<NamedSecret> secretsOf(const Agent& agent)
{
    std::vector<NamedSecret> secrets = targetSecretsOf(agent);
    std::ranges::move(variablesReadBy(agent), std::back_inserter(secrets));
    return secrets;
}

std::vector<NamedSecret> withParts(const NamedSecret& secret)
{
    std::vector<NamedSecret> all{secret};
    for (std::string& part : secretPartsOf(secret.value)) {
        all.push_back({secret.name + ":" + std::to_string(all.size()), std::move(part)});
    }
    return all;
}

std::shared_ptr<const Agent> concealedAgent(const Agent& agent)
{
    AgentSource source = concealedSource(agent);
    const bool isSame = source.text == agent.source.text
        && std::ranges::equal(source.overrides, agent.source.overrides, {}, &NamedValue::value, &NamedValue::value);
    return isSame ? nullptr : readAgent(std::move(source)).agent;
}

AgentSource concealedSource(const Agent& agent)
{
    AgentSource source = editedSource(agent.source, concealingEdits(agent));
    source.overrides = concealedOverrides(agent);
    return source;
}

std::vector<NamedValue> concealedOverrides(const Agent& agent)
{
    return agent.source.overrides.empty() ? agent.source.overrides
                                          : substituted(agent.source.overrides, maskingOf(secretsOf(agent)));
}

Span concealedPlace(const Agent& agent, Span place)
{
    const std::vector<TextEdit> edits = concealingEdits(agent);
    const auto moved = [&](std::size_t offset) {
        std::size_t result = offset;
        for (const TextEdit& edit : edits) {
            const std::size_t passed = std::min(offset - std::min(offset, edit.offset), edit.length);
            result -= passed;
            result += passed == edit.length ? edit.replacement.size() : std::min(passed, edit.replacement.size());
        }
        return result;
    };
    return {moved(place.offset), moved(place.end()) - moved(place.offset)};
}

std::optional<std::string> findConcealedSecret(const Agent& stored)
{
    for (const Json& setting : stored.target.settings.children) {
        if (setting.string.find(maskOf(setting.key) + "@") != std::string::npos) {
            return setting.key;
        }
        for (const Json& entry : setting.children) {
            if (entry.string == maskOf(entry.key) && entry.key != "port") {
                return entry.key;
            }
            if (setting.key == "start" && entry.string.find("${start.") != std::string::npos) {
                return setting.key;
            }
        }
    }
    return std::nullopt;
}

std::vector<NamedValue> revealedOverrides(std::vector<NamedValue> overrides, const Agent& present)
{
    return overrides.empty() ? overrides : substituted(std::move(overrides), unmaskingOf(secretsOf(present)));
}

AgentSource revealedSource(const Agent& stored, const Agent& present)
{
    const Substitutions unmasking = unmaskingOf(targetSecretsOf(present));
    AgentSource source = editedSource(stored.source, editsOfStrings(stored.source.text, [&](const Json& string) {
                                          return substituted(string.string, unmasking);
                                      }));
    source.overrides = revealedOverrides(source.overrides, present);
    return source;
}

} // namespace covey
