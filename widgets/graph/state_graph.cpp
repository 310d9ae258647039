#include "widgets/graph/state_graph.h"

#include "core/results/named_states.h"
#include "widgets/common/words.h"

namespace covey {
namespace {

constexpr int pulseMilliseconds = 420;

} // namespace

StateGraph::StateGraph()
    : GraphView(tr("State machine"), {.largestFit = 1.25})
{
    setMinimumSize(160, 100);
    m_clock.start();
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(320);
    m_glide.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        m_picture.setProgress(progress.toDouble());
        glideFrom(m_glideStart, progress.toDouble());
    });
    connect(&m_glide, &QVariantAnimation::finished, this, [this] { layOut(false); });
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        std::erase_if(m_pulses,
                      [&](const Pulse& pulse) { return m_clock.elapsed() - pulse.startedAt > pulseMilliseconds; });
        if (m_pulses.empty()) {
            m_frames.stop();
        }
        viewport()->update();
    });
}

void StateGraph::setAgent(std::shared_ptr<const Agent> agent)
{
    m_agent = std::move(agent);
    m_counts = {};
    m_idOf.clear();
    m_state = m_previous = std::nullopt;
    m_command.reset();
    m_shown.clear();
    setLearned(m_isLearned);
}

void StateGraph::setLearned(bool learned)
{
    m_isLearned = learned;
    m_layouter.cancel();
    m_glide.stop();
    m_picture = {};
    m_laidOut = {};
    m_pulses.clear();
    showAll();
    rebuild();
}

void StateGraph::setCounts(const CoverageCounts& counts)
{
    NamedStates named = namedStatesOf(counts);
    m_counts = std::move(named.counts);
    m_idOf = std::move(named.idOf);
    rebuild();
}

void StateGraph::setCurrent(std::optional<StateId> state, std::optional<CommandId> command, bool failed)
{
    m_previous = std::exchange(m_state, state);
    m_command = command;
    m_hasFailed = failed;
    if (const int edge = edgeTaken(); edge >= 0 && m_pulses.size() < 12) {
        m_pulses.push_back({machine().keyOf(machine().edges[edge]), m_clock.elapsed()});
        m_frames.start();
    }
    if (m_shown.size() < m_counts.states.size()) {
        m_afterRest.start();
    }
    viewport()->update();
}

void StateGraph::rebuild()
{
    if (!m_agent) {
        return;
    }
    // The busiest states are chosen again only after eight times as many steps, so that the picture comes to rest.
    const std::vector<StateId> worthwhile = statesWorthShowing(m_counts);
    if (worthwhile.size() == m_counts.states.size() || m_shown.empty() || m_shown.back() >= m_counts.states.size()
        || m_counts.steps > 8 * m_shownSince) {
        m_shown = worthwhile;
        m_shownSince = m_counts.steps;
    }
    std::vector<StateId> ids = m_shown;
    for (const auto& pinned : {drawnId(m_state), drawnId(m_previous)}) {
        if (pinned && !m_afterRest.isActive() && !std::ranges::binary_search(ids, *pinned)) {
            ids.insert(std::ranges::lower_bound(ids, *pinned), *pinned);
        }
    }
    const bool showsModes = !m_isLearned && !m_agent->modes.empty();
    m_picture.setMachine(showsModes ? drawnMachine(*m_agent, m_counts) : learnedMachine(*m_agent, m_counts, ids));
    setAccessibleDescription(machine().summary);
    layOut(false);
    redraw();
}

void StateGraph::layOut(bool evenIfUnchanged)
{
    const MachinePicture::LayoutRequest request = m_picture.layoutRequest();
    if (m_layouter.isBusy() || isEmpty() || (request == m_laidOut && !evenIfUnchanged)) {
        return;
    }
    if (std::ranges::all_of(machine().nodes, [](const auto& node) { return node.at.has_value(); })) {
        glideTo(request, m_picture.layOutWithoutGraphviz());
        return;
    }
    m_layouter.start(request.shape, size(), [this, request](const Result<GraphLayout>& layout) {
        m_layoutProblem = layout ? QString() : translated(layout.error());
        if (layout) {
            glideTo(request, *layout);
        } else {
            glideTo(m_picture.layoutRequest(), m_picture.layOutWithoutGraphviz());
        }
    });
}

void StateGraph::glideTo(const MachinePicture::LayoutRequest& request, const GraphLayout& layout)
{
    m_glide.stop();
    m_picture.moveTo(request, layout);
    if (std::exchange(m_laidOut, request).nodeKeys.empty()) {
        // The first layout only fades in.
        graphChanged();
    }
    m_glideStart = camera();
    m_glide.start();
}

std::optional<StateId> StateGraph::drawnId(std::optional<StateId> state) const
{
    return state && *state < m_idOf.size() ? std::optional(m_idOf[*state]) : std::nullopt;
}

int StateGraph::nodeOf(std::optional<StateId> state) const
{
    const std::optional<StateId> id = drawnId(state);
    return id && *id < machine().nodeOfState.size() ? machine().nodeOfState[*id] : -1;
}

