#include "core/features/draft/learn/object_model.h"

#include "core/base/text.h"
#include "core/features/draft/learn/calls.h"
#include "core/features/draft/learn/mined_laws.h"
#include "core/features/draft/learn/object_commands.h"
#include "core/features/draft/learn/rehearsal.h"
#include "core/features/draft/learn/several_objects.h"
#include "core/model/language/lexer.h"

#include <fmt/format.h>

namespace covey {
namespace {

/// What was mined is known to hold only so far, and numbers and lists must not grow without end.
constexpr std::uint32_t stepsPerEpisode = 60;
constexpr std::size_t mostObservers = 12;
constexpr double miningSeconds = 1;

struct Observer {
    const Member* member = nullptr;
    /// Of `c`.
    std::string reading;
};

std::string recordOf(const std::vector<Observer>& observers)
{
    Lines fields;
    for (const Observer& observer : observers) {
        fields.push_back(fmt::format("{}: {}", textLiteral(observer.member->word), observer.reading));
    }
    return "{" + join(fields, ", ") + "}";
}

bool mayObserve(const Member& member)
{
    return requiredCount(member) == 0 && member.call.find("$self") != std::string::npos && isValidName(member.word)
        && !isNamed(member.word, "text|hash|hashcode|tostring|inspect|.*(copy|clone)")
        && (member.isField
            || !isNamed(member.word,
                        "(clear|reset|close|open|start|stop|flush|pop|next|read|run|init|destroy|end|finish|commit|"
                        "compact|take|shift)(all|line|lines|[0-9])?"));
}

/// Members that give plain data, not always the same, and the same twice in a row.
std::vector<Observer> findObservers(Prober& prober, const ProbeSubject& subject, const Lines& warmedUp)
{
    std::vector<Observer> candidates;
    std::vector<ProbeScript> scripts;
    for (const Member& member : subject.members) {
        const std::string call = on(callText(member, {}, subject.api.language), "c");
        const bool lists = isNamed(member.word, "iterate|items|keys|values|entries") && !call.starts_with("data(");
        if (mayObserve(member)
            && std::ranges::none_of(candidates, [&](const Observer& one) { return one.member->word == member.word; })) {
            candidates.push_back(
                {&member, fmt::format(fmt::runtime(lists ? "attempt(data({})).value" : "attempt({}).value"), call)});
            scripts.push_back({warmedUp + Lines{"c = self", "got = " + candidates.back().reading},
                               {"got == " + candidates.back().reading}});
        }
    }
    const std::vector<Samples> samples = prober.sample(scripts, 40);
    std::vector<Observer> observers;
    for (std::size_t index = 0; index < candidates.size() && observers.size() < mostObservers; ++index) {
        const Samples& own = samples[index];
        if (own.shareHolding(0) == 1 && own.share([](const Sample& one) { return hasNoHandle(one["got"]); }) == 1
            && own.share([&](const Sample& one) { return one["got"] == own[0]["got"]; }) < 1) {
            observers.push_back(candidates[index]);
        }
    }
    // One of them may still change what another gives.
    const ProbeScript twice{warmedUp + Lines{"c = self", "got = " + recordOf(observers)},
                            {"got == " + recordOf(observers)}};
    if (prober.sampleOne(twice, 40).shareHolding(0) < 1) {
        std::erase_if(observers, [](const Observer& one) { return !one.member->isField; });
    }
    return observers;
}

/// The laws that a protocol promises, whatever the class is for.
void addContracts(const ProbeSubject& subject, const std::vector<Observer>& observers, DraftModel& model)
{
    const auto observerNamed = [&](const char* word) {
        return std::ranges::find(observers, word, [](const Observer& one) { return one.member->word; });
    };
    if (const auto size = observerNamed("size");
        size != observers.end() && observerNamed("iterate") != observers.end()) {
        model.invariants.push_back({"model.size == size(model.iterate)", "its size agrees with iteration",
                                    "model.iterate != null",
                                    size->member->call == "size($self)" ? Strength::Convention : Strength::Guess});
    }
    for (DraftCommand& command : model.commands) {
        const Member& member = *std::ranges::find(subject.members, command.offer, &Member::offer);
        if (isNamed(member.word, "(shallow|deep)?(copy|clone)") && command.arrange.empty() && command.ownName.empty()
            && !subject.ownClass->isUnsteady) {
            command.view = "observed($r)";
            command.checks.push_back({"alike(got, model)", "a copy shows what its original does"});
        }
        if (isOneOf(member.word, {"copy_assign", "move_assign"}) && command.arrange.size() == 1
            && command.ownName.empty()) {
            command.checks.push_back(
                {"alike(now, observed(other))", "it then shows what the other does", "", Strength::Convention});
        }
    }
}

/// `decode(encode(x)) == x`, for two functions whose names say so.
void addRoundTrips(Prober& prober, const ProbeSubject& subject, DraftModel& model)
{
    static constexpr std::pair<std::string_view, std::string_view> opposites[]
        = {{"encode", "decode"},   {"dump", "load"},       {"stringify", "parse"},     {"serialize", "deserialize"},
           {"quote", "unquote"},   {"escape", "unescape"}, {"compress", "decompress"}, {"pack", "unpack"},
           {"encrypt", "decrypt"}, {"to", "from"}};
    for (DraftCommand& command : model.commands) {
        const std::string word = lowerCased(std::ranges::find(subject.members, command.offer, &Member::offer)->word);
        for (const auto& [there, back] : opposites) {
            const auto inverse = std::ranges::find(subject.members, replaceAll(word, there, back),
                                                   [](const Member& one) { return lowerCased(one.word); });
            if (word.find(there) != std::string::npos && inverse != subject.members.end() && command.arrange.size() == 1
                && command.ownName.empty() && requiredCount(*inverse) == 1) {
                const std::string given = command.arrange[0].substr(0, command.arrange[0].find(' '));
                command.checks.push_back(
                    {fmt::format("{} == {}", on(callText(*inverse, {"got"}, subject.api.language)), given),
                     inverse->word + " undoes it"});
                // One that loses letter case or blanks has no reason to lose small letters, however many there are.
                const ProbeScript letters{{given + " = any.string(1, 3, 'ab')", "got = " + command.call},
                                          {command.checks.back().test}};
                if (subject.ownClass == nullptr && there != "to"
                    && prober.sampleOne(letters, 20).shareHolding(0) == 1) {
                    DraftCheck& general = command.checks.back();
                    general.fallbacks
                        = {{general.test, general.claim,
                            fmt::format("type({0}) == string && {0}.matches('^[a-z]+$')", given), Strength::Contract}};
                }
            }
        }
    }
}

} // namespace

DraftModel modelObject(Prober& prober, const ProbeSubject& subject, std::span<const Construction> constructions)
{
    const Construction& construction = constructions[0];
    Construction small = construction;
    // No episode is long enough to fill the largest.
    std::erase_if(small.capacities,
                  [&](std::int64_t one) { return one == largestCapacity && construction.capacities.size() > 1; });
    const Lines sizes = small.setup + small.drawCapacity();
    const Lines opening = sizes + Lines{"self = " + small.call(subject.api.language)};
    // A number that says how many things there are bounds the numbers that name them.
    const bool hasUniverse = isNamed(small.capacityName, "size|n|len|length|count");
    DraftModel model = findCommands(prober, subject, opening, hasUniverse ? "any.int(0, capacity - 1)" : "");
    model.kind = "an object that is no container";
    model.reset = opening;
    model.longestEpisode = stepsPerEpisode;
    model.state.insert(model.state.begin(), {{"self", {}}, {"steps", Value::integer(0)}});
    for (const std::string& line : sizes) {
        model.state.push_back({line.substr(0, line.find(' ')), {}});
    }
    Lines anyObject = opening;
    for (const Construction& other : constructions.subspan(1)) {
        anyObject
            = anyObject + other.setup + Lines{"if any.int(0, 3) == 0: self = " + other.call(subject.api.language)};
    }
    const std::vector<Observer> observers = findObservers(prober, subject, anyObject + Lines{warmUpOf(model)});
    for (DraftCommand& command : model.commands) {
        command.now = observers.empty() ? "" : "observed(self)";
        const Member& member = *std::ranges::find(subject.members, command.offer, &Member::offer);
        command.looksLikeReader = member.isField || std::ranges::count(observers, &member, &Observer::member) > 0
            || isFoundIn(member.word,
                         "^((get|is|has|peek|find|count|contains|can|to)($|_|[A-Z])|(size|text|equals|hash|iterate|"
                         "copy|clone)$)");
    }
    keepSeveralObjects(prober, subject, constructions, !observers.empty(), model);
    for (DraftCommand& command : model.commands) {
        command.condition.push_back(fmt::format("steps < {}", stepsPerEpisode));
        command.adapt.emplace_back("steps += 1");
    }
    addRoundTrips(prober, subject, model);
    if (!observers.empty()) {
        prober.define("observed(c)", recordOf(observers));
        // A list may come of a set, whose copy has another order.
        prober.define("alike(a, b)",
                      "a.keys().all(k, type(a[k]) == list ? size(a[k]) == size(b[k]) && a[k].all(e, e in b[k]) : "
                      "type(a[k]) == map || a[k] == b[k])");
        model.state.push_back({"model", Value::map()});
        model.reset.emplace_back("model = observed(self)");
        addContracts(subject, observers, model);
        mineLaws(prober.explore(probingAgentOf(model), swarmPlans(model, 40, 4, 30), false, miningSeconds),
                 !subject.ownClass->isUnsteady, model);
    }
    return model;
}

DraftModel modelFunctions(Prober& prober, const ProbeSubject& subject)
{
    DraftModel model = findCommands(prober, subject, {}, "");
    model.kind = "functions";
    addRoundTrips(prober, subject, model);
    return model;
}

} // namespace covey
