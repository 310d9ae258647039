#include "core/engine/shrink/join_episodes.h"

#include <algorithm>

namespace covey {

Trace joinEpisodes(Trace trace)
{
    if (trace.earlier.empty()) {
        return trace;
    }
    std::vector<Trace> episodes = std::exchange(trace.earlier, {});
    episodes.push_back(std::move(trace));
    Trace joined = std::move(episodes.front());
    for (Trace& episode : std::span(episodes).subspan(1)) {
        joined.steps.push_back({.draws = std::move(episode.reset)});
        std::ranges::move(episode.steps, std::back_inserter(joined.steps));
        joined.teardown = std::move(episode.teardown);
    }
    return joined;
}

Trace splitEpisodes(Trace joined)
{
    std::vector<Trace> earlier;
    Trace episode{.reset = std::move(joined.reset)};
    for (TraceStep& step : joined.steps) {
        if (step.command.empty()) {
            earlier.push_back(std::exchange(episode, {.reset = std::move(step.draws)}));
        } else {
            episode.steps.push_back(std::move(step));
        }
    }
    episode.teardown = std::move(joined.teardown);
    episode.earlier = std::move(earlier);
    return episode;
}

} // namespace covey
