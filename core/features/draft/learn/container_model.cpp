#include "core/features/draft/learn/container_model.h"

#include "core/features/draft/learn/calls.h"
#include "core/features/draft/learn/copy_commands.h"
#include "core/features/draft/learn/eviction_law.h"
#include "core/features/draft/learn/form_trials.h"
#include "core/features/draft/learn/standard_contracts.h"
#include "core/features/draft/learn/views.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr const char* checkerNames = "(check|validate|verify|assert)(valid|invariants?|integrity|consistency|structure)"
                                     "?|is(valid|balanced|consistent|heap)";
constexpr const char* sizeTest = "got == size(model)";

/// Such calls are kept rare, or the container would never grow.
bool startsAfresh(const DraftCheck& check)
{
    return check.test.starts_with("now == ") && !mentions(check.test, "model") && !mentions(check.test, "listed");
}

class ContainerModeller {
public:
    ContainerModeller(Prober& prober, const ProbeSubject& subject, Container container)
        : m_prober(prober)
        , m_subject(subject)
        , m_language(subject.api.language)
        , m_container(std::move(container))
    {
    }

    DraftModel model() &&
    {
        defineLawFunctions(m_prober);
        // A definition cannot see a script's `span`.
        if (constexpr std::size_t brief = 30;
            m_container.contents.size() > brief && !mentions(m_container.contents, "span")) {
            m_prober.define("contents(c)", on(m_container.contents, "c"));
            m_container.contents = "contents($self)";
        }
        m_prober.define("filled(c, entries)", m_container.filling());
        findNodes();
        std::vector<FormTrial> trials = chooseForms();
        keepCapacity(trials);
        for (const FormTrial& trial : trials) {
            addCommand(trial);
        }
        addCopyCommands();
        if (auto eviction = evictionCommand(m_prober, m_subject, m_container)) {
            m_model.commands.push_back(std::move(*eviction));
        }
        if (m_container.losesZero) {
            addZeroCommand();
        }
        checkSizesOfPeers(trials);
        addCheckers();
        addFrame();
        return std::move(m_model);
    }

private:
    bool isDrained() const { return m_container.reading == Container::Reading::Drained; }

    bool isAdding(const FormTrial& trial) const
    {
        return trial.call == spliced(on(m_container.add), {{"1", "x"}, {"2", "v"}});
    }

    /// A method that gives an entry's node lets others be given nodes, and the nodes be checked.
    void findNodes()
    {
        for (const Member& member : m_subject.members) {
            if (requiredCount(member) == 1 && isNamed(member.word, "(find|search|lookup)(node)?|getnode")
                && m_findNode.empty() && !isDrained()) {
                const std::string call = callText(member, {"$1"}, m_language);
                const Samples samples = m_prober.sampleOne(
                    {m_container.fresh(1, "4")
                     + Lines{"r = attempt(" + spliced(on(call), {{"1", m_container.keysOf("model") + "[0]"}}) + ")"}},
                    2);
                m_nodeClass = samples.empty() ? nullptr : classOf(samples[0].result(), m_subject.api);
                m_findNode = m_nodeClass != nullptr ? call : "";
            }
        }
    }

    /// The constructor, given entries to start with.
    std::vector<Form> constructorForms() const
    {
        const Construction& construction = m_container.construction;
        const auto takesEntries = [](const ApiParameter& one) {
            return one.type == ApiParameter::Type::List || one.type == ApiParameter::Type::Pairs
                || (one.type == ApiParameter::Type::Any && one.isOptional);
        };
        const auto parameter = std::ranges::find_if(construction.callable.parameters, takesEntries);
        if (parameter == construction.callable.parameters.end() || isDrained()) {
            return {};
        }
        Form form{.member = {construction.callable, m_container.adder.offer},
                  .roles = {"xs"},
                  .variant = "new",
                  .arrange
                  = {fmt::format("xs = any.list(0, {}, {})",
                                 m_container.bound == Container::Bound::None ? "12" : "math.least(12, capacity)",
                                 m_container.drawEntry())},
                  .arguments = construction.arguments};
        form.member.word = "new";
        std::string& argument = form.arguments[parameter - construction.callable.parameters.begin()];
        return std::exchange(argument, "xs") == "capacity" ? std::vector<Form>() : std::vector{form};
    }

