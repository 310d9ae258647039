#pragma once

#include "widgets/explore/run_record.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QSortFilterProxyModel;
class QTreeView;

namespace covey {

class Panel;
class SuiteModel;

/// A suite's tests as they run, and beside them why the chosen one failed.
class SuiteView final : public QWidget {
    Q_OBJECT
public:
    explicit SuiteView(QAction* runAction);

    void setRecord(const RunRecord& record);

Q_SIGNALS:
    void runWanted(const std::vector<std::string>& tests);
    void coverageWanted(const QString& test);

private:
    QWidget* makeDetails();
    void showChosen();
    /// In the suite's order.
    std::vector<std::string> testsWhere(const std::function<bool(int row)>& isWanted) const;
    int chosenRow() const;

    SuiteModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QTreeView* m_list;
    QPlainTextEdit* m_output;
    QLabel* m_name;
    QLabel* m_message;
    Panel* m_listPanel;
    Panel* m_detailsPanel = nullptr;
    QAction* m_runChosen = nullptr;
    QAction* m_runFailed = nullptr;
    QAction* m_showCoverage = nullptr;
    bool m_isStored = false;
};

} // namespace covey
