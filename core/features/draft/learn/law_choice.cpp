#include "core/features/draft/learn/law_choice.h"

#include "core/features/draft/learn/calls.h"

#include <fmt/format.h>

#include <bit>

namespace covey {
namespace {

using Aspect = CandidateLaw::Aspect;
using Grip = CandidateLaw::Grip;

/// A bit for each case: the first with room, the other with room, and the same two without.
using CaseSet = unsigned;
constexpr int caseCount = 4;
constexpr CaseSet everyCase = 0b1111;
constexpr CaseSet withRoom = 0b0011;
constexpr CaseSet firstCases = 0b0101;

/// A law that the method's name promises is kept if it holds this often; the rest are then findings.
constexpr double mostly = 0.6;
/// Fewer samples than this prove nothing.
constexpr std::size_t leastSamples = 3;

struct Tally {
    std::size_t held = 0;
    std::size_t tried = 0;
    bool isAtLeast(double share) const { return static_cast<double>(held) >= share * static_cast<double>(tried); }
};

class LawChooser {
public:
    LawChooser(const Form& form, const Container& container, const Cases& cases, std::span<const CandidateLaw> laws,
               const Samples& samples)
        : m_form(form)
        , m_container(container)
        , m_cases(cases)
        , m_laws(laws)
        , m_samples(samples)
        , m_tallies(laws.size())
    {
        for (const Sample& sample : samples) {
            m_seen |= sample.error.empty() ? caseOf(sample) : 0;
            m_answered |= counts(sample) ? caseOf(sample) : 0;
            m_unanswered &= sample.thrown().empty() ? ~caseOf(sample) : everyCase;
            for (std::size_t law = 0; counts(sample) && law < laws.size(); ++law) {
                Tally& tally = m_tallies[law][std::countr_zero(caseOf(sample))];
                tally.held += sample.holds(firstLawTest + law) ? 1 : 0;
                ++tally.tried;
            }
        }
    }

    LawChoice choose(const ApiLanguage& language) &&
    {
        const CaseSet openResults = chooseExact(Aspect::Result);
        if (m_choice.score > 0) {
            chooseTrivial(Aspect::Result, openResults);
        }
        chooseForEffects(chooseTrivial(Aspect::Effect, chooseExact(Aspect::Effect)));
        if (m_form.member.word == "set" && m_form.isShortest && m_container.isMap) {
            demandThatWritesStay();
        }
        m_choice.usesAllRoles = m_roles == m_form.roles;
        tolerateExceptions(language);
        return std::move(m_choice);
    }

private:
    /// One whose result or contents could not be read counts against every law.
    static bool counts(const Sample& sample)
    {
        return sample.error.empty() ? sample.isOk() && sample.holds(2) : !sample["r"].isNull();
    }

    std::size_t heldAnywhere(std::size_t law, CaseSet cases) const
    {
        return std::ranges::count_if(m_samples, [&](const Sample& one) {
            return (caseOf(one) & cases) != 0 && (!one.isOk() || one.holds(firstLawTest + law));
        });
    }

    CaseSet caseOf(const Sample& sample) const
    {
        return 1U << ((sample.holds(0) ? 0 : 1) + (m_cases.room.empty() || sample.holds(1) ? 0 : 2));
    }

    Tally tallyOf(std::size_t law, CaseSet cases) const
    {
        Tally sum;
        for (int index = 0; index < caseCount; ++index) {
            if ((cases >> index & 1) != 0) {
                sum = {sum.held + m_tallies[law][index].held, sum.tried + m_tallies[law][index].tried};
            }
        }
        return sum;
    }

    CaseSet casesHolding(std::size_t law, CaseSet among, double share) const
    {
        CaseSet cases = 0;
        for (int index = 0; index < caseCount; ++index) {
            cases |= m_tallies[law][index].isAtLeast(share) ? 1U << index : 0;
        }
        return cases & among & m_answered;
    }

