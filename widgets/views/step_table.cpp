#include "widgets/views/step_table.h"

#include "core/model/value/value_text.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "core/results/step_calls.h"
#include "widgets/common/list_table.h"
#include "widgets/common/painting.h"
#include "widgets/common/table_model.h"
#include <deque>

namespace covey {
namespace {

enum StepColumn : std::uint8_t { NumberColumn, CommandColumn, ValuesColumn, TimeColumn };

constexpr std::size_t liveStepLimit = 5000;

QString stepTip(const StepDetail& step)
{
    QStringList lines;
    for (const CallDetail& call : std::span(step.calls).first(std::min<std::size_t>(step.calls.size(), 12))) {
        lines << toQt(call.text()) + (call.fault ? QString("  ✕") : "  →  " + toQt(toDisplay(call.result, 120)));
    }
    for (const LineDetail& line : step.lines) {
        if (!line.passed) {
            lines << "✕ " + toQt(line.source);
        }
    }
    lines << toQt(step.output).right(400);
    return plainTip(lines.join('\n').trimmed());
}

/// Paints without the style sheet, which costs more than a frame can spare for a log that keeps moving.
class StepDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QColor background = index.data(Qt::BackgroundRole).value<QColor>();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.widget->hasFocus() ? colors().selection : colors().accentSoft);
        } else if (background.isValid()) {
            painter->fillRect(option.rect, background);
        }
        QRect room = option.rect.adjusted(7, 0, -7, 0);
        if (const auto mark = index.data(Qt::DecorationRole).value<QIcon>(); !mark.isNull()) {
            mark.paint(painter, QRect(room.right() - 13, room.center().y() - 6, 14, 14));
            room.setRight(room.right() - 16);
        }
        const bool isCommand = index.column() == CommandColumn;
        const QString text = index.data().toString();
        paintText(*painter, room, isCommand ? elidedName(text, QFontMetrics(m_strong), room.width()) : text,
                  isCommand ? m_strong : m_plain, index.data(Qt::ForegroundRole).value<QColor>(),
                  Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()));
    }

private:
    QFont m_plain = codeFont();
    QFont m_strong = codeFont(12, QFont::DemiBold);
};

} // namespace

QString stepName(const Agent& agent, const StepDetail& step)
{
    if (step.type != StepDetail::Type::Step) {
        return step.type == StepDetail::Type::Reset ? "reset" : "teardown";
    }
    return step.command < agent.commands.size() ? toQt(agent.commands[step.command].name) : "?";
}

QString stepValues(const Agent& agent, const StepDetail& step)
{
    if (const std::string calls = draftedCalls(agent, step, 80); !calls.empty()) {
        return toQt(calls);
    }
    QStringList given;
    QStringList got;
    for (const NamedValue& local : step.locals) {
        const auto line = std::ranges::find(step.lines, local.name, &LineDetail::variable);
        const Phase phase = line == step.lines.end() ? Phase::Arrange : line->phase;
        (phase == Phase::Arrange || phase == Phase::Reset ? given : got) << toQt(localText(local, 80));
    }
    for (const CallDetail& call : step.calls) {
        const bool acts = call.line < step.lines.size() && step.lines[call.line].phase == Phase::Act;
        if (got.isEmpty() && acts && !call.fault && !call.result.isNull() && call.operation == Operation::Call) {
            got << toQt(toDisplay(call.result, 80));
        }
    }
    return (given.join(", ") + (got.isEmpty() ? QString() : "  →  " + got.join(", "))).trimmed();
}

class StepTable::Model final : public TableModel {
public:
    explicit Model(QObject* parent)
        : TableModel({{StepTable::tr("Step"), Qt::AlignRight},
                      {StepTable::tr("Command")},
                      {StepTable::tr("Values")},
                      {StepTable::tr("Time"), Qt::AlignRight}},
                     parent)
    {
    }

    std::shared_ptr<const StepDetail> at(int row) const
    {
        if (row < 0 || row >= rowCount()) {
            return nullptr;
        }
        return fetch ? fetch(row) : steps[row];
    }

    void reset(const std::function<void()>& fill)
    {
        beginResetModel();
        steps.clear();
        fetch = {};
        fill();
        endResetModel();
    }

    void append(std::span<const StepDetail> added)
    {
        if (steps.size() > liveStepLimit + liveStepLimit / 4) {
            beginRemoveRows({}, 0, static_cast<int>(steps.size() - liveStepLimit) - 1);
            steps.erase(steps.begin(), steps.end() - liveStepLimit);
            endRemoveRows();
        }
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        for (const StepDetail& step : added) {
            steps.push_back(std::make_shared<StepDetail>(step));
        }
        endInsertRows();
    }

    std::shared_ptr<const Agent> agent;
    std::deque<std::shared_ptr<const StepDetail>> steps;
    int fetchedRows = 0;
    std::function<std::shared_ptr<const StepDetail>(int)> fetch;
    std::function<std::pair<QString, QString>(const StepDetail&)> mark;

private:
    std::size_t size() const override { return fetch ? fetchedRows : steps.size(); }

