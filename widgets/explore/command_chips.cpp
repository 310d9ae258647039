#include "widgets/explore/command_chips.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace covey {
namespace {

constexpr std::size_t alwaysShownCommands = 8;
constexpr int chipHeight = 26;

class ChipDelegate final : public QStyledItemDelegate {
public:
    ChipDelegate(QObject* parent, const std::vector<bool>& enabled)
        : QStyledItemDelegate(parent)
        , m_enabled(enabled)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool enabled = m_enabled[index.row()];
        const bool pointed = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const QRectF chip = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
        painter->setRenderHint(QPainter::Antialiasing);
        const QPen plain = enabled ? Qt::NoPen : QPen(colors().strongBorder, 1, Qt::DashLine);
        const QPen lit(enabled ? colors().accent : colors().faint);
        paintBox(*painter, chip, 7, enabled ? colors().accentSoft : colors().surface, pointed ? lit : plain);
        paintText(*painter, chip, index.data().toString(), m_font, enabled ? colors().accentText : colors().faint,
                  Qt::AlignHCenter);
    }

private:
    const std::vector<bool>& m_enabled;
    QFont m_font = codeFont();
};

} // namespace

CommandChips::CommandChips()
{
    setAccessibleName(tr("Enabled commands"));
    setItemDelegate(new ChipDelegate(this, m_enabled));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setMinimumHeight(chipHeight + 2);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (m_enabled[index.row()]) {
            Q_EMIT chosen(index.row());
        }
    });
}

void CommandChips::setAgent(const std::shared_ptr<const Agent>& agent)
{
    clear();
    m_enabled.assign(agent->commands.size(), false);
    const QFontMetrics metrics(codeFont());
    for (const Command& command : agent->commands) {
        auto* chip = new QListWidgetItem(elidedName(command.name, 26), this);
        chip->setSizeHint({metrics.horizontalAdvance(chip->text()) + 22, chipHeight});
        QStringList tip{toQt(command.name)};
        for (const Line& line : command.condition) {
            tip << tr("when %1").arg(toQt(line.source));
        }
        chip->setToolTip(plainTip(tip.join('\n')));
    }
    updateGeometry();
}

void CommandChips::setEnabledCommands(std::span<const CommandId> enabled)
{
    std::vector<bool> now(m_enabled.size());
    for (const CommandId command : enabled) {
        now.at(command) = true;
    }
    m_enabled = std::move(now);
    for (int row = 0; m_enabled.size() > alwaysShownCommands && row < count(); ++row) {
        setRowHidden(row, !m_enabled[row] && !enabled.empty());
    }
    viewport()->update();
}

QRect CommandChips::chipRect(CommandId command) const
{
    return visualItemRect(item(static_cast<int>(command)));
}

QSize CommandChips::sizeHint() const
{
    int rows = 1;
    for (int row = 0, used = 0; row < count() && rows < 3; ++row) {
        const int chip = item(row)->sizeHint().width();
        rows += used + chip > width() - 12 ? 1 : 0;
        used = used + chip > width() - 12 ? chip : used + chip;
    }
    return {120, rows * chipHeight + 2};
}

void CommandChips::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space) {
        QListWidget::keyPressEvent(event);
    } else if (currentIndex().isValid()) {
        Q_EMIT clicked(currentIndex());
    }
}

void CommandChips::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    updateGeometry();
}

} // namespace covey