    /// Whether it is right where there is something to get wrong: where the contents change, or the result is not the
    /// commonest one.
    bool tellsSomething(std::size_t law, CaseSet cases) const
    {
        const CandidateLaw& told = m_laws[law];
        // A result that is merely the contents again tells as little as contents that stay.
        const auto same = std::ranges::find_if(
            m_laws, [&](const CandidateLaw& one) { return one.aspect == told.aspect && one.expected == "model"; });
        const bool isChange = same != m_laws.end() && told.expected != "model"
            && (told.aspect == Aspect::Effect || m_container.isPersistent) && told.isList;
        std::map<std::uint64_t, Tally> byOutcome;
        for (const Sample& sample : m_samples) {
            if (counts(sample) && (caseOf(sample) & cases) != 0) {
                Tally& tally
                    = byOutcome[isChange
                                    ? static_cast<std::uint64_t>(sample.holds(firstLawTest + (same - m_laws.begin())))
                                    : sample["got"].hash()];
                tally = {tally.held + (sample.holds(firstLawTest + law) ? 1 : 0), tally.tried + 1};
            }
        }
        if (byOutcome.empty() || law == 0) {
            return false;
        }
        byOutcome.erase(isChange ? 1 : std::ranges::max_element(byOutcome, {}, [](const auto& one) {
                                           return one.second.tried;
                                       })->first);
        Tally telling;
        for (const auto& [outcome, tally] : byOutcome) {
            telling = {telling.held + tally.held, telling.tried + tally.tried};
        }
        return telling.held >= leastSamples && telling.isAtLeast(mostly);
    }

    /// A value that only stands in for a missing one need not be in the law.
    bool isPromised(const CandidateLaw& law) const
    {
        return law.isNamed && std::ranges::all_of(m_form.roles, [&](const std::string& role) {
                   return law.roles.contains(role) || (role == "v" && m_form.member.word != "set");
               });
    }

    /// Where the order is the whole point, as in a sequence, a name promises it too.
    Strength strengthOf(const CandidateLaw& law, CaseSet cases) const
    {
        const bool keepsOrder = m_container.order == Container::Order::Sorted
            || m_container.order == Container::Order::None || !m_container.isUnique
            || (isFoundIn(m_container.label, "Ordered|Linked") && !m_container.isCache() && !m_form.has("xs"));
        // Whatever the order is, the ways to list a map agree on it.
        const bool isListing = m_form.roles.empty() && law.aspect == Aspect::Result
            && m_container.reading == Container::Reading::Listed && !m_container.isCache()
            && isNamed(m_form.member.word, "keys|values|items|entries")
            && isFoundIn(law.expected, R"(^((keys|values)_of\(model\)|model)$)");
        const bool isAboutOrder = law.grip == Grip::Exact && law.isList && !isListing;
        const bool isAboutEviction = m_container.isCache() && law.aspect == Aspect::Effect && law.grip != Grip::Partial
            && (m_container.bound != Container::Bound::Exact || (cases & m_answered & ~withRoom) != 0);
        const bool isAboutClashes
            = m_container.hasUniqueValues && law.isList && (law.roles.contains("v") || law.roles.contains("xs"));
        const bool isAboutPlaces = law.usesPlaces
            && (m_container.isCache() || (m_container.isMap && !m_container.isUnique)
                || (m_container.order == Container::Order::None && (!law.roles.empty() || m_container.isUnique)));
        // It shows one value of each key, and may keep others.
        const bool hidesValues = m_container.isMap && m_container.isUnique && isFoundIn(m_container.label, "Multi");
        return isPromised(law) && !hidesValues && (keepsOrder || !isAboutOrder) && !isAboutEviction && !isAboutClashes
                && !isAboutPlaces
            ? Strength::Convention
            : Strength::Guess;
    }

    /// Whether a law that fails even on fresh containers is kept. Far more often than a fault, that shows a meaning
    /// which the catalogue lacks, so it takes a plain container, the main case, and a law that leaves no choice.
    bool mayFailAtOnce(const CandidateLaw& law, CaseSet cases) const
    {
        const bool isOrderKnown = m_container.order == Container::Order::Sorted
            || (m_container.order != Container::Order::None && !m_container.isMap);
        return !m_form.isUnusual && strengthOf(law, cases) == Strength::Convention && (cases & 0b0001) != 0
            && (isOrderKnown || !law.usesPlaces || !m_container.isMap);
    }

