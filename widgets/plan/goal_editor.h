#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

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

    QLineEdit* m_filter;
    QTreeWidget* m_rows;
    QLineEdit* m_text;
    QLabel* m_mistake;
    bool m_ofFields = true;
    bool m_isTicking = false;
};

} // namespace covey
