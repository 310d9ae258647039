#include "core/verification/bridge.h"

#include "core/verify/pure_model.h"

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
    RunOptions run{
        .explore = options.tests, .keepGoing = true, .shrinkSeconds = options.scope.seconds.value_or(60) / 4};
    run.explore.seconds = options.scope.seconds;
    TestProgress progress(options);
    return superviseRun(agent, run, progress, control);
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

void gatherIssues(Bridge& bridge)
{
    const auto shortest = [](const BridgeIssue& issue) -> const Finding& { return *issue.in(issue.clearest()); };
    for (std::size_t check = 0; check < bridgeChecks; ++check) {
        const std::optional<Verification>& search = bridge.searches[check];
        for (const Finding& finding : check == 0 ? std::span<const Finding>(bridge.tests.findings)
                 : search                        ? std::span<const Finding>(search->findings)
                                                 : std::span<const Finding>()) {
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
    // A check that was stopped, or that could not do its job, says nothing by what it did not find.
    std::array<bool, bridgeChecks> counts{!bridge.tests.stopped && !bridge.tests.problem};
    for (std::size_t check = 1; check < bridgeChecks; ++check) {
        const std::optional<Verification>& search = bridge.searches[check];
        counts[check] = search && !search->problem && search->census.bound != Bound::Stopped;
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
            bridge.comparisons[left] = {{!counts[left] || !counts[left + 1] ? Type::NotCompared
                                             : isAlike                      ? Type::Agree
                                                                            : Type::AgreeInScope}};
        }
    }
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

Judgement Bridge::judgement() const
{
    const std::optional<Verification>& whole = search(BridgeCheck::WholeModel);
    return !issues.empty() ? Judgement::Violated
        : problem()        ? Judgement::OutOfOrder
        : whole            ? whole->judgement()
                           : Judgement::Bounded;
}

Result<Bridge> crossBridge(const std::shared_ptr<const Agent>& agent, const BridgeOptions& options, RunControl& control)
{
    if (const Result<> searchable = requireCommands(*agent); !searchable) {
        return fail(searchable.error());
    }
    Bridge bridge{.agent = agent, .tests = runTests(agent, options, control), .depth = options.scope.depth.value_or(0)};
    auto& [none, code, model, whole] = bridge.searches;
    if (!control.isStopped()) {
        code = *verifyTarget(agent, optionsOfCheck(BridgeCheck::CodeInScope, options.scope.depth, options), control);
        const Bound bound = code->census.bound;
        bridge.depth = bound == Bound::Memory || bound == Bound::Time ? code->census.depth : bridge.depth;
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
