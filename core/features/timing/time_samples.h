#pragma once

#include "core/base/statistics/point_index.h"
#include "core/model/agent/agent.h"
#include "core/results/block.h"

#include <atomic>

namespace covey {

/// One command's times, in the order in which it ran.
struct CommandSamples {
    std::vector<double> steps;
    std::vector<float> nanoseconds;
    /// For each of TimeSamples::measures, its value before each step; NaN where it was no number.
    std::vector<std::vector<float>> measures;
    /// Likewise the command's own `timing.to`, if it has one.
    std::vector<float> expected;
    /// The number, or the size, that the step drew first.
    std::vector<float> drawn;

    /// Against the step, or against `x`. Points without a number are kept, as NaN, so that positions match.
    std::vector<Point> points(const std::vector<float>* x = nullptr) const;
};

/// Times taken out of a run's journal, with what they might depend on.
struct TimeSamples {
    /// "n", "size(model)"...
    std::vector<std::string> measures;
    std::vector<CommandSamples> commands;
    /// The gauges of core/engine/worker/gauges.h, against the step.
    std::vector<Point> reference;
    std::vector<Point> resident;
    std::vector<Point> waiting;
};

/// Plays the blocks without a target. The measures are the `query` alone or, with none, the state's numbers and sizes.
TimeSamples sampleTimes(const Agent& agent, std::span<const Block> blocks, const Line* query = nullptr,
                        const std::atomic<bool>& cancelled = false);

/// The last reading at or before the step, or else the first; `otherwise` if there are none.
double gaugeAt(std::span<const Point> readings, double step, double otherwise);
double typicalGauge(std::span<const Point> readings, double otherwise);

} // namespace covey
