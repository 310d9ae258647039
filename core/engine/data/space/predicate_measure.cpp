#include "core/engine/data/space/predicate_term.h"
#include "core/model/language/call.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

using Term = Predicate::Term;

/// Brings any gap into (0, 1), and keeps wide ones apart.
double squashed(double gap)
{
    const double magnitude = std::log1p(std::isnan(gap) ? 1 : std::min(gap, 1e300)) + 0.001;
    return magnitude / (magnitude + 1);
}

bool relationHolds(const Value& left, std::string_view symbol, const Value& right)
{
    if (symbol == "==" || symbol == "!=") {
        return (left == right) == (symbol == "==");
    }
    const std::partial_ordering order = compare(left, right);
    return (symbol[0] == '<' ? order < 0 : order > 0) || (symbol.size() == 2 && order == 0);
}

double gapBetween(const Value& left, std::string_view symbol, const Value& right)
{
    if (left.isNumber() && right.isNumber()) {
        return std::abs(left.toDouble() - right.toDouble()) + (symbol.size() == 1 || symbol == "!=" ? 1 : 0);
    }
    return 1;
}

class Measurement {
public:
    Measurement(InstanceHost& host, Value* slots)
        : m_host(host)
        , m_frame{.slots = slots, .host = &host}
    {
    }

    /// Leaves in the host only the reads that made it miss.
    double distance(const Term& term)
    {
        const std::size_t mark = m_host.reads.size();
        double result = term.worst;
        try {
            result = measure(term);
        } catch (const EvaluationError& problem) {
            error = problem.message;
        }
        if (result == 0) {
            m_host.reads.resize(mark);
        }
        return result;
    }

    Message error;

private:
    /// Keeps the least distance of several, and the reads of that one alone.
    struct Nearest {
        std::size_t mark;
        double distance;
        std::size_t kept = 0;

        void offer(double other, std::vector<FeatureRead>& reads)
        {
            const auto end = reads.begin() + static_cast<std::ptrdiff_t>(mark + kept);
            if (other < distance || kept == 0) {
                reads.erase(reads.begin() + static_cast<std::ptrdiff_t>(mark), end);
                kept = reads.size() - mark;
            } else {
                reads.erase(end, reads.end());
            }
            distance = std::min(distance, other);
        }
    };

    Value evaluate(const Line& line)
    {
        std::ranges::for_each(line.uses.slots, [this](Slot slot) { m_host.noteVariable(slot); });
        return line.node->evaluate(m_frame);
    }

    /// Calls `visit` with each item in the loop's variable, while it gives true.
    void forEachItem(const Term& term, const Value& range, const std::function<bool()>& visit)
    {
        if (!range.is(Kind::List) && !range.is(Kind::Map)) {
            throw EvaluationError{message("a macro takes a list or a map, not %1", kindName(range.kind()))};
        }
        for (std::size_t index = 0; index < partCount(range); ++index) {
            spend(m_frame, 5, {});
            m_frame.slots[term.slot] = range.is(Kind::List) ? range.asList()[index] : range.asMap().begin()[index].key;
            if (!visit()) {
                return;
            }
        }
    }

    double measure(const Term& term)
    {
        if (term.type == Term::Type::Every) {
            const double left = distance(term.parts[0]);
            return left + distance(term.parts[1]);
        }
        const Value first = term.lines.empty() ? Value() : evaluate(term.lines[0]);
        Nearest nearest{m_host.reads.size(), term.worst};
        const auto offer = [&](const Term& part) {
            nearest.offer(distance(part), m_host.reads);
            return nearest.distance > 0;
        };
        switch (term.type) {
        case Term::Type::Compare: {
            const Value second = evaluate(term.lines[1]);
            return relationHolds(first, term.symbol, second) ? 0 : squashed(gapBetween(first, term.symbol, second));
        }
        case Term::Type::Some: std::ranges::all_of(term.parts, offer); return nearest.distance;
        case Term::Type::ForSome:
            forEachItem(term, first, [&] { return offer(term.parts[0]); });
            return nearest.distance;
        case Term::Type::ForEvery: {
            double sum = 0;
            forEachItem(term, first, [&] { return (sum += distance(term.parts[0])) >= 0; });
            return term.worst * sum / (sum + term.worst);
        }
        case Term::Type::Tally: return measureTally(term, first);
        default: break;
        }
        if (!first.is(Kind::Bool)) {
            throw EvaluationError{message("a specification must give true or false, not %1", kindName(first.kind()))};
        }
        return first.asBool() == term.symbol.empty() ? 0 : squashed(1);
    }

    double measureTally(const Term& term, const Value& range)
    {
        const Value bound = evaluate(term.lines[1]);
        std::int64_t count = 0;
        const std::size_t mark = m_host.reads.size();
        forEachItem(term, range, [&] {
            const bool passes = distance(term.parts[0]) == 0;
            if (!passes && distance(term.parts[1]) > 0) {
                throw EvaluationError{error};
            }
            count += passes ? 1 : 0;
            return true;
        });
        if (relationHolds(Value::integer(count), term.symbol, bound)) {
            return 0;
        }
        m_host.reads.resize(mark);
        const bool needsMore
            = term.symbol[0] == '>' || (term.symbol[0] != '<' && compare(Value::integer(count), bound) <= 0);
        const Term& change = term.parts[needsMore ? 0 : 1];
        Nearest nearest{mark, change.worst + 1};
        forEachItem(term, range, [&] {
            if (const double item = distance(change); item > 0) {
                nearest.offer(item, m_host.reads);
            }
            return true;
        });
        const double gap = std::max(gapBetween(Value::integer(count), term.symbol, bound), 1.0);
        return squashed(gap - 1 + nearest.distance / (change.worst + 2));
    }

    InstanceHost& m_host;
    Frame m_frame;
};

} // namespace

Closeness Predicate::measure(InstanceHost& host, bool wanted) const
{
    std::vector<Value> slots(m_slots);
    std::ranges::for_each(m_variables, [&](Slot slot) { slots[slot] = host.variable(slot); });
    host.reads.clear();
    const Term& term = *m_terms[wanted ? 1 : 0];
    Measurement measurement(host, slots.data());
    try {
        const double distance = measurement.distance(term);
        return {distance, host.reads, std::move(measurement.error)};
    } catch (const RequestFailed& failed) {
        return {term.worst, {}, failed.fault.message};
    }
}

} // namespace covey
