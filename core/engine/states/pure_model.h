#pragma once

#include "core/model/agent/agent.h"
#include "core/model/step/chooser.h"
#include "core/model/step/driver.h"

#include <functional>

namespace covey {

/// An agent without its target.
struct PureModel {
    /// Each line that needs the target only makes its draws, assigns a standIn(), and holds.
    std::shared_ptr<const Agent> agent;
    /// The assertions, invariants and goals among those lines, in the order of the text.
    std::vector<Line> skipped;
};

/// Refuses a suite, and any other agent that has nothing to search.
Result<> requireCommands(const Agent& agent);

/// Also refuses an agent whose next state or enabled commands depend on what the target gives.
Result<PureModel> pureModelOf(const Agent& agent);

/// Whether it is one of the lines that a pure model leaves out.
bool needsTarget(const Line& line);

/// Of the lines of one reset or step, in order: those that are wanted, and those that assign a local which they need.
std::vector<const Line*> sliceOfStep(const Agent& agent, std::initializer_list<const Code*> codes,
                                     const std::function<bool(const Code& code, const Line& line)>& isWanted);

/// Stands for whatever the target would give. It is a handle, so that the arguments of calls on it are evaluated.
Value standIn();
bool isStandIn(const Value& value);

/// For a StepFrame whose target is absent: `sut`, and the result of every call, is one value.
class TargetlessHost final : public Host {
public:
    TargetlessHost(Value result, Chooser& chooser)
        : m_result(std::move(result))
        , m_chooser(chooser)
    {
    }
    const Value& sut() override { return m_result; }
    Reply perform(const Request& request) override
    {
        return request.operation == Operation::Sleep ? Value() : m_result;
    }
    Value draw(const Draw& draw) override { return m_chooser.choose(draw); }
    void observe(std::string_view /*name*/, double /*number*/) override {}

private:
    Value m_result;
    Chooser& m_chooser;
};

/// For a Stepper on a pure model.
class AbsentTarget final : public Driver {
public:
    Value root() override { return standIn(); }
    Reply perform(const Request& /*request*/) override { return root(); }
    void sleep(double /*milliseconds*/) override {}
};

} // namespace covey
