#include "widgets/graph/state_graph.h"

#include "widgets/common/words.h"
#include "widgets/graph/machine_picture.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>
#include <QToolTip>
#include <QVariantAnimation>

#include <cmath>

namespace covey {
namespace {

constexpr int pulseMilliseconds = 420;

/// Which point of the picture is in the middle of the widget, and how large.
struct Camera {
    QPointF centre;
    double scale = 1;
};

} // namespace

struct StateGraph::Parts {
    explicit Parts(StateGraph& owner)
        : widget(owner)
    {
    }

    bool showsModes() const { return !learned && !agent->modes.empty(); }
    int nodeOf(std::optional<StateId> id) const
    {
        const std::vector<int>& nodes = picture.machine().nodeOfState;
        return id && *id < nodes.size() ? nodes[*id] : -1;
    }
    QTransform transform() const
    {
        return QTransform::fromTranslate(widget.width() / 2.0, widget.height() / 2.0)
            .scale(camera.scale, camera.scale)
            .translate(-camera.centre.x(), -camera.centre.y());
    }
    QPointF inPicture(QPointF position) const { return transform().inverted().map(position); }
    void redraw()
    {
        cache = {};
        widget.update();
    }

    Camera fitted() const;
    void rebuild();
    void layOut(bool again);
    void glideTo(const MachinePicture::Order& order, const GraphLayout& layout);
    int edgeTaken() const;
    void zoomBy(double factor, QPointF around);
    bool handleKey(int key);
    QString tipAt(QPointF position) const;
    void paintMotion(QPainter& painter);

    StateGraph& widget;
    std::shared_ptr<const Agent> agent;
    bool learned = false;
    CoverageCounts counts;
    std::vector<StateId> shown;
    std::uint64_t shownSince = 0;
    MachinePicture picture;
    MachinePicture::Order laidOut;
    GraphLayouter layouter;
    QString layoutProblem;
    QTimer afterResize;
    QTimer afterRest;

    std::optional<StateId> state;
    std::optional<StateId> previous;
    std::optional<CommandId> command;
    bool failed = false;
    /// Each is an edge's key, and when it set out along it.
    std::vector<std::pair<std::uint64_t, qint64>> pulses;
    QElapsedTimer clock;
    QTimer frames;

