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
        ++m_arrivals;
        m_model->forEachStart([&] { arrive(node, 0, true); });
    }
    const std::string from(m_states.at(node));
    const Choices& open = choices(node);
    for (std::size_t index = 0; index < open.commands.size(); ++index) {
        ++m_arrivals;
        m_model->forEachStep(from, open.commands[index],
                             [&] { arrive(node, open.commands[index], open.certain[index]); });
    }
    m_nodes[node].edgeCount = m_edges.size() - m_nodes[node].firstEdge;
}

void ModelGraph::arrive(NodeId from, CommandId command, bool certain)
{
    const NodeId to = m_states.insert(m_model->pack());
    if (to == m_nodes.size()) {
        m_nodes.push_back({.parent = from,
                           .parentEdge = static_cast<std::uint32_t>(m_edges.size()),
                           .certain = certain && isCertain(from)});
        m_lastArrivals.push_back(0);
        m_model->forgetUntracked();
        m_nodes[to].choices = findChoices();
        if (m_onNode) {
            m_onNode(to);
        }
    }
    if (std::exchange(m_lastArrivals[to], m_arrivals) != m_arrivals) {
        const DrawEnumerator& draws = m_model->draws();
        const auto count = static_cast<std::uint16_t>(std::min<std::size_t>(draws.choices().size(), UINT16_MAX));
        m_edges.push_back({to, command, static_cast<std::uint32_t>(m_draws.size()), count, certain});
        for (std::size_t index = 0; index < count; ++index) {
            const Value& value = draws.choices()[index].value;
            m_draws.push_back(
                {draws.siteOf(index), value.is(Kind::Bool) ? std::int64_t{value.asBool()} : value.asInt()});
        }
    }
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
