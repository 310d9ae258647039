#include "core/features/draft/learn/rehearsal.h"

#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/features/draft/learn/calls.h"

#include <cmath>

namespace covey {
namespace {

constexpr int mostRounds = 12;
constexpr int lastRounds = 4;
/// So that a small and fast target is soon done.
constexpr std::size_t mostStepsPerCommand = 30'000;

/// A guess has to hold so often to be written down.
constexpr std::size_t leastHolds = 100;
/// Of a command in which a finding showed, so that the run meets it again.
constexpr double weightOfFinding = 4;
/// Each costs a fresh target.
constexpr std::size_t mostDeaths = 8;
/// A check that fails more often than this was a wrong guess, whatever the method's name.
constexpr double tooOften = 0.3;

/// A step that went wrong, in one way.
struct Mishap {
    enum class Sort : std::uint8_t { Check, Invariant, Exception, Breakdown };
    Sort sort = Sort::Check;
    /// Absent in the reset.
    std::optional<CommandId> command;
    /// Of the check or the invariant.
    std::size_t index = 0;
    /// What the call threw, or what else ended the step.
    std::string thrown;
    std::uint32_t plan = 0;
    /// The commands before it.
    std::vector<CommandId> history;
};

std::vector<CommandId> weighted(const DraftModel& model, const std::function<bool(const DraftCommand&)>& isTaken)
{
    std::vector<CommandId> ids;
    for (CommandId id = 0; id < model.commands.size(); ++id) {
        if (const DraftCommand& command = model.commands[id]; command.whyDropped.empty() && isTaken(command)) {
            ids.insert(ids.end(), static_cast<std::size_t>(std::ceil(3 * command.weight)), id);
        }
    }
    return ids;
}

std::vector<protocol::ProbePlan> plansAmong(const DraftModel& model, Random& random, bool takesDoubtful,
                                            std::size_t count, std::uint32_t episodes, std::uint32_t steps)
{
    std::vector<protocol::ProbePlan> plans;
    for (std::size_t index = 0; index < count; ++index) {
        const double kept = index % 8 == 0 ? 1 : 0.1 + 0.5 * random.unit();
        // Those that weigh much are what fills it.
        plans.push_back({weighted(model,
                                  [&](const DraftCommand& one) {
                                      return (takesDoubtful || !one.isDoubtful)
                                          && (random.chance(kept * std::min(1.0, 5 * one.weight))
                                              || (one.weight > 1 && random.chance(0.8)));
                                  }),
                         episodes, steps});
    }
    return plans;
}

class Rehearser {
public:
    Rehearser(Prober& prober, const ApiLanguage& language, double seconds, DraftModel& model)
        : m_prober(prober)
        , m_language(language)
        , m_seconds(seconds)
        , m_model(model)
    {
    }

    void run()
    {
        const bool isStateless = m_model.state.empty();
        repeatUntilSettled([&] { return isStateless ? eachAlone() : plansOfAllLengths(false, 1); });
        if (!isStateless) {
            repeatUntilSettled([&] { return eachDoubtfulAmongTheTrusted(); });
            repeatUntilSettled([&] { return plansOfAllLengths(true, 3); });
        }
        while (m_spent.seconds() < m_seconds && m_deaths < mostDeaths && !m_prober.problem() && m_model.hasCommands()
               && m_steps < mostStepsPerCommand * m_model.commands.size()) {
            repeatUntilSettled([&] { return isStateless ? eachAlone() : plansOfAllLengths(true, 6); });
        }
        // What has just taken a wrong check's place has not been tried yet.
        for (int round = 0; m_hasChanged && round < lastRounds; ++round) {
            repeatUntilSettled([&] { return isStateless ? eachAlone() : plansOfAllLengths(true, 1); });
        }
        for (const auto& [command, check] : m_findings) {
            if (command && m_model.commands[*command].weight == 1) {
                m_model.commands[*command].weight = weightOfFinding;
            }
        }
        for (CommandId id = 0; m_deaths >= mostDeaths && id < m_model.commands.size(); ++id) {
            const DraftCommand& command = m_model.commands[id];
            if ((command.isDoubtful
                 || (m_model.growsValues && mentions(join(command.arrange + command.adapt, " "), "peers")))
                && command.whyDropped.empty()) {
                drop(id, "the target hung or crashed too often for it to be tried out");
            }
        }
        rehomeCompanions();
        const auto isUnproved = [this](const DraftCheck& check) {
            return (check.held < leastHolds || m_deaths >= mostDeaths) && check.strength == Strength::Guess;
        };
        std::erase_if(m_model.invariants, isUnproved);
        for (DraftCommand& command : m_model.commands) {
            std::erase_if(command.checks, isUnproved);
        }
    }

private:
    using Plans = std::vector<protocol::ProbePlan>;

