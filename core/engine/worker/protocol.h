#pragma once

#include "core/engine/mirror/mirror_setup.h"
#include "core/model/code/code_options.h"
#include "core/model/progress/coverage.h"
#include "core/model/progress/explore_options.h"
#include "core/model/progress/feedback_progress.h"
#include "core/model/progress/order.h"
#include "core/model/progress/search_statistics.h"

#include <array>
#include <atomic>
#include <variant>

// What the supervisor and a worker say to each other. It is private to one build: drivers in other languages speak
// the versioned protocol of the `process` driver.
namespace covey::protocol {

inline constexpr int controlDescriptor = 3;
inline constexpr int memoryDescriptor = 4;

/// Lane 0 is for steps that run alone.
inline constexpr std::size_t laneLimit = 16;
/// For each lane, its Stepper::Taps::calls: odd while a call is under way.
using CallCounters = std::array<std::atomic<std::uint64_t>, laneLimit>;

/// The start of the memory that they share. The journal's unsent events follow it.
struct SharedHeader {
    CallCounters calls;
    std::atomic<std::uint64_t> journalSize;
    std::atomic<std::uint64_t> steps;
    /// The number of a Probe's present episode.
    std::atomic<std::uint64_t> episode;
    /// Driver::switchProbes() has changed the target.
    std::atomic<bool> hasHadHooks;
    /// How many messages the supervisor has sent; the step loop reads this, and not the descriptor.
    alignas(64) std::atomic<std::uint64_t> sent;
};

// To the worker. After Start it answers Ready or Broken; after Explore, Try, Enumerate or Probe, at last Done.

struct Start {
    AgentSource source;
    /// It makes each call on its companions too.
    std::optional<MirrorSetup> mirror;
    /// It is one: it answers another worker, and gets no job.
    bool isCompanion = false;
};
struct Explore {
    ExploreOptions options;
    /// To go on from, after a failure.
    CoverageCounts counts;
    /// These end only their episode.
    std::vector<Failure> known;
    /// Given before the run started.
    std::vector<Order> orders;
    /// If code is measured: CodeOptions::wanted, and the packed coverage to go on from.
    std::optional<std::vector<CodePoint>> wantedCode;
    std::string knownCode;
    /// The measured code runs in the worker, so gcov's counters can be read from its memory.
    bool isGcovInProcess = false;
    /// Other workers explore too. It then ends its Events with an episode now and then, and takes ExploreOptions::steps
    /// for a first grant.
    bool hasPeers = false;
    /// Its Status names the FeedbackProgress::obstacle.
    bool isWatched = false;
};
/// The answer to Exhausted. 0 ends the job.
struct Grant {
    std::uint64_t steps = 0;
};
/// What the other workers have found.
struct Share {
    std::vector<Trace> corpus;
    std::vector<PairCount> pairs;
};
struct Try {
    Trace trace;
    /// Leaves out steps that are not enabled, and brings draws into range. Otherwise these end the episode.
    bool lenient = false;
    /// After each step, sends its events and waits for Proceed, so that output can be told apart.
    bool lockstep = false;
    /// If it passes, waits for what the target has left running.
    bool awaitsPendingWork = true;
    /// Of a crash.
    bool wantsStack = true;
};
/// Tries every sequence within the scope. Events are sent only of an episode that fails, before its Failed.
struct Enumerate {
    SearchScope scope;
    /// Commands never to run.
    std::vector<CommandId> without;
    /// Waits for what the target has left running after each sequence, and not only after the last.
    bool awaitsPendingWork = false;
};
/// Episodes of random steps, of the commands that are enabled among `commands`. One that is listed twice is twice as
/// likely.
struct ProbePlan {
    std::vector<CommandId> commands;
    std::uint32_t episodes = 1;
    std::uint32_t steps = 1;
};
/// Runs another agent on the same target, and notes how its checks come out in place of failing on them. It sends a
/// Probed for each episode. SharedHeader::steps is the present command plus one, or 0 in a reset.
struct Probe {
    std::string agentText;
    std::vector<ProbePlan> plans;
    std::uint64_t seed = 0;
    /// Counted through all plans. An episode depends on the seed and its number alone.
    std::uint64_t firstEpisode = 0;
    /// A check that does not hold ends its episode, unless it ends in `guessMark`. Only such a step's values are sent.
    bool isRehearsal = false;
    /// After these, a plan's further episodes are left out; and the further plans.
    double secondsPerPlan = 1;
    double secondsInAll = 60;
};
inline constexpr std::string_view guessMark = " // a guess";
struct Report {
    /// Makes the next few steps a sample.
    bool sample = false;
    bool closeBlock = false;
};
struct Proceed {};
using ToWorker = std::variant<Start, Explore, Try, Enumerate, Probe, Order, Report, Proceed, Grant, Share>;

// From the worker.

struct Ready {};
struct Broken {
    Problem problem;
};
struct Surveyed {
    Feasibility feasibility;
};
struct Events {
    std::string bytes;
    bool closesBlock = false;
    /// For a sample: a Checkpoint from which its events can be played.
    std::string lead;
    /// The worker waits for Proceed, after this many resets, steps and teardowns.
    std::optional<std::uint64_t> awaitsAfter;
    /// Set after one of Trace::earlier, and now and then for Explore::hasPeers.
    bool endsEpisode = false;
};
/// It has taken the steps that it was granted, and waits.
struct Exhausted {};
struct Status {
    Message aim;
    /// Waiting for an order.
    bool paused = false;
    /// In all, paused or slowed.
    double idleSeconds = 0;
    /// Absent if it steers by none.
    std::optional<FeedbackProgress> feedback;
};
struct Secret {
    std::string name;
    std::string value;
};
/// The target's code was reached further.
struct Covered {
    /// Packed: what was read, and what of that was reached for the first time.
    std::string reading;
    std::string news;
    /// 0 if no episode is its witness.
    std::uint64_t episode = 0;
    std::uint64_t stepsBefore = 0;
    std::uint64_t episodeSteps = 0;
    /// That episode's events since it last had news.
    std::string events;
};
/// The whole corpus, now and then and at the end.
struct Kept {
    std::vector<Trace> traces;
    /// Hooks ran in steps that were timed.
    bool hasSlowedTarget = false;
};
/// While enumerating: at each depth, on a Report, and at the end.
struct Counted {
    SearchStatistics statistics;
};
/// A reset or a step of a Probe.
struct ProbedStep {
    /// Absent for the reset.
    std::optional<CommandId> command;
    /// For each assertion and then each invariant, '1' if it held, '0' if not, 'e' after an error, and '-' if
    /// it did not apply: an `if` skipped the assertion, or the invariant gave null.
    std::string checks;
    /// By name: a step's locals, or the state and the locals after a reset.
    Value values;
    /// What ended the episode in another line than a check: "Type: message".
    std::string error;
};
struct Probed {
    std::uint64_t episode = 0;
    std::uint32_t plan = 0;
    std::vector<ProbedStep> steps;
    /// The target gave a value with no end, which takes long to find out.
    bool wasEndless = false;
    double seconds = 0;
};
struct Failed {
    Failure failure;
};
struct Done {
    std::optional<Message> divergence;
    std::string learned;
    bool manual = false;
    /// After a lenient Try: see Outcome::outlines.
    std::vector<std::uint64_t> outlines;
    /// See Stepper::whyUnreached().
    Message unreached;
    /// See CheckWatch.
    Message unchecked;
    MirrorTally mirrored;
};
using FromWorker = std::variant<Ready, Broken, Surveyed, Events, Status, Proposal, Secret, Covered, Kept, Counted,
                                Probed, Failed, Done, Exhausted>;

/// With its length in front.
std::string encode(const ToWorker& message);
std::string encode(const FromWorker& message);
/// Takes the first message off `received`, if it is all there. One that is damaged is a Broken.
bool decode(std::string_view& received, ToWorker& message);
bool decode(std::string_view& received, FromWorker& message);

} // namespace covey::protocol
