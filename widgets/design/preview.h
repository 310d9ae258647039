#pragma once

#include "core/model/progress/feasibility.h"
#include "widgets/common/delay.h"
#include "widgets/common/latest_job.h"
#include "widgets/common/panel.h"
#include "widgets/design/pair_grid.h"

#include <QListWidget>

#include <set>

namespace covey {

class AgentDocument;

/// The agent's problems, and what its model alone shows of it, as it is edited. It starts no target.
class Preview final : public QWidget {
    Q_OBJECT
public:
    explicit Preview(AgentDocument& document);

Q_SIGNALS:
    void placeChosen(covey::Span place);
    void neverRunFound(const std::set<std::string>& names);

private:
    void showProblems();
    void search();
    void showFindings(const Agent& agent, const Feasibility& found);

    AgentDocument& m_document;
    QListWidget* m_problems = new QListWidget;
    Panel* m_problemPanel = new Panel(tr("Problems"), m_problems);
    Panel* m_modelPanel;
    QLabel* m_atStart;
    QLabel* m_neverRun;
    QLabel* m_deadEnds;
    QLabel* m_pairCount;
    PairGrid* m_pairs = new PairGrid;
    Delay m_pause{120, [this] { search(); }};
    LatestJob m_search;
};

} // namespace covey
