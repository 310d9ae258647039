#include "widgets/design/command_cards.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/design/closed_card.h"
#include "widgets/document/agent_document.h"
#include "widgets/document/follow_document.h"
#include "widgets/forms/field.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace covey {
namespace {

constexpr int cardGap = space::small - 2;

} // namespace

CommandCards::CommandCards(AgentDocument& document, const CommandActions& actions)
    : m_document(document)
    , m_actions(actions)
    , m_area(makeScrollArea(this))
{
    setAccessibleName(tr("Command cards"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    followDocument(this, document, [this] { refresh(); });
}

void CommandCards::refresh()
{
    const std::vector<std::string> before = std::exchange(m_names, namesOf(m_document.find("commands")));
    if (m_editor != nullptr && m_editor->index() < before.size()) {
        // The open card follows its command when others move, come or go.
        const std::size_t index = m_editor->index();
        const std::size_t found = std::ranges::find(m_names, before[index]) - m_names.begin();
        if (found == m_names.size() && before.size() != m_names.size()) {
            open(std::nullopt);
        } else if (found < m_names.size() && (index >= m_names.size() || m_names[index] != before[index])) {
            open(found);
        }
    }
    layOutCards();
}

void CommandCards::layOutCards()
{
    const std::span<const Json> commands = itemsOf(m_document.find("commands"));
    m_rects.resize(commands.size());
    m_hashes.resize(commands.size());
    int top = 0;
    for (std::size_t index = 0; index < commands.size(); ++index) {
        const std::string_view text = m_document.spelling(commands[index]);
        const bool isOpen = m_editor != nullptr && m_editor->index() == index;
        QRect rect(0, top, width(), 0);
        if (isOpen) {
            rect.setHeight(m_editor->hasHeightForWidth() ? m_editor->heightForWidth(width())
                                                         : m_editor->sizeHint().height());
            m_editor->setGeometry(rect);
        } else if (m_filter.isEmpty() || toQt(text).contains(m_filter, Qt::CaseInsensitive)) {
            rect.setHeight(heightOfClosedCard(commands[index]));
        }
        top += rect.isEmpty() ? 0 : rect.height() + cardGap;
        const std::size_t hash
            = isOpen ? 0 : std::hash<std::string_view>()(text) + m_document.problemsIn(&commands[index]).size();
        if (std::exchange(m_hashes[index], hash) != hash || rect != m_rects[index]) {
            update(rect | std::exchange(m_rects[index], rect));
        }
    }
    if (minimumHeight() != top) {
        setMinimumHeight(top);
        update();
    }
}

void CommandCards::open(std::optional<std::size_t> index)
{
    if (m_editor != nullptr && m_editor->index() == index) {
        return;
    }
    if (m_editor != nullptr) {
        if (m_editor->isAncestorOf(window()->focusWidget())) {
            setFocus();
        }
        m_editor->hide();
        std::exchange(m_editor, nullptr)->deleteLater();
    }
    if (index) {
        m_editor = new CommandEditor(m_document, *index, m_actions, false);
        m_editor->setParent(this);
        m_editor->setCursor(Qt::ArrowCursor);
        m_editor->resize(width(), m_editor->sizeHint().height());
        m_editor->show();
    }
    layOutCards();
    if (index) {
        // The area learns of the new height through a posted event.
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const QRect rect = m_rects.at(*index);
        m_area->ensureVisible(0, rect.bottom(), 0, space::small);
        m_area->ensureVisible(0, rect.top(), 0, space::small);
    }
    Q_EMIT openChanged();
}

void CommandCards::setFilter(const QString& words)
{
    m_filter = words;
    open(std::nullopt);
    layOutCards();
    update();
}

void CommandCards::setNeverRun(std::set<std::string> names)
{
    if (std::exchange(m_neverRun, std::move(names)) != m_neverRun) {
        update();
    }
}

bool CommandCards::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        layOutCards();
    } else if (event->type() == QEvent::Leave) {
        m_hovered.reset();
        update();
    }
    return QWidget::event(event);
}