    std::string guardOf(CaseSet cases) const
    {
        const std::string full = "!(" + m_cases.room + ")";
        const std::array<std::pair<CaseSet, std::string>, 9> guards{{{everyCase, ""},
                                                                     {firstCases, m_cases.first},
                                                                     {everyCase & ~firstCases, m_cases.notFirst},
                                                                     {withRoom, m_cases.room},
                                                                     {everyCase & ~withRoom, full},
                                                                     {0b0001, allOf({m_cases.first, m_cases.room})},
                                                                     {0b0010, allOf({m_cases.notFirst, m_cases.room})},
                                                                     {0b0100, allOf({m_cases.first, full})},
                                                                     {0b1000, allOf({m_cases.notFirst, full})}}};
        std::string guard;
        for (CaseSet left = cases; const auto& [covered, test] : guards) {
            if ((covered & m_seen & ~cases) == 0 && (covered & left) != 0) {
                guard += guard.empty() ? test : " || " + test;
                left &= ~covered;
            }
        }
        return guard;
    }

    /// Words for the cases, if they have plain ones.
    std::string whenOf(CaseSet cases) const
    {
        const bool isByKey = m_cases.first.starts_with("x ");
        if ((cases & firstCases) == 0) {
            return isByKey ? " for a key that is not there" : " when it is empty";
        }
        return (cases & withRoom) == 0 ? " when it is full" : "";
    }

    DraftCheck checkOf(std::size_t law, CaseSet cases) const
    {
        const Tally tally = tallyOf(law, cases);
        const bool isTrivial = law == 0 || m_laws[law].grip == Grip::Constant;
        return {m_laws[law].test,
                m_laws[law].claim + (isTrivial ? whenOf(cases) : ""),
                guardOf(cases),
                strengthOf(m_laws[law], cases),
                tally.held,
                tally.tried,
                {},
                isTrivial || (m_laws[law].grip == Grip::Partial && m_laws[law].test.starts_with("now.all"))};
    }

    /// As a guess where it held beyond the plain situations too, with the same for those alone to fall back on.
    DraftCheck restricted(DraftCheck check, std::size_t law, CaseSet cases) const
    {
        if (m_cases.plain.empty() || law == 0) {
            return check;
        }
        DraftCheck plain = check;
        plain.guard = allOf({plain.guard, m_cases.plain});
        if (heldAnywhere(law, cases) < static_cast<std::size_t>(
                std::ranges::count_if(m_samples, [&](const Sample& one) { return (caseOf(one) & cases) != 0; }))) {
            return plain;
        }
        check.strength = Strength::Guess;
        check.fallbacks = {std::move(plain)};
        return check;
    }

    /// The weaker laws that hold in those cases.
    std::vector<DraftCheck> partialChecks(CaseSet cases) const
    {
        std::vector<DraftCheck> checks;
        for (std::size_t law = 0; law < m_laws.size(); ++law) {
            const CaseSet holding = casesHolding(law, cases, 1);
            const bool isImplied
                = m_laws[law].roles.empty() && !checks.empty() && checks.back().claim != "what was written can be read";
            if (m_laws[law].grip == Grip::Partial && !isImplied && (m_laws[law].isNamed || m_choice.score > 0)
                && tallyOf(law, holding).tried >= leastSamples
                && (m_laws[law].roles.empty() || holding == (cases & m_answered))) {
                checks.push_back(restricted(checkOf(law, holding), law, holding));
            }
        }
        return checks;
    }

