#include "widgets/plan/goal_editor.h"

#include "core/features/plan/plan_agent.h"
#include "core/features/plan/search/contract.h"
#include "widgets/common/words.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace covey {
namespace {

enum GoalColumn : std::uint8_t { FieldColumn, WantedColumn };
constexpr int valuesRole = Qt::UserRole;
constexpr int rowsWithoutFilter = 12;

} // namespace

GoalEditor::GoalEditor()
{
    m_filter->setClearButtonEnabled(true);
    m_rows->setAccessibleName(tr("Goals to tick"));
    m_rows->setFont(codeFont());
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setAllColumnsShowFocus(true);
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setHeaderLabels({tr("Field"), tr("Should be")});
    m_rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_rows->header()->setFont(textFont(11));
    m_text->setFont(codeFont());
    m_text->setMaxLength(INT_MAX);
    m_text->setClearButtonEnabled(true);
    m_mistake->setWordWrap(true);
    m_mistake->hide();
    setTone(m_mistake, Tone::Bad);

    addParts(makeColumn(this), {m_text, m_mistake, {m_rows, 1}, m_filter});

    connect(m_filter, &QLineEdit::textChanged, this, &GoalEditor::filterRows);
    connect(m_rows, &QTreeWidget::itemChanged, this, &GoalEditor::takeRow);
    connect(m_rows, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* row, int clicked) {
        if (clicked == WantedColumn) {
            chooseValue(row);
        }
    });
    QAction* choose
        = makeAction(m_rows, tr("Choose the value"), {}, Qt::Key_F2, [this] { chooseValue(m_rows->currentItem()); });
    choose->setShortcuts({Qt::Key_F2, Qt::Key_Right});
    choose->setShortcutContext(Qt::WidgetShortcut);
    m_rows->addAction(choose);
    connect(m_text, &QLineEdit::textChanged, this, [this] {
        tickFromText();
        Q_EMIT changed();
    });
}

void GoalEditor::startOffering(bool ofFields)
{
    m_ofFields = ofFields;
    m_rows->clear();
    m_rows->setColumnHidden(WantedColumn, !ofFields);
    m_rows->setHeaderHidden(!ofFields);
    m_text->setPlaceholderText(ofFields ? tr("Tick fields, or type a goal") : tr("Tick, or type an expression"));
}

void GoalEditor::offerFields(const planning::Contract& contract)
{
    startOffering(true);
    QList<QTreeWidgetItem*> rows;
    for (const planning::Variable& variable : contract.variables) {
        QStringList values{"false", "true"};
        if (variable.type != planning::Variable::Type::Boolean) {
            values.clear();
            std::ranges::transform(variable.constants, std::back_inserter(values), toQt);
        }
        const QString first = toQt(variable.valueText(variable.initial));
        const bool isAtTop = variable.range && variable.initial == variable.range->second;
        // Any value but the first is a goal that takes a step.
        const QString neighbour = QString::number(variable.initial + (isAtTop ? -1 : 1));
        const QString wanted = values.value(values.size() > 1 && values[0] == first ? 1 : 0, neighbour);
        auto* row = new QTreeWidgetItem({toQt(variable.name), wanted});
        row->setFlags(row->flags() | Qt::ItemIsEditable);
        row->setData(WantedColumn, valuesRole, values);
        row->setIcon(WantedColumn, icon(values.isEmpty() ? "edit" : "chevron-down"));
        row->setToolTip(FieldColumn, plainTip(tr("%1 starts as %2").arg(toQt(variable.name), first)));
        row->setToolTip(
            WantedColumn,
            plainTip(values.isEmpty() ? tr("A number, or a comparison such as >=2") : tr("Choose a value")));
        rows << row;
    }
    m_rows->addTopLevelItems(rows);
    tickFromText();
    filterRows();
}

void GoalEditor::offerExpressions(const Agent& agent)
{
    startOffering(false);
    for (const std::string& goal : suggestedGoals(agent)) {
        auto* row = new QTreeWidgetItem({toQt(goal)});
        row->setToolTip(FieldColumn, plainTip(toQt(goal)));
        m_rows->addTopLevelItem(row);
    }
    tickFromText();
    filterRows();
}

QString GoalEditor::goal() const
{
    return m_text->text().trimmed();
}

