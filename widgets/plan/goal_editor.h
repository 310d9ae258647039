#pragma once

#include "widgets/common/controls.h"

#include <QTreeWidget>

namespace covey {

struct Agent;
namespace planning {
struct Contract;
}

/// A goal as a line of text, and as things to tick. The text is the goal; ticking edits it.
class GoalEditor final : public QWidget {
    Q_OBJECT
public:
    GoalEditor();

    /// These keep the text.
    void offerFields(const planning::Contract& contract);
    void offerExpressions(const Agent& agent);

    QString goal() const;
    void setGoal(const QString& goal);
    /// Under the text; empty clears it.
    void showMistake(const QString& mistake);

Q_SIGNALS:
    void changed();

private:
    void startOffering(bool ofFields);
    QStringList pieces() const;
    /// The piece of the goal that is about this row, or -1.
    qsizetype pieceFor(const QTreeWidgetItem& row, const QStringList& pieces) const;
    void takeRow(QTreeWidgetItem* row, int column);
    void chooseValue(QTreeWidgetItem* row);
    void tickFromText();
    void filterRows();

    QLineEdit* m_filter = makeLineEdit(tr("Filter"), tr("Filter"));
    QTreeWidget* m_rows = new QTreeWidget;
    QLineEdit* m_text = makeLineEdit(tr("Goal"));
    QLabel* m_mistake = makeLabel({}, "caption");
    bool m_ofFields = true;
    bool m_isTicking = false;
};

} // namespace covey
