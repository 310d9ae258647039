#include "core/features/draft/learn/form_trials.h"

#include "core/features/draft/learn/calls.h"
#include "core/features/draft/learn/views.h"
#include "core/model/agent/confinement.h"

#include <fmt/format.h>

#include <ranges>

namespace covey {
namespace {

constexpr std::uint32_t screeningSamples = 8;
constexpr std::uint32_t racingSamples = 20;
constexpr std::uint32_t fittingSamples = 100;
constexpr int leastScore = 10;

Lines linesToCall(const FormTrial& trial, const Container& container, int least, const std::string& most)
{
    Lines lines = container.fresh(least, most);
    for (const std::string& condition : trial.form.condition) {
        lines.push_back("require(" + condition + ")");
    }
    return lines + trial.form.arrange + Lines{"r = attempt(" + trial.call + ")"};
}

bool holdsOnlyEntries(const Value& entries, const Container& container)
{
    const Kind keyKind = container.hasTextItems ? Kind::String : Kind::Int;
    return entries.is(Kind::List) && std::ranges::all_of(entries.asList(), [&](const Value& entry) {
               if (!container.isMap) {
                   return entry.is(keyKind);
               }
               return entry.is(Kind::List) && entry.asList().size() == 2 && entry.asList()[0].is(keyKind)
                   && entry.asList()[1].is(container.hasTextValues ? Kind::String : Kind::Int);
           });
}

bool hasRepeatedKey(const Value& entries, const Container& container)
{
    Map seen;
    return holdsOnlyEntries(entries, container) && !std::ranges::all_of(entries.asList(), [&](const Value& entry) {
               return seen.set(container.isMap ? entry.asList()[0] : entry, {});
           });
}

bool isLonger(const Value& entries, const Value& before)
{
    return entries.is(Kind::List) && before.is(Kind::List) && entries.asList().size() > before.asList().size();
}

bool hasLabel(const Value& value, std::string_view label)
{
    return value.is(Kind::Handle) && value.asHandle().label() == label;
}

/// What the first few samples say of a form's result.
enum class ResultSort : std::uint8_t { Nothing, Plain, Peer, Opaque };

ResultSort sortOfResults(const Samples& samples, const FormTrial& trial, const Container& container)
{
    const auto any = [&](const auto& test) {
        return samples.share([&](const Sample& one) { return one.isOk() && test(one); }) > 0;
    };
    const auto isItself = [](const Sample& one) {
        return one.result().is(Kind::Handle) && one.result().asHandle().identity() == one["self"].asHandle().identity();
    };
    if (trial.form.has("visit")) {
        return ResultSort::Opaque;
    }
    if (any([&](const Sample& one) {
            return hasLabel(one.result(), container.label) && (container.isPersistent || !isItself(one));
        })) {
        return container.reading == Container::Reading::Drained ? ResultSort::Nothing : ResultSort::Peer;
    }
    if (any([&](const Sample& one) {
            return !isItself(one) && (!hasNoHandle(one.result()) || one.result().is(Kind::Map));
        })) {
        return ResultSort::Opaque;
    }
    // A method that looks something up may have found nothing so far.
    return any(isItself) || (trial.scope.effects && !any([](const Sample& one) { return !one.result().isNull(); }))
        ? ResultSort::Nothing
        : ResultSort::Plain;
}

std::vector<FormTrial> withViews(Prober& prober, const ApiDescription& api, const Container& container,
                                 const std::vector<FormTrial>& trials)
{
    std::vector<ViewSearch> searches;
    for (const FormTrial& trial : trials) {
        const bool listsAlike = container.reading == Container::Reading::Listed && container.isPersistent;
        searches.push_back({linesToCall(trial, container, 3, "6"),
                            trial.form.has("visit")
                                ? visitedItems(container.isMap)
                                : (listsAlike ? Lines{on(container.contents, "$r"), "$r"} : Lines{"$r"})});
    }
    std::vector<FormTrial> viewed;
    const std::vector<Lines> views = findViews(prober, api, searches);
    for (std::size_t index = 0; index < trials.size(); ++index) {
        for (const std::string& view : views[index]) {
            FormTrial& trial = viewed.emplace_back(trials[index]);
            const bool takesNull = view == "$r" || view == "data($r)" || trial.form.has("visit");
            trial.view = takesNull ? view : "$r == null ? null : " + view;
            trial.view = view == "$r" ? "" : trial.view;
            trial.scope.listResults = true;
            trial.scope.otherResults = !trial.form.has("visit");
        }
        if (views[index].empty()) {
            viewed.push_back(trials[index]);
        }
    }
    return viewed;
}

std::vector<FormTrial> screen(Prober& prober, const ApiDescription& api, const Container& container,
                              const std::vector<Form>& forms, std::map<std::size_t, std::string>& whyRefused)
{
    std::vector<FormTrial> trials;
    std::vector<ProbeScript> scripts;
    for (const Form& form : forms) {
        trials.push_back({form, on(callText(form.member, form.arguments, api.language))});
        scripts.push_back({linesToCall(trials.back(), container, 2, "6") + Lines{"now = " + on(container.contents)},
                           {"now == model"}});
    }
    const std::vector<Samples> screened = prober.sample(scripts, screeningSamples);
    std::vector<FormTrial> accepted;
    std::vector<FormTrial> opaque;
    for (std::size_t index = 0; index < trials.size(); ++index) {
        FormTrial& trial = trials[index];
        const Samples& samples = screened[index];
        const double accepts = samples.share(
            [&](const Sample& one) { return one.isOk() && !hasLabel(one.result(), api.language.declined); });
        const double misfits = samples.share(
            [&](const Sample& one) { return classifyThrown(one.thrown(), api.language) == Thrown::Misfit; });
        // It may need an earlier call, as a commit does.
        const bool isOnlyRefused = trial.form.isShortest && !trial.form.isUnusual && !trial.form.has("xs")
            && !samples.hasDied
            && samples.share([&](const Sample& one) {
                   return !one.thrown().empty() && classifyThrown(one.thrown(), api.language) <= Thrown::Lookup
                       && !one.thrown().starts_with("TypeError") && !mayComeOfConfinement(one.thrown());
               })
                == 1;
        if ((accepts == 0 && !isOnlyRefused) || misfits > 0.3) {
            whyRefused.try_emplace(trial.form.member.offer,
                                   samples.hasDied || samples.empty() ? "" : samples[0].thrown());
            continue;
        }
        trial.scope.effects
            = container.isCache() || samples.shareHolding(0) < 1 || isUsualMutator(trial.form.member.word);
        const ResultSort sort = sortOfResults(samples, trial, container);
        if (sort == ResultSort::Peer) {
            trial.givesPeer = trial.scope.listResults = true;
            trial.view = on(container.contents, "$r");
        } else if (sort == ResultSort::Plain) {
            trial.scope.listResults = samples.share([](const Sample& one) { return one.result().is(Kind::List); }) > 0;
            trial.scope.otherResults = !trial.scope.listResults || container.isMap;
        }
        (sort == ResultSort::Opaque ? opaque : accepted).push_back(std::move(trial));
    }
    std::ranges::move(withViews(prober, api, container, opaque), std::back_inserter(accepted));
    return accepted;
}

std::string plainSituation(const FormTrial& trial, const Container& container)
{
    const Form& form = trial.form;
    const bool isMultimap = container.isMap && !container.isUnique;
    Lines tests;
    if (form.has("xs") && (container.isUnique || isMultimap || !isConcatenation(form.member.word))) {
        tests.push_back("once_each(" + container.keysOf("xs") + ")");
        if (container.isMap) {
            tests.emplace_back("!(0 in values_of(model + xs))");
        }
        if (isNamed(form.member.word, ".*(equal|eq).*")) {
            tests.push_back(fmt::format("model == xs || {} != {}", container.sorted("model"), container.sorted("xs")));
        }
    }
    if (!container.isUnique
        && (isMultimap ? form.has("x") || form.has("xs") || container.order == Container::Order::None
                    || (container.order == Container::Order::Sorted && trial.scope.effects)
                       : !tests.empty())) {
        tests.push_back("once_each(" + container.keysOf("model") + ")");
    }
    return allOf(tests);
}

Cases casesOf(const FormTrial& trial, const Container& container)
{
    const std::string isThere = "x in " + container.keysOf("model");
    Cases cases{"size(model) > 0", "size(model) == 0"};
    if (trial.form.has("x") && !trial.form.has("i") && !trial.form.has("y")) {
        cases = {isThere, "!(" + isThere + ")"};
    }
    if (container.bound != Container::Bound::None && (trial.scope.effects || trial.givesPeer)) {
        cases.room = container.hasRoomFor(trial.form.has("xs") ? "size(xs)" : "1");
        cases.room = trial.form.has("c") ? container.hasRoomFor("(size(model) + 1) * c") : cases.room;
    }
    cases.plain = plainSituation(trial, container);
    return cases;
}

/// Whether it held in half the samples of some case. On an empty container nearly any law does.
bool isInTheRace(const Samples& samples, std::size_t test)
{
    std::array<int, 4> leads{};
    std::array<bool, 4> hasHeld{};
    for (const Sample& one : samples) {
        if (one.isOk() && one.holds(2) && one["model"] != Value::list()) {
            const std::size_t index = (one.holds(0) ? 0 : 1) + (one.holds(1) ? 0 : 2);
            leads[index] += one.holds(test) ? 1 : -1;
            hasHeld[index] |= one.holds(test);
        }
    }
    return std::ranges::any_of(std::views::iota(0, 4), [&](int index) { return hasHeld[index] && leads[index] >= 0; });
}

/// The laws of which more samples may tell more.
std::vector<CandidateLaw> lawsInTheRace(const FormTrial& trial, const Container& container, const Samples& samples)
{
    std::set<std::string> leading{"model"};
    for (std::size_t law = 0; law < trial.laws.size(); ++law) {
        if (isInTheRace(samples, firstLawTest + law)) {
            leading.insert(trial.laws[law].expected);
        }
    }
    std::vector<CandidateLaw> laws = candidateLaws(trial.form, container, trial.scope);
    std::erase_if(laws, [&](const CandidateLaw& law) {
        return !law.isNamed && law.grip < CandidateLaw::Grip::Constant && !leading.contains(law.expected);
    });
    return laws;
}

void fitLaws(Prober& prober, const ApiDescription& api, const Container& container, std::vector<FormTrial>& trials,
             std::uint32_t times)
{
    std::vector<ProbeScript> scripts;
    for (const FormTrial& trial : trials) {
        const Cases cases = casesOf(trial, container);
        const std::string most = fmt::format("any.of([2, 8, 8, {}])", std::min<std::int64_t>(20, container.mostItems));
        ProbeScript& script = scripts.emplace_back(ProbeScript{
            linesToCall(trial, container, 0, most),
            {cases.first, cases.room.empty() ? "true" : cases.room, cases.plain.empty() ? "true" : cases.plain},
            cases.plain.empty() ? 1U : 2U});
        script.lines.push_back("if r.ok: got = " + spliced(trial.view.empty() ? "$r" : trial.view, {{"r", "r.value"}}));
        script.lines.push_back("now = " + on(container.contents));
        for (const CandidateLaw& law : trial.laws) {
            script.tests.push_back("r.ok && " + law.test);
        }
    }
    const std::vector<Samples> fitted = prober.sample(scripts, times);
    for (std::size_t index = 0; index < trials.size(); ++index) {
        FormTrial& trial = trials[index];
        const Samples& samples = fitted[index];
        trial.choice = chooseLaws(trial.form, container, api.language, casesOf(trial, container), trial.laws, samples);
        trial.laws = times == racingSamples ? lawsInTheRace(trial, container, samples) : std::vector<CandidateLaw>();
        trial.grows = samples.share([&](const Sample& one) {
            return isLonger(one["now"], one["model"]) || (trial.givesPeer && isLonger(one["got"], one["model"]));
        }) > 0;
        trial.spoils = samples.share([&](const Sample& one) { return !holdsOnlyEntries(one["now"], container); }) > 0;
        trial.spoilsPeer = samples.share([&](const Sample& one) {
            return one.isOk() && (!holdsOnlyEntries(one["got"], container) || !hasLabel(one.result(), container.label));
        }) > 0;
        trial.repeatsKeys = container.isUnique && samples.share([&](const Sample& one) {
            return hasRepeatedKey(one[trial.givesPeer && container.isPersistent ? "got" : "now"], container);
        }) > 0;
        trial.hasDied = samples.hasDied;
    }
}

} // namespace

std::vector<FormTrial> tryForms(Prober& prober, const ApiDescription& api, const Container& container,
                                const std::vector<Form>& forms, std::map<std::size_t, std::string>& whyRefused)
{
    std::vector<FormTrial> trials = screen(prober, api, container, forms, whyRefused);
    for (FormTrial& trial : trials) {
        trial.laws = candidateLaws(trial.form, container, trial.scope);
        std::erase_if(trial.laws, [](const CandidateLaw& law) {
            return law.grip == CandidateLaw::Grip::Unordered && !law.isNamed;
        });
    }
    // Most forms and most laws mean nothing, and a few samples show it.
    fitLaws(prober, api, container, trials, racingSamples);
    std::set<std::size_t> served;
    for (const FormTrial& trial : trials) {
        if (trial.choice.score >= leastScore) {
            served.insert(trial.form.member.offer);
        }
    }
    std::erase_if(trials, [&](const FormTrial& trial) {
        const bool isFirstResort = trial.form.isShortest && !trial.spoils
            && (trial.form.roles.empty() || served.insert(trial.form.member.offer).second);
        // So few samples may miss the cases that tell, and a rival would then win by chance.
        const bool takesKey = trial.form.isShortest && !trial.spoils && trial.form.roles == std::set<std::string>{"x"};
        return trial.choice.score < leastScore && !takesKey && !isFirstResort
            && !(trial.form.isShortest && isUsualForm(trial.form));
    });
    fitLaws(prober, api, container, trials, fittingSamples);
    return trials;
}

} // namespace covey