void GoalEditor::setGoal(const QString& goal)
{
    m_text->setText(goal);
    m_text->setCursorPosition(0);
}

void GoalEditor::showMistake(const QString& mistake)
{
    m_mistake->setText(mistake);
    m_mistake->setVisible(!mistake.isEmpty());
    setTone(m_text, mistake.isEmpty() ? Tone::Neutral : Tone::Bad);
}

QStringList GoalEditor::pieces() const
{
    static const QRegularExpression comma(R"(\s*,\s*)");
    // Two spaces keep apart what was ticked from the && inside one expression.
    return m_ofFields ? goal().split(comma, Qt::SkipEmptyParts) : goal().split("  &&  ", Qt::SkipEmptyParts);
}

qsizetype GoalEditor::pieceFor(const QTreeWidgetItem& row, const QStringList& pieces) const
{
    const QString name = row.text(FieldColumn);
    const auto found = std::ranges::find_if(pieces, [&](const QString& piece) {
        if (!m_ofFields) {
            return piece == name || piece == '(' + name + ')';
        }
        return piece.size() > name.size() && piece.startsWith(name)
            && QStringView(u"=!<> ").contains(piece[name.size()]);
    });
    return found == pieces.end() ? -1 : found - pieces.begin();
}

void GoalEditor::takeRow(QTreeWidgetItem* row, int column)
{
    if (m_isTicking) {
        return;
    }
    const QString name = row->text(FieldColumn);
    const QString wanted = row->text(WantedColumn).trimmed();
    const bool hasRelation = !wanted.isEmpty() && QStringView(u"=!<>").contains(wanted[0]);
    QString piece = name.contains("||") || name.contains('?') ? '(' + name + ')' : name;
    if (m_ofFields) {
        piece = name + (hasRelation ? "" : "=") + wanted;
    }
    QStringList parts = pieces();
    const qsizetype known = pieceFor(*row, parts);
    if (column != WantedColumn && row->checkState(FieldColumn) != Qt::Checked) {
        parts.remove(std::max<qsizetype>(known, 0), known < 0 ? 0 : 1);
    } else if (known < 0) {
        parts << piece;
    } else {
        parts[known] = piece;
    }
    // Through the selection, so that the line's own undo takes a tick back.
    const QSignalBlocker blocker(m_text);
    m_text->selectAll();
    m_text->insert(parts.join(m_ofFields ? ", " : "  &&  "));
    m_text->setCursorPosition(0);
    m_text->update();
    tickFromText();
    Q_EMIT changed();
}

void GoalEditor::chooseValue(QTreeWidgetItem* row)
{
    if (row == nullptr || !m_ofFields) {
        return;
    }
    const QStringList values = row->data(WantedColumn, valuesRole).toStringList();
    if (values.isEmpty()) {
        return m_rows->editItem(row, WantedColumn);
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QPersistentModelIndex cell = m_rows->indexFromItem(row, WantedColumn);
    for (const QString& value : values) {
        menu->addAction(plainCaption(value), this, [this, cell, value] {
            if (QTreeWidgetItem* chosen = m_rows->itemFromIndex(cell)) {
                chosen->setText(WantedColumn, value);
                takeRow(chosen, WantedColumn);
            }
        });
    }
    menu->popup(m_rows->viewport()->mapToGlobal(m_rows->visualRect(cell).bottomLeft()));
}

void GoalEditor::tickFromText()
{
    const QScopedValueRollback ticking(m_isTicking, true);
    const QStringList parts = pieces();
    for (int index = 0; index < m_rows->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_rows->topLevelItem(index);
        const qsizetype piece = pieceFor(*row, parts);
        row->setCheckState(FieldColumn, piece < 0 ? Qt::Unchecked : Qt::Checked);
        if (piece >= 0 && m_ofFields) {
            static const QRegularExpression equals(R"(^\s*=*\s*)");
            row->setText(WantedColumn, parts[piece].mid(row->text(FieldColumn).size()).remove(equals));
        }
    }
}

void GoalEditor::filterRows()
{
    const bool isLong = m_rows->topLevelItemCount() > rowsWithoutFilter;
    m_filter->setVisible(isLong);
    for (int index = 0; index < m_rows->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = m_rows->topLevelItem(index);
        row->setHidden(isLong && !row->text(FieldColumn).contains(m_filter->text(), Qt::CaseInsensitive));
    }
}

} // namespace covey
