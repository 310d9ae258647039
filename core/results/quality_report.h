#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// One episode, judged by the agent's `maximize` and `minimize` goals.
struct Specimen {
    /// Which episode of the run it was, from 1.
    std::uint64_t evaluation = 0;
    /// By goal: the furthest that it went; NaN if it was never measured.
    std::vector<double> values;
    /// Its journal, for a RecordedPlayer, up to the step that set the record. Null for a long one in the sample.
    std::shared_ptr<const std::string> events;
};

struct QualityGeneration {
    /// In all.
    std::uint64_t evaluations = 0;
    /// By goal: the best so far, and the mean of this generation, which is NaN if there is none.
    std::vector<std::optional<Specimen>> best;
    std::vector<double> mean;
};

/// How far a run has driven its qualities.
struct QualityReport {
    /// Holds the goals.
    std::shared_ptr<const Agent> agent;
    std::vector<const Goal*> goals;
    /// The one by which the run was led.
    std::size_t leadingGoal = 0;
    std::uint64_t evaluations = 0;
    /// By goal.
    std::vector<std::optional<Specimen>> best;
    /// Those that no other beats in every goal, from the best in the first. At most 100.
    std::vector<Specimen> front;
    /// An even sample of all, of at most 2,000.
    std::vector<Specimen> sample;
    /// Past 1,000, each stands for several.
    std::vector<QualityGeneration> generations;
    std::uint64_t population = 0;
};

} // namespace covey
