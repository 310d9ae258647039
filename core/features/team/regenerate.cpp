#include "core/features/team/regenerate.h"

#include "core/base/files.h"
#include "core/features/author/agent_edits.h"
#include "core/features/author/code_places.h"
#include "core/features/workspace/save_file.h"
#include "core/history/stored_forms.h"
#include "core/history/team_store.h"
#include "core/model/language/lexer.h"
#include "core/model/value/value_text.h"

#include <set>

namespace covey {
namespace {

/// Where the agent's text names a function.
struct Mention {
    /// Of the field, or of the prototype or goal.
    JsonPath path;
    Span span;
};

JsonPath goalsPath()
{
    return JsonPath("purpose") / "goals";
}

/// `text` is needed only for the spans.
std::vector<Mention> mentionsOf(const Json& agent, std::string_view text, const std::string& function)
{
    std::vector<Mention> mentions;
    const auto add = [&](const JsonPath& path, const Json& string, Span inner) {
        mentions.push_back({path, text.empty() ? Span() : spanInText(text, string.span, inner)});
    };
    // In code a function of the target follows a dot, and in a prototype it comes before the bracket.
    const auto scan = [&](const JsonPath& path, const Json& string, bool isPrototype) {
        const std::vector<Token> tokens = tokenize(string.string);
        for (std::size_t index = 1; index + 1 < tokens.size(); ++index) {
            if (tokens[index].type == Token::Type::Name && tokens[index].text == function
                && (isPrototype ? tokens[index + 1].text == "(" : tokens[index - 1].text == ".")) {
                add(path, string, tokens[index].span);
            }
        }
    };
    for (const CodePlace& place : codePlaces(agent)) {
        scan(place.field, *place.line, false);
    }
    const JsonPath prototypes = JsonPath("target") / "functions";
    for (std::size_t index = 0; const Json& prototype : itemsOf(prototypes.in(agent))) {
        scan(prototypes / index++, prototype, true);
    }
    for (std::size_t index = 0; const Json& goal : itemsOf(goalsPath().in(agent))) {
        if (const Json* of = goal.find("of"); of != nullptr && of->string.ends_with(":" + function)) {
            add(goalsPath() / index, *of, {of->string.size() - function.size(), function.size()});
        }
        ++index;
    }
    return mentions;
}

bool renameFunction(JsonEditor& editor, const std::string& function, const std::string& newName)
{
    std::vector<TextEdit> edits;
    std::ranges::transform(
        mentionsOf(editor.root(), editor.text(), function), std::back_inserter(edits),
        [&](const Mention& mention) { return TextEdit{mention.span.offset, mention.span.length, newName}; });
    editor.apply(edits);
    return !edits.empty();
}

bool removeFunction(JsonEditor& editor, const std::string& function)
{
    std::set<std::size_t> commands;
    std::vector<JsonPath> items;
    for (const Mention& mention : mentionsOf(editor.root(), {}, function)) {
        if (mention.path.key(0) == "commands") {
            commands.insert(mention.path.index(1));
        } else if (mention.path.endsInIndex()
                   && (mention.path.key(0) == "target" || mention.path.key(0) == "purpose")) {
            items.push_back(mention.path);
        }
    }
    std::for_each(items.rbegin(), items.rend(), [&](const JsonPath& item) { editor.prune(item); });
    removeModesAndCommands(editor, {}, commands);
    return !commands.empty() || !items.empty();
}

std::optional<JsonPath> findGoal(const Json& agent, const std::string& json)
{
    const Value wanted = fromJson(parseJson(json).value_or(Json()));
    const std::span<const Json> goals = itemsOf(goalsPath().in(agent));
    const auto found = std::ranges::find(goals, wanted, fromJson);
    return found != goals.end() ? std::optional(goalsPath() / static_cast<std::size_t>(found - goals.begin()))
                                : std::nullopt;
}

/// Whether that changes it.
bool setIfOther(JsonEditor& editor, const JsonPath& path, const Value& value)
{
    const Json* present = editor.find(path);
    if (present != nullptr && fromJson(*present) == value) {
        return false;
    }
    editor.set(path, value);
    return true;
}

Result<bool> makeEdit(JsonEditor& editor, const team::ProposedEdit& proposal)
{
    using Kind = team::ProposedEdit::Kind;
    const Json value = parseJson(proposal.value).value_or(Json());
    const bool takesShare = proposal.kind == Kind::LowerGoal || proposal.kind == Kind::RaiseAsk;
    if (takesShare && (!value.isNumber() || value.number < 0 || value.number > 1)) {
        return fail(message("'%1' is not a number from 0 to 1", proposal.value));
    }
    const std::optional<JsonPath> goal = findGoal(editor.root(), proposal.subject);
    switch (proposal.kind) {
    case Kind::RenameFunction:
        if (!isValidName(proposal.value)) {
            return fail(message("'%1' is not a name", proposal.value));
        }
        return renameFunction(editor, proposal.subject, proposal.value);
    case Kind::RemoveFunction: return removeFunction(editor, proposal.subject);
    case Kind::AddCommand:
        if (!value.isObject() || mentionsFunction(editor.root(), proposal.subject)) {
            return false;
        }
        mergePart(editor, fromJson(value));
        return true;
    case Kind::SetTarget:
        return setIfOther(editor, JsonPath("target") / proposal.subject, Value::string(proposal.value));
    case Kind::LowerGoal: return goal && setIfOther(editor, *goal / "at_least", fromJson(value));
    case Kind::DropGoal:
        if (goal) {
            editor.prune(*goal);
        }
        return goal.has_value();
    case Kind::RaiseAsk: return setIfOther(editor, JsonPath("willingness") / "ask", fromJson(value));
    case Kind::Advice: break;
    }
    return fail(message("this proposal is advice, and no edit"));
}

} // namespace

bool mentionsFunction(const Json& agent, const std::string& function)
{
    return std::ranges::any_of(mentionsOf(agent, {}, function),
                               [](const Mention& mention) { return mention.path.key(0) != "purpose"; });
}

Result<> applyProposal(JsonEditor& editor, const team::ProposedEdit& proposal)
{
    return makeEdit(editor, proposal).and_then([](bool hasChanged) -> Result<> {
        return hasChanged ? Result<>() : fail(message("the agent has changed, and this proposal no longer fits it"));
    });
}

Result<team::ProposedEdit> acceptProposal(const std::string& historyPath, const std::string& file, std::size_t number)
{
    const Result<std::string> text = readFile(file);
    const Result<Json> root = text.and_then(parseJson);
    if (!root || !root->isObject()) {
        return fail(located(root ? Problem{message("this is not an agent")} : root.error(), file, text.value_or("")));
    }
    const auto part = latestPartOf(historyPath, file);
    if (!part) {
        return fail(part.error());
    }
    const std::vector<team::ProposedEdit> proposals = part->value_or(team::Participant()).proposals;
    if (number == 0 || number > proposals.size()) {
        return fail({.message = message("it made %n proposal(s) in its latest run with the team", proposals.size()),
                     .file = file});
    }
    JsonEditor editor(*text);
    return applyProposal(editor, proposals[number - 1])
        .map_error([&](const Problem& problem) { return Problem{.message = problem.message, .file = file}; })
        .and_then([&] { return saveFile(file, editor.text(), Output::Agent); })
        .map([&] { return proposals[number - 1]; });
}

std::optional<team::Participant> partToRegenerate(const std::string& historyPath, const std::string& file)
{
    const auto part = latestPartOf(historyPath, file).value_or(std::nullopt);
    const bool isOpen
        = part && part->standing.state == team::LifeState::OutOfOrder && readFile(file).map(sha256Of) == part->digest;
    return isOpen ? part : std::nullopt;
}

void addRedesigns(team::Cycle& cycle, const std::function<bool(const std::string& file)>& isBeingEdited)
{
    for (team::MemberId id = 0; id < cycle.members.size(); ++id) {
        team::Participant& member = cycle.members[id];
        if (member.standing.state != team::LifeState::OutOfOrder) {
            continue;
        }
        const auto last = std::ranges::find(cycle.events.rbegin(), cycle.events.rend(), id, &team::Event::member);
        const team::Event event = last != cycle.events.rend() ? *last : team::Event();
        const auto move = [&](team::LifeState state, const Message& why) {
            member.standing.state = state;
            member.standing.why = why.text();
            cycle.events.push_back(
                {cycle.seconds, team::Act::Move, id, team::nobody, 0, state, event.ask, event.give, why.text()});
        };
        const bool isSaved = readFile(member.file).map(sha256Of).value_or(member.digest) != member.digest;
        if (isSaved || isBeingEdited(member.file)) {
            move(team::LifeState::Regenerate, message("The engineer is redesigning it."));
        }
        if (isSaved) {
            move(team::LifeState::Idle, message("It is ready to try again."));
        }
    }
}

} // namespace covey