    Camera camera;
    Camera glideFrom;
    bool fitting = true;
    QVariantAnimation glide;
    QPointF dragFrom;
    int hovered = -1;
    QPixmap cache;
};

Camera StateGraph::Parts::fitted() const
{
    const QRectF bounds = picture.bounds();
    const double scale = std::min((widget.width() - 2.0 * space::medium) / std::max(bounds.width(), 1.0),
                                  (widget.height() - 2.0 * space::medium) / std::max(bounds.height(), 1.0));
    return {bounds.center(), std::clamp(scale, 0.02, 1.25)};
}

void StateGraph::Parts::rebuild()
{
    if (!agent) {
        return;
    }
    // Which states are busiest is settled ever less often, so that the picture comes to rest.
    const std::vector<StateId> worthwhile = statesWorthShowing(counts);
    if (worthwhile.size() == counts.states.size() || shown.empty() || shown.back() >= counts.states.size()
        || counts.steps > 8 * shownSince) {
        shown = worthwhile;
        shownSince = counts.steps;
    }
    std::vector<StateId> ids = shown;
    for (const auto& pinned : {state, previous}) {
        if (pinned && *pinned < counts.states.size() && !afterRest.isActive()
            && !std::ranges::binary_search(ids, *pinned)) {
            ids.insert(std::ranges::lower_bound(ids, *pinned), *pinned);
        }
    }
    picture.setMachine(showsModes() ? drawnMachine(*agent, counts) : learnedMachine(*agent, counts, ids));
    hovered = hovered < std::ssize(picture.machine().nodes) ? hovered : -1;
    widget.setAccessibleDescription(picture.machine().summary);
    layOut(false);
    redraw();
}

void StateGraph::Parts::layOut(bool again)
{
    MachinePicture::Order order = picture.order();
    if (layouter.isBusy() || order.nodeKeys.empty() || (order == laidOut && !again)) {
        return;
    }
    if (std::ranges::all_of(picture.machine().nodes, [](const auto& node) { return node.at.has_value(); })) {
        glideTo(order, picture.layOutWithoutGraphviz());
        return;
    }
    layouter.start(order.shape, widget.size(), [this, order](const Result<GraphLayout>& layout) {
        layoutProblem = layout ? QString() : translated(layout.error());
        if (layout) {
            glideTo(order, *layout);
        } else {
            glideTo(picture.order(), picture.layOutWithoutGraphviz());
        }
    });
}

void StateGraph::Parts::glideTo(const MachinePicture::Order& order, const GraphLayout& layout)
{
    const bool first = laidOut.nodeKeys.empty();
    glide.stop();
    laidOut = order;
    picture.moveTo(order, layout);
    glideFrom = first ? fitted() : camera;
    glide.start();
}

int StateGraph::Parts::edgeTaken() const
{
    const StateMachine& machine = picture.machine();
    int found = -1;
    for (int index = 0; command && !failed && index < std::ssize(machine.edges); ++index) {
        const StateMachine::Edge& edge = machine.edges[index];
        if (edge.to == nodeOf(state) && (found < 0 || edge.from == nodeOf(previous))
            && std::ranges::any_of(edge.commands, [&](const auto& each) { return each.first == *command; })) {
            found = index;
        }
    }
    return found;
}

void StateGraph::Parts::zoomBy(double factor, QPointF around)
{
    const QPointF fixed = inPicture(around);
    camera.scale = std::clamp(camera.scale * factor, fitted().scale / 2, 4.0);
    camera.centre += fixed - inPicture(around);
    fitting = false;
    redraw();
}

bool StateGraph::Parts::handleKey(int key)
{
    const QPointF way((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Home) {
        widget.fit();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25, widget.rect().center());
    } else if (!way.isNull()) {
        camera.centre += way * 48 / camera.scale;
        fitting = false;
        redraw();
    } else {
        return false;
    }
    return true;
}

QString StateGraph::Parts::tipAt(QPointF position) const
{
    const StateMachine& machine = picture.machine();
    QStringList lines;
    if (const int node = picture.nodeAt(inPicture(position)); node >= 0) {
        const StateMachine::Node& found = machine.nodes[node];
        lines << found.title << StateGraph::tr("Visits: %1").arg(groupedNumber(found.visits)) << found.tip;
    } else if (const int edge = picture.edgeAt(inPicture(position), 5 / camera.scale); edge >= 0) {
        const StateMachine::Edge& found = machine.edges[edge];
        lines << machine.nodes[found.from].title + " → " + machine.nodes[found.to].title;
        for (const auto& [id, count] :
             std::span(found.commands).first(std::min<std::size_t>(found.commands.size(), 24))) {
            lines << toQt(agent->commands[id].name) + ": "
                    + (count > 0 ? groupedNumber(count) : StateGraph::tr("never"));
        }
    }
    return lines.join('\n').trimmed();
}

void StateGraph::Parts::paintMotion(QPainter& painter)
{
    const StateMachine& machine = picture.machine();
    if (const int edge = edgeTaken(); edge >= 0 && hovered < 0) {
        picture.paintEdge(painter, edge, colors().accentText);
        picture.paintLabel(painter, edge, colors().accentText);
    }
    for (const auto& [key, start] : pulses) {
        const auto edge = std::ranges::find(machine.edges, key, [&](const auto& each) { return machine.keyOf(each); });
        const auto way = edge == machine.edges.end() ? std::nullopt : picture.route(edge - machine.edges.begin());
        if (way) {
            const double along = std::min(1.0, static_cast<double>(clock.elapsed() - start) / pulseMilliseconds);
            const QPointF at = way->path.pointAtPercent(along * (2 - along));
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(colors().accent, 0.25));
            painter.drawEllipse(at, 8, 8);
            painter.setBrush(colors().accentText);
            painter.drawEllipse(at, 4, 4);
        }
    }
    picture.paintNode(painter, nodeOf(state), failed ? Tone::Bad : Tone::Accent);
}

