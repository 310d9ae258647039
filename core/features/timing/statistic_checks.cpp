#include "core/features/timing/statistic_checks.h"

#include "core/model/language/comments.h"
#include "core/model/value/value_text.h"
#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t observedNameLimit = 1000;

class StatisticsHost final : public Host {
public:
    StatisticsHost(const Agent& agent, const CoverageCounts& counts, const Observations& observed)
        : m_agent(agent)
        , m_counts(counts)
        , m_observed(observed)
    {
    }

    const Value& sut() override { return m_nothing; }
    Reply perform(const Request& /*request*/) override
    {
        return misuse(message("'afterwards' cannot call the target"));
    }
    Value draw(const Draw& /*draw*/) override { return {}; }
    void observe(std::string_view /*name*/, double /*number*/) override {}

    Reply measured(std::string_view function, std::string_view name) override
    {
        std::vector<Value> items;
        if (function == "observed") {
            std::ranges::transform(m_observed.named(name), std::back_inserter(items), Value::real);
            return Value::list(std::move(items));
        }
        const std::optional<CommandId> command = m_agent.findCommand(name);
        if (!command) {
            return misuse(message("there is no command '%1'", name));
        }
        if (function == "count") {
            return Value::integer(static_cast<std::int64_t>(m_counts.commands[*command]));
        }
        const TimeHistogram& times = m_counts.times[*command];
        const double kept = std::min(1.0, static_cast<double>(measuredListLimit) / static_cast<double>(times.total));
        std::uint64_t below = 0;
        for (std::uint32_t bucket = 0; bucket < times.counts.size(); ++bucket) {
            below += times.counts[bucket];
            // The slowest time is always in the list, even in a sample.
            const bool slowest = below == times.total && times.counts[bucket] > 0;
            const auto size = static_cast<std::size_t>(static_cast<double>(below) * kept);
            items.resize(std::max(size, items.size() + (slowest ? 1 : 0)),
                         Value::real(bucketNanoseconds(bucket) / 1e6));
        }
        return Value::list(std::move(items));
    }

private:
    const Agent& m_agent;
    const CoverageCounts& m_counts;
    const Observations& m_observed;
    Value m_nothing;
};

} // namespace

void Observations::add(const Block& block)
{
    const std::string events = unpackEvents(block.packed).value_or("");
    JournalReader reader(events);
    for (Event event; reader.next(event);) {
        if (event.type != EventType::Observed) {
            continue;
        }
        const NamedValue seen = event.observation();
        if (m_series.size() >= observedNameLimit && !m_series.contains(seen.name)) {
            continue;
        }
        Series& series = m_series[seen.name];
        if (++series.seen <= measuredListLimit) {
            series.values.push_back(seen.value.toDouble());
        } else if (const std::uint64_t place = m_random.below(series.seen); place < measuredListLimit) {
            series.values[place] = seen.value.toDouble();
        }
    }
}

std::span<const double> Observations::named(std::string_view name) const
{
    const auto found = m_series.find(name);
    return found == m_series.end() ? std::span<const double>() : found->second.values;
}

Result<std::vector<Failure>> checkStatistics(const Agent& agent, const CoverageCounts& counts,
                                             const Observations& observed)
{
    StatisticsHost run(agent, counts, observed);
    std::vector<Value> slots(agent.slots);
    std::ranges::transform(agent.state, slots.begin(), &NamedValue::value);
    std::vector<Failure> failures;
    for (const Line& line : agent.afterwards) {
        Comparison last;
        Frame frame{.slots = slots.data(), .host = &run, .lastComparison = &last};
        try {
            if (!line.test(frame)) {
                const std::string found = last.instead == nullptr
                    ? ""
                    : ": " + toDisplay(last.left, 60) + " " + last.instead + " " + toDisplay(last.right, 60);
                failures.push_back({.kind = FailureKind::Statistic,
                                    .message = withoutComments(line.source) + found,
                                    .cause = withoutComments(line.source),
                                    .place = line.place});
            }
        } catch (const EvaluationError& error) {
            return fail(agent.problemAt(line, error.span, error.message));
        } catch (const RequestFailed& error) {
            return fail(agent.problemAt(line, error.span, error.fault.message));
        }
    }
    return failures;
}

} // namespace covey