    QVariant cellData(int row, int column, int role) const override
    {
        const auto step = agent ? at(row) : nullptr;
        if (!step) {
            return {};
        }
        const bool isStep = step->type == StepDetail::Type::Step;
        const auto marker
            = [&] { return mark && column == CommandColumn ? mark(*step) : std::pair<QString, QString>(); };
        const QColor ink = isStep && column != NumberColumn && column != TimeColumn ? colors().text : colors().muted;
        const QColor paper = isStep ? QColor() : colors().sunken;
        switch (role) {
        case Qt::DisplayRole: return text(*step, column);
        case Qt::ForegroundRole: return step->passed ? ink : colors().bad;
        case Qt::BackgroundRole: return step->passed ? paper : colors().badSoft;
        case Qt::DecorationRole:
            if (!step->passed && column == CommandColumn) {
                return icon("failed", Tone::Bad);
            }
            return marker().first.isEmpty() ? QIcon() : icon(marker().first, Tone::Accent);
        case Qt::ToolTipRole: return marker().second.isEmpty() ? stepTip(*step) : plainTip(marker().second);
        default: return {};
        }
    }

    QString text(const StepDetail& step, int column) const
    {
        const bool isStep = step.type == StepDetail::Type::Step;
        switch (column) {
        case NumberColumn: return isStep ? groupedNumber(step.number) : QString();
        case CommandColumn: return stepName(*agent, step);
        case ValuesColumn: return stepValues(*agent, step);
        default: return isStep && step.nanoseconds > 0 ? shortDuration(step.nanoseconds) : QString();
        }
    }
};

StepTable::StepTable()
    : m_model(new Model(this))
{
    setAccessibleName(tr("Steps"));
    setModel(m_model);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    dressTable(*this, 22, {});
    setItemDelegate(new StepDelegate(this));
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionResizeMode(ValuesColumn, QHeaderView::Stretch);
}

void StepTable::setAgent(std::shared_ptr<const Agent> agent)
{
    m_model->reset([&] { m_model->agent = std::move(agent); });
    fitColumns();
}

void StepTable::setSteps(std::vector<StepDetail> steps)
{
    m_model->reset([&] {
        for (StepDetail& step : steps) {
            m_model->steps.push_back(std::make_shared<StepDetail>(std::move(step)));
        }
    });
    fitColumns();
}

void StepTable::append(std::span<const StepDetail> steps)
{
    if (steps.empty()) {
        return;
    }
    const bool following = verticalScrollBar()->value() >= verticalScrollBar()->maximum();
    m_model->append(steps);
    fitColumns();
    updateGeometries();
    if (following) {
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
}

void StepTable::setSource(int rows, std::function<std::shared_ptr<const StepDetail>(int)> fetch)
{
    m_model->reset([&] {
        m_model->fetchedRows = rows;
        m_model->fetch = std::move(fetch);
    });
    fitColumns();
}

void StepTable::setMarker(std::function<std::pair<QString, QString>(const StepDetail&)> mark)
{
    m_model->mark = std::move(mark);
    viewport()->update();
}

int StepTable::stepCount() const
{
    return m_model->rowCount();
}

std::shared_ptr<const StepDetail> StepTable::stepAt(int row) const
{
    return m_model->at(row);
}

void StepTable::selectStep(int row)
{
    const QScopedValueRollback moving(m_moving, true);
    setCurrentIndex(m_model->index(row, CommandColumn));
    scrollTo(currentIndex());
}

void StepTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (!m_moving && current.isValid() && current.row() != previous.row()) {
        Q_EMIT stepChosen(current.row());
    }
}

void StepTable::keyPressEvent(QKeyEvent* event)
{
    if (const auto step = stepAt(currentIndex().row()); step && event->matches(QKeySequence::Copy)) {
        QGuiApplication::clipboard()->setText(stepName(*m_model->agent, *step) + "  "
                                              + stepValues(*m_model->agent, *step));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void StepTable::resizeEvent(QResizeEvent* event)
{
    const bool following
        = !m_model->fetch && verticalScrollBar()->value() >= verticalScrollBar()->maximum() && isVisible();
    QTableView::resizeEvent(event);
    fitColumns();
    if (following) {
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
}

void StepTable::fitColumns()
{
    const double character = QFontMetricsF(codeFont()).horizontalAdvance('0');
    const auto wide = [&](std::size_t characters) { return qCeil(character * characters) + 16; };
    std::size_t longest = 8;
    for (const Command& command : m_model->agent ? std::span(m_model->agent->commands) : std::span<const Command>()) {
        longest = std::max(longest, command.name.size());
    }
    const std::uint64_t last = m_model->steps.empty() ? stepCount() : m_model->steps.back()->number;
    setColumnWidth(NumberColumn, wide(std::max<std::size_t>(groupedNumber(last).size(), 5)));
    setColumnWidth(CommandColumn, std::min(wide(longest + 2), width() / 3));
    setColumnWidth(TimeColumn, wide(7));
    setColumnHidden(TimeColumn, width() < 540);
}

} // namespace covey
