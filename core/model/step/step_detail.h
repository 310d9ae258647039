#pragma once

#include "core/model/trace/model_state.h"
#include "core/model/trace/trace.h"

namespace covey {

enum class Phase : std::uint8_t { Reset, Arrange, Act, Assert, Adapt, Invariant, Teardown };

/// A draw with what was asked for, so that it can be edited or shrunk.
struct DrawDetail {
    std::uint32_t site = 0;
    /// As in Draw; doubles for DrawKind::Double.
    Value low;
    Value high;
    /// Null if there are none.
    Value options;
    Choice choice;
};

struct CallDetail {
    Operation operation = Operation::Call;
    Value receiver;
    std::string name;
    std::vector<Value> arguments;
    /// Null if there are none.
    Value keywords;
    /// The index of the line in StepDetail::lines that made it.
    std::uint32_t line = 0;
    Value result;
    std::optional<Fault> fault;

    /// `<deque>.append(5)`
    std::string text() const;
};

struct LineDetail {
    Phase phase = Phase::Act;
    std::string source;
    /// The variable that it assigned, if any.
    std::string variable;
    /// That variable's new value, or else the expression's.
    Value value;
    bool passed = true;
};

/// "x = 3", cut at about `limit` characters. What `attempt` gave is told in short: "r = ok 3", "r = threw Full".
std::string localText(const NamedValue& local, std::size_t limit);

/// All that happened in a reset, a step or a teardown. Its handles are recorded ones.
struct StepDetail {
    enum class Type : std::uint8_t { Reset, Step, Teardown };

    Type type = Type::Step;
    /// Counts from 1 across the run or the trace. A reset or a teardown has the number of the step before it.
    std::uint64_t number = 0;
    std::uint64_t episode = 0;
    CommandId command = 0;
    std::vector<DrawDetail> draws;
    std::vector<LineDetail> lines;
    std::vector<CallDetail> calls;
    std::vector<NamedValue> locals;
    double nanoseconds = 0;
    bool passed = true;
    /// Afterwards.
    ModelState state;
    std::vector<CommandId> enabled;
    /// What the target wrote meanwhile. Known only in a replay, and in a run that is paused or slowed.
    std::string output;
};

} // namespace covey
