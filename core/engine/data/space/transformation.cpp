#include "core/engine/data/schema/picking.h"
#include "core/engine/data/space/specification.h"
#include "core/model/language/compiler.h"

#include <algorithm>

namespace covey {

Result<Transformation> Transformation::compile(std::string name, const std::string& subjects,
                                               const std::vector<std::string>& statements, const InstanceSpace& space)
{
    const std::vector<std::string> variables = space.variables();
    Environment environment = environmentFor(variables, 1);
    environment.hasTarget = true;
    Transformation made;
    made.name = std::move(name);
    made.m_itSlot = static_cast<Slot>(variables.size());
    Unit unit{.mostLocals = static_cast<Slot>(statements.size())};
    for (std::size_t number = subjects.empty() ? 1 : 0; number <= statements.size(); ++number) {
        const Rules rules{
            .field = number == 0 ? "for" : "do", .statements = number > 0, .effects = true, .assignsState = true};
        Result<Line> line = compileLine(number == 0 ? subjects : statements[number - 1], rules, environment, unit);
        if (!line) {
            line.error().line = static_cast<int>(number);
            return fail(rewordedForInstances(line.error()));
        }
        made.m_slots = std::max({made.m_slots, line->slots, environment.firstLocal()});
        if (number == 0) {
            made.m_subjects = std::move(*line);
            environment.names.insert_or_assign("it", made.m_itSlot);
        } else {
            made.m_statements.push_back(std::move(*line));
        }
    }
    return made;
}

Result<std::optional<Instance>> Transformation::apply(const InstanceSpace& space, const Instance& instance,
                                                      Random& random) const
{
    const std::unique_ptr<InstanceHost> host = space.hostFor(instance, &random);
    std::vector<Value> slots(std::max(m_slots, m_itSlot + 1));
    Frame frame{.slots = slots.data(), .host = host.get()};
    slots[0] = host->variable(0);
    const auto run = [&](const Line& line) {
        for (const Slot slot : line.uses.slots) {
            slots[slot] = slot > 0 && slot < m_itSlot ? host->variable(slot) : slots[slot];
        }
        return line.evaluate(frame);
    };
    try {
        if (m_subjects) {
            const Value subjects = run(*m_subjects);
            if (!subjects.is(Kind::List)) {
                return fail(message("'%1' takes %2", "for", message("a list")));
            }
            if (subjects.asList().empty()) {
                return std::nullopt;
            }
            slots[m_itSlot] = pickFrom(subjects.asList(), random);
        }
        std::ranges::for_each(m_statements, run);
    } catch (const EvaluationError& error) {
        return fail(error.message);
    } catch (const RequestFailed& failed) {
        return fail(failed.fault.message);
    }
    return host->finish(slots[0]);
}

} // namespace covey
