#include "core/results/episode_details.h"

#include "core/model/agent/agent_secrets.h"
#include "core/model/language/comments.h"
#include "core/model/step/recorded_player.h"

namespace covey {
namespace {

constexpr std::size_t longestFullTrace = 2000;
constexpr std::size_t fullStepsAtEnd = 100;

void thin(StepDetail& detail)
{
    if (detail.type == StepDetail::Type::Step) {
        detail.lines = std::vector<LineDetail>();
        detail.calls = std::vector<CallDetail>();
        detail.state = {};
    }
}

} // namespace

std::vector<std::string_view> episodesIn(std::string_view events)
{
    std::vector<std::string_view> episodes;
    JournalReader reader(events);
    for (Event event; reader.next(event);) {
        if (event.type == EventType::Reset) {
            const std::string_view rest = events.substr(event.body.data() - 1 - events.data());
            if (!episodes.empty()) {
                episodes.back().remove_suffix(rest.size());
            }
            episodes.push_back(rest);
        }
    }
    return episodes;
}

std::vector<StepDetail> detailsOf(const Agent& agent, std::string_view events, std::span<const std::string> outputs)
{
    std::vector<StepDetail> details;
    RecordedPlayer player(agent, events);
    std::size_t thinned = 0;
    for (StepDetail detail; player.next(&detail);) {
        detail.output = details.size() < outputs.size() ? outputs[details.size()] : "";
        details.push_back(std::move(detail));
        // The reset and the teardown are no steps.
        for (; details.size() > longestFullTrace + 2 && thinned + fullStepsAtEnd + 1 < details.size(); ++thinned) {
            thin(details[thinned]);
        }
    }
    return details;
}

void describe(Finding& finding, const Agent& agent, std::string_view events, std::span<const std::string> outputs)
{
    const std::vector<std::string_view> episodes = episodesIn(events);
    finding.events = episodes.empty() ? events : episodes.back();
    finding.trace = lastEpisodeOf(agent, finding.events);
    const std::shared_ptr<const Agent> concealed = concealedAgent(agent);
    finding.details = detailsOf(concealed ? *concealed : agent, finding.events, outputs);
    // A teardown after a failure, or one that passed, is not how the failure came about.
    if (const std::size_t size = finding.details.size(); size > 1
        && finding.details.back().type == StepDetail::Type::Teardown
        && (finding.failure.command || !finding.details[size - 2].passed)) {
        finding.details.pop_back();
    }
    Failure& failure = finding.failure;
    if (failure.place.length > 0 || finding.details.empty() || finding.details.back().lines.empty()
        || finding.details.back().lines.back().passed) {
        return;
    }
    const StepDetail& last = finding.details.back();
    failure.message = withoutComments(last.lines.back().source) + ": " + failure.message;
    failure.place
        = last.type == StepDetail::Type::Step ? agent.commands[last.command].place : agent.target.settings.span;
}

Problem problemOf(const Agent& agent, const Failure& outOfOrder)
{
    const Message why = outOfOrder.command ? message("in '%1': %2", *outOfOrder.command, outOfOrder.message)
                                           : message("%1", outOfOrder.message);
    return located({why, outOfOrder.place}, agent.source.file, agent.source.text);
}

} // namespace covey
