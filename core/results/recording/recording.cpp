#include "core/results/recording/recording.h"

#include "core/results/recording/split_events.h"

namespace covey {

Recording::Recording(std::shared_ptr<const Agent> agent, std::vector<Part> parts, Fetch fetch, Extras extras)
    : m_agent(std::move(agent))
    , m_parts(std::move(parts))
    , m_fetch(std::move(fetch))
    , m_extras(std::move(extras))
{
    for (const Part& part : m_parts) {
        if (!m_kept.empty() && m_kept.back().last == part.before()) {
            m_kept.back().last = part.last();
        } else if (part.last() > part.before()) {
            m_kept.push_back({part.before() + 1, part.last()});
        }
        m_resets.insert(m_resets.end(), part.outline.resets.begin(), part.outline.resets.end());
        m_failures.insert(m_failures.end(), part.outline.failures.begin(), part.outline.failures.end());
        m_slow.insert(m_slow.end(), part.outline.slow.begin(), part.outline.slow.end());
    }
    m_failures.erase(std::unique(m_failures.begin(), m_failures.end()), m_failures.end());
    std::ranges::sort(m_slow, std::greater(), &SlowStep::ratio);
}

std::shared_ptr<const Recording> Recording::ofBlocks(std::shared_ptr<const Agent> agent,
                                                     std::vector<NumberedBlock> blocks, Extras extras)
{
    Outliner outliner;
    std::vector<Part> parts;
    for (const auto& [number, block, coverage] : blocks) {
        Part part{block.stepsBefore, block.steps, block.episodesBefore, block.episodes, !coverage.empty()};
        part.outline = outliner.outline(unpackEvents(block.packed).value_or(""), part.before());
        parts.push_back(std::move(part));
    }
    Fetch fetch = [blocks = std::move(blocks)](std::size_t part, Content content) {
        return content == Content::Events ? blocks[part].block.packed : blocks[part].coverage;
    };
    return std::make_shared<Recording>(std::move(agent), std::move(parts), std::move(fetch), std::move(extras));
}

std::shared_ptr<const Recording> Recording::ofEvents(std::shared_ptr<const Agent> agent, std::string_view events,
                                                     Extras extras)
{
    BlockChanges blocks = splitIntoBlocks(*agent, events);
    return ofBlocks(std::move(agent), std::move(blocks.added), std::move(extras));
}

std::shared_ptr<const Recording> Recording::ofTrace(std::shared_ptr<const Agent> agent, Trace trace)
{
    JournalWriter journal;
    journal.reset();
    for (std::size_t step = 0; step < trace.steps.size(); ++step) {
        if (const std::optional<CommandId> command = agent->findCommand(trace.steps[step].command)) {
            journal.step(*command);
        } else {
            trace.steps.resize(step);
        }
    }
    return ofEvents(std::move(agent), journal.bytes(), {.choices = std::move(trace)});
}

std::size_t Recording::size() const
{
    return indexOf(last() + 1);
}

std::size_t Recording::indexOf(Position position) const
{
    std::size_t index = 0;
    for (const PositionRange& range : m_kept) {
        index += std::clamp(position, range.first, range.last + 1) - range.first;
    }
    return index;
}

Position Recording::positionAt(std::size_t index) const
{
    for (const PositionRange& range : m_kept) {
        if (index <= range.last - range.first) {
            return range.first + index;
        }
        index -= range.last - range.first + 1;
    }
    return last();
}

std::optional<Position> Recording::positionOfStep(std::uint64_t step) const
{
    if (step == 0) {
        return empty() ? std::nullopt : std::optional(m_kept.front().first);
    }
    const auto part
        = std::ranges::lower_bound(m_parts, step, {}, [](const Part& each) { return each.stepsBefore + each.steps; });
    if (part == m_parts.end() || step <= part->stepsBefore) {
        return std::nullopt;
    }
    Position position = step + part->episodesBefore;
    for (const Position reset : part->outline.resets) {
        position += reset <= position ? 1 : 0;
    }
    return position;
}

std::uint64_t Recording::stepAt(Position position) const
{
    return position - episodeAt(position).number;
}

RecordedEpisode Recording::episodeAt(Position position) const
{
    const auto kept = std::ranges::lower_bound(m_kept, position, {}, &PositionRange::last);
    if (kept == m_kept.end()) {
        return {};
    }
    const Part& part = m_parts[partAt(position)];
    const auto begunInPart = std::ranges::upper_bound(part.outline.resets, position) - part.outline.resets.begin();
    RecordedEpisode episode{part.episodesBefore + begunInPart, *kept};
    const auto next = std::ranges::upper_bound(m_resets, position);
    if (next != m_resets.end()) {
        episode.range.last = std::min(kept->last, *next - 1);
    }
    episode.hasStart = next != m_resets.begin() && *std::prev(next) >= kept->first;
    if (episode.hasStart) {
        episode.range.first = *std::prev(next);
    }
    return episode;
}

std::size_t Recording::partAt(Position position) const
{
    return std::ranges::lower_bound(m_parts, position, {}, &Part::last) - m_parts.begin();
}

Result<std::string> Recording::events(std::size_t part) const
{
    return m_fetch(part, Content::Events).and_then(unpackEvents);
}

Recording::Extras extrasOf(const RunReport& report)
{
    Recording::Extras extras{.output = report.output};
    for (const Finding& finding : report.findings) {
        extras.failureOfEpisode.emplace_back(finding.episode, finding.failure);
    }
    return extras;
}

} // namespace covey