    void take(std::size_t law, CaseSet cases)
    {
        const CandidateLaw& taken = m_laws[law];
        DraftCheck check = checkOf(law, cases);
        if (check.strength == Strength::Guess) {
            const auto unordered = std::ranges::find_if(m_laws, [&](const CandidateLaw& other) {
                return other.grip == Grip::Unordered && other.aspect == taken.aspect
                    && other.expected == taken.expected;
            });
            check.fallbacks = taken.aspect == Aspect::Effect ? partialChecks(cases) : std::vector<DraftCheck>();
            if (taken.grip == Grip::Exact && unordered != m_laws.end()
                && casesHolding(unordered - m_laws.begin(), cases, 1) == cases) {
                DraftCheck looser = checkOf(unordered - m_laws.begin(), cases);
                looser.fallbacks = std::exchange(check.fallbacks, {});
                check.fallbacks = {restricted(std::move(looser), unordered - m_laws.begin(), cases)};
            }
        }
        if (taken.aspect == Aspect::Effect && taken.grip == Grip::Exact) {
            m_effects.emplace_back(cases, taken.expected);
        }
        m_roles.insert(taken.roles.begin(), taken.roles.end());
        m_choice.isFlawless &= check.held == check.tried;
        m_mayLackAnswer |= taken.mayLackAnswer;
        m_choice.checks.push_back(restricted(std::move(check), law, cases));
    }

    /// Covers as many cases as it can with laws that tell something, and gives those that are left.
    CaseSet chooseExact(Aspect aspect)
    {
        CaseSet open = m_answered;
        for (const double share : {1.0, mostly}) {
            while (true) {
                std::optional<std::tuple<std::size_t, std::size_t, bool, bool, std::size_t, std::ptrdiff_t>> best;
                for (std::size_t law = 0; law < m_laws.size(); ++law) {
                    const CandidateLaw& one = m_laws[law];
                    const CaseSet cases = casesHolding(law, open, share);
                    const bool isAllowed = share == 1 || mayFailAtOnce(one, cases);
                    if (one.aspect == aspect && one.grip <= Grip::Unordered && cases != 0 && isAllowed
                        && tellsSomething(law, cases)) {
                        best = std::max(best,
                                        {{tallyOf(law, cases).held, heldAnywhere(law, cases), one.grip == Grip::Exact,
                                          isPromised(one), one.roles.size(), -static_cast<std::ptrdiff_t>(law)}});
                    }
                }
                if (!best) {
                    break;
                }
                const std::size_t law = -std::get<5>(*best);
                const CaseSet cases = casesHolding(law, open, share);
                m_choice.isNamed |= isPromised(m_laws[law]);
                const int worth = (share == 1 ? 3 : 2) + (isPromised(m_laws[law]) ? 1 : 0);
                m_choice.score
                    += worth * static_cast<int>(100 * tallyOf(law, cases).tried / tallyOf(law, m_answered).tried);

                take(law, cases);
                open &= ~cases;
            }
        }

        return open;
    }

    /// That nothing changes, or that the answer is a constant.
    CaseSet chooseTrivial(Aspect aspect, CaseSet open)
    {
        for (std::size_t law = 0; law < m_laws.size(); ++law) {
            const CaseSet cases = casesHolding(law, open, 1);
            const bool isTrivial = aspect == Aspect::Effect ? law == 0 : m_laws[law].grip == Grip::Constant;
            // One that no law explains may change something in rarer states, unless it is only a reader.
            if (isTrivial && cases != 0
                && (m_choice.score > 0 || m_form.roles.empty() || m_container.reading == Container::Reading::Drained)
                && (aspect == Aspect::Effect || tallyOf(law, cases).tried >= leastSamples)) {
                take(law, cases);
                open &= ~cases;
                if (m_choice.isNamed && !(m_container.isCache() && aspect == Aspect::Effect) && m_cases.plain.empty()) {
                    m_choice.checks.back().strength = Strength::Convention;
                }
            }
        }
        return open;
    }

