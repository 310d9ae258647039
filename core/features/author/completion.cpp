#include "core/features/author/completion.h"

#include "core/base/text.h"
#include "core/features/author/code_places.h"
#include "core/model/language/lexer.h"
#include "core/model/language/reference.h"
#include "core/model/value/value_text.h"
#include "core/runtime/drivers/plugins.h"

#include <algorithm>
#include <set>

namespace covey {
namespace {

using CompletionType = Completion::Type;

/// 1 for an opening bracket, -1 for a closing one, and otherwise 0.
int depthChange(std::string_view symbol)
{
    return int{isOneOf(symbol, {"(", "[", "{"})} - int{isOneOf(symbol, {")", "]", "}"})};
}

Completion builtinCompletion(const BuiltinHelp& help, std::size_t typedPrefix)
{
    return {CompletionType::Builtin, std::string(help.name.substr(typedPrefix)), std::string(help.signature),
            std::string(help.summary), true};
}

bool mayCallTarget(const JsonPath& field)
{
    const std::string_view top = field.key(0);
    return top == "commands" ? field.key(2) != "condition"
                             : isOneOf(top, {"reset", "teardown", "invariants", "modes", "definitions"});
}

void addLocals(const CodeContext& context, std::vector<Completion>& names)
{
    std::vector<std::string> earlier = context.linesAbove;
    if (context.field.key(0) == "commands" && mayCallTarget(context.field)) {
        for (const std::string_view phase : {"arrange", "act", "assert"}) {
            if (phase == context.field.key(2)) {
                break;
            }
            std::ranges::copy(stringsOf((context.field.first(2) / phase).in(context.agent)),
                              std::back_inserter(earlier));
        }
    }
    for (const std::string& line : earlier) {
        if (std::string name = assignedName(line);
            !name.empty() && (JsonPath("state") / name).in(context.agent) == nullptr) {
            names.push_back({CompletionType::Local, std::move(name), line});
        }
    }
    if (context.field.key(0) == "definitions") {
        const std::vector<std::string> parts = partsOfDefinition(context.field.key(1));
        for (const std::string& parameter : std::span(parts).subspan(1)) {
            names.push_back({CompletionType::Local, parameter});
        }
    }
}

std::vector<Completion> plainNames(const CodeContext& context)
{
    std::vector<Completion> names;
    addLocals(context, names);
    for (const auto& [table, type] :
         {std::pair("state", CompletionType::State), {"constants", CompletionType::Constant}}) {
        for (const Json& member : membersOf(context.agent.find(table))) {
            names.push_back({type, member.key, toDisplay(fromJson(member), 40)});
        }
    }
    for (const Json& member : membersOf(context.agent.find("definitions"))) {
        names.push_back({CompletionType::Definition, partsOfDefinition(member.key)[0], member.key, member.string,
                         member.key.ends_with(')')});
    }
    if (context.agent.find("modes") != nullptr) {
        names.push_back({CompletionType::State, "mode"});
    }
    if (context.agent.find("target") != nullptr && mayCallTarget(context.field)) {
        names.push_back({CompletionType::Target, "sut", stringOf((JsonPath("target") / "driver").in(context.agent))});
    }
    for (const BuiltinHelp& help : builtinHelp()) {
        const bool draws = help.name.starts_with("any.");
        if (!help.name.starts_with('.') && (!draws || mayCallTarget(context.field))) {
            names.push_back(builtinCompletion(help, 0));
        }
    }
    return names;
}

void addTargetMembers(const CodeContext& context, const std::string& receiver, std::vector<Completion>& members)
{
    for (const TargetFunction& function : context.discovered) {
        if (function.isMethod == (receiver != "sut")) {
            members.push_back({CompletionType::Target, function.name, function.signature, function.summary, true});
        }
    }
    if (receiver != "sut") {
        return;
    }
    for (const std::string& prototype : stringsOf((JsonPath("target") / "functions").in(context.agent))) {
        members.push_back({CompletionType::Target,
                           partsOfDefinition(prototype.substr(0, prototype.find('('))).back(),
                           prototype,
                           {},
                           true});
    }
    const Capabilities driver = capabilitiesOf(stringOf((JsonPath("target") / "driver").in(context.agent)));
    for (const std::string& signature : driver.methods) {
        members.push_back({CompletionType::Target, signature.substr(0, signature.find('(')), signature, {}, true});
    }
}

std::vector<Completion> membersOfReceiver(const CodeContext& context, const std::string& receiver)
{
    std::vector<Completion> members;
    for (const BuiltinHelp& help : builtinHelp()) {
        if (!receiver.empty() && help.name.starts_with(receiver + ".")) {
            members.push_back(builtinCompletion(help, receiver.size() + 1));
        }
    }
    if (!members.empty()) {
        return members;
    }
    std::vector<Completion> locals;
    addLocals(context, locals);
    for (const Completion& local : locals) {
        if (local.name == receiver && local.signature.find("= attempt(") != std::string::npos) {
            return {{CompletionType::Local, "ok"},
                    {CompletionType::Local, "value"},
                    {CompletionType::Local, "error"},
                    {CompletionType::Local, "message"}};
        }
    }
    const Json* initial = (JsonPath("state") / receiver).in(context.agent);
    if (initial == nullptr || initial->kind == Json::Kind::Null) {
        addTargetMembers(context, receiver, members);
    }
    for (const Json& field : membersOf(initial)) {
        members.push_back({CompletionType::State, field.key});
    }
    for (const BuiltinHelp& help : builtinHelp()) {
        if (help.name.starts_with('.') && receiver != "sut") {
            members.push_back(builtinCompletion(help, 1));
        }
    }
    // What other fields use on the same receiver is known without starting the target.
    for (const CodePlace& place : codePlaces(context.agent)) {
        const bool mentions = !receiver.empty() && place.field != context.field
            && place.line->string.find(receiver + ".") != std::string::npos;
        const std::vector<Token> tokens = tokenize(mentions ? std::string_view(place.line->string) : "");
        for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
            if (tokens[at].text == receiver && tokens[at + 1].text == "." && tokens[at + 2].type == Token::Type::Name) {
                members.push_back(
                    {CompletionType::Target, std::string(tokens[at + 2].text), {}, {}, tokens[at + 3].text == "("});
            }
        }
    }
    return members;
}

/// What could stand where the token at `position` does.
std::vector<Completion> candidatesAt(const CodeContext& context, const std::vector<Token>& tokens, std::size_t position)
{
    if (position == 0 || tokens[position - 1].text != ".") {
        return plainNames(context);
    }
    const bool named = position > 1 && tokens[position - 2].type == Token::Type::Name;
    return membersOfReceiver(context, named ? std::string(tokens[position - 2].text) : "");
}

Span parameterIn(std::string_view signature, const std::string& name, std::size_t argument)
{
    std::size_t start = signature.find('(', std::min(signature.find(name + "("), signature.size()));
    int depth = 0;
    for (std::size_t at = start; at < signature.size(); ++at) {
        depth += depthChange(signature.substr(at, 1));
        if (depth == 0 || (depth == 1 && signature[at] == ',')) {
            start = signature.find_first_not_of(' ', start + 1);
            // An `out` parameter is left out of the call.
            if (!signature.substr(start).starts_with("out ") && argument-- == 0) {
                return {start, at - start};
            }
            start = at;
        }
        if (depth == 0) {
            break;
        }
    }
    return {};
}

} // namespace

