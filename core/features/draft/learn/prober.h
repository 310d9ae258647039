#pragma once

#include "core/features/draft/learn/code_text.h"
#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// Statements that start from nothing, and tests of what they leave. `require()` skips a sample.
struct ProbeScript {
    Lines lines;
    Lines tests;
    /// It is run so many times as often as the others.
    std::uint32_t share = 1;
};

/// One run of a script.
struct Sample {
    Value values;
    /// See ProbedStep.
    std::string outcomes;
    std::string error;

    /// Null if it was not assigned.
    const Value& operator[](std::string_view name) const;
    bool holds(std::size_t test) const { return test < outcomes.size() && outcomes[test] == '1'; }
    /// For a script that has `r = attempt(...)`: what the call gave, or "Type: message" of what it threw.
    const Value& result() const;
    bool isOk() const { return error.empty() && thrown().empty(); }
    std::string thrown() const;
};

struct Samples : std::vector<Sample> {
    /// The target hung, crashed or gave an endless value, after which the script was run no more.
    bool hasDied = false;
    /// That all its runs took.
    double seconds = 0;

    /// From 0 to 1; 0 if there are none.
    template <typename Test> double share(const Test& test) const
    {
        return empty() ? 0 : static_cast<double>(std::ranges::count_if(*this, test)) / static_cast<double>(size());
    }
    double shareHolding(std::size_t test) const
    {
        return share([test](const Sample& sample) { return sample.holds(test); });
    }
};

struct ProbedEpisode : protocol::Probed {
    /// It has just the step in which the target hung or crashed.
    bool hasDied = false;
};

/// Runs throwaway agents on one target, which is started again whenever it dies. After a problem, it gives nothing.
class Prober {
public:
    /// `onSteps` is told how many steps there have been, many times a second; false gives up.
    Prober(const Agent& emptyAgent, std::function<bool(std::uint64_t)> onSteps);

    /// What scripts and agents can use besides their own definitions.
    void define(const std::string& head, const std::string& body) { m_definitions[head] = body; }
    const std::map<std::string, std::string>& definitions() const { return m_definitions; }

    /// One that does not compile has no samples.
    std::vector<Samples> sample(const std::vector<ProbeScript>& scripts, std::uint32_t times);
    Samples sampleOne(const ProbeScript& script, std::uint32_t times) { return std::move(sample({script}, times)[0]); }
    /// `agent` lacks its name, target and definitions. A plan ends with the episode in which the target dies or gives
    /// an endless value, and a rehearsal with the second of those. No plan starts after `seconds`.
    std::vector<ProbedEpisode> explore(Value agent, std::vector<protocol::ProbePlan> plans, bool isRehearsal,
                                       double seconds);

    const std::optional<Problem>& problem() const { return m_problem; }

private:
    class Job;
    std::string textOf(Value agent) const;

    RunControl m_control;
    WorkerPool m_pool;
    std::function<bool(std::uint64_t)> m_onSteps;
    std::map<std::string, std::string> m_definitions;
    std::uint64_t m_steps = 0;
    std::uint64_t m_seed = 0;
    std::size_t m_stalls = 0;
    std::optional<Problem> m_problem;
};

/// What a variable or a key holds; null if there is none.
const Value& fieldOf(const Value& map, std::string_view name);
/// The type in "Type: message".
std::string typeOfError(std::string_view error);

} // namespace covey
