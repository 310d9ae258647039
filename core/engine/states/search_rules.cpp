#include "core/engine/states/search_rules.h"

#include "core/engine/states/pure_model.h"
#include "core/model/step/quality.h"

namespace covey {
namespace {

Footprint footprintOfStep(const Agent& agent, const Command& command, std::span<const Line* const> drawingInvariants,
                          FootprintReader& reader)
{
    for (const Code* code : {&command.arrange, &command.act, &command.assertions, &command.adapt}) {
        reader.add(*code);
    }
    for (const Line* invariant : drawingInvariants) {
        reader.add({invariant, 1});
    }
    if (command.to) {
        reader.add(agent.modes[*command.to].assertions.code);
        reader.addSlot(agent.modeSlot());
    }
    for (std::size_t index = 0; const Commitment& commitment : agent.commitments) {
        reader.add(commitment.when);
        reader.add(commitment.then);
        reader.add(commitment.unless);
        reader.addSlot(clockSlot(agent, index++));
    }
    return reader.take();
}

Footprint footprintOfQuestion(const Agent& agent, Question question, FootprintReader& reader)
{
    const std::uint32_t index = question.index;
    switch (question.type) {
    case Question::Type::Invariant: reader.add({&agent.invariants[index], 1}); break;
    case Question::Type::InTime:
    case Question::Type::Settled: reader.addSlot(clockSlot(agent, index)); break;
    case Question::Type::Reached:
    case Question::Type::WithinLimit: reader.add(agent.goals[index].expression); break;
    case Question::Type::Enabled:
        reader.add(agent.commands[index].condition);
        if (!agent.commands[index].from.empty()) {
            reader.addSlot(agent.modeSlot());
        }
    }
    return reader.take();
}

} // namespace

SearchRules::SearchRules(const Agent& agent, const CellLayout& layout, DrawLimit limit)
    : drawLimit(limit)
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
    firstCommand = askOfEach(Question::Type::Invariant, agent.invariants,
                             [](const Line& line) { return !line.uses.draws && !needsTarget(line); });
    firstInTime = askOfEach(Question::Type::Enabled, agent.commands, always);
    firstSettled = askOfEach(Question::Type::InTime, agent.commitments, always);
    firstLimit = askOfEach(Question::Type::Settled, agent.commitments, always);
    firstGoal = askOfEach(Question::Type::WithinLimit, agent.goals, isQuality);
    askOfEach(Question::Type::Reached, agent.goals, [](const Goal& goal) { return goal.type == Goal::Type::Reach; });
    for (const Line& invariant : agent.invariants) {
        if (invariant.uses.draws) {
            drawingInvariants.push_back(&invariant);
        }
    }

    FootprintReader reader(agent, layout);
    for (const Question question : questions) {
        ofQuestion.push_back(footprintOfQuestion(agent, question, reader));
    }
    for (const Command& command : agent.commands) {
        ofStep.push_back(footprintOfStep(agent, command, drawingInvariants, reader));
    }
    for (Slot slot = 0; slot < layout.shapes().size(); ++slot) {
        reader.addSlot(slot);
    }
    ofStep.push_back(reader.take());
}

} // namespace covey
