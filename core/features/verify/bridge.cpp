#include "core/features/verify/bridge.h"

#include "core/engine/states/pure_model.h"
#include "core/features/run/unchecked.h"

namespace covey {
namespace {

class TestProgress final : public RunObserver {
public:
    explicit TestProgress(const BridgeOptions& options)
        : m_options(options)
    {
    }
    void onSnapshot(const Snapshot& snapshot) override
    {
        if (m_options.onProgress) {
            m_options.onProgress(BridgeCheck::Tests, {.transitions = snapshot.counts.steps});
        }
    }

private:
    const BridgeOptions& m_options;
};

RunReport runTests(const std::shared_ptr<const Agent>& agent, const BridgeOptions& options, RunControl& control)
{
    RunOptions run{.explore = options.tests, .keepGoing = true, .shrinkSeconds = *options.scope.seconds / 4};
    run.explore.seconds = options.scope.seconds;
    TestProgress progress(options);
    RunReport report = superviseRun(agent, run, progress, control);
    doubtIfUnchecked(report);
    return report;
}

VerifyOptions optionsOfCheck(BridgeCheck check, std::optional<std::uint64_t> depth, const BridgeOptions& options)
{
    VerifyOptions verify{options.scope, options.threads};
    verify.scope.depth = depth;
    verify.scope.keepGoing = true;
    if (options.onProgress) {
        verify.onProgress = std::bind_front(options.onProgress, check);
        verify.onProgress({});
    }
    return verify;
}

std::span<const Finding> findingsOf(const Bridge& bridge, BridgeCheck check)
{
    if (check == BridgeCheck::Tests) {
        return bridge.tests.findings;
    }
    return bridge.search(check) ? bridge.search(check)->findings : std::span<const Finding>();
}

void gatherIssues(Bridge& bridge)
{
    const auto shortest = [](const BridgeIssue& issue) -> const Finding& { return *issue.in(issue.clearest()); };
    for (std::size_t check = 0; check < bridgeChecks; ++check) {
        for (const Finding& finding : findingsOf(bridge, static_cast<BridgeCheck>(check))) {
            const auto known = std::ranges::find_if(bridge.issues, [&](const BridgeIssue& issue) {
                return isSameIssue(shortest(issue).failure, finding.failure);
            });
            std::optional<Finding>& held
                = (known != bridge.issues.end() ? *known : bridge.issues.emplace_back()).byCheck[check];
            if (!held || finding.trace.steps.size() < held->trace.steps.size()) {
                held = finding;
            }
        }
    }
    std::ranges::stable_sort(bridge.issues, {},
                             [&](const BridgeIssue& issue) { return shortest(issue).trace.steps.size(); });
}

void compareNeighbours(Bridge& bridge)
{
    using Type = Conclusion::Type;
    const auto conclude = [&](std::size_t comparison, Type type, std::size_t issue) {
        std::vector<Conclusion>& drawn = bridge.comparisons[comparison];
        const auto same = std::ranges::find(drawn, type, &Conclusion::type);
        (same != drawn.end() ? *same : drawn.emplace_back(Conclusion{type})).issues.push_back(issue);
    };
    // A check that was stopped, took no step or could not do its job says nothing by what it did not find.
    std::array<bool, bridgeChecks> counts{!bridge.tests.stopped && !bridge.tests.problem && bridge.tests.why.empty()};
    for (std::size_t check = 1; check < bridgeChecks; ++check) {
        const std::optional<Verification>& search = bridge.searches[check];
        counts[check] = search && !search->problem && search->statistics.bound != Bound::Stopped
            && search->statistics.transitions > 0;
    }
    for (std::size_t index = 0; index < bridge.issues.size(); ++index) {
        const auto& [tests, code, model, whole] = bridge.issues[index].byCheck;
        const bool liesBeyondScope = whole && !model;
        if (code && !tests && counts[0]) {
            conclude(0, Type::TestsTooWeak, index);
        }
        // If the whole model has it too, the last comparison says so, and that explains this difference as well.
        if (tests && !code && counts[1] && !liesBeyondScope) {
            conclude(0, Type::ScopeTooSmall, index);
        }
        if ((code && !model && counts[2] && !liesBeyondScope) || (model && !code && counts[1])) {
            conclude(1, Type::ModelAndCodeDiffer, index);
        }
        if (liesBeyondScope && counts[2]) {
            conclude(2, Type::ScopeMisses, index);
        }
    }
    for (std::size_t left = 0; left < bridge.comparisons.size(); ++left) {
        if (bridge.comparisons[left].empty()) {
            const bool isAlike = std::ranges::all_of(bridge.issues, [&](const BridgeIssue& issue) {
                return issue.byCheck[left].has_value() == issue.byCheck[left + 1].has_value();
            });
            const Type agreement = isAlike ? Type::Agree : Type::AgreeInScope;
            bridge.comparisons[left] = {{counts[left] && counts[left + 1] ? agreement : Type::NotCompared}};
        }
    }
}

/// The model can check none of the assertions, and on the code there are sequences beyond the scope. All four checks
/// were made.
bool checksOnlyInScope(const Bridge& bridge)
{
    return bridge.search(BridgeCheck::WholeModel)->skippedEveryCheck()
        && bridge.search(BridgeCheck::CodeInScope)->statistics.bound == Bound::Depth;
}

/// Of a bridge that was not stopped.
Message firstShortfall(const Bridge& bridge)
{
    for (std::size_t index = 0; index < bridgeChecks; ++index) {
        const auto check = static_cast<BridgeCheck>(index);
        if (const Message shortfall = bridge.shortfallOf(check); !shortfall.empty()) {
            return message("%1: %2", titleOf(check), shortfall);
        }
    }
    return checksOnlyInScope(bridge) && !bridge.asked.depth
        ? message("Every assertion needs the target, so they were verified only in the usual scope of %n step(s). Set "
                  "the depth that is enough for you.",
                  usualBridgeDepth)
        : Message();
}

} // namespace

Message titleOf(BridgeCheck check)
{
    switch (check) {
    case BridgeCheck::Tests: return message("Tests on the code");
    case BridgeCheck::CodeInScope: return message("Enumeration on the code");
    case BridgeCheck::ModelInScope: return message("Enumeration on the model");
    default: return message("Full check of the model");
    }
}

BridgeCheck BridgeIssue::clearest() const
{
    const auto length = [](const std::optional<Finding>& way) { return way ? way->trace.steps.size() : SIZE_MAX; };
    return static_cast<BridgeCheck>(std::ranges::min_element(byCheck, {}, length) - byCheck.begin());
}

std::string_view Conclusion::name() const
{
    return std::array{
        "agree", "agree", "not_compared", "tests_too_weak", "scope_too_small", "model_and_code_differ", "scope_misses"}
        .at(static_cast<std::size_t>(type));
}

Message Conclusion::headline() const
{
    switch (type) {
    case Type::Agree: return message("They agree");
    case Type::AgreeInScope: return message("They agree within the scope");
    case Type::NotCompared: return message("Not compared");
    case Type::TestsTooWeak: return message("The tests are too weak");
    case Type::ScopeTooSmall: return message("The scope is too small");
    case Type::ModelAndCodeDiffer: return message("The model and the code differ");
    default: return message("The scope misses something");
    }
}

Message Conclusion::advice() const
{
    switch (type) {
    case Type::AgreeInScope: return message("The last comparison explains what was found beyond it.");
    case Type::TestsTooWeak: return message("Give the tests more steps, or a goal that leads there.");
    case Type::ScopeTooSmall: return message("Search deeper, or add to the agent's state what the code remembers.");
    case Type::ModelAndCodeDiffer: return message("Mend the code, or the model if the code is right.");
    case Type::ScopeMisses: return message("The model goes wrong beyond the scope. Replay that on the code.");
    default: return {};
    }
}

std::optional<Problem> Bridge::problem() const
{
    const auto troubled = std::ranges::find_if(searches, [](const auto& each) { return each && each->problem; });
    return tests.problem || troubled == searches.end() ? tests.problem : (*troubled)->problem;
}

Message Bridge::shortfallOf(BridgeCheck check) const
{
    const std::optional<Verification>& made = search(check);
    if (check == BridgeCheck::Tests) {
        return tests.why;
    }
    if (!made) {
        return noModel ? message("There is no pure model to check. Verify on the target alone.") : Message();
    }
    return made->statistics.bound == Bound::Time && !asked.seconds
        ? message("It did not end in the usual %1 s. Allow more time, or set a smaller depth.", usualBridgeSeconds)
        : made->shortfall();
}

Verdict Bridge::verdictOf(BridgeCheck check) const
{
    return worstOf(search(check) ? search(check)->verdict() : tests.verdict,
                   shortfallOf(check).empty() ? Verdict::Passed : Verdict::Inconclusive);
}

Verdict Bridge::verdict() const
{
    const auto endedAt = [this](Bound bound) {
        return std::ranges::any_of(searches, [&](const auto& each) { return each && each->statistics.bound == bound; });
    };
    const bool wasStopped = tests.stopped || endedAt(Bound::Stopped) || !search(BridgeCheck::CodeInScope)
        || (!noModel && !search(BridgeCheck::WholeModel));
    if (!issues.empty()) {
        return Verdict::Failed;
    }
    if (problem()) {
        return Verdict::OutOfOrder;
    }
    if (wasStopped) {
        return Verdict::Stopped;
    }
    if (!firstShortfall(*this).empty()) {
        return Verdict::Inconclusive;
    }
    return endedAt(Bound::Time) || checksOnlyInScope(*this) ? Verdict::Bounded : Verdict::Passed;
}

Message Bridge::why() const
{
    return verdict() == Verdict::Inconclusive ? firstShortfall(*this) : Message();
}

Result<Bridge> crossBridge(const std::shared_ptr<const Agent>& agent, const BridgeOptions& asked, RunControl& control)
{
    if (const Result<> searchable = requireCommands(*agent); !searchable) {
        return fail(searchable.error());
    }
    BridgeOptions options = asked;
    options.scope.depth = asked.scope.depth.value_or(usualBridgeDepth);
    options.scope.seconds = asked.scope.seconds.value_or(usualBridgeSeconds);
    Bridge bridge{.agent = agent,
                  .asked = asked.scope,
                  .tests = runTests(agent, options, control),
                  .depth = *options.scope.depth};
    auto& [none, code, model, whole] = bridge.searches;
    if (!control.isStopped()) {
        code = *verifyTarget(agent, optionsOfCheck(BridgeCheck::CodeInScope, options.scope.depth, options), control);
        const Bound bound = code->statistics.bound;
        bridge.depth = bound == Bound::Memory || bound == Bound::Time ? code->statistics.depth : bridge.depth;
    }
    for (const BridgeCheck check : {BridgeCheck::ModelInScope, BridgeCheck::WholeModel}) {
        if (control.isStopped() || bridge.noModel) {
            break;
        }
        const bool isWhole = check == BridgeCheck::WholeModel;
        Result<Verification> search = verifyModel(
            *agent, optionsOfCheck(check, isWhole ? std::nullopt : std::optional(bridge.depth), options), control);
        if (search) {
            (isWhole ? whole : model) = std::move(*search);
        } else {
            bridge.noModel = search.error();
        }
    }
    gatherIssues(bridge);
    compareNeighbours(bridge);
    return bridge;
}

} // namespace covey