    bool isWorthKeeping(const FormTrial& trial) const
    {
        const LawChoice& choice = trial.choice;
        const bool isExplained = choice.score >= 100 && choice.usesAllRoles;
        if ((isDrained() && choice.effect.empty())
            || (trial.repeatsKeys && !(choice.isNamed && trial.form.has("xs")))) {
            return false;
        }
        // A list that is taken for one item leaves what no law can speak of.
        if (trial.spoils && trial.form.has("xs") && !choice.isFlawless) {
            return false;
        }
        if (trial.form.isUnusual || !trial.form.isShortest) {
            return isExplained && (choice.isFlawless ? !choice.hasAccident : choice.isNamed) && !trial.hasDied;
        }
        if (choice.isNamed || isAdding(trial)) {
            return !trial.spoils || !trial.form.has("xs");
        }
        const bool takesOut = trial.form.roles.empty() && isNamed(trial.form.member.word, "pop|shift|dequeue|poll");
        return !trial.hasDied && (takesOut || (!trial.spoils && (!choice.hasAccident || trial.form.isDeclared)));
    }

    /// The best of each member's rivals. Of those that no law explains, one at most, and only if there is no other.
    std::vector<FormTrial> bestAmong(std::vector<FormTrial> trials) const
    {
        std::erase_if(trials, [this](const FormTrial& trial) { return !isWorthKeeping(trial); });
        std::ranges::stable_sort(trials, {}, [](const FormTrial& trial) {
            return std::tuple(trial.form.member.offer, -trial.choice.score, !isUsualForm(trial.form));
        });
        std::vector<FormTrial> best;
        for (FormTrial& trial : trials) {
            const auto isSibling = [&](const FormTrial& other) {
                return other.form.member.offer == trial.form.member.offer
                    && other.form.member.word == trial.form.member.word;
            };
            const auto isRival
                = [&](const FormTrial& other) { return isSibling(other) && other.form.variant == trial.form.variant; };
            if (std::ranges::none_of(best, isSibling)
                || (std::ranges::none_of(best, isRival) && trial.choice.isNamed && trial.choice.usesAllRoles
                    && trial.choice.score >= 100)
                || (std::ranges::none_of(best, isRival) && trial.form.variant.find('=') != std::string::npos
                    && trial.choice.score >= 100)) {
                best.push_back(std::move(trial));
            }
        }
        return best;
    }

    std::vector<FormTrial> chooseForms()
    {
        // Each probe would wait for that fault, and learn nothing.
        const bool stalls = m_container.stalls;
        std::vector<Form> forms = stalls ? std::vector<Form>() : constructorForms();
        std::vector<FormTrial> promised;
        for (const Member& member : m_subject.members) {
            std::optional<FormTrial> contract = contractOf(m_subject, member, m_container);
            if (stalls && member.offer != m_container.adder.offer) {
                m_model.leftOut[member.offer]
                    = "adding and listing alone make the target hang or crash; mend that, and draft again";
            } else if (contract) {
                // What it does when it is full is its own affair, and is learned.
                if (m_container.bound != Container::Bound::None && contract->grows) {
                    forms.push_back(contract->form);
                }
                promised.push_back(std::move(*contract));
            } else if (!isCopyOperation(m_subject, member) || (member.word == "copy" && !isDrained())) {
                std::ranges::move(formsOf(member, m_container, m_language, m_findNode), std::back_inserter(forms));
            }
        }
        std::vector<FormTrial> chosen
            = bestAmong(tryForms(m_prober, m_subject.api, m_container, forms, m_model.leftOut));
        replaceByContracts(std::move(promised), m_container, chosen);
        forms.clear();
        for (const FormTrial& trial : chosen) {
            if (trial.choice.score > 0 && trial.form.member.word != "new" && trial.form.member.contract.empty()) {
                std::ranges::move(withFlags(trial.form), std::back_inserter(forms));
            }
        }
        // A flag is worth a command if it makes a difference.
        for (FormTrial& flagged : bestAmong(tryForms(m_prober, m_subject.api, m_container, forms, m_model.leftOut))) {
            if (std::ranges::none_of(chosen, [&](const FormTrial& plain) {
                    return plain.form.member.offer == flagged.form.member.offer
                        && std::ranges::equal(plain.choice.checks, flagged.choice.checks, {}, &DraftCheck::claim,
                                              &DraftCheck::claim);
                })) {
                chosen.push_back(std::move(flagged));
            }
        }
        return chosen;
    }

