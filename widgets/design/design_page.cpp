#include "widgets/design/design_page.h"

#include "widgets/code/code_edit.h"
#include "widgets/code/language_help.h"
#include "widgets/common/words.h"
#include "widgets/design/agent_designer.h"
#include "widgets/design/agent_wizard.h"
#include "widgets/document/open_documents.h"

#include <QAction>
#include <QMessageBox>
#include <QToolButton>
#include <QUndoStack>

namespace covey {

DesignPage::DesignPage(WorkbenchContext& context)
    : Page(context)
{
    auto* empty = new EmptyState(
        "design", tr("No agent yet"),
        tr("Point Covey at your code and it drafts an agent that runs at once; or start from a blank one."));
    empty->addButton(tr("New agent…"), "add", [this] { startNewAgent(); });
    m_stack->addWidget(empty);
    addParts(makeColumn(this, 0, space::tiny), {m_banner, {m_stack, 1}});

    connect(m_actions.save, &QAction::triggered, this, [this] { report(m_document->save()); });
    connect(m_actions.saveAll, &QAction::triggered, this, &DesignPage::saveEdits);
    connect(m_actions.revert, &QAction::triggered, this, [this] { m_document->revert(); });
    connect(m_actions.undo, &QAction::triggered, this, [this] { m_document->undoStack().undo(); });
    connect(m_actions.redo, &QAction::triggered, this, [this] { m_document->undoStack().redo(); });
    connect(m_actions.help, &QAction::triggered, this, [this] {
        const auto* code = qobject_cast<CodeEdit*>(window()->focusWidget());
        showLanguageHelp(this, code != nullptr ? code->wordAtCursor() : QString());
    });
    connect(&context, &WorkbenchContext::currentAgentChanged, this, [this] {
        if (isVisible()) {
            showCurrentAgent();
        }
    });
    connect(&OpenDocuments::of(context), &OpenDocuments::closing, this, [this](const AgentDocument* document) {
        if (document == m_document) {
            showDocument(nullptr);
        }
    });
    showDocument(nullptr);
}

void DesignPage::showEvent(QShowEvent* /*event*/)
{
    showCurrentAgent();
}

void DesignPage::showCurrentAgent()
{
    const QString path = context().currentAgent();
    if (AgentDocument* document = path.isEmpty() ? nullptr : &OpenDocuments::of(context()).open(path);
        document != m_document) {
        showDocument(document);
    }
    updateActions();
}

void DesignPage::showDocument(AgentDocument* document)
{
    const bool keepsSection = m_designer != nullptr && m_document->isStructured();
    const Section section = keepsSection ? m_designer->section() : Section::Commands;
    delete std::exchange(m_designer, nullptr);
    m_document = document;
    for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        action->setEnabled(document != nullptr || action == m_actions.help);
    }
    if (document != nullptr) {
        m_designer = new AgentDesigner(*document, context(), m_actions, section);
        m_stack->setCurrentIndex(m_stack->addWidget(m_designer));
        for (const auto changed : {&AgentDocument::changed, &AgentDocument::fileStateChanged}) {
            connect(document, changed, m_designer, [this] { updateActions(); });
        }
        connect(m_designer, &AgentDesigner::sectionChanged, this, &DesignPage::updateBanner);
        connect(&document->undoStack(), &QUndoStack::indexChanged, m_designer, [this] { updateActions(); });
    }
    updateActions();
}

void DesignPage::updateActions()
{
    updateBanner();
    if (m_document == nullptr) {
        return m_saveState->clear();
    }
    m_saveState->setText(m_document->isModified() ? tr("Not saved") : tr("Saved"));
    const QUndoStack& stack = m_document->undoStack();
    m_actions.undo->setEnabled(stack.canUndo());
    m_actions.redo->setEnabled(stack.canRedo());
    m_actions.undo->setText(tr("&Undo %1").arg(plainCaption(stack.undoText())));
    m_actions.redo->setText(tr("&Redo %1").arg(plainCaption(stack.redoText())));
    m_actions.save->setEnabled(!m_document->refusal());
    m_actions.revert->setEnabled(m_document->isModified());
    const std::vector<Problem>& problems = m_document->check().problems;
    const auto errors = static_cast<int>(std::ranges::count(problems, Severity::Error, &Problem::severity));
    context().showProblemCount(errors, static_cast<int>(problems.size()) - errors);
}

