#pragma once

#include "core/results/team/cycle.h"
#include "widgets/common/latest_job.h"

#include <QFrame>

class QVBoxLayout;

namespace covey {

class AgentDocument;
class WorkbenchContext;

/// Why an agent went out of order in its latest run with the team, and the edits that it proposes, to accept or change.
/// It is hidden for any other agent, and once an edit is saved.
class RegenerateCard final : public QFrame {
public:
    RegenerateCard(AgentDocument& document, WorkbenchContext& context, QWidget& designer);

protected:
    /// Looks again whenever the designer is shown.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void reload();
    void fill(const team::Participant& part);
    void addProposal(const team::ProposedEdit& proposal);

    AgentDocument& m_document;
    WorkbenchContext& m_context;
    QVBoxLayout* m_column;
    std::optional<team::Participant> m_part;
    LatestJob m_job;
};

} // namespace covey