    void chooseForEffects(CaseSet open)
    {
        for (DraftCheck& check : open != 0 ? partialChecks(open) : std::vector<DraftCheck>()) {
            m_choice.score += 10;
            m_choice.isNamed |= check.strength == Strength::Convention;
            m_choice.checks.push_back(std::move(check));
        }
        CaseSet covered = 0;
        for (const auto& [cases, expected] : m_effects) {
            covered |= cases;
            m_choice.effect += covered == m_answered ? expected : fmt::format("{} ? ({}) : ", guardOf(cases), expected);
        }
        m_choice.effect = covered == m_answered ? m_choice.effect : "";
    }

    /// A map that ignores a second write would otherwise be taken to mean it.
    void demandThatWritesStay()
    {
        const auto law = static_cast<std::size_t>(std::ranges::find(m_laws, "[x, v] in now", &CandidateLaw::test)
                                                  - m_laws.begin());
        const CaseSet cases = m_answered & (m_container.evicts ? everyCase : withRoom);
        // Another class's `set` may keep the better of two values.
        const bool isMapByName = m_form.member.call.find("__setitem__") != std::string::npos
            || isNamed(m_container.label, ".*(map|dict|cache|lru|table|tree|trie)");
        if (isMapByName && law < m_laws.size() && casesHolding(law, 0b0010, 1) != 0
            && casesHolding(law, cases, 1) != cases) {
            // What was learned of a second write is the fault itself.
            std::erase_if(m_choice.checks, [](const DraftCheck& check) { return mentions(check.test, "now"); });
            m_choice.checks.insert(m_choice.checks.begin(), checkOf(law, cases))->strength = Strength::Contract;
        }
    }

    void tolerateExceptions(const ApiLanguage& language)
    {
        std::map<std::string, CaseSet> casesOfType;
        for (const Sample& sample : m_samples) {
            const std::string thrown = sample.thrown();
            if (thrown.empty() || !sample.error.empty()) {
                continue;
            }
            const Thrown sort = classifyThrown(thrown, language);
            const CaseSet cases = caseOf(sample);
            const bool isExplained
                = m_choice.isNamed && m_choice.usesAllRoles && !m_mayLackAnswer && m_form.roles.size() < 3;
            if ((cases & m_unanswered) != 0 || sort == Thrown::Refusal
                || (sort == Thrown::Lookup && (cases != 0b0001 || !isExplained))) {
                // With or without room, if it happens with room.
                casesOfType[typeOfError(thrown)]
                    |= (cases & withRoom) != 0 && !m_cases.room.empty() ? cases | cases << 2 : cases;
            } else {
                m_choice.hasAccident = true;
            }
            m_choice.score -= m_choice.score > 1 && (cases & m_answered) != 0 ? 1 : 0;
        }
        if (const CaseSet refused = m_unanswered & m_seen; refused != 0 && m_choice.isNamed && m_cases.plain.empty()) {
            m_choice.checks.push_back(slightCheck(
                {"!r.ok", "refuses the call" + whenOf(refused), guardOf(refused),
                 m_container.isCache() || (refused & withRoom) == 0 || (m_form.has("x") && (refused & firstCases) != 0)
                     ? Strength::Guess
                     : Strength::Convention}));
        }
        for (const auto& [type, cases] : casesOfType) {
            m_choice.tolerated[guardOf(cases)].insert(type);
        }
    }

    const Form& m_form;
    const Container& m_container;
    const Cases& m_cases;
    std::span<const CandidateLaw> m_laws;
    const Samples& m_samples;
    std::vector<std::array<Tally, caseCount>> m_tallies;
    /// The cases that came up, and those in which a call went through.
    CaseSet m_seen = 0;
    CaseSet m_answered = 0;
    CaseSet m_unanswered = everyCase;
    LawChoice m_choice;
    std::set<std::string> m_roles;
    std::vector<std::pair<CaseSet, std::string>> m_effects;
    bool m_mayLackAnswer = false;
};

} // namespace

LawChoice chooseLaws(const Form& form, const Container& container, const ApiLanguage& language, const Cases& cases,
                     std::span<const CandidateLaw> laws, const Samples& samples)
{
    return LawChooser(form, container, cases, laws, samples).choose(language);
}

} // namespace covey
