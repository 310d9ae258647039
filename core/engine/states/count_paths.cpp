#include "core/engine/states/check_model.h"
#include "core/engine/states/state_space.h"

#include <cmath>
#include <numeric>

namespace covey {
namespace {

/// By state, with the reset last. A step that fails leads to noState.
using Successors = std::vector<std::vector<StateNumber>>;

double pathsOfLength(const Successors& successors, std::uint64_t depth)
{
    double ended = 0;
    std::vector<double> ways(successors.size());
    ways.back() = 1;
    bool anyOpen = true;
    for (std::uint64_t length = 0; length <= depth && anyOpen && std::isfinite(ended); ++length) {
        const std::vector<double> before = std::exchange(ways, std::vector<double>(ways.size()));
        anyOpen = false;
        for (std::size_t from = 0; from < before.size(); ++from) {
            anyOpen = anyOpen || before[from] > 0;
            ended += successors[from].empty() || std::isinf(before[from]) ? before[from] : 0;
            for (const StateNumber to : successors[from]) {
                (to == noState ? ended : ways[to]) += before[from];
            }
        }
    }
    return std::accumulate(ways.begin(), ways.end(), ended);
}

/// Takes each state once all the steps into it are counted, which never happens on a cycle.
double wholePaths(const Successors& successors)
{
    std::vector<std::size_t> uncounted(successors.size());
    for (const std::vector<StateNumber>& row : successors) {
        for (const StateNumber to : row) {
            if (to != noState) {
                ++uncounted[to];
            }
        }
    }
    double ended = 0;
    std::vector<double> ways(successors.size());
    ways.back() = 1;
    std::vector<std::size_t> ready{successors.size() - 1};
    for (std::size_t index = 0; index < ready.size(); ++index) {
        const std::size_t from = ready[index];
        ended += successors[from].empty() ? ways[from] : 0;
        for (const StateNumber to : successors[from]) {
            (to == noState ? ended : ways[to]) += ways[from];
            if (to != noState && --uncounted[to] == 0) {
                ready.push_back(to);
            }
        }
    }
    return ready.size() == successors.size() ? ended : HUGE_VAL;
}

} // namespace

double countPaths(StateSpace& space, std::optional<std::uint64_t> depth)
{
    Successors successors(space.size() + 1);
    for (std::size_t from = 0; from < successors.size(); ++from) {
        space.forEachEdge(from < space.size() ? from : noState, [&](const StateSpace::Edge& edge) {
            successors[from].push_back(edge.to);
            return true;
        });
    }
    return depth ? pathsOfLength(successors, *depth) : wholePaths(successors);
}

} // namespace covey
