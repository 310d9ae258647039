#pragma once

#include "core/features/draft/discovery/draft_source.h"
#include "widgets/common/latest_job.h"
#include "widgets/common/panel.h"
#include "widgets/design/law_tree.h"
#include "widgets/design/offer_tree.h"
#include "widgets/design/probe_view.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace covey {

class AgentDocument;
class WorkbenchContext;

/// Looks into a source and turns what the engineer ticks into commands, after probing it if the source needs that.
/// It deletes itself when it closes.
class AgentWizard final : public QDialog {
    Q_OBJECT
public:
    /// Makes a new agent, which becomes the current one.
    AgentWizard(WorkbenchContext& context, QWidget* parent);
    /// Adds commands to an agent, from its own target.
    AgentWizard(AgentDocument& document, QWidget* parent);

private:
    enum class Stage : std::uint8_t { Discover, Choose, Probe, Review };

    void build(QWidget* sources);
    QWidget* makeSourceList();
    Panel* makeFindings();
    Panel* makeLaws();
    void leaveExamplesFor(const QString& input);
    /// Null is a blank agent.
    void showSource(const DraftSource* source);
    QWidget* addInput(const DraftInput& input);
    std::string folder() const;
    DiscoveryRequest request() const;
    Stage stage() const;
    void forgetDiscovery();
    void startDiscovery();
    void showDiscovery(Result<Discovery> discovery);
    bool needsProbing() const;
    void startProbing();
    void forgetProbing();
    /// With their parts.
    std::vector<Offer> chosenOffers() const;
    void updatePanels();
    void updateButtons();
    void proceed();
    Result<> createAgent();

    WorkbenchContext* m_context = nullptr;
    AgentDocument* m_document = nullptr;
    const DraftSource* m_source = nullptr;
    std::map<std::string, QLineEdit*> m_inputs;
    std::map<std::string, QCheckBox*> m_flags;
    std::optional<Discovery> m_discovery;
    std::optional<Discovery> m_learned;
    LatestJob m_job;
    QLabel* m_title = makeLabel({}, "title");
    QLabel* m_summary = makeLabel({}, "muted");
    QFormLayout* m_form = new QFormLayout;
    Panel* m_findings = nullptr;
    EmptyState* m_waiting = new EmptyState("spark", {}, {});
    QWidget* m_offerTools = new QWidget;
    OfferTree* m_offers = new OfferTree;
    QListWidget* m_notes = new QListWidget;
    ProbeView* m_probe = new ProbeView;
    Panel* m_probing = new Panel(tr("Probing"), m_probe);
    LawTree* m_laws = new LawTree;
    Panel* m_review = nullptr;
    QLineEdit* m_name = makeLineEdit(tr("Name of the new agent"), tr("Name"));
    QLineEdit* m_folder = makeLineEdit(tr("Folder"));
    QLabel* m_problem = makeLabel({}, "caption");
    QPushButton* m_back = makeButton(tr("Back"));
    QPushButton* m_proceed = makeButton({}, {}, "primary");
};

} // namespace covey
