#pragma once

#include "core/engine/explore/strategy.h"

namespace covey {

/// Reinforcement learning, for where the model cannot say what a command will enable. A state is the abstract state,
/// an action is a command, and the reward is new coverage, plus a little for what has seldom been tried.
/// It counts where each action has led, and improves the states' values by a few sweeps at each step.
///
/// When one command has led from one state to two, that state hides two, and is split by the step that led into it.
class Learner final : public Strategy {
public:
    /// Goes on from ExploreOptions::learned.
    explicit Learner(StrategyContext& context);

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    Message aim() const override;
    std::string learned() const override;

    /// It has covered something lately.
    bool isProductive() const { return m_steps < m_stepsAtDiscovery + m_stepsAtDiscovery / 2 + 20; }

    /// What its own work in the last episode is worth in steps. That is free until it has long covered nothing.
    std::uint64_t ownEffort() const { return m_steps > m_stepsAtDiscovery + 5000 ? m_updates / 32 : 0; }

private:
    static constexpr std::uint32_t none = IdTable::none;

    struct Outcome {
        std::uint32_t node = 0;
        std::uint32_t count = 0;
        /// Some pair of the action's command with one that is enabled there may be uncovered.
        bool rewarding = true;
    };
    struct Action {
        CommandId command = 0;
        std::uint32_t uses = 0;
        /// In this run, as against an earlier one.
        bool tried = false;
        float value = 0;
        std::vector<Outcome> outcomes;
    };
    struct Node {
        std::uint64_t key = 0;
        /// For a part of a split state, the whole.
        std::uint32_t whole = none;
        bool split = false;
        float value = 1;
        std::vector<Action> actions;
    };

    std::uint32_t nodeFor(std::uint64_t key, std::span<const CommandId> enabled, std::uint32_t whole);
    std::uint32_t wholeOf(std::uint32_t node) const { return m_nodes[node].whole != none ? m_nodes[node].whole : node; }
    std::uint32_t locate(std::span<const CommandId> enabled);
    void record(std::uint32_t from, std::uint32_t to);
    bool opensPair(CommandId command, const Node& node) const;
    float expectation(Action& action);
    void update(Node& node);
    bool load(std::string_view learned);

    std::vector<Node> m_nodes;
    IdTable m_ids;
    std::size_t m_nextSweep = 0;
    std::size_t m_splits = 0;
    std::size_t m_actions = 0;
    /// Of actions, in this episode.
    std::uint64_t m_updates = 0;
    std::uint32_t m_start = none;
    std::uint32_t m_node = none;
    std::size_t m_action = 0;
    std::uint64_t m_steps = 0;
    std::uint64_t m_episodeSteps = 0;
    std::uint64_t m_stepsAtDiscovery = 0;
    std::uint64_t m_discoveries = 0;
};

} // namespace covey