StateGraph::StateGraph()
    : m_parts(std::make_unique<Parts>(*this))
{
    setAccessibleName(tr("State machine"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 100);
    Parts& parts = *m_parts;
    parts.clock.start();
    parts.glide.setStartValue(0.0);
    parts.glide.setEndValue(1.0);
    parts.glide.setDuration(320);
    parts.glide.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&parts.glide, &QVariantAnimation::valueChanged, this, [&parts](const QVariant& value) {
        const double progress = value.toDouble();
        const Camera from = parts.glideFrom;
        const Camera to = parts.fitted();
        if (parts.fitting) {
            parts.camera
                = {from.centre + (to.centre - from.centre) * progress, std::lerp(from.scale, to.scale, progress)};
        }
        parts.picture.setProgress(progress);
        parts.redraw();
    });
    connect(&parts.glide, &QVariantAnimation::finished, this, [&parts] { parts.layOut(false); });
    parts.frames.setInterval(16);
    connect(&parts.frames, &QTimer::timeout, this, [this, &parts] {
        std::erase_if(parts.pulses,
                      [&](const auto& pulse) { return parts.clock.elapsed() - pulse.second > pulseMilliseconds; });
        if (parts.pulses.empty()) {
            parts.frames.stop();
        }
        update();
    });
    for (QTimer* timer : {&parts.afterResize, &parts.afterRest}) {
        timer->setSingleShot(true);
        timer->setInterval(400);
    }
    connect(&parts.afterResize, &QTimer::timeout, this, [&parts] { parts.layOut(true); });
    connect(&parts.afterRest, &QTimer::timeout, this, [&parts] { parts.rebuild(); });
    onAppearanceChanged(this, [&parts] { parts.redraw(); });
}

StateGraph::~StateGraph() = default;

void StateGraph::setAgent(std::shared_ptr<const Agent> agent)
{
    Parts& parts = *m_parts;
    parts.agent = std::move(agent);
    parts.counts = {};
    parts.state = parts.previous = std::nullopt;
    parts.command.reset();
    parts.shown.clear();
    setLearned(parts.learned);
}

void StateGraph::setLearned(bool learned)
{
    Parts& parts = *m_parts;
    parts.learned = learned;
    parts.layouter.cancel();
    parts.glide.stop();
    parts.picture = {};
    parts.laidOut = {};
    parts.pulses.clear();
    parts.hovered = -1;
    parts.fitting = true;
    parts.rebuild();
    parts.redraw();
}

void StateGraph::setCounts(const CoverageCounts& counts)
{
    m_parts->counts.steps = counts.steps;
    m_parts->counts.states = counts.states;
    m_parts->counts.transitions = counts.transitions;
    m_parts->rebuild();
}

void StateGraph::setCurrent(std::optional<StateId> state, std::optional<CommandId> command, bool failed)
{
    Parts& parts = *m_parts;
    parts.previous = std::exchange(parts.state, state);
    parts.command = command;
    parts.failed = failed;
    if (const int edge = parts.edgeTaken(); edge >= 0 && parts.pulses.size() < 12) {
        parts.pulses.emplace_back(parts.picture.machine().keyOf(parts.picture.machine().edges[edge]),
                                  parts.clock.elapsed());
        parts.frames.start();
    }
    if (parts.shown.size() < parts.counts.states.size()) {
        parts.afterRest.start();
    }
    update();
}

void StateGraph::fit()
{
    m_parts->fitting = true;
    m_parts->camera = m_parts->fitted();
    m_parts->redraw();
}

QString StateGraph::summary() const
{
    return isEmpty() ? QString() : m_parts->picture.machine().summary;
}

bool StateGraph::isEmpty() const
{
    return m_parts->picture.machine().nodes.empty();
}

bool StateGraph::isSettled() const
{
    return !m_parts->layouter.isBusy() && m_parts->glide.state() == QAbstractAnimation::Stopped
        && !m_parts->afterResize.isActive() && !m_parts->afterRest.isActive();
}

