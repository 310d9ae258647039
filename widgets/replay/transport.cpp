#include "widgets/replay/transport.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace covey {

Transport::Transport()
    : m_first(makeAction(this, tr("First Step"), "first", QKeySequence("Ctrl+Home"), [this] { moveTo(0); }))
    , m_back(makeAction(this, tr("Step Back"), "step-back", QKeySequence("F9"), [this] { moveTo(m_current - 1); }))
    , m_play(makeAction(this, {}, {}, QKeySequence("F8"), [this] { setPlaying(!isPlaying()); }))
    , m_forward(makeAction(this, tr("Step Forward"), "step", QKeySequence("F10"), [this] { moveTo(m_current + 1); }))
    , m_last(makeAction(this, tr("Last Step"), "last", QKeySequence("Ctrl+End"), [this] { moveTo(m_size - 1); }))
    , m_goTo(makeAction(this, tr("Go to Step"), {}, QKeySequence("Ctrl+G"), [this] { startTypingIn(m_step); }))
    , m_speed(new QComboBox)
    , m_step(makeLineEdit(tr("Step number")))
    , m_total(makeLabel({}, "muted"))
{
    for (const int speed : {1, 4, 20, 100, 1000, 10'000, 100'000}) {
        m_speed->addItem(tr("%1/s").arg(compactNumber(speed)), speed);
    }
    m_speed->setCurrentIndex(1);
    m_speed->setFixedWidth(fontMetrics().horizontalAdvance(m_speed->itemText(m_speed->count() - 1)) + 42);
    m_speed->setAccessibleName(tr("Steps a second"));
    m_speed->setToolTip(tr("Steps a second"));
    m_step->setAlignment(Qt::AlignRight);
    m_frames.setInterval(33);
    connect(&m_frames, &QTimer::timeout, this, &Transport::advance);
    connect(m_step, &QLineEdit::returnPressed, this, &Transport::goToTypedStep);
    setPlaying(false);
    QHBoxLayout* row = makeRow(this, 0, 2);
    for (QAction* action : {m_first, m_back, m_play, m_forward, m_last}) {
        row->addWidget(makeToolButton(action));
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{m_speed, makeLabel(tr("Step"), "muted"), m_step, m_total}) {
        row->addSpacing(widget == m_step || widget == m_total ? space::tiny : space::small);
        row->addWidget(widget);
    }
}

void Transport::setRecording(std::shared_ptr<const Recording> recording)
{
    setPlaying(false);
    m_recording = std::move(recording);
    m_size = m_recording->size();
    const QString total = groupedNumber(m_recording->stepAt(m_recording->last()));
    m_total->setText(tr("of %1").arg(total));
    m_step->setFixedWidth(fontMetrics().horizontalAdvance(QString(std::max<qsizetype>(total.size(), 3), '0')) + 24);
}

void Transport::setCurrent(std::size_t index)
{
    m_current = index;
    m_step->setText(groupedNumber(m_recording->stepAt(m_recording->positionAt(index))));
    m_first->setEnabled(index > 0);
    m_back->setEnabled(index > 0);
    m_forward->setEnabled(index + 1 < m_size);
    m_last->setEnabled(index + 1 < m_size);
}

void Transport::setPlaying(bool playing)
{
    m_play->setText(playing ? tr("Pause") : tr("Play"));
    m_play->setIcon(icon(playing ? "pause" : "play", Tone::Accent));
    if (!playing) {
        return m_frames.stop();
    }
    if (m_current + 1 >= m_size) {
        Q_EMIT chosen(0);
    }
    m_owed = 0;
    m_clock.start();
    m_frames.start();
}

void Transport::moveTo(std::size_t index)
{
    setPlaying(false);
    Q_EMIT chosen(index);
}

void Transport::advance()
{
    m_owed += m_speed->currentData().toDouble() * static_cast<double>(m_clock.restart()) / 1000;
    const auto steps = static_cast<std::size_t>(m_owed);
    if (steps == 0) {
        return;
    }
    m_owed -= static_cast<double>(steps);
    const std::vector<Position>& failures = m_recording->failures();
    const auto failure = std::ranges::upper_bound(failures, m_recording->positionAt(m_current));
    const std::size_t stop = failure == failures.end() ? m_size - 1 : m_recording->indexOf(*failure);
    if (m_current + steps >= stop || !isVisible()) {
        setPlaying(false);
    }
    Q_EMIT chosen(std::min(m_current + steps, stop));
}

void Transport::goToTypedStep()
{
    bool isNumber = false;
    const std::uint64_t typed = m_step->text().remove(QRegularExpression("[\\s,.'_]")).toULongLong(&isNumber);
    if (!isNumber) {
        return setCurrent(m_current);
    }
    std::optional<Position> position = m_recording->positionOfStep(typed);
    for (const PositionRange& range : m_recording->kept()) {
        if (!position && m_recording->stepAt(range.first) >= typed) {
            position = range.first;
        }
    }
    moveTo(m_recording->indexOf(position.value_or(m_recording->last())));
}

} // namespace covey
