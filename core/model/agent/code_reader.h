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

    /// Call it last: reports code that is valid only for a handle, in variables that can never hold one.
    void reportDeferredProblems();

private:
    struct PlacedProblem {
        DeferredProblem deferred;
        /// The span of the line that it is in.
        Span place;
    };

    Code read(const Json* field, const Rules& rules, Unit& unit);
    void checkDefinitions();
    void report(Problem problem, Span place);

    Agent& m_agent;
    FieldReader& m_fields;
    Environment m_environment;
    std::vector<PlacedProblem> m_deferred;
};

/// The agent's names, for compiling code against.
Environment environmentOf(const Agent& agent);

} // namespace covey