    void addCopyCommands()
    {
        for (const Member& member : m_subject.members) {
            if (!isCopyOperation(m_subject, member) || m_container.stalls
                || std::ranges::count(m_model.commands, member.offer, &DraftCommand::offer) > 0) {
                continue;
            }
            if (std::optional<DraftCommand> command = copyCommand(m_prober, m_subject, m_container, member)) {
                m_model.commands.push_back(std::move(*command));
            } else {
                m_model.leftOut[member.offer] = "a copy shares its entries with the original";
            }
        }
    }

    /// The laws speak of the capacity that it was made with, so a call that changes it would break them all.
    void keepCapacity(std::vector<FormTrial>& trials)
    {
        const auto observer = std::ranges::find(m_subject.members, "capacity", &Member::word);
        if (observer == m_subject.members.end() || m_container.bound != Container::Bound::Exact) {
            return;
        }
        const std::string capacity = on(callText(*observer, {}, m_language));
        std::vector<ProbeScript> scripts;
        scripts.reserve(trials.size());
        for (const FormTrial& trial : trials) {
            scripts.push_back({m_container.fresh(1, "8") + trial.form.arrange
                                   + Lines{"before = " + capacity, "attempt(" + trial.call + ")"},
                               {capacity + " != before && before == capacity"}});
        }
        const std::vector<Samples> samples = m_prober.sample(scripts, 60);
        for (std::size_t index = trials.size(); index-- > 0;) {
            if (samples[index].shareHolding(0) > 0 && !isAdding(trials[index])) {
                m_model.leftOut[trials[index].form.member.offer] = "it changes the capacity, on which the laws depend";
                trials.erase(trials.begin() + static_cast<std::ptrdiff_t>(index));
            }
        }
    }

