#pragma once

#include "core/model/agent/agent.h"
#include "core/model/agent/field_reader.h"
#include "core/model/language/compiler.h"

namespace covey {

/// Compiles the fields of an agent that hold code, and places their problems in its text.
class CodeReader {
public:
    /// The agent's constants, definitions, state, modes and target are already read.
    CodeReader(Agent& agent, FieldReader& fields);

    /// Pure expressions.
    Code expressions(const Json* field, bool asserts = false);
    Code invariants(const Json* field);
    /// `ask_when` and `give_when`. Unless the agent has a `team` of its own, that is their first local.
    Code teamRule(const Json* field);
    Code afterwards(const Json* field);
    Procedure procedure(const Json* field, const Rules& rules);
    /// Its arrange, act, assert and adapt.
    void readSteps(const Json& object, Command& command);

    /// Once all is read: reports what can only be right for a handle, where no handle can be.
    void settleDoubts();

private:
    struct OpenDoubt {
        Doubt doubt;
        /// Of the line that raised it.
        Span place;
    };

    Code read(const Json* field, const Rules& rules, Unit& unit);
    void checkDefinitions();
    void report(Problem problem, Span place);

    Agent& m_agent;
    FieldReader& m_fields;
    Environment m_environment;
    std::vector<OpenDoubt> m_doubts;
};

/// The agent's names, for compiling code against.
Environment environmentOf(const Agent& agent);

} // namespace covey