void CommandCards::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const std::span<const Json> commands = itemsOf(m_document.find("commands"));
    for (std::size_t index = 0; index < std::min(commands.size(), m_rects.size()); ++index) {
        // Qt takes a rectangle of no height to intersect what lies on both sides of it.
        const bool isShown = !m_rects[index].isEmpty() && m_rects[index].intersects(event->rect());
        if (isShown && (m_editor == nullptr || m_editor->index() != index)) {
            painter.setOpacity(m_gap && m_held == index ? 0.4 : 1);
            paintClosedCard(painter, m_rects[index], m_document, commands[index], m_hovered == index,
                            m_neverRun.contains(stringOf(commands[index].find("name"))));
        }
    }
    painter.setOpacity(1);
    if (m_gap) {
        const int y = *m_gap < m_rects.size() ? m_rects[*m_gap].top() : minimumHeight();
        painter.fillRect(space::small, std::max(0, y - cardGap / 2 - 1), width() - space::large, 3, colors().accent);
    } else if (minimumHeight() == 0 && !m_filter.isEmpty()) {
        painter.setPen(colors().muted);
        painter.drawText(rect(), Qt::AlignCenter, tr("No command holds these words."));
    }
}

std::optional<std::size_t> CommandCards::cardAt(QPoint point) const
{
    const auto found
        = std::ranges::find_if(m_rects, [&](const QRect& rect) { return !rect.isEmpty() && rect.contains(point); });
    return found != m_rects.end() ? std::optional<std::size_t>(found - m_rects.begin()) : std::nullopt;
}

void CommandCards::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->pos();
    m_held = event->button() == Qt::LeftButton ? cardAt(m_pressed) : std::nullopt;
}

void CommandCards::mouseMoveEvent(QMouseEvent* event)
{
    if (m_held && (m_gap || (event->pos() - m_pressed).manhattanLength() >= QApplication::startDragDistance())) {
        m_gap = std::ranges::count_if(m_rects, [&](const QRect& rect) { return rect.center().y() < event->pos().y(); });
        m_area->ensureVisible(0, event->pos().y(), 0, space::huge);
        update();
    } else if (std::exchange(m_hovered, cardAt(event->pos())) != m_hovered) {
        setCursor(m_hovered ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void CommandCards::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<std::size_t> held = std::exchange(m_held, std::nullopt);
    const std::optional<std::size_t> gap = std::exchange(m_gap, std::nullopt);
    update();
    if (!held || *held >= m_rects.size()) {
        open(std::nullopt);
    } else if (gap) {
        m_document.edit(tr("Move Command"),
                        [&](JsonEditor& editor) { editor.move("commands", *held, *gap - (*gap > *held ? 1 : 0)); });
    } else if (m_editor == nullptr || m_editor->index() != *held) {
        const JsonPath command = JsonPath("commands") / *held;
        const std::string_view key
            = fieldOfClosedCard(*m_document.find(command), event->pos().y() - m_rects[*held].top());
        open(held);
        if (Field* field = Field::nearest(*m_editor, command / key)) {
            field->setFocus();
        }
    }
}

void CommandCards::keyPressEvent(QKeyEvent* event)
{
    const int step = (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up);
    if (event->key() == Qt::Key_Escape && hasFocus()) {
        open(std::nullopt);
    } else if (event->key() == Qt::Key_Escape) {
        setFocus();
    } else if (hasFocus() && step != 0) {
        std::size_t next = m_editor != nullptr ? m_editor->index() + step : 0;
        while (next < m_rects.size() && m_rects[next].isEmpty()) {
            next += step;
        }
        if (next < m_rects.size()) {
            open(next);
        }
    } else if (hasFocus() && m_editor != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_F2)) {
        startTypingIn(m_editor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace covey
