#include "core/engine/explore/learner.h"

#include <algorithm>

namespace covey {
namespace {

// Tuned on random models of 20 commands hidden in a target; the results vary little around these.
constexpr float discount = 0.85F;
constexpr float pairReward = 5;
constexpr float curiosity = 1 - discount;
constexpr std::size_t sweepsPerStep = 24;
constexpr std::uint32_t usesBeforeSplit = 4;

constexpr std::size_t mostNodes = 20'000;
/// Of all nodes together, and of those that one step sweeps.
constexpr std::size_t mostActions = 400'000;
constexpr std::size_t mostSweptActions = 1000;
constexpr std::size_t mostOutcomes = 8;
constexpr std::uint64_t learnedFormat = 1;

} // namespace

Learner::Learner(StrategyContext& context)
    : Strategy(context)
{
    if (!load(context.options.learned)) {
        m_nodes.clear();
        m_ids = {};
        m_actions = 0;
    }
}

void Learner::beginEpisode()
{
    m_node = none;
    m_episodeSteps = m_updates = 0;
    m_discoveries = coverage().discoveries();
}

std::uint32_t Learner::nodeFor(std::uint64_t key, std::span<const CommandId> enabled, std::uint32_t whole)
{
    const std::uint32_t id
        = m_nodes.size() < mostNodes && m_actions < mostActions ? m_ids.insert(key) : m_ids.find(key);
    if (id == m_nodes.size()) {
        Node& node = m_nodes.emplace_back(Node{key, whole});
        m_actions += enabled.size();
        std::ranges::transform(enabled, std::back_inserter(node.actions),
                               [](CommandId command) { return Action{command}; });
    }
    // What was learned under another `--skip` has other actions.
    return id != none && std::ranges::equal(m_nodes[id].actions, enabled, {}, &Action::command) ? id : none;
}

std::uint32_t Learner::locate(std::span<const CommandId> enabled)
{
    const std::uint64_t key = context().stateKey + enabled.size();
    const std::uint32_t whole = nodeFor(key, enabled, none);
    if (whole == none || !m_nodes[whole].split || m_node == none) {
        return whole;
    }
    const Node& from = m_nodes[wholeOf(m_node)];
    const std::uint32_t part = nodeFor(mix(mix(from.key + coverage().previous()) + key), enabled, whole);
    return part != none ? part : whole;
}

void Learner::record(std::uint32_t from, std::uint32_t to)
{
    Node& node = m_nodes[from];
    Action& action = node.actions[m_action];
    action.tried = true;
    auto outcome = std::ranges::find(action.outcomes, to, &Outcome::node);
    if (outcome == action.outcomes.end()) {
        // The rarest outcome makes room, and hands over its count.
        outcome = action.outcomes.size() < mostOutcomes
            ? action.outcomes.insert(outcome, Outcome())
            : std::ranges::min_element(action.outcomes, {}, &Outcome::count);
        *outcome = {to, outcome->count};
    }
    ++outcome->count;
    if (++action.uses >= usesBeforeSplit && node.whole == none && wholeOf(action.outcomes[0].node) != wholeOf(to)
        && !std::exchange(node.split, true)) {
        ++m_splits;
    }
}

bool Learner::opensPair(CommandId command, const Node& node) const
{
    return std::ranges::any_of(node.actions,
                               [&](const Action& next) { return !coverage().hasPair(command, next.command); });
}

float Learner::expectation(Action& action)
{
    float sum = 0;
    for (Outcome& outcome : action.outcomes) {
        outcome.rewarding = outcome.rewarding && opensPair(action.command, m_nodes[outcome.node]);
        sum += static_cast<float>(outcome.count) * (m_nodes[outcome.node].value + (outcome.rewarding ? pairReward : 0));
    }
    const auto uses = static_cast<float>(action.uses);
    const float variety
        = action.outcomes.size() > 1 ? static_cast<float>(action.outcomes.size()) / (uses + 1) : 1 / (uses * uses + 2);
    return discount * sum / uses + curiosity * (variety + (action.tried ? 0 : 0.5F));
}

void Learner::update(Node& node)
{
    node.value = 0;
    m_updates += node.actions.size();
    for (std::size_t index = 0; index < node.actions.size(); ++index) {
        Action& action = node.actions[index];
        if (action.uses > 0) {
            action.value = expectation(action);
        } else if (node.whole != none && m_nodes[node.whole].actions[index].uses > 0) {
            // A part of a split state goes by the whole until it has experience of its own.
            Action& inWhole = m_nodes[node.whole].actions[index];
            action.value = expectation(inWhole) + curiosity * (inWhole.outcomes.size() > 1 ? 0.5F : 0.15F);
        } else {
            action.value = 1;
        }
        node.value = std::max(node.value, action.value);
    }
}

std::optional<CommandId> Learner::pick(std::span<const CommandId> enabled)
{
    const std::uint32_t here = locate(enabled);
    if (m_node != none && here != none) {
        record(m_node, here);
        if (m_nodes[m_node].whole != none) {
            record(m_nodes[m_node].whole, here);
        }
        update(m_nodes[m_node]);
    }
    if (std::exchange(m_discoveries, coverage().discoveries()) != coverage().discoveries()) {
        m_stepsAtDiscovery = m_steps;
    }
    m_start = m_episodeSteps == 0 ? here : m_start;
    m_node = here;
    ++m_steps;
    // The other strategies need their turns.
    if (++m_episodeSteps > 40 + m_steps / 2 || (here == none && m_episodeSteps > 1)) {
        return std::nullopt;
    }
    if (here == none) {
        return enabled[random().below(enabled.size())];
    }
    for (std::size_t left = std::min({sweepsPerStep, m_nodes.size(), mostSweptActions / enabled.size()}); left > 0;
         --left) {
        update(m_nodes[m_nodes.size() - 1 - m_nextSweep++ % m_nodes.size()]);
    }
    Node& node = m_nodes[here];
    update(node);
    const CommandId previous = coverage().previous();
    const bool countsTriples = !coverage().counts().triples.empty() && coverage().beforePrevious() != none;
    float best = -1;
    for (std::size_t index = 0; index < node.actions.size(); ++index) {
        const Action& action = node.actions[index];
        const bool gains = (previous != none && !coverage().hasPair(previous, action.command))
            || (countsTriples && !coverage().hasTriple(coverage().beforePrevious(), previous, action.command));
        if (const float worth
            = action.value * (1 + 0.01F * static_cast<float>(random().unit())) + (gains ? 100 * pairReward : 0);
            worth > best) {
            best = worth;
            m_action = index;
        }
    }
    const bool startIsBetter = m_episodeSteps > 3 && m_start != none && discount * m_nodes[m_start].value > best;
    return startIsBetter ? std::nullopt : std::optional(node.actions[m_action].command);
}

Message Learner::aim() const
{
    return message("Learning where commands lead, since the model cannot say: %1 states so far, %2 of them split",
                   m_nodes.size(), m_splits);
}

std::string Learner::learned() const
{
    ByteWriter out;
    out.number(learnedFormat);
    out.number(m_nodes.size());
    for (const Node& node : m_nodes) {
        out.number(node.key);
        out.number(node.whole);
        out.byte(node.split ? 1 : 0);
        out.number(node.actions.size());
        for (const Action& action : node.actions) {
            out.number(action.command);
            out.number(action.outcomes.size());
            for (const Outcome& outcome : action.outcomes) {
                out.number(outcome.node);
                out.number(outcome.count);
            }
        }
    }
    return m_nodes.empty() ? "" : std::string(out.view());
}

/// False if the bytes are damaged. That is no error, since they only save time.
bool Learner::load(std::string_view learned)
{
    constexpr std::uint64_t greatestCount = 16;
    ByteReader in(learned);
    m_nodes.resize(in.number() == learnedFormat ? std::min(in.count(), mostNodes) : 0);
    bool sound = true;
    for (Node& node : m_nodes) {
        node = {in.number(), static_cast<std::uint32_t>(in.number()), in.byte() != 0};
        node.actions.resize(std::min(in.count(), commandLimit));
        for (Action& action : node.actions) {
            action.command = in.number();
            action.outcomes.resize(std::min(in.count(), mostOutcomes));
            for (Outcome& outcome : action.outcomes) {
                outcome = {static_cast<std::uint32_t>(in.number()),
                           static_cast<std::uint32_t>(std::clamp<std::uint64_t>(in.number(), 1, greatestCount))};
                action.uses += outcome.count;
                sound = sound && outcome.node < m_nodes.size();
            }
        }
        const std::uint32_t id = m_ids.insert(node.key);
        m_splits += node.split ? 1 : 0;
        m_actions += node.actions.size();
        sound = sound && &m_nodes[id] == &node
            && (node.whole == none || (node.whole < id && m_nodes[node.whole].actions.size() == node.actions.size()));
    }
    return sound && in.ok();
}

} // namespace covey
