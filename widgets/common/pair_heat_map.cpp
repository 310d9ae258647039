#include "widgets/common/pair_heat_map.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace covey {
namespace {

constexpr double legendHeight = 26;
constexpr double labelledCell = 11;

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

/// From -1, much rarer, to 1, much more common.
QColor differenceColor(double change)
{
    return blend(colors().hover, seriesColor(change < 0 ? 1 : 0), std::min(std::abs(change), 1.0));
}

void paintNeverSeen(QPainter& painter, const QRectF& cell, double radius)
{
    painter.setPen(QPen(colors().warning, 1, cell.height() > 16 ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(colors().warningSoft);
    painter.drawRoundedRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintInfeasible(QPainter& painter, const QRectF& cell, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().sunken);
    painter.drawRoundedRect(cell, radius, radius);
    const double arm = std::min(4.0, std::min(cell.width(), cell.height()) / 4);
    painter.setPen(QPen(colors().faint, 1.1));
    painter.drawLine(cell.center() + QPointF(-arm, arm), cell.center() + QPointF(arm, -arm));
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
    const QString what = !m_before.empty()
        ? tr("Before: %1. After: %2.").arg(groupedNumber(m_before[index]), groupedNumber(pair.count))
        : pair.count == 1 ? tr("Ran once, at step %1").arg(groupedNumber(pair.firstStep))
        : pair.count > 1
        ? tr("Ran %1 times, first at step %2 and last at step %3")
              .arg(groupedNumber(pair.count), groupedNumber(pair.firstStep), groupedNumber(pair.lastStep))
        : isInfeasible(index) ? tr("Cannot happen: no reachable state allows it")
                              : tr("Never seen");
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

QColor PairHeatMap::cellColor(std::size_t index) const
{
    const double count = m_counts[index];
    if (m_before.empty()) {
        // The scale spans at least a factor of ten, so that even counts look even.
        const double low = std::max(1.0, std::min<double>(m_least, m_most / 10.0));
        return count == 0 ? QColor() : heatColor(std::log(count / low) / std::log(std::max(m_most / low, 10.0)));
    }
    const double before = m_before[index];
    if (count == 0 || before == 0) {
        return count == before ? QColor() : differenceColor(count == 0 ? -1 : 1);
    }
    return differenceColor(std::clamp(std::log2(count / m_total / (before / m_beforeTotal)) / 3, -0.8, 0.8));
}

QString PairHeatMap::cellText(std::size_t index) const
{
    const double count = m_counts[index];
    if (m_before.empty()) {
        return compactNumber(count);
    }
    if (count == 0 || m_before[index] == 0) {
        return count == 0 ? tr("lost") : tr("new");
    }
    const double ratio = count / m_total / (m_before[index] / m_beforeTotal);
    return std::abs(ratio - 1) < 0.05 ? "="
        : ratio > 1                   ? QString("×%L1").arg(ratio, 0, 'f', ratio < 10)
                                      : QString("÷%L1").arg(1 / ratio, 0, 'f', ratio > 0.1);
}

void PairHeatMap::paintPicture(QPainter& painter)
{
    if (m_names.isEmpty()) {
        return;
    }
    const Geometry at = geometry();
    painter.setRenderHint(QPainter::Antialiasing);
    paintNames(painter, at);
    paintLegend(painter);
    painter.setClipRect(at.view.adjusted(-1, -1, 1, 1));
    if (at.labelled) {
        paintCells(painter, at);
    } else {
        paintFineCells(painter, at);
    }
}

void PairHeatMap::paintCells(QPainter& painter, const Geometry& at) const
{
    const double gap = at.cell.height() > 20 ? 1.5 : 0.5;
    const double radius = at.cell.height() > 20 ? 4 : 0;
    const bool numbered = at.cell.width() >= 36 && at.cell.height() >= 17;
    const Cell first = cellAt(at.view.topLeft() + QPointF(0.5, 0.5)).value_or(Cell());
    const Cell last = cellAt(at.view.bottomRight() - QPointF(0.5, 0.5)).value_or(Cell());
    painter.setFont(textFont(at.cell.width() >= 46 ? 11 : 10, QFont::Medium));
    for (CommandId row = first.first; row <= last.first; ++row) {
        for (CommandId column = first.second; column <= last.second; ++column) {
            const std::size_t index = indexOf({row, column});
            const QRectF cell = QRectF(at.origin + QPointF(column * at.cell.width(), row * at.cell.height()), at.cell)
                                    .adjusted(gap, gap, -gap, -gap);
            const QColor color = cellColor(index);
            if (!color.isValid() && isInfeasible(index)) {
                paintInfeasible(painter, cell, radius);
            } else if (!color.isValid() && m_total > 0 && m_before.empty()) {
                paintNeverSeen(painter, cell, radius);
            } else {
                painter.setPen(Qt::NoPen);
                painter.setBrush(color.isValid() ? color : m_before.empty() ? colors().hover : colors().sunken);
                painter.drawRoundedRect(cell, radius, radius);
            }
            if (color.isValid() && numbered) {
                painter.setPen(inkOn(color));
                painter.drawText(cell, Qt::AlignCenter, cellText(index));
            } else if (color.isValid() && !m_before.empty() && (m_before[index] == 0 || m_counts[index] == 0)) {
                painter.setPen(inkOn(color));
                painter.drawText(cell, Qt::AlignCenter, m_counts[index] == 0 ? "−" : "+");
            }
        }
    }
}

void PairHeatMap::paintFineCells(QPainter& painter, const Geometry& at) const
{
    const int count = static_cast<int>(m_names.size());
    const QRgb impossible = colors().sunken.rgb();
    const QRgb unseen = m_total > 0 && m_before.empty() ? blend(colors().warningSoft, seriesColor(1), 0.45).rgb()
                                                        : colors().hover.rgb();
    QImage image(count, count, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (std::size_t index = 0; index < m_counts.size(); ++index) {
        const QColor color = m_counts[index] > 0 || !m_before.empty() ? cellColor(index) : QColor();
        pixels[index] = color.isValid() ? color.rgb() : isInfeasible(index) ? impossible : unseen;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, at.cell.height() < 1);
    painter.drawImage(QRectF(at.origin, at.cell * count), image);
}

void PairHeatMap::paintNames(QPainter& painter, const Geometry& at) const
{
    painter.setPen(colors().muted);
    if (!at.labelled) {
        painter.setFont(textFont(11));
        painter.drawText(at.view.topLeft() - QPointF(0, 5), tr("then … (scroll to zoom)"));
        painter.save();
        painter.translate(at.view.topLeft() - QPointF(18, 0));
        painter.rotate(-90);
        painter.drawText(QRectF(-at.view.height(), 0, at.view.height(), 14), Qt::AlignRight, tr("first …"));
        painter.restore();
        return;
    }
    painter.setFont(codeFont(at.cell.height() < 14 ? 10 : 11));
    const QFontMetricsF metrics(painter.font());
    for (int index = 0; index < m_names.size(); ++index) {
        const QPointF middle = at.origin + QPointF(at.cell.width(), at.cell.height()) * (index + 0.5);
        const auto name = [&](double room) {
            return m_names[index].contains('.')
                ? elidedName(m_names[index].simplified(), painter.fontMetrics(), static_cast<int>(room))
                : metrics.elidedText(m_names[index].simplified(), Qt::ElideMiddle, room);
        };
        if (middle.y() > at.view.top() && middle.y() < at.view.bottom()) {
            const QRectF row(space::tiny, middle.y() - 10, at.view.left() - space::tiny - 5, 20);
            painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, name(row.width()));
        }
        if (middle.x() > at.view.left() && middle.x() < at.view.right()) {
            painter.save();
            painter.translate(middle.x(), at.view.top() - 4);
            if (at.slanted) {
                painter.rotate(-45);
                painter.drawText(QPointF(2, 2), name((at.view.top() - 9) / 0.71));
            } else {
                painter.drawText(QRectF(-100, -14, 200, 14), Qt::AlignCenter, name(at.cell.width()));
            }
            painter.restore();
        }
    }
}

void PairHeatMap::paintLegend(QPainter& painter) const
{
    const bool difference = !m_before.empty();
    const double low = std::max(1.0, std::min<double>(m_least, m_most / 10.0));
    painter.setFont(textFont(11));
    QPointF at(space::small, height() - 17);
    const auto write = [&](const QString& text, double gap) {
        const double width = QFontMetricsF(painter.font()).horizontalAdvance(text);
        painter.setPen(colors().muted);
        painter.drawText(QRectF(at, QSizeF(width + 2, 11)), Qt::AlignVCenter | Qt::TextDontClip, text);
        at.rx() += width + gap;
    };
    const auto swatch
        = [&](double width) { return QRectF(std::exchange(at, at + QPointF(width + 5, 0)), QSizeF(width, 11)); };
    write(difference ? tr("rarer") : compactNumber(std::round(low)), 5);
    const QRectF ramp = swatch(width() < 360 && !difference ? 28 : 64);
    QLinearGradient gradient(ramp.topLeft(), ramp.topRight());
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        gradient.setColorAt(share, difference ? differenceColor(2 * share - 1) : heatColor(share));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(ramp.adjusted(0, 2, 0, -2), 3, 3);
    write(difference ? tr("more common") : compactNumber(std::max<double>(m_most, 10)), space::medium);
    if (!difference) {
        paintNeverSeen(painter, swatch(11), 2);
        write(tr("never seen"), space::medium);
        paintInfeasible(painter, swatch(11), 2);
        write(tr("infeasible"), 0);
    }
}

void PairHeatMap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_cache.size() != size() * devicePixelRatioF()) {
        m_cache = QPixmap(size() * devicePixelRatioF());
        m_cache.setDevicePixelRatio(devicePixelRatioF());
        m_cache.fill(colors().surface);
        QPainter still(&m_cache);
        paintPicture(still);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_cache);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(geometry().view.adjusted(-3, -3, 3, 3));
    const auto outline = [&](const std::optional<Cell>& cell, const QColor& color, double width) {
        if (cell) {
            const QRectF box = cellRect(cell->first, cell->second);
            const double radius = box.height() > 20 ? 5 : 1;
            painter.setPen(QPen(color, width));
            painter.drawRoundedRect(box, radius, radius);
        }
    };
    outline(m_hovered, colors().muted, 1.2);
    outline(m_current, colors().text, 1.6);
    outline(hasFocus() ? m_selected : std::nullopt, colors().accentText, 2);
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
    const QPoint way((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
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
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_Home) {
        zoomBy(key == Qt::Key_Home ? 0 : key == Qt::Key_Minus ? 0.7 : 1.4, rect().center());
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
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto cell = cellAt(help->pos());
        QToolTip::showText(help->globalPos(), cell ? plainTip(describe(cell->first, cell->second)) : QString(), this);
        return true;
    }
    default: break;
    }
    return QWidget::event(event);
}

} // namespace covey