std::optional<QRectF> StateGraph::nodeRect(const QString& title) const
{
    const auto& nodes = m_parts->picture.machine().nodes;
    const auto node = std::ranges::find(nodes, title, &StateMachine::Node::title);
    const auto box = node == nodes.end() ? std::nullopt : m_parts->picture.nodeBox(node - nodes.begin());
    return box ? std::optional(m_parts->transform().mapRect(*box)) : std::nullopt;
}

QSize StateGraph::pictureSize() const
{
    return m_parts->picture.bounds().size().toSize() + QSize(space::huge, space::huge);
}

void StateGraph::paintPicture(QPainter& painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(space::large, space::large) - m_parts->picture.bounds().topLeft());
    m_parts->picture.paint(painter);
}

QList<QStringList> StateGraph::table() const
{
    const StateMachine& machine = m_parts->picture.machine();
    QList<QStringList> rows{{"from", "command", "to", "count"}};
    for (const StateMachine::Edge& edge : machine.edges) {
        for (const auto& [command, count] : edge.commands) {
            rows.append({machine.nodes[edge.from].title, toQt(m_parts->agent->commands[command].name),
                         machine.nodes[edge.to].title, QString::number(count)});
        }
    }
    return rows;
}

bool StateGraph::event(QEvent* event)
{
    Parts& parts = *m_parts;
    const auto* mouse = event->isSinglePointEvent() ? static_cast<QSinglePointEvent*>(event) : nullptr;
    const auto hover = [&](int node) {
        if (std::exchange(parts.hovered, node) != node) {
            parts.redraw();
        }
    };
    switch (event->type()) {
    case QEvent::MouseButtonPress: parts.dragFrom = mouse->position(); return true;
    case QEvent::MouseButtonDblClick: fit(); return true;
    case QEvent::MouseMove:
        if (mouse->buttons() != Qt::NoButton) {
            parts.camera.centre -= (mouse->position() - parts.dragFrom) / parts.camera.scale;
            parts.dragFrom = mouse->position();
            parts.fitting = false;
            parts.redraw();
        }
        hover(parts.picture.nodeAt(parts.inPicture(mouse->position())));
        return true;
    case QEvent::Leave: hover(-1); break;
    case QEvent::Wheel:
        parts.zoomBy(std::pow(1.0015, static_cast<QWheelEvent*>(event)->angleDelta().y()), mouse->position());
        return true;
    case QEvent::KeyPress: return parts.handleKey(static_cast<QKeyEvent*>(event)->key()) || QWidget::event(event);
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTip(parts.tipAt(help->pos())), this);
        return true;
    }
    default: break;
    }
    return QWidget::event(event);
}

void StateGraph::paintEvent(QPaintEvent* /*event*/)
{
    Parts& parts = *m_parts;
    if (parts.cache.size() != size() * devicePixelRatioF()) {
        parts.cache = QPixmap(size() * devicePixelRatioF());
        parts.cache.setDevicePixelRatio(devicePixelRatioF());
        parts.cache.fill(colors().surface);
        QPainter still(&parts.cache);
        still.setRenderHint(QPainter::Antialiasing);
        still.setFont(textFont(11));
        still.setPen(colors().muted);
        const bool thinned = !std::ranges::all_of(parts.picture.machine().edges, &StateMachine::Edge::major);
        const QString hint = thinned           ? tr("Point at a state to see all of its transitions")
            : parts.picture.machine().labelled ? QString()
                                               : tr("Point at a state to see its commands");
        still.drawText(rect().adjusted(space::small, 0, 0, -space::tiny), Qt::AlignBottom,
                       parts.layoutProblem.isEmpty() ? hint : parts.layoutProblem);
        still.setTransform(parts.transform());
        parts.picture.paint(still, parts.hovered);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, parts.cache);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(parts.transform());
    parts.paintMotion(painter);
}

void StateGraph::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_parts->fitting) {
        fit();
        m_parts->afterResize.start();
    }
}

} // namespace covey
