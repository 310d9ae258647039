#include "core/engine/states/model_graph.h"

#include <algorithm>

namespace covey {

ModelGraph::ModelGraph(AbstractModel& model, const Agent& agent, std::function<void(NodeId)> onNode)
    : m_model(&model)
    , m_commands(agent.commands.size())
    , m_onNode(std::move(onNode))
    , m_nodes(1)
    , m_choices(1)
{
    m_states.insert("");
    m_choicesIds.insert(0);
}

void ModelGraph::expand(NodeId node)
{
    m_nodes[node].firstEdge = m_edges.size();
    if (node == origin) {
        ++m_steps;
        m_model->forEachStart([&] { noteOutcome(node, 0, true); });
    }
    const std::string from(m_states.at(node));
    const Choices& open = choices(node);
    for (std::size_t index = 0; index < open.commands.size(); ++index) {
        ++m_steps;
        m_model->forEachStep(from, open.commands[index],
                             [&] { noteOutcome(node, open.commands[index], open.certain[index]); });
    }
    addOutcomes(node);
    m_nodes[node].edgeCount = m_edges.size() - m_nodes[node].firstEdge;
}

void ModelGraph::noteOutcome(NodeId from, CommandId command, bool certain)
{
    constexpr std::size_t lookedUpAtOnce = 32;
    const std::string_view packed = m_model->pack();
    const DrawEnumerator& draws = m_model->draws();
    const auto count = static_cast<std::uint16_t>(std::min<std::size_t>(draws.choices().size(), UINT16_MAX));
    const Edge edge{0, command, static_cast<std::uint32_t>(m_outcomeDraws.size()), count, certain};
    m_outcomes.push_back({edge, m_steps, StringTable::hashOf(packed), packed.size()});
    m_states.prefetchSlot(m_outcomes.back().hash);
    m_outcomeStates.raw(packed);
    for (std::size_t index = 0; index < count; ++index) {
        const Value& value = draws.choices()[index].value;
        m_outcomeDraws.push_back(
            {draws.siteOf(index), value.is(Kind::Bool) ? std::int64_t{value.asBool()} : value.asInt()});
    }
    if (m_outcomes.size() == lookedUpAtOnce) {
        addOutcomes(from);
    }
}

void ModelGraph::addOutcomes(NodeId from)
{
    std::ranges::for_each(m_outcomes, [this](const Outcome& outcome) { m_states.prefetchText(outcome.hash); });
    std::string_view states = m_outcomeStates.view();
    for (const auto& [edge, step, hash, packedSize] : m_outcomes) {
        const std::string_view packed = states.substr(0, packedSize);
        states.remove_prefix(packedSize);
        const NodeId to = m_states.insert(packed, hash);
        if (to == m_nodes.size()) {
            m_model->load(packed);
            m_nodes.push_back({.choices = findChoices(),
                               .parent = from,
                               .parentEdge = static_cast<std::uint32_t>(m_edges.size()),
                               .certain = edge.certain && isCertain(from)});
            m_lastArrivals.push_back(0);
            if (m_onNode) {
                m_onNode(to);
            }
        }
        if (std::exchange(m_lastArrivals[to], step) != step) {
            // Copied first and then changed, since copying what was just changed stalls the processor.
            Edge& added = m_edges.emplace_back(edge);
            added.to = to;
            added.firstDraw = m_draws.size();
            std::copy_n(m_outcomeDraws.begin() + edge.firstDraw, edge.drawCount, std::back_inserter(m_draws));
        }
    }
    m_outcomes.clear();
    m_outcomeStates.truncate();
    m_outcomeDraws.clear();
}

std::uint32_t ModelGraph::findChoices()
{
    m_found.commands.clear();
    m_found.certain.clear();
    std::uint64_t key = 1;
    for (CommandId command = 0; command < m_commands; ++command) {
        if (const Truth enabled = m_model->isEnabled(command); enabled != Truth::False) {
            m_found.commands.push_back(command);
            m_found.certain.push_back(enabled == Truth::True);
            m_uncertain = m_uncertain || enabled == Truth::Maybe;
            key = mix(key + 4 * command + static_cast<std::uint64_t>(enabled));
        }
    }
    const std::uint32_t id = m_choicesIds.insert(key);
    if (id == m_choices.size()) {
        m_choices.push_back(m_found);
    }
    return id;
}

void ModelGraph::freeze()
{
    m_model = nullptr;
    m_onNode = {};
    m_states = {};
}

Plan ModelGraph::wayTo(NodeId node) const
{
    std::vector<Edge> way;
    for (; node != origin; node = m_nodes[node].parent) {
        way.push_back(m_edges[m_nodes[node].parentEdge]);
    }
    std::ranges::reverse(way);
    return planOf(way);
}

Plan ModelGraph::planOf(std::span<const Edge> way) const
{
    Plan plan;
    for (const Edge& edge : way) {
        std::vector<PlannedDraw> needed(draws(edge).begin(), draws(edge).end());
        if (&edge == way.data()) {
            plan.resetDraws = std::move(needed);
        } else {
            plan.steps.push_back({edge.command, std::move(needed)});
        }
    }
    return plan;
}

} // namespace covey