    void addCommand(const FormTrial& trial)
    {
        const Form& form = trial.form;
        const LawChoice& choice = trial.choice;
        const bool isExplained = choice.isNamed && choice.usesAllRoles;
        const bool onlyReads = !trial.scope.effects && trial.view.empty()
            && (form.member.isField || isNamed(form.member.word, "text|hash|truth|ne|lt|gt"));
        // A flag may change the rules, as one to resize does.
        const bool isFlagged = form.variant.find('=') != std::string::npos && trial.scope.effects;
        // A heap may sort itself in place, and then need a repair.
        const bool reorders = m_container.order == Container::Order::None && isNamed(form.member.word, "sort|reverse");
        // It may put an entry beyond the keys that are asked for.
        const bool mayHide
            = m_container.reading == Container::Reading::Scanned && choice.effect.empty() && !m_container.isCache();
        DraftCommand command{.offer = form.member.offer,
                             .variant = form.variant,
                             .ownName = form.member.word == "new" ? "new" : "",
                             .condition = form.condition,
                             .arrange = form.arrange,
                             .call = trial.call,
                             .view = trial.view,
                             .checks = choice.checks,
                             .tolerated = choice.tolerated,
                             .refusal = isExplained && !isDrained() ? "" : "!by_accident(r)",
                             .fits = form.isDeclared || choice.isNamed,
                             .isDoubtful
                             = ((!isExplained || mayHide) && !isAdding(trial) && !onlyReads) || reorders || isFlagged,
                             .isUsual = isUsualForm(form) && !mayHide};
        command.now = isDrained() ? "r.ok ? (" + choice.effect + ") : model" : on(m_container.contents);
        if (isDrained()) {
            std::erase_if(command.checks, [](const DraftCheck& check) { return check.test.starts_with("now == "); });
        }
        command.refusesAtWill
            = !choice.tolerated.empty() && m_container.hasUniqueValues && (form.has("v") || form.has("xs"));
        if (trial.grows) {
            command.condition.push_back(fmt::format("size(model) < {}", m_container.mostItems));
        }
        const bool keepsTies = std::ranges::any_of(
            choice.checks, [](const DraftCheck& check) { return check.test.starts_with("now == by_key(model + "); });
        if (m_container.hasTies && (!keepsTies || !isExplained)) {
            command.condition.emplace_back("tie == 1");
        }
        if (m_container.hasFixedCapacity && !m_language.unmet.empty() && (form.has("xs") || form.has("n"))) {
            command.tolerated[""].insert(m_language.unmet);
        }
        if (form.member.offer == m_container.adder.offer && form.member.word != "new" && trial.grows) {
            command.weight = std::max(2.0, std::round(static_cast<double>(m_subject.members.size()) / 8));
        } else if (std::ranges::any_of(choice.checks, startsAfresh) || form.member.word == "new") {
            command.weight = 0.2;
        }
        if (trial.spoils && form.roles.empty() && !isDrained()) {
            command.checks.push_back(
                {fmt::format("{}.all(e, e in {})", m_container.keysOf("now"), m_container.keysOf("model")),
                 "nothing appears that was not put in", "", Strength::Contract});
        }
        moveSizeToInvariants(trial, command);
        followPeer(trial, command);
        m_model.commands.push_back(command);
        if ((form.has("j") || form.has("m")) && form.roles.size() == 2 && isExplained && trial.scope.effects) {
            command.variant = "the whole range";
            std::erase_if(command.arrange, [](const std::string& line) { return isFoundIn(line, "^[ijm] = "); });
            command.arrange = command.arrange + Lines{"i = 0", form.has("j") ? "j = size(model)" : "m = size(model)"};
            command.weight = 0.2;
            // They were learned on all ranges, so here they may fail as often as they like.
            for (DraftCheck& check : command.checks) {
                check.strength = check.strength == Strength::Guess ? Strength::Guess : Strength::Contract;
                check.held = check.tried = 0;
            }
            m_model.commands.push_back(std::move(command));
        }
    }

    void moveSizeToInvariants(const FormTrial& trial, DraftCommand& command)
    {
        const auto check = std::ranges::find(command.checks, sizeTest, &DraftCheck::test);
        const bool isProtocol = trial.call == "size(self)" && isNamed(m_container.listedBy, "iterate");
        if (!isProtocol && (check == command.checks.end() || check->strength == Strength::Guess)) {
            return;
        }
        // A map that cannot be listed may count something else than its keys, such as runs of one value.
        if (m_container.isMap && m_container.reading == Container::Reading::Scanned && check->held < check->tried) {
            command.checks.erase(check);
            return;
        }
        // Such a cache may keep old entries beyond its bound, and rightly not count them.
        const bool isLoose = m_container.bound >= Container::Bound::Loose;
        m_model.invariants.push_back(
            {trial.call + " == size(model)",
             isDrained() ? "its size is what was added and not taken" : "its size agrees with its entries",
             isLoose ? "size(model) <= capacity" : "", Strength::Contract});
        std::erase_if(command.checks, [](const DraftCheck& one) { return one.test.starts_with("got == "); });
        if (m_container.evicts && isNamed(m_container.construction.capacityName, "max.*|limit")) {
            command.checks.push_back({"got <= capacity",
                                      "its size stays within " + m_container.construction.capacityName, "",
                                      Strength::Contract});
        }
    }

