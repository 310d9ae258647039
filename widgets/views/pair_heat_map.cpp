#include "widgets/views/pair_heat_map.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMouseEvent>

#include "widgets/common/painting.h"
#include <cmath>

namespace covey {
namespace {

std::vector<std::uint64_t> pairMatrix(std::span<const PairCount> pairs, std::size_t commands, double& total)
{
    std::vector<std::uint64_t> counts(commands * commands);
    total = 0;
    for (const PairCount& pair : pairs) {
        if (pair.first < commands && pair.second < commands) {
            counts[pair.first * commands + pair.second] = pair.count;
            total += pair.count;
        }
    }
    return counts;
}

} // namespace

PairHeatMap::PairHeatMap()
{
    setAccessibleName(tr("Pair heat map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(180, 110);
    onAppearanceChanged(this, [this] { changed(); });
}

void PairHeatMap::setAgent(const Agent& agent)
{
    QStringList names;
    for (const Command& command : agent.commands) {
        names << toQt(command.name);
    }
    setCommands(names);
}

void PairHeatMap::setCommands(QStringList names)
{
    m_names = std::move(names);
    m_nameWidth = 0;
    const QFontMetrics metrics(codeFont(11));
    for (const QString& name : std::as_const(m_names)) {
        m_nameWidth = std::max(m_nameWidth, metrics.horizontalAdvance(name) + 2);
    }
    m_infeasible.clear();
    m_current = m_selected = m_hovered = std::nullopt;
    m_zoom = 1;
    m_scroll = {};
    setPairs({});
}

void PairHeatMap::setFeasibility(const Feasibility& feasibility)
{
    m_infeasible = feasibility.infeasiblePairs;
    changed();
}

void PairHeatMap::setPairs(std::span<const PairCount> pairs)
{
    m_pairs.assign(pairs.begin(), pairs.end());
    m_counts = pairMatrix(pairs, m_names.size(), m_total);
    m_before.clear();
    m_least = pairs.empty() ? 0 : std::ranges::min(pairs, {}, &PairCount::count).count;
    m_most = pairs.empty() ? 0 : std::ranges::max(pairs, {}, &PairCount::count).count;
    changed();
}

void PairHeatMap::setDifference(std::span<const PairCount> before, std::span<const PairCount> after)
{
    setPairs(after);
    m_before = pairMatrix(before, m_names.size(), m_beforeTotal);
}

void PairHeatMap::setCurrent(std::optional<std::pair<CommandId, CommandId>> pair)
{
    for (const auto& cell : {std::exchange(m_current, pair), pair}) {
        if (cell) {
            update(cellRect(cell->first, cell->second).adjusted(-4, -4, 4, 4));
        }
    }
}

void PairHeatMap::changed()
{
    m_cache = {};
    update();
}

PairHeatMap::Geometry PairHeatMap::geometry() const
{
    const double count = std::max<double>(m_names.size(), 1);
    const QRectF room = QRectF(rect()).adjusted(space::small, 2, -space::small, -legendHeight);
    const double nameWidth = std::min<double>(m_nameWidth, room.width() * 0.3);
    Geometry at{.view = room.adjusted(nameWidth + 6, 18, 0, 0), .labelled = true};
    at.slanted = std::min(at.view.width() / count * m_zoom, 96.0) < m_nameWidth + 2;
    if (at.slanted) {
        const double reach = std::min(nameWidth, room.height() * 0.33) * 0.71;
        at.view.adjust(0, reach - 6, -std::max(0.0, reach - at.view.width() / count / 2), 0);
    }
    if (std::min(at.view.width(), at.view.height()) / count * m_zoom < labelledCell) {
        at = {.view = room.adjusted(18, 16, 0, 0)};
    }
    at.cell = QSizeF(std::min(at.view.width() / count, 96.0), std::min(at.view.height() / count, 64.0));
    at.cell = at.cell.boundedTo({at.cell.height() * 3, at.cell.width() * 1.2}).expandedTo({0.01, 0.01}) * m_zoom;
    const QSizeF whole = at.cell * count;
    const QSizeF spare = (at.view.size() - whole).expandedTo({0, 0});
    at.view = QRectF(at.view.topLeft() + QPointF(spare.width(), spare.height()) / 2, at.view.size() - spare);
    at.origin = at.view.topLeft()
        - QPointF(std::clamp(m_scroll.x(), 0.0, std::max(0.0, whole.width() - at.view.width())),
                  std::clamp(m_scroll.y(), 0.0, std::max(0.0, whole.height() - at.view.height())));
    return at;
}

QRect PairHeatMap::cellRect(CommandId first, CommandId second) const
{
    const Geometry at = geometry();
    return QRectF(at.origin + QPointF(second * at.cell.width(), first * at.cell.height()), at.cell).toRect();
}

std::optional<PairHeatMap::Cell> PairHeatMap::cellAt(QPointF position) const
{
    const Geometry at = geometry();
    if (!at.view.contains(position) || m_names.isEmpty()) {
        return std::nullopt;
    }
    const auto index = [&](double along) { return std::min<CommandId>(along, m_names.size() - 1); };
    const QPointF inside = position - at.origin;
    return Cell(index(inside.y() / at.cell.height()), index(inside.x() / at.cell.width()));
}

PairCount PairHeatMap::pairAt(Cell cell) const
{
    const auto found
        = std::ranges::find(m_pairs, cell, [](const PairCount& pair) { return Cell(pair.first, pair.second); });
    return found != m_pairs.end() ? *found : PairCount{cell.first, cell.second};
}

QString PairHeatMap::describe(CommandId first, CommandId second) const
{
    const PairCount pair = pairAt({first, second});
    const std::size_t index = indexOf({first, second});
    QString what = isInfeasible(index) ? tr("Cannot happen: no reachable state allows it") : tr("Never seen");
    if (!m_before.empty()) {
        what = tr("Before: %1. After: %2.").arg(groupedNumber(m_before[index]), groupedNumber(pair.count));
    } else if (pair.count == 1) {
        what = tr("Ran once, at step %1").arg(groupedNumber(pair.firstStep));
    } else if (pair.count > 1) {
        what = tr("Ran %1 times, first at step %2 and last at step %3")
                   .arg(groupedNumber(pair.count), groupedNumber(pair.firstStep), groupedNumber(pair.lastStep));
    }
    return tr("%1, then %2").arg(m_names[first], m_names[second]) + '\n' + what;
}

QList<QStringList> PairHeatMap::table() const
{
    QList<QStringList> rows{{"first", "second", "count", m_before.empty() ? "infeasible" : "count_before"}};
    for (std::size_t index = 0; index < m_counts.size(); ++index) {
        rows.append({m_names[index / m_names.size()], m_names[index % m_names.size()], QString::number(m_counts[index]),
                     QString::number(m_before.empty() ? std::uint64_t{isInfeasible(index)} : m_before[index])});
    }
    return rows;
}

void PairHeatMap::zoomBy(double factor, QPointF around)
{
    const Geometry old = geometry();
    const QPointF inCells((around - old.origin).x() / old.cell.width(), (around - old.origin).y() / old.cell.height());
    m_zoom = std::clamp(m_zoom * factor, 1.0, std::max(1.0, m_names.size() / 4.0));
    const Geometry now = geometry();
    m_scroll = now.view.topLeft() - around + QPointF(inCells.x() * now.cell.width(), inCells.y() * now.cell.height());
    changed();
}

void PairHeatMap::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::pow(1.002, event->angleDelta().y()), event->position());
}

void PairHeatMap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint way = directionOfKey(key);
    if (!way.isNull() && !m_names.isEmpty()) {
        const auto moved = [&](int index, int by) { return std::clamp<int>(index + by, 0, m_names.size() - 1); };
        m_selected = m_selected ? Cell(moved(m_selected->first, way.y()), moved(m_selected->second, way.x())) : Cell();
        const Geometry at = geometry();
        m_scroll = at.view.topLeft() - at.origin + cellRect(m_selected->first, m_selected->second).center()
            - at.view.center();
        setAccessibleDescription(describe(m_selected->first, m_selected->second));
        changed();
    } else if (m_selected && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT pairChosen(pairAt(*m_selected));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 0.7 : 1.4, rect().center());
    } else if (key == Qt::Key_Home) {
        zoomBy(0, rect().center());
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool PairHeatMap::event(QEvent* event)
{
    const auto* mouse = event->isSinglePointEvent() ? static_cast<QSinglePointEvent*>(event) : nullptr;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_dragFrom = mouse->position();
        m_dragged = false;
        return true;
    case QEvent::MouseMove:
        if (mouse->buttons() != Qt::NoButton && (m_dragged || (mouse->position() - m_dragFrom).manhattanLength() > 4)) {
            m_dragged = true;
            m_scroll = geometry().view.topLeft() - geometry().origin + m_dragFrom - mouse->position();
            m_dragFrom = mouse->position();
            changed();
        }
        m_hovered = cellAt(mouse->position());
        update();
        return true;
    case QEvent::MouseButtonRelease:
        if (const auto cell = cellAt(mouse->position()); cell && !m_dragged) {
            m_selected = cell;
            update();
            Q_EMIT pairChosen(pairAt(*cell));
        }
        return true;
    case QEvent::Leave:
        m_hovered.reset();
        update();
        break;
    case QEvent::ToolTip:
        return answerToolTip(this, event, [this](QPoint place) {
            const auto cell = cellAt(place);
            return cell ? describe(cell->first, cell->second) : QString();
        });
    default: break;
    }
    return QWidget::event(event);
}

} // namespace covey
