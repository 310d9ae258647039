#include "core/engine/states/search_rules.h"

#include "core/engine/states/pure_model.h"
#include "core/model/step/quality.h"

namespace covey {

SearchRules::SearchRules(const Agent& agent, const CellLayout& layout, bool onlyBoundaries)
    : atBoundaries(onlyBoundaries)
{
    const auto askOfEach = [this](Question::Type type, const auto& things, const auto& applies) {
        for (std::uint32_t index = 0; index < things.size(); ++index) {
            if (applies(things[index])) {
                questions.push_back({type, index});
            }
        }
        return questions.size();
    };
    const auto always = [](const auto&) { return true; };
    askOfEach(Question::Type::Invariant, agent.invariants,
              [](const Line& line) { return !line.uses.draws && !needsTarget(line); });
    askOfEach(Question::Type::InTime, agent.commitments, always);
    firstCommand = askOfEach(Question::Type::WithinLimit, agent.goals, isQuality);
    firstGoal = askOfEach(Question::Type::Enabled, agent.commands, always);
    firstCommitment = askOfEach(Question::Type::Reached, agent.goals,
                                [](const Goal& goal) { return goal.type == Goal::Type::Reach; });
    askOfEach(Question::Type::Settled, agent.commitments, always);

    const ModelStep step(agent);
    FootprintReader reader(agent, layout);
    std::ranges::transform(questions, std::back_inserter(ofQuestion),
                           [&](Question question) { return reader.read(step.needsOf(question)); });
    for (CommandId command = 0; command <= step.reset(); ++command) {
        ofStep.push_back(command == step.reset() ? reader.everything() : reader.read(step.needsOf(command)));
    }
}

} // namespace covey