    /// A command that only comes along with a method must not make it look called once the method is dropped.
    void rehomeCompanions()
    {
        const auto isMethod = [](const DraftCommand& one) { return one.ownName.empty() && one.whyDropped.empty(); };
        const auto host = std::ranges::find_if(m_model.commands, isMethod);
        for (DraftCommand& command : m_model.commands) {
            const auto isItsMethod
                = [&](const DraftCommand& one) { return isMethod(one) && one.offer == command.offer; };
            if (!command.whyDropped.empty() || std::ranges::any_of(m_model.commands, isItsMethod)) {
                continue;
            }
            if (host != m_model.commands.end()) {
                command.offer = host->offer;
            } else {
                command.whyDropped = "no method is left to call";
            }
        }
    }

    Plans eachAlone() const
    {
        Plans plans;
        for (CommandId id = 0; id < m_model.commands.size(); ++id) {
            plans.push_back({{id}, 60, 50});
        }
        return plans;
    }

    Plans plansOfAllLengths(bool takesDoubtful, std::size_t effort)
    {
        Plans plans = plansAmong(m_model, m_random, takesDoubtful, 40 * effort, 6, 20);
        std::ranges::move(plansAmong(m_model, m_random, takesDoubtful, 6 * effort, 2, m_model.longestEpisode),
                          std::back_inserter(plans));
        // Pairs show which exceptions one call is enough to bring about.
        const std::size_t count = m_model.commands.size();
        if (m_model.isMined) {
            plans.push_back(
                {plans[0].commands, static_cast<std::uint32_t>(std::min<std::size_t>(3000, 10 * count * count)), 2});
        }
        // A slow target gets to only some of them.
        for (std::size_t left = plans.size(); left > 1; --left) {
            std::swap(plans[left - 1], plans[m_random.below(left)]);
        }
        return plans;
    }

    Plans eachDoubtfulAmongTheTrusted() const
    {
        const std::vector<CommandId> trusted
            = weighted(m_model, [](const DraftCommand& one) { return !one.isDoubtful; });
        Plans plans;
        for (CommandId id = 0; id < m_model.commands.size(); ++id) {
            if (m_model.commands[id].isDoubtful && m_model.commands[id].whyDropped.empty()) {
                std::vector<CommandId>& commands = plans.emplace_back(protocol::ProbePlan{trusted, 8, 24}).commands;
                commands.insert(commands.end(), 1 + trusted.size() / 4, id);
            }
        }
        return plans;
    }

    void repeatUntilSettled(const std::function<Plans()>& makePlans)
    {
        for (int round = 0;
             round < mostRounds && (round == 0 || m_spent.seconds() < 1.3 * m_seconds) && m_deaths < mostDeaths;
             ++round) {
            const Plans plans = makePlans();
            m_hasChanged = false;
            const std::vector<ProbedEpisode> episodes
                = m_prober.explore(probingAgentOf(m_model), plans, true, m_seconds / 5);
            const DraftModel rehearsed = m_model;
            mend(mishapsIn(episodes, plans));
            countChecks(episodes, rehearsed);
            if (!m_hasChanged) {
                return;
            }
        }
    }