std::pair<Tone, QString> DesignPage::currentNews() const
{
    if (m_document == nullptr) {
        return {};
    }
    if (m_document->refusal()) {
        return {Tone::Bad, tr("%1. The file is left as it is.").arg(translated(m_document->check().problems.front()))};
    }
    if (m_document->hasConflict()) {
        return {Tone::Warning, tr("The file was changed outside Covey, and you have unsaved edits.")};
    }
    if (m_document->isUnprotected()) {
        return {Tone::Warning,
                tr("Covey cannot keep a copy of your unsaved edits, so a crash would lose them. Save often.")};
    }
    if (m_document->wasRecovered()) {
        return {Tone::Accent, tr("Your unsaved edits from last time are back.")};
    }
    if (!m_document->isStructured() && m_designer->section() != Section::Json) {
        return {Tone::Warning, tr("The forms wait until the text on the JSON tab is whole again.")};
    }
    return {};
}

void DesignPage::updateBanner()
{
    const AgentDocument* document = m_document;
    const auto [tone, news] = currentNews();
    if (std::exchange(m_news, news) == news
        && !(document != nullptr && document->hasConflict() && m_banner->isHidden())) {
        return;
    }
    if (news.isEmpty()) {
        m_banner->hide();
        return;
    }
    m_banner->say(tone, news);
    if (document->hasConflict()) {
        m_banner->addButton(tr("Keep my edits"), [this] { m_document->keepOwnText(); });
        m_banner->addButton(tr("Load the file"), [this] { m_document->revert(); });
    } else if (document->wasRecovered()) {
        m_banner->addButton(tr("Discard them"), [this] { m_document->revert(); });
    }
}

QWidget* DesignPage::makeTools()
{
    auto* tools = new QWidget;
    QHBoxLayout* row = makeRow(tools, 0, space::tiny);
    row->addWidget(m_saveState);
    row->addSpacing(space::tiny);
    for (QAction* action : {m_actions.save, m_actions.undo, m_actions.redo, m_actions.help}) {
        row->addWidget(makeToolButton(action));
    }
    return tools;
}

QList<QAction*> DesignPage::menuActions(Menu menu) const
{
    const DesignActions& all = m_actions;
    const CommandActions& command = all.command;
    switch (menu) {
    case Menu::File: return {all.save, all.saveAll, all.revert, nullptr, all.exportDiagram};
    case Menu::Edit:
        return {all.undo,    all.redo,         nullptr,           all.find,       all.nextProblem,  nullptr,
                command.add, command.discover, command.duplicate, command.moveUp, command.moveDown, nullptr,
                all.addMode, all.connectModes, all.makeStart,     all.arrange,    nullptr,          command.remove};
    case Menu::View: return all.sections + QList<QAction*>{nullptr, all.zoomIn, all.zoomOut, all.fit};
    case Menu::Run: return {all.tryTarget, command.tryOut};
    case Menu::Help: break;
    }
    return {all.help};
}

void DesignPage::open(const PageRequest& request)
{
    showCurrentAgent();
    if (std::holds_alternative<DesignNewAgent>(request)) {
        startNewAgent();
    } else if (const auto* wanted = std::get_if<DesignAgent>(&request);
               wanted != nullptr && wanted->place && m_designer != nullptr) {
        const std::size_t size = m_document->text().size();
        const std::size_t offset = std::min(wanted->place->offset, size);
        m_designer->reveal({offset, std::min(wanted->place->length, size - offset)});
    }
}

void DesignPage::startNewAgent()
{
    auto* wizard = new AgentWizard(context(), this);
    connect(wizard, &QDialog::accepted, this, [this] {
        showCurrentAgent();
        const Section withoutModes = m_document->find("target") != nullptr ? Section::Commands : Section::Target;
        m_designer->showSection(m_document->find("modes") != nullptr ? Section::Canvas : withoutModes);
    });
    wizard->open();
}

bool DesignPage::report(const Result<>& result)
{
    if (!result) {
        context().showProblem(result.error());
    }
    return result.has_value();
}

bool DesignPage::mayClose()
{
    OpenDocuments& documents = OpenDocuments::of(context());
    if (!documents.anyModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved Edits"), tr("Save your edits before closing?"),
                         QMessageBox::Save | QMessageBox::Cancel, this);
    question.setInformativeText(tr("If you keep them for later, they come back when you next design the agent."));
    question.addButton(tr("Keep for Later"), QMessageBox::DestructiveRole);
    const int answer = question.exec();
    return answer != QMessageBox::Cancel && (answer != QMessageBox::Save || saveEdits());
}

bool DesignPage::saveEdits()
{
    return report(OpenDocuments::of(context()).saveAll());
}

} // namespace covey
