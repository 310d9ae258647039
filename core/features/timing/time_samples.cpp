#include "core/features/timing/time_samples.h"

#include "core/base/statistics/robust.h"
#include "core/base/statistics/time_histogram.h"
#include "core/engine/worker/gauges.h"
#include "core/model/step/recorded_player.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr std::size_t measureLimit = 24;

float magnitudeOf(const Value& value)
{
    double number = NAN;
    if (value.isNumber()) {
        number = value.toDouble();
    } else if (value.is(Kind::List)) {
        number = value.asList().size();
    } else if (value.is(Kind::Map)) {
        number = value.asMap().size();
    } else if (value.isText()) {
        number = value.asText().size();
    }
    return std::abs(number) < 1e30 ? static_cast<float>(number) : NAN;
}

struct TimedStep {
    CommandId command = 0;
    /// 0 for a step that did not get so far.
    float nanoseconds = 0;
    float drawn = NAN;
};

class Sampler {
public:
    Sampler(const Agent& agent, const Line* query)
        : m_agent(agent)
        , m_query(query)
    {
        for (Slot slot = 0; query == nullptr && slot < agent.state.size() && m_slots.size() < measureLimit; ++slot) {
            const Value& initial = agent.state[slot].value;
            if (initial.isNull() || !std::isnan(magnitudeOf(initial))) {
                m_slots.push_back(slot);
            }
        }
        m_samples.measures.resize(query != nullptr ? 1 : m_slots.size(), query != nullptr ? query->source : "");
        m_episodeSteps.resize(agent.commands.size());
        m_samples.commands.resize(agent.commands.size(),
                                  {.measures = std::vector<std::vector<float>>(m_samples.measures.size())});
    }

    void add(const Block& block, std::string_view events)
    {
        bool ready = false;
        std::optional<ModelState> opening;
        const std::vector<TimedStep> steps = scan(block, events, opening);
        RecordedPlayer player(m_agent, events);
        if (opening) {
            ready = player.stepper().restore(*opening);
        }
        // What is noted before an entry is kept if that entry turns out to be a step.
        for (std::size_t next = 0; next < steps.size();) {
            note(player.stepper(), steps[next].command, ready);
            if (!player.next()) {
                break;
            }
            ready = player.type() != StepDetail::Type::Teardown;
            m_episodeStep = player.type() == StepDetail::Type::Step ? m_episodeStep + 1 : 0;
            if (player.type() == StepDetail::Type::Step) {
                keep(steps[next], static_cast<double>(block.stepsBefore + next + 1));
                ++next;
            }
        }
    }

    TimeSamples finish()
    {
        for (std::size_t index = m_samples.measures.size(); index-- > 0;) {
            if (m_samples.measures[index].empty()) {
                m_samples.measures.erase(m_samples.measures.begin() + index);
                for (CommandSamples& command : m_samples.commands) {
                    command.measures.erase(command.measures.begin() + index);
                }
            }
        }
        if (m_samples.measures.empty() && m_hasSeveralEpisodes) {
            m_samples.measures.emplace_back("episode_step");
            for (std::size_t command = 0; command < m_episodeSteps.size(); ++command) {
                m_samples.commands[command].measures.push_back(std::move(m_episodeSteps[command]));
            }
        }
        return std::move(m_samples);
    }

private:
    std::vector<TimedStep> scan(const Block& block, std::string_view events, std::optional<ModelState>& opening)
    {
        std::vector<TimedStep> steps;
        JournalReader reader(events);
        for (Event event; reader.next(event);) {
            if (event.type == EventType::Step && event.number < m_agent.commands.size()) {
                steps.push_back({static_cast<CommandId>(event.number)});
            } else if (event.type == EventType::Time && !steps.empty()) {
                steps.back().nanoseconds = std::max(1.0, bucketNanoseconds(event.number % timeBuckets));
            } else if (event.type == EventType::Draw && !steps.empty() && steps.back().nanoseconds == 0
                       && std::isnan(steps.back().drawn)) {
                steps.back().drawn = magnitudeOf(event.choice().value);
            } else if (event.type == EventType::Checkpoint && steps.empty()) {
                Checkpoint checkpoint = event.checkpoint();
                opening = std::move(checkpoint.state);
                m_episodeStep = checkpoint.episodeSteps;
            } else if (event.type == EventType::Observed) {
                const NamedValue seen = event.observation();
                const Point reading{static_cast<double>(block.stepsBefore + steps.size()), seen.value.toDouble()};
                if (seen.name == gauge::reference) {
                    m_samples.reference.push_back(reading);
                } else if (seen.name == gauge::resident) {
                    m_samples.resident.push_back(reading);
                } else if (seen.name == gauge::waiting) {
                    m_samples.waiting.push_back(reading);
                }
            }
        }
        return steps;
    }