    std::vector<Mishap> mishapsIn(const std::vector<ProbedEpisode>& episodes, const Plans& plans)
    {
        std::vector<Mishap> mishaps;
        m_calls.assign(m_model.commands.size(), 0);
        for (const ProbedEpisode& episode : episodes) {
            std::vector<CommandId> history = episode.hasDied ? plans[episode.plan].commands : std::vector<CommandId>();
            m_deaths += episode.hasDied || episode.wasEndless ? 1 : 0;
            // A wrong guess goes on failing, which tells nothing more.
            std::set<std::pair<std::optional<CommandId>, std::size_t>> noted;
            for (const protocol::ProbedStep& step : episode.steps) {
                const auto note = [&](Mishap::Sort sort, std::size_t index) {
                    mishaps.push_back({sort, step.command, index,
                                       step.error.empty() ? Sample{step.values}.thrown() : step.error, episode.plan,
                                       history});
                };
                if (episode.hasDied || !step.error.empty()) {
                    note(Mishap::Sort::Breakdown, 0);
                    break;
                }
                const std::size_t own = step.checks.size() - m_model.invariants.size();
                for (std::size_t at = 0; (at = step.checks.find_first_of("0e", at)) != std::string::npos; ++at) {
                    if (at >= own && noted.emplace(std::nullopt, at - own).second) {
                        note(Mishap::Sort::Invariant, at - own);
                    } else if (at < own && noted.emplace(step.command, at).second) {
                        note(at == 0 ? Mishap::Sort::Exception : Mishap::Sort::Check, at == 0 ? 0 : at - 1);
                    }
                }
                if (step.command) {
                    ++m_calls[*step.command];
                    ++m_steps;
                    history.push_back(*step.command);
                }
            }
        }
        return mishaps;
    }

    /// Adds to the counts of the checks that remain of `rehearsed`. What follows a dropped command does not count.
    void countChecks(const std::vector<ProbedEpisode>& episodes, const DraftModel& rehearsed)
    {
        const auto remainsOf = [](const std::vector<DraftCheck>& before, std::vector<DraftCheck>& after) {
            std::vector<DraftCheck*> remains;
            for (const DraftCheck& check : before) {
                const auto same = std::ranges::find_if(
                    after, [&](const DraftCheck& one) { return one.test == check.test && one.guard == check.guard; });
                remains.push_back(same != after.end() ? &*same : nullptr);
            }
            return remains;
        };
        const auto count = [](const std::vector<DraftCheck*>& checks, std::string_view outcomes) {
            for (std::size_t index = 0; index < checks.size(); ++index) {
                if (checks[index] != nullptr && outcomes[index] != '-') {
                    ++checks[index]->tried;
                    checks[index]->held += outcomes[index] == '1' ? 1 : 0;
                }
            }
        };
        const std::vector<DraftCheck*> invariants = remainsOf(rehearsed.invariants, m_model.invariants);
        std::vector<std::vector<DraftCheck*>> checks;
        checks.reserve(m_model.commands.size());
        for (CommandId id = 0; id < m_model.commands.size(); ++id) {
            checks.push_back(remainsOf(rehearsed.commands[id].checks, m_model.commands[id].checks));
        }
        for (const ProbedEpisode& episode : episodes) {
            for (const protocol::ProbedStep& step : episode.steps) {
                if (episode.hasDied || !step.error.empty()
                    || (step.command && !m_model.commands[*step.command].whyDropped.empty())) {
                    break;
                }
                const std::string_view outcomes = step.checks;
                count(invariants, outcomes.substr(outcomes.size() - invariants.size()));
                if (step.command) {
                    count(checks[*step.command], outcomes.substr(1));
                }
            }
        }
    }

    DraftCheck* checkOf(const Mishap& mishap)
    {
        if (mishap.sort == Mishap::Sort::Invariant) {
            return &m_model.invariants[mishap.index];
        }
        return mishap.sort == Mishap::Sort::Check ? &m_model.commands[*mishap.command].checks[mishap.index] : nullptr;
    }

    std::pair<std::optional<CommandId>, std::string> keyOf(const Mishap& mishap)
    {
        return {mishap.command, checkOf(mishap) != nullptr ? checkOf(mishap)->test : typeOfError(mishap.thrown)};
    }

    /// Whether the exception is the target's way to refuse the call, as far as `alike`, all of its kind, show.
    bool looksMeant(const Mishap& mishap, const std::vector<const Mishap*>& alike) const
    {
        const DraftCommand& command = m_model.commands[*mishap.command];
        const Thrown sort = classifyThrown(mishap.thrown, m_language);
        const double share = static_cast<double>(alike.size()) / static_cast<double>(m_calls[*mishap.command]);
        if (command.refusal.empty()) {
            return sort == Thrown::Refusal && typeOfError(mishap.thrown) != "AssertionError";
        }
        if (sort == Thrown::Lookup) {
            return !command.blamesLookups && (command.isDoubtful || m_model.state.empty() || share > 0.005);
        }
        if (m_model.state.empty() || command.isDoubtful) {
            return !command.fits;
        }
        const std::size_t shortest
            = std::ranges::min(alike, {}, [](const Mishap* one) { return one->history.size(); })->history.size();
        const bool comesOfItself = std::ranges::any_of(alike, [](const Mishap* one) {
            return std::ranges::count(one->history, one->command) == std::ssize(one->history);
        });
        if (shortest == 0) {
            return !command.fits || command.arrange.empty();
        }
        return shortest == 1 || (!comesOfItself && share > 0.05);
    }

