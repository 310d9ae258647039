#include "widgets/design/agent_wizard.h"

#include "core/base/text.h"
#include "core/features/author/agent_edits.h"
#include "core/features/author/rename.h"
#include "core/features/draft/confined_part.h"
#include "core/features/draft/draft_sources.h"
#include "widgets/common/examples.h"
#include "widgets/common/words.h"
#include "widgets/common/workbench_context.h"
#include "widgets/document/open_documents.h"

#include <QApplication>
#include <QFileDialog>

namespace covey {
namespace {

void offerBrowsing(QLineEdit* line, const std::function<QString()>& browse)
{
    QAction* action = line->addAction(icon("folder"), QLineEdit::TrailingPosition);
    action->setText(AgentWizard::tr("Browse…"));
    QObject::connect(action, &QAction::triggered, line, [=] {
        if (const QString chosen = browse(); !chosen.isEmpty()) {
            line->setText(chosen);
        }
    });
}

} // namespace

AgentWizard::AgentWizard(WorkbenchContext& context, QWidget* parent)
    : QDialog(parent)
    , m_context(&context)
{
    setWindowTitle(tr("New Agent"));
    build(makeSourceList());
    m_folder->setText(context.workspace().isEmpty() ? QDir::homePath() : context.workspace());
    showSource(&draftSources().front());
}

AgentWizard::AgentWizard(AgentDocument& document, QWidget* parent)
    : QDialog(parent)
    , m_document(&document)
{
    setWindowTitle(tr("Add Commands from the Target"));
    build(nullptr);
    m_folder->setText(toQt(document.folder()));
    DiscoveryRequest request{.folder = document.folder()};
    showSource(sourceOfTarget(document.find("target"), request));
    for (const DraftInput& input : m_source->inputs) {
        if (!input.isFlag) {
            m_inputs[input.name]->setText(toQt(inputInTarget(input, *document.find("target"), "; ")));
        }
    }
    if (m_proceed->isEnabled()) {
        startDiscovery();
    }
}

QWidget* AgentWizard::makeSourceList()
{
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Start from"));
    for (const DraftSource& source : draftSources()) {
        list->addItem(new QListWidgetItem(icon(source.canExtendAgent || source.name() == "command" ? "code" : "import"),
                                          translated(source.title)));
    }
    list->addItem(new QListWidgetItem(icon("file"), tr("Blank agent")));
    list->setCurrentRow(0);
    connect(list, &QListWidget::currentRowChanged, this,
            [this](std::size_t row) { showSource(row < draftSources().size() ? &draftSources()[row] : nullptr); });
    auto* panel = new Panel(tr("Start from"), list);
    panel->setFixedWidth(200);
    return panel;
}

Panel* AgentWizard::makeFindings()
{
    m_notes->setAccessibleName(tr("What was not translated"));
    m_notes->setWordWrap(true);
    m_notes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget* found = makeColumnWidget({{m_offers, 3}, {m_notes, 1}});
    QHBoxLayout* tools = makeRow(m_offerTools, 0, space::tiny);
    for (const bool ticks : {true, false}) {
        QPushButton* button = makeButton(ticks ? tr("All") : tr("None"), {}, "quiet");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, ticks] { m_offers->tickAll(ticks); });
        tools->addWidget(button);
    }
    QLineEdit* filter = makeSearchField(tr("Filter what was found"), tr("Filter"));
    filter->setFixedWidth(160);
    tools->addWidget(filter);
    connect(filter, &QLineEdit::textChanged, m_offers, &OfferTree::setFilter);
    connect(m_offers, &OfferTree::ticksChanged, this, &AgentWizard::updateButtons);
    auto* panel = new Panel(tr("Commands"), found);
    panel->addTool(m_offerTools);
    panel->setEmptyState(m_waiting);
    return panel;
}

Panel* AgentWizard::makeLaws()
{
    QLabel* line = makeParagraph({}, "code");
    line->setAccessibleName(tr("The law's line"));
    line->setContentsMargins(space::small, 0, space::small, space::tiny);
    line->hide();
    connect(m_laws, &QTreeWidget::currentItemChanged, line, [this, line] {
        line->setText(m_laws->currentLine().left(400));
        line->setHidden(line->text().isEmpty());
    });
    connect(m_laws->model(), &QAbstractItemModel::modelReset, line, &QWidget::hide);
    connect(m_laws, &LawTree::ticksChanged, this, &AgentWizard::updateButtons);
    return new Panel(tr("Laws"), makeColumnWidget({{m_laws, 1}, line}));
}

