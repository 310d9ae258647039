#include "core/features/draft/learn/dress_rehearsal.h"

#include "core/base/files.h"
#include "core/features/draft/learn/prober.h"
#include "core/model/agent/read_agent.h"
#include "core/model/value/json_values.h"
#include "core/runtime/workers/run.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <filesystem>

namespace covey {
namespace {

constexpr double rehearsalShrinkSeconds = 1.5;
constexpr int mostMemberRounds = 4;
constexpr double secondsForMembers = 0.4;
/// After more calls than these, a precondition that fails may as well be an earlier call's bug.
constexpr std::size_t mostCallsToMisuse = 4;

class CancelWatch final : public RunObserver {
public:
    CancelWatch(const DiscoveryRequest& request, RunControl& control)
        : m_request(request)
        , m_control(control)
    {
    }

    void onSnapshot(const Snapshot& /*snapshot*/) override
    {
        if (m_request.isCancelled()) {
            m_control.stop();
        }
    }

private:
    const DiscoveryRequest& m_request;
    RunControl& m_control;
};

/// Whether only declarations and other assertions stand between a function's brace and this one.
bool opensItsFunction(const std::string& source, int line, const std::string& assertion)
{
    const std::vector<std::string_view> lines = split(source, '\n');
    if (line < 1 || line > std::ssize(lines)) {
        return false;
    }
    const std::string_view own = lines[line - 1];
    const std::size_t at = std::min(own.find(assertion), own.size());
    const std::size_t end = own.data() - source.data() + (own.find_last_of(";{", at) + 1);
    std::string before = source.substr(0, end);
    RE2::GlobalReplace(&before, R"((?s)/\*.*?\*/|//[^\n]*|\n\s*#[^\n]*)", "");
    const std::size_t brace = before.find_last_of("{}");
    if (brace == std::string::npos || brace == 0 || before[brace] == '}') {
        return false;
    }
    const std::size_t head = before.find_last_of(";{}", brace - 1) + 1;
    return !RE2::PartialMatch(before.substr(head, brace - head),
                              R"(^\s*(if|else|for|while|do|switch|case|try)\b|^[^(]*\)\s*$)")
        && RE2::FullMatch(before.substr(brace + 1),
                          R"((?i)(\s*(\w*assert\w*\s*\([^;]*|[\w:<>]+[\w\s*&]*[\s*&]\w+(\s*=[^;]*)?);)*\s*)");
}

RehearsedFailure rehearsedFrom(const Finding& finding, const std::string& folder)
{
    RehearsedFailure rehearsed{finding.failure};
    std::ranges::transform(finding.trace.steps, std::back_inserter(rehearsed.commands), &TraceStep::command);
    constexpr std::size_t few = 6;
    rehearsed.isShrunk = finding.repeats > 0 && (!finding.shrinkingCutShort || rehearsed.commands.size() <= few);
    std::string file;
    std::string function;
    int line = 0;
    // As the C library words it.
    static const RE2 failed(R"((?m)^[^:\n]*: (.+?):(\d+): (.*?): Assertion `(.*)' failed)");
    if (!finding.details.empty()
        && RE2::PartialMatch(finding.details.back().output, failed, &file, &line, &function, &rehearsed.assertion)) {
        RE2::PartialMatch(std::string(function), R"((\w+)\W*\()", &function);
        const Result<std::string> source = readFile(std::filesystem::path(folder) / file);
        const bool isCalled
            = function == "operator" || finding.failure.command.value_or("").find(function) != std::string::npos;
        rehearsed.opensFunction = isCalled && !statesInvariant(rehearsed.assertion)
            && (!source || opensItsFunction(*source, line, rehearsed.assertion));
    }
    return rehearsed;
}

} // namespace

bool statesInvariant(const std::string& assertion)
{
    return isFoundIn(assertion, R"((?i)(invariant|consisten|integrity|check|verify|sane|validate)\w*\()")
        || isFoundIn(assertion, R"(^(\w+->[\w.>-]+|m_\w+|\w+_) *(<= *(\w+->[\w.>-]+|m_\w+|\w+_|[A-Z_]+)|>= *0)$)");
}

std::string RehearsedFailure::account() const
{
    std::string what = failure.kind == FailureKind::Hang ? "hangs" : "crashes";
    what = failure.kind == FailureKind::Leak ? "leaks" : what;
    what = assertion.empty() ? what : "fails the assertion " + elide(assertion, 80);
    return fmt::format("{} {}{}",
                       isShrunk || commands.empty() ? elide(join(commands, ", then "), 200)
                                                    : "after many calls, "
                               + (failure.kind == FailureKind::Leak ? failure.cause : commands.back()),
                       what, failure.command || failure.kind == FailureKind::Leak ? "" : " in the teardown");
}

void leaveOutStacks(Discovery& draft)
{
    const Value environment = Value::record({{"ASAN_OPTIONS", jsonText("symbolize=0:print_legend=0")}});
    mergeInto(draft.agent, Value::record({{"target", Value::record({{"env", environment}})}}));
}

std::optional<RehearsedFailure> rehearseDraft(Discovery draft, const Rehearsal& rehearsal,
                                              const DiscoveryRequest& request)
{
    mergeInto(draft.agent, Value::record({{"target", Value::record({{"timeout_s", Value::real(0.5)}})}}));
    leaveOutStacks(draft);
    const auto agent
        = readAgent({.text = draftAgent(draft, draft.offers, "rehearsal"), .folder = request.absoluteFolder()})
              .result();
    if (!agent || (*agent)->commands.size() <= rehearsal.skip.size()) {
        return {};
    }
    RunControl control;
    CancelWatch watch(request, control);
    const RunReport report
        = superviseRun(*agent,
                       {.explore = {.seed = rehearsal.seed, .seconds = rehearsal.seconds, .skip = rehearsal.skip},
                        .shrinkSeconds = rehearsalShrinkSeconds},
                       watch, control);
    return report.findings.empty() ? std::nullopt
                                   : std::optional(rehearsedFrom(report.findings[0], request.absoluteFolder()));
}

void dropAssertingMembers(Discovery& draft, const DiscoveryRequest& request)
{
    for (int round = 0; round < mostMemberRounds; ++round) {
        const std::optional<RehearsedFailure> failed = rehearseDraft(draft, {.seconds = secondsForMembers}, request);
        if (!failed || !failed->opensFunction || failed->commands.size() > mostCallsToMisuse) {
            return;
        }
        for (Offer& offer : draft.offers) {
            const Value& commands = fieldOf(offer.part, "commands");
            const auto isFailing
                = [&](const Value& one) { return fieldOf(one, "name").asText() == failed->failure.command; };
            if (!commands.isNull() && std::ranges::any_of(commands.asList(), isFailing)) {
                offer.part = {};
                offer.laws.clear();
                offer.remark = "it has a precondition that the draft cannot keep to: " + failed->account();
            }
        }
    }
}

} // namespace covey
