#include "core/engine/explore/strategy.h"

#include <algorithm>

namespace covey {
namespace {

/// A walk by the commands' weights, which resets with the same small chance at each step.
class RandomStrategy final : public Strategy {
public:
    using Strategy::Strategy;

    void beginEpisode() override {}
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override
    {
        constexpr std::uint64_t meanEpisodeSteps = 100;
        if (coverage().previous() != IdTable::none && random().below(meanEpisodeSteps) == 0) {
            return std::nullopt;
        }
        return pickByWeight(enabled, m_weights, random());
    }
    Message aim() const override { return message("Walking at random"); }

private:
    std::vector<float> m_weights = weightsOf(agent());
};

} // namespace

CommandId pickByWeight(std::span<const CommandId> enabled, std::span<const float> weights, Random& random)
{
    float total = 0;
    for (const CommandId command : enabled) {
        total += weights[command];
    }
    if (total <= 0) {
        return enabled[random.below(enabled.size())];
    }
    // Counting, since a branch here would be mispredicted at every step.
    const float roll = static_cast<float>(random.bits() >> 41) * 0x1p-23F * total;
    float sum = 0;
    std::size_t index = 0;
    for (const CommandId command : enabled.first(enabled.size() - 1)) {
        sum += weights[command];
        index += sum <= roll ? 1 : 0;
    }
    return enabled[index];
}

std::vector<float> weightsOf(const Agent& agent)
{
    static constexpr double heaviest = 1e20;
    std::vector<float> weights(agent.commands.size());
    std::ranges::transform(agent.commands, weights.begin(), [](const Command& command) {
        return static_cast<float>(std::min(command.weight, heaviest));
    });
    return weights;
}

std::unique_ptr<Strategy> makeRandomStrategy(StrategyContext& context)
{
    return std::make_unique<RandomStrategy>(context);
}

} // namespace covey