Completions completionsAt(const CodeContext& context)
{
    const std::vector<Token> tokens = tokenize(context.before);
    std::size_t position = tokens.size() - 1;
    Completions found;
    if (position > 0 && tokens[position - 1].span.end() == context.before.size()
        && tokens[position - 1].type != Token::Type::Symbol) {
        if (tokens[--position].type != Token::Type::Name) {
            return {};
        }
        found.typed = tokens[position].text;
    }
    std::set<std::string> seen;
    const std::string typed = lowerCased(found.typed);
    for (Completion& candidate : candidatesAt(context, tokens, position)) {
        const std::size_t at = lowerCased(candidate.name).find(typed);
        if ((at == 0 || (at != std::string::npos && typed.size() > 2)) && seen.insert(candidate.name).second) {
            found.choices.push_back(std::move(candidate));
        }
    }
    std::ranges::stable_sort(found.choices, {}, [&](const Completion& one) {
        return std::pair(one.name != found.typed, !lowerCased(one.name).starts_with(typed));
    });
    return found;
}

std::optional<SignatureHint> signatureAt(const CodeContext& context)
{
    const std::vector<Token> tokens = tokenize(context.before);
    std::size_t argument = 0;
    int depth = 0;
    for (std::size_t at = tokens.size() - 1; at > 0; --at) {
        const std::string_view symbol = tokens[at].type == Token::Type::Symbol ? tokens[at].text : "";
        argument += symbol == "," && depth == 0 ? 1 : 0;
        depth -= depthChange(symbol);
        if (depth < 0 && symbol == "(" && tokens[at - 1].type == Token::Type::Name) {
            for (const Completion& candidate : candidatesAt(context, tokens, at - 1)) {
                if (candidate.name == tokens[at - 1].text && candidate.isCalled && !candidate.signature.empty()) {
                    return SignatureHint{candidate, parameterIn(candidate.signature, candidate.name, argument)};
                }
            }
            return std::nullopt;
        }
        argument = depth < 0 ? 0 : argument;
        depth = std::max(depth, 0);
    }
    return std::nullopt;
}

} // namespace covey