int StateGraph::edgeTaken() const
{
    int found = -1;
    for (int index = 0; m_command && !m_hasFailed && index < std::ssize(machine().edges); ++index) {
        const StateMachine::Edge& edge = machine().edges[index];
        if (edge.to == nodeOf(m_state) && (found < 0 || edge.from == nodeOf(m_previous))
            && std::ranges::any_of(edge.commands, [&](const auto& each) { return each.first == *m_command; })) {
            found = index;
        }
    }
    return found;
}

QString StateGraph::summary() const
{
    return isEmpty() ? QString() : machine().summary;
}

bool StateGraph::isSettled() const
{
    return !m_layouter.isBusy() && m_glide.state() == QAbstractAnimation::Stopped && !m_afterResize.isActive()
        && !m_afterRest.isActive();
}

std::vector<QRectF> StateGraph::nodeBoxes() const
{
    std::vector<QRectF> boxes(machine().nodes.size());
    for (int node = 0; node < std::ssize(boxes); ++node) {
        boxes[node] = m_picture.nodeBox(node).value_or(QRectF());
    }
    return boxes;
}

std::optional<QRectF> StateGraph::nodeRect(const QString& title) const
{
    const auto node = std::ranges::find(machine().nodes, title, &StateMachine::Node::title);
    const auto box = node == machine().nodes.end() ? std::nullopt : m_picture.nodeBox(node - machine().nodes.begin());
    return box ? std::optional(transform().mapRect(*box)) : std::nullopt;
}

QString StateGraph::tipAt(QPointF point) const
{
    QStringList lines;
    if (const auto index = nodeAt(point)) {
        const StateMachine::Node& node = machine().nodes[*index];
        lines << node.title << tr("Visits: %1").arg(groupedNumber(node.visits)) << node.tip;
    } else if (const StateMachine::Edge* edge = m_picture.edgeAt(point, 5 / camera().scale)) {
        lines << machine().nodes[edge->from].title + " → " + machine().nodes[edge->to].title;
        for (const auto& [id, count] :
             std::span(edge->commands).first(std::min<std::size_t>(edge->commands.size(), 24))) {
            lines << toQt(m_agent->commands[id].name) + ": " + (count > 0 ? groupedNumber(count) : tr("never"));
        }
    }
    return lines.join('\n').trimmed();
}

QList<QStringList> StateGraph::table() const
{
    QList<QStringList> rows{{"from", "command", "to", "count"}};
    for (const StateMachine::Edge& edge : machine().edges) {
        for (const auto& [command, count] : edge.commands) {
            rows.append({machine().nodes[edge.from].title, toQt(m_agent->commands[command].name),
                         machine().nodes[edge.to].title, QString::number(count)});
        }
    }
    return rows;
}

void StateGraph::paintBackdrop(QPainter& painter)
{
    QString hint;
    if (!m_layoutProblem.isEmpty()) {
        hint = m_layoutProblem;
    } else if (!std::ranges::all_of(machine().edges, &StateMachine::Edge::major)) {
        hint = tr("Point at a state to see all of its transitions");
    } else if (!machine().labelled) {
        hint = tr("Point at a state to see its commands");
    }
    painter.setFont(textFont(11));
    painter.setPen(colors().muted);
    painter.drawText(rect().adjusted(space::small, 0, 0, -space::tiny), Qt::AlignBottom, hint);
}

void StateGraph::paintGraph(QPainter& painter, const Exposure& exposure) const
{
    // The machine may have shrunk under the pointer.
    const std::size_t focus = exposure.hovered.value_or(SIZE_MAX);
    m_picture.paint(painter, focus < machine().nodes.size() ? static_cast<int>(focus) : -1);
}

void StateGraph::paintOverlay(QPainter& painter) const
{
    if (const int edge = edgeTaken(); edge >= 0 && !hoveredNode()) {
        m_picture.paintTransition(painter, edge, colors().accentText);
        m_picture.paintLabel(painter, edge, colors().accentText);
    }
    const std::vector<StateMachine::Edge>& edges = machine().edges;
    for (const Pulse& pulse : m_pulses) {
        const auto edge
            = std::ranges::find(edges, pulse.edgeKey, [&](const auto& each) { return machine().keyOf(each); });
        if (const auto way = edge == edges.end() ? std::nullopt : m_picture.route(edge - edges.begin())) {
            const double along
                = std::min(1.0, static_cast<double>(m_clock.elapsed() - pulse.startedAt) / pulseMilliseconds);
            const QPointF at = way->path.pointAtPercent(along * (2 - along));
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(colors().accent, 0.25));
            painter.drawEllipse(at, 8, 8);
            painter.setBrush(colors().accentText);
            painter.drawEllipse(at, 4, 4);
        }
    }
    m_picture.paintNode(painter, nodeOf(m_state), m_hasFailed ? Tone::Bad : Tone::Accent);
}

void StateGraph::resizeEvent(QResizeEvent* event)
{
    GraphView::resizeEvent(event);
    if (isShowingAll()) {
        m_afterResize.start();
    }
}

} // namespace covey
