#include "core/engine/states/model_graph.h"

#include <algorithm>

namespace covey {

ModelGraph::ModelGraph(Model& model, const Agent& agent, std::function<void(NodeId)> onNode)
    : m_model(&model)
    , m_commands(agent.commands.size())
    , m_onNode(std::move(onNode))
    , m_nodes(1)
    , m_choices(1)
{
    m_ids.insert(0);
    m_choicesIds.insert(0);
}

void ModelGraph::expand(NodeId node)
{
    m_nodes[node].firstEdge = m_edges.size();
    if (node == origin) {
        ++m_arrivals;
        m_model->forEachStart([&] { arrive(node, 0, true); });
    }
    const std::string from = m_packed.substr(m_nodes[node].packedAt, m_nodes[node].packedSize);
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
    const std::string_view packed = m_model->pack();
    const NodeId to = m_ids.insert(std::hash<std::string_view>()(packed));
    if (to == m_nodes.size()) {
        m_nodes.push_back({.packedAt = m_packed.size(),
                           .packedSize = static_cast<std::uint32_t>(packed.size()),
                           .parent = from,
                           .parentEdge = static_cast<std::uint32_t>(m_edges.size()),
                           .certain = certain && isCertain(from)});
        m_packed += packed;
        m_model->settle();
        m_nodes[to].choices = findChoices();
        if (m_onNode) {
            m_onNode(to);
        }
    }
    if (std::exchange(m_nodes[to].lastArrival, m_arrivals) != m_arrivals) {
        const std::span<const PlannedDraw> draws
            = m_model->draws().first(std::min<std::size_t>(m_model->draws().size(), UINT16_MAX));
        m_edges.push_back({to, command, static_cast<std::uint32_t>(m_draws.size()),
                           static_cast<std::uint16_t>(draws.size()), certain});
        m_draws.insert(m_draws.end(), draws.begin(), draws.end());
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
    m_ids = {};
    std::string().swap(m_packed);
}

Plan ModelGraph::wayTo(NodeId node) const
{
    Plan plan;
    for (; node != origin; node = m_nodes[node].parent) {
        const Edge& edge = m_edges[m_nodes[node].parentEdge];
        std::vector<PlannedDraw> needed(draws(edge).begin(), draws(edge).end());
        if (m_nodes[node].parent == origin) {
            plan.resetDraws = std::move(needed);
        } else {
            plan.steps.push_back({edge.command, std::move(needed)});
        }
    }
    std::ranges::reverse(plan.steps);
    return plan;
}

} // namespace covey