void AgentWizard::build(QWidget* sources)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(windowTitle());
    resize(940, 640);
    m_findings = makeFindings();
    m_review = makeLaws();
    offerBrowsing(m_folder, [this] { return QFileDialog::getExistingDirectory(this, tr("Folder"), m_folder->text()); });
    m_problem->setWordWrap(true);
    setTone(m_problem, Tone::Bad);
    QPushButton* cancel = makeButton(tr("Cancel"));
    cancel->setAutoDefault(false);
    m_back->setAutoDefault(false);
    m_proceed->setMinimumWidth(120);

    QWidget* place
        = makeRowWidget({makeLabel(tr("Save as"), "muted"), {m_name, 2}, makeLabel(tr("in"), "muted"), {m_folder, 3}});
    QLayout* buttons = addParts(makeRow(), {{m_problem, 1}, cancel, m_back, m_proceed});
    QLayout* column = addParts(
        makeColumn(), {m_title, m_summary, m_form, {m_findings, 1}, {m_probing, 1}, {m_review, 1}, place, buttons});
    QHBoxLayout* row = makeRow(this, space::large, space::large);
    if (sources != nullptr) {
        row->addWidget(sources);
    }
    row->addLayout(column, 1);
    place->setHidden(m_document != nullptr);
    m_proceed->setDefault(true);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_back, &QPushButton::clicked, this, &AgentWizard::forgetProbing);
    connect(m_proceed, &QPushButton::clicked, this, &AgentWizard::proceed);
    connect(m_name, &QLineEdit::textChanged, this, &AgentWizard::updateButtons);
    // Paths in the draft start at the folder.
    connect(m_folder, &QLineEdit::textChanged, this, &AgentWizard::forgetDiscovery);
}

QWidget* AgentWizard::addInput(const DraftInput& input)
{
    if (input.isFlag) {
        auto* box = new QCheckBox(translated(input.help));
        m_form->addRow(makeLabel(translated(input.label), "muted"), box);
        m_form->setRowVisible(box, m_document == nullptr);
        connect(box, &QCheckBox::toggled, this, &AgentWizard::forgetDiscovery);
        m_flags[input.name] = box;
        return box;
    }
    const QString help
        = input.isRepeatable ? tr("%1. Put ; between several").arg(translated(input.help)) : translated(input.help);
    QLineEdit* line = makeLineEdit(translated(input.label), help);
    if (!input.filePatterns.empty()) {
        offerBrowsing(line, [this, input] {
            const QString label = translated(input.label);
            const QString filter = QString("%1 (%2)").arg(label, toQt(input.filePatterns));
            return input.isRepeatable ? QFileDialog::getOpenFileNames(this, label, m_folder->text(), filter).join("; ")
                                      : QFileDialog::getOpenFileName(this, label, m_folder->text(), filter);
        });
    }
    if (input.placeholder == "PATH") {
        offerBrowsing(line, [this] { return QFileDialog::getExistingDirectory(this, tr("Folder"), m_folder->text()); });
        line->actions().first()->setIcon(icon("file"));
    }
    m_form->addRow(makeLabel(translated(input.label), "muted"), line);
    connect(line, &QLineEdit::textChanged, this, &AgentWizard::forgetDiscovery);
    connect(line, &QLineEdit::textChanged, this, [this](const QString& text) { leaveExamplesFor(text.trimmed()); });
    m_inputs[input.name] = line;
    return line;
}

/// An agent for the user's own file belongs beside it, and not in the hidden folder of the examples.
void AgentWizard::leaveExamplesFor(const QString& input)
{
    const QFileInfo file(input);
    if (m_context != nullptr && m_folder->text() == examplesWorkspace() && file.isAbsolute() && file.isFile()
        && QFileInfo(file.path()).isWritable()) {
        m_folder->setText(file.path());
    }
}

void AgentWizard::showSource(const DraftSource* source)
{
    m_source = source;
    m_title->setText(source != nullptr ? translated(source->title) : tr("Blank agent"));
    m_summary->setText(source != nullptr ? translated(source->summary)
                                         : tr("For any target, or for a model with none."));
    m_inputs.clear();
    m_flags.clear();
    while (m_form->rowCount() > 0) {
        m_form->removeRow(0);
    }
    QWidget* previous = findChild<QListWidget*>();
    for (const DraftInput& input : source != nullptr ? source->inputs : std::vector<DraftInput>()) {
        QWidget* field = addInput(input);
        setTabOrder(std::exchange(previous, field), field);
    }
    if (!isVisible() || QApplication::mouseButtons() != Qt::NoButton) {
        (source != nullptr ? m_inputs[source->name()] : m_name)->setFocus();
    }
    forgetDiscovery();
}