    /// The doubtful commands that may be behind it, the latest first.
    std::vector<CommandId> suspectsOf(const Mishap& mishap)
    {
        std::vector<CommandId> suspects;
        if (mishap.command && m_model.commands[*mishap.command].isDoubtful) {
            const DraftCommand& own = m_model.commands[*mishap.command];
            const DraftCheck* check = checkOf(mishap);
            const bool answersForIt
                = (own.isUsual && check != nullptr
                   && (check->strength == Strength::Contract || mishap.sort == Mishap::Sort::Invariant))
                || (own.fits && mishap.sort == Mishap::Sort::Exception);
            if (!answersForIt) {
                suspects.push_back(*mishap.command);
            }
        }
        std::copy_if(mishap.history.rbegin(), mishap.history.rend(), std::back_inserter(suspects),
                     [&](CommandId id) { return m_model.commands[id].isDoubtful && id != mishap.command; });
        return suspects;
    }

    /// No declaration rules out the arguments on which a function loops, such as an empty list.
    bool mayBeMisused(const DraftCommand& command) const
    {
        return m_model.growsValues
            || (!command.refusal.empty()
                && (!command.fits || command.isDoubtful
                    || (!command.arrange.empty() && !mentions(command.call, "self"))));
    }

    void drop(CommandId id, const char* why)
    {
        m_model.commands[id].whyDropped = why;
        m_hasChanged = true;
    }

    /// Drops the fewest doubtful commands without which none of the mishaps would have come about.
    void dropSuspects(std::vector<std::vector<CommandId>> suspects)
    {
        while (!suspects.empty()) {
            std::vector<double> blame(m_model.commands.size());
            for (const std::vector<CommandId>& ids : suspects) {
                const std::set<CommandId> distinct(ids.begin(), ids.end());
                for (const CommandId id : distinct) {
                    blame[id] += (id == ids[0] ? 1.5 : 1) / static_cast<double>(distinct.size());
                }
            }
            const CommandId worst = std::ranges::max_element(blame) - blame.begin();
            drop(worst, "checks fail after it, so it seems to change the rules or to be internal");
            std::erase_if(suspects,
                          [&](const std::vector<CommandId>& ids) { return std::ranges::count(ids, worst) > 0; });
        }
    }

    /// Allows the exceptions that look meant, and gives the mishaps that are left.
    std::vector<Mishap> withoutRefusals(const std::vector<Mishap>& mishaps)
    {
        std::map<std::pair<std::optional<CommandId>, std::string>, std::vector<const Mishap*>> byKey;
        for (const Mishap& mishap : mishaps) {
            byKey[keyOf(mishap)].push_back(&mishap);
        }
        std::vector<Mishap> left;
        for (const auto& [key, alike] : byKey) {
            const Mishap& first = *alike[0];
            // A trusted command that is refused only after a doubtful one has been upset by it.
            const auto isOwn = [&](const Mishap* one) {
                return !m_model.commands[*one->command].refusal.empty() || suspectsOf(*one).empty();
            };
            if (first.sort == Mishap::Sort::Exception && std::ranges::any_of(alike, isOwn)
                && looksMeant(first, alike)) {
                m_model.commands[*first.command].tolerated[""].insert(key.second);
                m_hasChanged = true;
            } else {
                std::ranges::transform(alike, std::back_inserter(left), [](const Mishap* one) { return *one; });
            }
        }
        return left;
    }

