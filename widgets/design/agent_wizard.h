#pragma once

#include "core/features/draft/discovery/draft_source.h"
#include "widgets/common/latest_job.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace covey {

class AgentDocument;
class EmptyState;
class OfferTree;
class Panel;
class WorkbenchContext;

/// Looks into a source and turns what the engineer ticks into commands. It deletes itself when it closes.
class AgentWizard final : public QDialog {
    Q_OBJECT
public:
    /// Makes a new agent, which becomes the current one.
    AgentWizard(WorkbenchContext& context, QWidget* parent);
    /// Adds commands to an agent, from its own target.
    AgentWizard(AgentDocument& document, QWidget* parent);

private:
    void build(QWidget* sources);
    QWidget* makeSourceList();
    Panel* makeFindings();
    void leaveExamplesFor(const QString& input);
    /// Null is a blank agent.
    void showSource(const DraftSource* source);
    void addInput(const DraftInput& input);
    std::string folder() const;
    void forgetDiscovery();
    void startDiscovery();
    void showDiscovery(Result<Discovery> discovery);
    void updateButtons();
    void proceed();
    Result<> createAgent();

    WorkbenchContext* m_context = nullptr;
    AgentDocument* m_document = nullptr;
    const DraftSource* m_source = nullptr;
    std::map<std::string, QLineEdit*> m_inputs;
    std::optional<Discovery> m_discovery;
    LatestJob m_job;
    QLabel* m_title = nullptr;
    QLabel* m_summary = nullptr;
    QFormLayout* m_form = nullptr;
    Panel* m_findings = nullptr;
    EmptyState* m_waiting = nullptr;
    QWidget* m_offerTools = nullptr;
    OfferTree* m_offers = nullptr;
    QListWidget* m_notes = nullptr;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_folder = nullptr;
    QLabel* m_problem = nullptr;
    QPushButton* m_proceed = nullptr;
};

} // namespace covey