std::string AgentWizard::folder() const
{
    return QFileInfo(m_folder->text()).absoluteFilePath().toStdString();
}

void AgentWizard::forgetDiscovery()
{
    m_job.cancel();
    m_discovery.reset();
    m_waiting->setText(
        {},
        m_source != nullptr
            ? tr("Fill in the fields above and press Discover. Nothing is loaded until you do.")
            : tr("Give it a name below. You then choose its target, and add its commands in forms or on the canvas."));
    m_findings->setEmpty(true);
    forgetProbing();
}

DiscoveryRequest AgentWizard::request() const
{
    DiscoveryRequest request{.folder = folder(), .origin = folder()};
    if (m_document != nullptr) {
        sourceOfTarget(m_document->find("target"), request);
        request.takenNames = declaredNames(m_document->root());
    }
    for (const DraftInput& input : m_source->inputs) {
        if (input.isFlag) {
            request.inputs[input.name] = m_flags.at(input.name)->isChecked() ? "true" : "";
        } else {
            const std::string text = m_inputs.at(input.name)->text().trimmed().toStdString();
            request.inputs[input.name]
                = input.isRepeatable ? replaceAll(text, ";", "\n") : resolvedInput(text, request.folder);
        }
    }
    return request;
}

AgentWizard::Stage AgentWizard::stage() const
{
    if (m_source != nullptr && !m_discovery) {
        return Stage::Discover;
    }
    if (m_probe->isBusy()) {
        return Stage::Probe;
    }
    return m_learned ? Stage::Review : Stage::Choose;
}

void AgentWizard::startDiscovery()
{
    m_job.start([source = m_source,
                 request = request()](const Voided& voided) { return discover(*source, request.until(voided)); },
                [this](Result<Discovery> discovery) { showDiscovery(std::move(discovery)); });
    m_waiting->setText(tr("Looking…"), {});
    updateButtons();
}

void AgentWizard::showDiscovery(Result<Discovery> discovery)
{
    if (!discovery) {
        m_waiting->setText(tr("That did not work"), translated(discovery.error()));
        updateButtons();
        return;
    }
    m_discovery = std::move(*discovery);
    const Map& agent = m_discovery->agent.asMap();
    const auto sizeOf
        = [&](const char* list) { return agent.find(list) != nullptr ? agent.find(list)->asList().size() : 0; };
    m_offers->setOffers(m_discovery->offers, m_document == nullptr);
    m_notes->clear();
    for (const Problem& note : m_discovery->notes) {
        m_notes->addItem(new QListWidgetItem(icon("warning", Tone::Warning), translated(note)));
    }
    const QString drawn = tr("%Ln mode(s)", nullptr, static_cast<int>(sizeOf("modes"))) + " · "
        + tr("%Ln command(s)", nullptr, static_cast<int>(sizeOf("commands")));
    m_findings->setCaption(drawn);
    if (const Value* framework
        = agent.find("target") != nullptr ? agent.find("target")->asMap().find("framework") : nullptr) {
        m_waiting->setText(tr("Tests of %1").arg(toQt(framework->asText())),
                           tr("The agent lists them each time that it runs."));
    } else {
        m_waiting->setText(sizeOf("commands") > 0 ? drawn : tr("Nothing to call"),
                           sizeOf("commands") > 0 ? tr("All of the model was translated.")
                                                  : tr("It has no public function."));
    }
    m_offers->setHidden(m_discovery->offers.empty());
    m_notes->setHidden(m_discovery->notes.empty());
    m_findings->setEmpty(m_discovery->offers.empty() && m_discovery->notes.empty());
    if (!m_name->isModified()) {
        const std::string proposed(agent.find("name") != nullptr ? agent.find("name")->asText() : "agent");
        m_name->setText(OpenDocuments::unusedName(toQt(folder()), toQt(proposed).replace('/', '-')));
    }
    updateButtons();
}