    /// Goes on with the container that a call gives, or keeps it to see that it stays as it is.
    void followPeer(const FormTrial& trial, DraftCommand& command)
    {
        const std::string& word = trial.form.member.word;
        if (!trial.givesPeer || trial.spoilsPeer) {
            return;
        }
        const bool isCopy = isNamed(word, "(shallow|deep|greedy)?(copy|clone)") && trial.form.roles.empty();
        if (isCopy && !trial.choice.isNamed) {
            command.isDoubtful = false;
            std::erase_if(command.checks, [](const DraftCheck& check) { return mentions(check.test, "got"); });
            command.checks.push_back({m_container.sorted("got") + " == " + m_container.sorted("model"),
                                      "a copy has the entries of its original", "", Strength::Contract});
        }
        const auto equals = std::ranges::find_if(m_subject.members,
                                                 [](const Member& member) { return isNamed(member.word, "equals"); });
        if (isCopy && equals != m_subject.members.end()) {
            const std::string test = on(callText(*equals, {"$r"}, m_language)) + " == true";
            // It may take other values than these, and throw.
            const std::string answers = "attempt(" + on(callText(*equals, {"r"}, m_language)) + ").ok";
            const std::vector<Samples> samples = m_prober.sample(
                {{m_container.fresh(0, "0") + Lines{"r = " + trial.call}, {spliced(test, {{"r", "r"}})}},
                 {m_container.fresh(2, "6") + Lines{"r = " + trial.call}, {answers}}},
                4);
            if (samples[0].shareHolding(0) == 1 && samples[1].shareHolding(0) == 1) {
                command.checks.push_back({test, "a copy equals its original", "", Strength::Contract});
            }
        }
        if (word == "new") {
            command.adapt = {"self = $r", "model = got"};
        } else if (m_container.isPersistent) {
            command.adapt = {"twin = self", "twin_model = model", "self = $r", "model = got"};
            m_hasTwin = true;
        } else if (isCopy && word != "shallow_copy") {
            command.adapt = {"twin = $r", "twin_model = got"};
            if (!std::exchange(m_hasTwin, true)) {
                m_model.commands.push_back(
                    {.offer = command.offer,
                     .ownName = "go on with the copy",
                     .condition = {"twin != null"},
                     .arrange = {"original = self"},
                     .call = "twin",
                     .view = on(m_container.contents, "$r"),
                     .adapt = {"self = twin", "twin = original", "twin_model = model", "model = got"},
                     .isDoubtful = true});
            }
        }
    }

    /// Asking for each key does not show what a result holds beyond the keys, but its size does.
    void checkSizesOfPeers(const std::vector<FormTrial>& trials)
    {
        const auto size = std::ranges::find_if(trials, [](const FormTrial& trial) {
            return trial.form.arguments.empty()
                && std::ranges::any_of(trial.choice.checks, [](const DraftCheck& check) {
                       return check.test == sizeTest && check.strength != Strength::Guess;
                   });
        });
        if (size == trials.end() || !m_container.hasUniverse || !m_container.hasFixedCapacity) {
            return;
        }
        const std::string test = on(callText(size->form.member, {}, m_language), "$r") + " == size(got)";
        for (DraftCommand& command : m_model.commands) {
            if (command.view == on(m_container.contents, "$r")) {
                command.checks.push_back({test, "the result's size agrees with its entries", "", Strength::Contract});
                command.isDoubtful = false;
            }
        }
    }

    /// The other commands keep clear of 0, so that they can be learned.
    void addZeroCommand()
    {
        const std::string entry = m_container.isMap ? fmt::format("[{}, 0]", m_container.drawItem()) : "0";
        m_model.commands.push_back({.offer = m_container.adder.offer,
                                    .ownName = "with a zero",
                                    .arrange = {"xs = [" + entry + "]"},
                                    .call = "filled(" + m_container.make + ", xs)",
                                    .view = on(m_container.contents, "$r"),
                                    .checks = {{"got == xs", "what was written can be read", "", Strength::Contract}},
                                    .weight = 0.2});
    }