    void note(Stepper& stepper, CommandId command, bool ready)
    {
        const auto ask
            = [&](const Line& line) { return ready ? magnitudeOf(stepper.query(line).value_or(Value())) : NAN; };
        m_noted.clear();
        if (m_query != nullptr) {
            m_noted.push_back(ask(*m_query));
        }
        for (const Slot slot : m_slots) {
            const Value& value = stepper.variables()[slot];
            std::string& name = m_samples.measures[m_noted.size()];
            m_noted.push_back(ready ? magnitudeOf(value) : NAN);
            if (name.empty() && !std::isnan(m_noted.back())) {
                name = value.isNumber() ? m_agent.state[slot].name : "size(" + m_agent.state[slot].name + ")";
            }
        }
        const std::optional<Line>& to = m_agent.commands[command].timing.to;
        m_expected = to ? ask(*to) : NAN;
    }

    void keep(TimedStep step, double number)
    {
        if (step.nanoseconds == 0) {
            return;
        }
        CommandSamples& samples = m_samples.commands[step.command];
        samples.steps.push_back(number);
        samples.nanoseconds.push_back(step.nanoseconds);
        samples.drawn.push_back(step.drawn);
        m_episodeSteps[step.command].push_back(static_cast<float>(m_episodeStep));
        m_hasSeveralEpisodes = m_hasSeveralEpisodes || static_cast<double>(m_episodeStep) < number;
        for (std::size_t index = 0; index < m_noted.size(); ++index) {
            samples.measures[index].push_back(m_noted[index]);
        }
        if (m_agent.commands[step.command].timing.to) {
            samples.expected.push_back(m_expected);
        }
    }

    const Agent& m_agent;
    const Line* m_query;
    std::vector<Slot> m_slots;
    std::vector<float> m_noted;
    float m_expected = 0;
    std::uint64_t m_episodeStep = 0;
    /// By command. The measure of last resort, for an agent whose state holds only handles.
    std::vector<std::vector<float>> m_episodeSteps;
    bool m_hasSeveralEpisodes = false;
    TimeSamples m_samples;
};

} // namespace

std::vector<Point> CommandSamples::points(const std::vector<float>* x) const
{
    std::vector<Point> all(steps.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = {x != nullptr ? (*x)[index] : steps[index], nanoseconds[index]};
    }
    return all;
}

TimeSamples sampleTimes(const Agent& agent, std::span<const Block> blocks, const Line* query,
                        const std::atomic<bool>& cancelled)
{
    Sampler sampler(agent, query);
    for (const Block& block : blocks) {
        if (const Result<std::string> events = cancelled ? Result<std::string>() : unpackEvents(block.packed)) {
            sampler.add(block, *events);
        }
    }
    return sampler.finish();
}

double gaugeAt(std::span<const Point> readings, double step, double otherwise)
{
    const auto after = std::ranges::upper_bound(readings, step, {}, &Point::x);
    if (readings.empty()) {
        return otherwise;
    }
    return after == readings.begin() ? after->y : std::prev(after)->y;
}

double typicalGauge(std::span<const Point> readings, double otherwise)
{
    std::vector<double> values(readings.size());
    std::ranges::transform(readings, values.begin(), &Point::y);
    return values.empty() ? otherwise : median(values);
}

} // namespace covey