bool AgentWizard::needsProbing() const
{
    return stage() == Stage::Choose && m_discovery
        && std::ranges::any_of(m_offers->ticked(), [this](const Offer& offer) {
               return offer.part.isNull() || !m_discovery->cLibrary.isNull();
           });
}

void AgentWizard::startProbing()
{
    m_probe->start(*m_discovery, m_offers->ticked(), request(), [this](Result<Discovery> learned) {
        if (!learned) {
            updateButtons();
            m_problem->setText(translated(learned.error()));
            return;
        }
        m_learned = std::move(*learned);
        m_laws->setLearned(*m_learned);
        updateButtons();
        // The user may be typing the name meanwhile.
        if (!m_name->hasFocus()) {
            m_laws->setFocus();
        }
    });
    updateButtons();
    m_back->setFocus();
}

void AgentWizard::forgetProbing()
{
    m_probe->cancel();
    m_learned.reset();
    const bool isLeaving = m_back->hasFocus();
    updateButtons();
    if (isLeaving) {
        m_offers->setFocus();
    }
}

std::vector<Offer> AgentWizard::chosenOffers() const
{
    return m_learned ? m_laws->offers() : m_offers->ticked();
}

void AgentWizard::updatePanels()
{
    const bool hasOffers = m_discovery && !m_discovery->offers.empty();
    m_offerTools->setVisible(hasOffers);
    if (hasOffers || !m_discovery) {
        m_findings->setCaption(
            hasOffers ? tr("%1 of %2 ticked").arg(m_offers->ticked().size()).arg(m_discovery->offers.size())
                      : QString());
    }
    m_review->setCaption(m_laws->summary());
    m_findings->setVisible(stage() < Stage::Probe);
    m_probing->setVisible(stage() == Stage::Probe);
    m_review->setVisible(stage() == Stage::Review);
}

void AgentWizard::updateButtons()
{
    updatePanels();
    m_problem->clear();
    m_back->setVisible(stage() >= Stage::Probe);
    m_back->setText(stage() == Stage::Probe ? tr("Stop") : tr("Back"));
    m_proceed->setToolTip({});
    if (stage() == Stage::Discover) {
        m_proceed->setText(tr("Discover"));
        m_proceed->setEnabled(!m_job.isBusy()
                              && std::ranges::none_of(m_source->inputs, [this](const DraftInput& input) {
                                     return input.required && m_inputs[input.name]->text().trimmed().isEmpty();
                                 }));
    } else if (stage() == Stage::Probe || needsProbing()) {
        m_proceed->setText(tr("Probe"));
        m_proceed->setToolTip(tr("Calls what is ticked, to learn its laws."));
        m_proceed->setEnabled(stage() != Stage::Probe);
    } else if (m_document != nullptr) {
        m_proceed->setText(tr("Add"));
        m_proceed->setEnabled(m_learned ? m_laws->hasCommands() : !m_offers->ticked().empty());
    } else {
        m_proceed->setText(tr("Create"));
        m_proceed->setEnabled(!m_name->text().trimmed().isEmpty());
    }
}

Result<> AgentWizard::createAgent()
{
    const QString name = m_name->text().trimmed();
    const std::string text = m_discovery
        ? draftAgent(m_learned ? *m_learned : *m_discovery, chosenOffers(), name.toStdString())
        : blankAgent(name.toStdString());
    OpenDocuments& documents = OpenDocuments::of(*m_context);
    return documents.create(toQt(folder()), name, text).map([&](const QString& path) {
        documents.open(path).targetFunctions
            = functionsAmong(m_discovery ? m_discovery->offers : std::span<const Offer>());
        if (m_context->workspace().isEmpty() || !path.startsWith(m_context->workspace() + '/')) {
            m_context->setWorkspace(QFileInfo(path).path());
        }
        m_context->setCurrentAgent(path);
        m_context->rescanAgents();
    });
}

void AgentWizard::proceed()
{
    if (stage() == Stage::Discover) {
        startDiscovery();
    } else if (needsProbing()) {
        startProbing();
    } else if (m_document != nullptr) {
        m_document->targetFunctions = functionsAmong(m_discovery->offers);
        m_document->edit(tr("Add Commands"), [this, asked = request()](JsonEditor& editor) {
            for (const Offer& offer : chosenOffers()) {
                mergePart(editor, confinedPart(offer.part, asked));
            }
        });
        accept();
    } else if (const Result<> created = createAgent()) {
        accept();
    } else {
        m_problem->setText(translated(created.error()));
    }
}

} // namespace covey