    void mend(const std::vector<Mishap>& all)
    {
        const std::vector<Mishap> mishaps = withoutRefusals(all);
        const auto isGuess = [this](const Mishap& one) {
            return checkOf(one) != nullptr && checkOf(one)->strength == Strength::Guess;
        };
        for (const Mishap& mishap : mishaps) {
            if (!isGuess(mishap) && suspectsOf(mishap).empty()) {
                m_findings.insert(keyOf(mishap));
            }
        }
        std::vector<std::vector<CommandId>> suspects;
        for (const Mishap& mishap : mishaps) {
            if (!isGuess(mishap) && !m_findings.contains(keyOf(mishap))) {
                suspects.push_back(suspectsOf(mishap));
            }
        }
        dropSuspects(std::move(suspects));

        std::map<std::pair<const DraftCheck*, std::optional<CommandId>>, std::size_t> failures;
        std::set<const DraftCheck*> wrong;
        for (const Mishap& mishap : mishaps) {
            const auto isDropped = [this](CommandId id) { return !m_model.commands[id].whyDropped.empty(); };
            if (std::ranges::any_of(mishap.history, isDropped) || (mishap.command && isDropped(*mishap.command))) {
                continue;
            }
            if (const DraftCheck* check = checkOf(mishap); check != nullptr && check->strength != Strength::Contract) {
                const double share = static_cast<double>(++failures[{check, mishap.command}])
                    / static_cast<double>(mishap.command ? m_calls[*mishap.command] : 1);
                // What is mined, or said of an object that is no container, has less behind it.
                const bool mayBeWrong = mishap.sort == Mishap::Sort::Check || m_model.isMined;
                if (isGuess(mishap)
                    || (share > (m_model.isMined ? tooOften / 3 : tooOften) && failures[{check, mishap.command}] > 10
                        && mayBeWrong)) {
                    wrong.insert(check);
                }
            } else if (mishap.sort == Mishap::Sort::Breakdown && mishap.command
                       && !m_model.commands[*mishap.command].view.empty() && mishap.thrown.ends_with("holds itself")) {
                drop(*mishap.command, "its result cannot be read");
            } else if (mishap.sort == Mishap::Sort::Breakdown && mishap.command
                       && mayBeMisused(m_model.commands[*mishap.command])) {
                drop(*mishap.command, "it hung or ended the process, perhaps for want of the right arguments");
            }
        }
        weaken(m_model.invariants, wrong);
        for (DraftCommand& command : m_model.commands) {
            for (const DraftCheck& check : command.checks) {
                const std::size_t failed
                    = wrong.contains(&check) ? failures[{&check, &command - m_model.commands.data()}] : 0;
                const std::size_t calls = m_calls[&command - m_model.commands.data()];
                if (m_model.isMined && !check.isSlight && failed > 0 && 20 * failed <= calls) {
                    m_model.nearMisses.emplace_back(
                        command.offer, DraftCheck{.claim = check.claim, .held = calls - failed, .tried = calls});
                }
            }
            weaken(command.checks, wrong);
        }
    }

    void weaken(std::vector<DraftCheck>& checks, const std::set<const DraftCheck*>& wrong)
    {
        if (std::ranges::none_of(checks, [&](const DraftCheck& check) { return wrong.contains(&check); })) {
            return;
        }
        std::vector<DraftCheck> kept;
        for (const DraftCheck& check : checks) {
            std::ranges::copy(wrong.contains(&check) ? check.fallbacks : std::vector{check}, std::back_inserter(kept));
        }
        m_retired.push_back(std::exchange(checks, std::move(kept)));
        m_hasChanged = true;
    }

    Prober& m_prober;
    const ApiLanguage& m_language;
    double m_seconds;
    DraftModel& m_model;
    Stopwatch m_spent;
    Random m_random{0};
    /// By command, in the last round.
    std::vector<std::size_t> m_calls;
    /// What fails with no doubtful command behind it.
    std::set<std::pair<std::optional<CommandId>, std::string>> m_findings;
    /// Kept so that no new check gets the address of a wrong one.
    std::vector<std::vector<DraftCheck>> m_retired;
    std::size_t m_deaths = 0;
    std::size_t m_steps = 0;
    bool m_hasChanged = false;
};

} // namespace

void rehearse(Prober& prober, const ApiLanguage& language, double seconds, DraftModel& model)
{
    if (!model.commands.empty()) {
        Rehearser(prober, language, seconds, model).run();
    }
}

std::vector<protocol::ProbePlan> swarmPlans(const DraftModel& model, std::size_t count, std::uint32_t episodes,
                                            std::uint32_t steps)
{
    Random random(count);
    return plansAmong(model, random, true, count, episodes, steps);
}

} // namespace covey
