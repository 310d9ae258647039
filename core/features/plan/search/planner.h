#pragma once

#include "core/features/plan/search/obstacles.h"

namespace covey::planning {

enum class Planner : std::uint8_t { Heuristic, Random, GraphPlan, PartialOrder };

struct PlanOptions {
    Planner planner = Planner::Heuristic;
    /// A cheapest plan, which without costs is a shortest one. Only the heuristic planner can promise that.
    bool optimal = false;
    /// For the random planner.
    std::uint64_t seed = 1;
    std::vector<std::string> rules;
    Limits limits;
};

/// What every kind of planning has to say.
struct Answer {
    Outcome outcome = Outcome::Solved;
    std::vector<std::string> calls;
    /// From the ground task to the finished plan.
    double searchSeconds = 0;
    /// If the goal is unreachable.
    std::vector<Obstacle> obstacles;

    bool solved() const { return outcome == Outcome::Solved; }
};

struct TaskAnswer : Answer {
    Steps steps;
    double cost = 0;
};

/// The task already has its rules imposed. Never throws LimitReached.
TaskAnswer findPlan(const Task& task, const PlanOptions& options, Budget& budget);

} // namespace covey::planning
