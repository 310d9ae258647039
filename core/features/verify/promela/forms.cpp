#include "core/features/verify/promela/forms.h"

#include "core/engine/explore/strategy.h"
#include "core/engine/states/check_model.h"
#include "core/engine/states/state_space.h"
#include "core/engine/states/state_text.h"
#include "core/model/step/trace_player.h"

namespace covey::promela {
namespace {

constexpr std::uint64_t sampledStates = 250'000;
constexpr std::uint64_t sampledTransitions = 5'000'000;
constexpr std::uint64_t sampledBytes = std::uint64_t{128} << 20;
constexpr int walks = 200;
constexpr int stepsOfWalk = 400;

/// Notes what an assignment leaves in its variable, which may be gone again by the end of the step.
class WatchedAssignment final : public Node {
public:
    WatchedAssignment(const Line& line, std::function<void(const Value&)> note)
        : Node(line.node->span())
        , m_assignment(line.node)
        , m_slot(*line.assigns)
        , m_note(std::move(note))
    {
    }

    Value evaluate(Frame& frame) const override
    {
        Value result = m_assignment->evaluate(frame);
        m_note(frame.slots[m_slot]);
        return result;
    }

private:
    std::shared_ptr<const Node> m_assignment;
    Slot m_slot;
    std::function<void(const Value&)> m_note;
};

class FormSampler {
public:
    explicit FormSampler(const Agent& pureAgent)
        : m_agent(pureAgent)
        , m_forms{std::vector<Form>(pureAgent.state.size())}
    {
        watch(m_agent.reset.code);
        for (Command& command : m_agent.commands) {
            watch(command.arrange), watch(command.act), watch(command.assertions), watch(command.adapt);
        }
    }

    SampledForms sample() &&
    {
        for (std::size_t slot = 0; slot < m_forms.state.size(); ++slot) {
            // A null that the reset replaces is no value of the variable.
            if (const Value& initial = m_agent.state[slot].value; !initial.isNull()) {
                addTo(slot, initial);
            }
        }
        const ModelCheck check = checkModel(m_agent,
                                            {.scope = {.memoryBytes = sampledBytes, .keepGoing = true},
                                             .threads = 1,
                                             .mostStates = sampledStates,
                                             .mostTransitions = sampledTransitions,
                                             .isStopped = [this] { return m_isTooLarge; }});
        for (StateNumber start = 0; start < check.space->size() && check.space->store.parent(start) == noState;
             ++start) {
            for (std::size_t slot = 0; const Value& value : check.space->stateAt(start).variables) {
                addTo(slot++, value);
            }
        }
        if (!check.counterexamples.empty()) {
            refuseIfOutOfOrder(check.counterexamples.front());
        }
        m_forms.isComplete = check.statistics.bound == Bound::None;
        if (!m_forms.isComplete) {
            walk();
        }
        return std::move(m_forms);
    }

private:
    void addTo(std::size_t slot, const Value& value) { m_isTooLarge = !m_forms.state[slot].add(value) || m_isTooLarge; }

    void watch(Code& code)
    {
        for (Line& line : code) {
            if (!line.assigns || needsTarget(line)) {
                continue;
            }
            if (*line.assigns < m_agent.modeSlot()) {
                line.node = std::make_shared<WatchedAssignment>(
                    line, std::bind_front(&FormSampler::addTo, this, *line.assigns));
            } else if (!line.overwrites) {
                line.node = std::make_shared<WatchedAssignment>(
                    line, std::bind_front(&Form::add, &m_forms.locals[line.place.offset]));
            }
        }
    }

    /// Each favours other commands, so that some fill what others drain.
    void walk()
    {
        Random random(1);
        AbsentTarget target;
        Stepper stepper(m_agent, &target);
        ValueSource values(random, m_agent.drawSites.size());
        std::vector<float> weights(m_agent.commands.size());
        for (int walk = 0; walk < walks && !m_isTooLarge; ++walk) {
            std::ranges::generate(weights, [&] { return random.chance(0.5) ? 1.0F : 0.01F; });
            values.beginEpisode();
            bool passed = stepper.reset(values);
            for (int step = 0; passed && step < stepsOfWalk && !stepper.enabled().empty(); ++step) {
                passed = stepper.step(pickByWeight(stepper.enabled(), weights, random), values);
            }
        }
    }

    void refuseIfOutOfOrder(const Trace& trace) const
    {
        AbsentTarget target;
        Stepper stepper(m_agent, &target);
        const bool passed = TracePlayer(stepper, trace).play(stepper);
        if (const Failure& failure = stepper.failure(); !passed && failure.kind == FailureKind::OutOfOrder) {
            throw located({message("the model has an error after %n step(s): %1", trace.steps.size(), failure.message),
                           failure.place},
                          m_agent.source.file, m_agent.source.text);
        }
    }

    Agent m_agent;
    SampledForms m_forms;
    /// It cannot be exported, so there is no need to go on.
    bool m_isTooLarge = false;
};

} // namespace

bool Form::add(const Value& value)
{
    kinds.insert(value.kind());
    ++samples;
    range = value.is(Kind::Int) ? hullOf(range, Interval::of(value.asInt())) : range;
    const std::size_t size = itemCount(value);
    leastSize = std::min(leastSize, size);
    mostSize = std::max(mostSize, size);
    if (mostSize > mostItems || kinds.size() > 1 || size == 0) {
        return mostSize <= mostItems;
    }
    bool fits = true;
    if (value.is(Kind::List)) {
        items.resize(1);
        std::ranges::for_each(value.asList(), [&](const Value& item) { fits = items[0].add(item) && fits; });
        return fits;
    }
    std::size_t previous = 0;
    for (const auto& [key, item] : value.asMap()) {
        const std::size_t position = std::ranges::find(keys, key) - keys.begin();
        if (position == keys.size()) {
            keys.push_back(key);
            items.emplace_back();
        }
        isReordered = isReordered || position < previous;
        previous = position;
        fits = items[position].add(item) && fits;
    }
    mostSize = std::max(mostSize, keys.size());
    return fits && mostSize <= mostItems;
}

SampledForms sampleForms(const Agent& pureAgent)
{
    return FormSampler(pureAgent).sample();
}

} // namespace covey::promela
