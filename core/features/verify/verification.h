#pragma once

#include "core/model/progress/search_statistics.h"
#include "core/runtime/workers/run.h"

namespace covey {

enum class Subject : std::uint8_t { Model, Target };

/// As verdictName(), but a search "holds" or is "violated".
std::string_view searchVerdictName(Verdict verdict);

struct VerifyOptions {
    SearchScope scope;
    /// On the model. 0 is one for each core.
    unsigned threads = 0;
    /// On the model. It keeps going past failures.
    bool countsPaths = false;
    /// Told a few times a second.
    std::function<void(const SearchStatistics& soFar)> onProgress;
};

/// What an exhaustive search found.
struct Verification {
    Subject subject = Subject::Model;
    /// The one by which the findings' events are played: on the model, the agent without its target.
    std::shared_ptr<const Agent> agent;
    SearchScope scope;
    SearchStatistics statistics;
    double seconds = 0;
    /// Each with a shortest way to it, the shortest first. More than one only with `keepGoing`.
    std::vector<Finding> findings;
    /// Why it is out of order.
    std::optional<Problem> problem;
    /// On the target: see Stepper::whyUnreached().
    Message unreached;
    /// See CheckWatch.
    Message unchecked;
    /// On the model: what could not be checked without the target.
    std::vector<Line> skipped;
    /// See countPaths(). Absent unless it was asked for, and the search went far enough.
    std::optional<double> paths;

    /// Keeps the shortest way to each issue. An error of the agent's own becomes the problem.
    void add(const Finding& finding);

    Verdict verdict() const;
    /// If it is inconclusive: what is missing, and what to do.
    Message why() const;
    /// What it left out without being told to; empty if nothing.
    Message shortfall() const;
    /// The agent has checks, and each of them is among `skipped`.
    bool skippedEveryCheck() const;
    /// What the result rests on, beyond what was tried; empty if nothing.
    Message assumption() const;
    /// Why the search was not complete; empty if it was.
    Message boundWords() const;
    /// For a `reach` goal. Absent if the search cannot tell.
    std::optional<bool> canReach(std::size_t goal) const;
    /// The names of the commands that no state enabled.
    std::vector<std::string> neverEnabled() const;
};

/// Starts no target. Refuses an agent that has no pure model.
Result<Verification> verifyModel(const Agent& agent, const VerifyOptions& options, RunControl& control);
Result<Verification> verifyTarget(const std::shared_ptr<const Agent>& agent, const VerifyOptions& options,
                                  RunControl& control);

Finding findingOfEpisode(const Agent& agent, const Failure& failure, std::string_view events);
/// Takes a pure model's agent along a trace. If nothing fails, the failure has no message.
Finding playOnModel(const Agent& pureAgent, const Trace& trace);
/// Likewise for a way in a Verification's statistics. For a search of the target, it starts that.
Finding playWay(Subject subject, const std::shared_ptr<const Agent>& agent, const Trace& way);

/// Its lines as one expression.
std::string sourceOf(const Code& code);

/// A broken invariant, commitment or limit is one issue, whichever command led to it.
bool isSameIssue(const Failure& a, const Failure& b);

/// For a search whose states multiply too fast for it to get far.
std::optional<Message> adviceOn(const SearchStatistics& statistics);

} // namespace covey