    /// The target's own checks of itself or of its nodes, and that it stays sorted.
    void addCheckers()
    {
        const std::string keys = m_container.keysOf("model");
        std::vector<DraftCheck> checks;
        for (const Member& member : m_subject.members) {
            if (requiredCount(member) == 0 && isNamed(member.word, checkerNames)) {
                checks.push_back(
                    {on(callText(member, {}, m_language)) + " != false", "its own " + member.word + " passes"});
            }
        }
        for (const ApiCallable& reader : m_nodeClass != nullptr ? m_nodeClass->readers : std::vector<ApiCallable>()) {
            if (isNamed(reader.word, checkerNames)) {
                checks.push_back(
                    {fmt::format("{}.all(e, {} != false)", keys,
                                 on(callText(reader, {}, m_language), spliced(on(m_findNode), {{"1", "e"}}))),
                     "each node's own " + reader.word + " passes"});
            }
        }
        if (m_container.isUnique && !m_container.isCache() && m_container.reading == Container::Reading::Listed) {
            checks.push_back({"once_each(" + keys + ")", "it holds no key twice"});
        }
        if (m_container.order == Container::Order::Sorted && !isDrained() && !m_container.hasTies
            && isNamed(m_subject.name, ".*(sort|tree|skip).*")) {
            checks.push_back({fmt::format("{0} == sorted({0})", keys), "it stays sorted"});
        }
        ProbeScript script{isDrained() ? Lines() : m_container.fresh(5, "12")};
        std::ranges::transform(checks, std::back_inserter(script.tests), &DraftCheck::test);
        const Samples samples = checks.empty() ? Samples() : m_prober.sampleOne(script, 40);
        for (std::size_t index = 0; index < checks.size(); ++index) {
            if (samples.shareHolding(index) >= 0.6) {
                m_model.invariants.emplace_back(std::move(checks[index])).strength = Strength::Convention;
            }
        }
    }

    void addFrame()
    {
        m_model.kind = m_container.kind();
        m_model.longestEpisode = 3 * m_container.mostItems;
        m_model.state = {{"self", {}}, {"model", Value::list()}};
        m_model.reset = m_container.drawSizes();
        if (m_container.hasTies) {
            m_model.reset.emplace_back("tie = any.of([1, 1, 3])");
        }
        for (const std::string& line : m_model.reset) {
            m_model.state.push_back(
                {line.substr(0, line.find(' ')), line.starts_with("settings") ? Value() : Value::integer(1)});
        }
        m_model.reset.push_back("self = " + m_container.make);
        if (m_hasTwin) {
            m_model.state.insert(m_model.state.end(), {{"twin", {}}, {"twin_model", Value::list()}});
            m_model.invariants.push_back({on(m_container.contents, "twin") + " == twin_model",
                                          m_container.isPersistent ? "an earlier version stays as it was"
                                                                   : "a copy is independent of its original",
                                          "twin != null", Strength::Convention});
        }
        m_model.view = m_container.bound != Container::Bound::None
            ? "size(model) == 0 ? 'empty' : size(model) >= capacity ? 'full' : 'partly filled'"
            : "size(model) == 0 ? 'empty' : size(model) == 1 ? 'one entry' : size(model) < 32 ? 'a few entries' : "
              "'many entries'";
    }

    Prober& m_prober;
    const ProbeSubject& m_subject;
    const ApiLanguage& m_language;
    Container m_container;
    DraftModel m_model;
    /// Of `$self` and `$1`; empty if there is none.
    std::string m_findNode;
    const ApiClass* m_nodeClass = nullptr;
    bool m_hasTwin = false;
};

} // namespace

DraftModel modelContainer(Prober& prober, const ProbeSubject& subject, Container container)
{
    return ContainerModeller(prober, subject, std::move(container)).model();
}

} // namespace covey
