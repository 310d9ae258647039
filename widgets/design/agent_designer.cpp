#include "widgets/design/agent_designer.h"

#include "core/features/draft/draft_sources.h"
#include "widgets/canvas/canvas.h"
#include "widgets/code/json_view.h"
#include "widgets/common/workbench_context.h"
#include "widgets/design/command_cards.h"
#include "widgets/design/regenerate_card.h"
#include "widgets/design/trial_view.h"
#include "widgets/document/agent_document.h"
#include "widgets/forms/sections.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace covey {
namespace {

Section sectionOfField(std::string_view key)
{
    static const std::map<std::string_view, Section> sections
        = {{"name", Section::Purpose}, {"purpose", Section::Purpose},   {"target", Section::Target},
           {"state", Section::State},  {"constants", Section::State},   {"definitions", Section::State},
           {"reset", Section::State},  {"teardown", Section::State},    {"commands", Section::Commands},
           {"modes", Section::Canvas}, {"invariants", Section::Checks}, {"commitments", Section::Checks},
           {"view", Section::Checks},  {"afterwards", Section::Checks}, {"willingness", Section::Willingness}};
    const auto found = sections.find(key);
    return found != sections.end() ? found->second : Section::Json;
}

} // namespace

AgentDesigner::AgentDesigner(AgentDocument& document, WorkbenchContext& context, const DesignActions& actions,
                             Section first)
    : m_document(document)
    , m_context(context)
    , m_actions(actions)
{
    m_tabs->setAccessibleName(tr("Parts of the agent"));
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setIconSize({13, 13});
    for (QAction* action : actions.sections) {
        const auto section = static_cast<Section>(m_tabs->addTab(action->text()));
        connect(action, &QAction::triggered, this, [this, section] { showSection(section); });
    }
    m_inspector->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    makeColumn(m_inspector->widget(), space::small);
    m_side->addWidget(m_preview);
    m_side->addWidget(m_inspectorPanel);
    m_side->setMinimumWidth(290);
    QWidget* editing = makeColumnWidget({new RegenerateCard(document, context, *this), {m_stack, 1}});
    addParts(makeColumn(this), {m_tabs, {makeSplitter("design", Qt::Horizontal, {{editing, 70}, {m_side, 30}}), 1}});

    connect(m_tabs, &QTabBar::currentChanged, this, [this] { showSection(section()); });
    connect(&document, &AgentDocument::changed, this, &AgentDesigner::updateState);
    connect(m_preview, &Preview::placeChosen, this, &AgentDesigner::reveal);
    connect(m_preview, &Preview::neverRunFound, this, [this](const std::set<std::string>& names) {
        m_neverRun = names;
        updateState();
    });
    connect(actions.nextProblem, &QAction::triggered, this, [this] {
        const std::vector<Problem>& problems = m_document.check().problems;
        m_lastProblem = (m_lastProblem + 1) % problems.size();
        reveal(problems[m_lastProblem].span);
    });
    connect(actions.find, &QAction::triggered, this, [this] {
        showSection(section() == Section::Json ? Section::Json : Section::Commands);
        startTypingIn(m_stack->currentWidget()->findChild<QLineEdit*>("search"));
    });
    connect(actions.tryTarget, &QAction::triggered, this, [this] {
        showSection(Section::Target);
        m_targetTrial->start(std::nullopt);
    });
    connect(&context, &WorkbenchContext::stopWanted, this,
            [this] { std::ranges::for_each(findChildren<TrialView*>(), &TrialView::stop); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        m_document.endMerging();
        for (QWidget* outer = isAncestorOf(focused) ? focused : this; outer != this; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer); area != nullptr && focused != area->widget()) {
                area->ensureWidgetVisible(focused, 0, space::large);
            }
        }
    });
    connectCommandActions();
    connectCanvasActions();
    showSection(document.isStructured() ? first : Section::Json);
}

Section AgentDesigner::section() const
{
    return static_cast<Section>(m_tabs->currentIndex());
}

void AgentDesigner::showSection(Section section)
{
    QWidget*& widget = m_sections.at(static_cast<std::size_t>(section));
    if (widget == nullptr) {
        widget = makeSection(section);
        m_stack->addWidget(widget);
    }
    m_tabs->setCurrentIndex(static_cast<int>(section));
    m_stack->setCurrentWidget(widget);
    updateState();
    Q_EMIT sectionChanged();
}

QWidget* AgentDesigner::makeSection(Section section)
{
    switch (section) {
    case Section::Purpose: return makePurposeSection(m_document);
    case Section::Target: return makeTargetTab();
    case Section::State: return makeStateSection(m_document);
    case Section::Commands: return makeCommandsTab();
    case Section::Canvas: return makeCanvasTab();
    case Section::Checks: return makeChecksSection(m_document);
    case Section::Willingness:
        return makeWillingnessSection(m_document, [this] {
            QStringList names;
            std::ranges::transform(m_context.agents(), std::back_inserter(names), WorkbenchContext::agentTitle);
            names.removeAll(WorkbenchContext::agentTitle(m_document.path()));
            return names;
        });
    case Section::Json: break;
    }
    m_json = new JsonView(m_document);
    return makeJsonPanel(m_json);
}

QWidget* AgentDesigner::makeTargetTab()
{
    m_targetTrial = new TrialView(m_document);
    QWidget* offer = sideBySide({{makeButton(m_actions.tryTarget), 0},
                                 {makeFieldCaption(tr("Starts it, and runs the reset and the teardown.")), 1}});
    return makeTargetSection(m_document, makeColumnWidget({makeRule(), offer, m_targetTrial}));
}

void AgentDesigner::reveal(Span place)
{
    const JsonPath path = JsonPath::at(m_document.root(), place.offset);
    const Section wanted
        = m_document.isStructured() && section() != Section::Json ? sectionOfField(path.key(0)) : Section::Json;
    showSection(wanted);
    const bool isInItem = path.first(2).endsInIndex();
    if (wanted == Section::Commands && isInItem) {
        openCommand(path.index(1));
    } else if (wanted == Section::Canvas && isInItem) {
        m_canvas->select({.modes = {path.index(1)}});
    }
    // No form has a field for a key that does not belong.
    const Json* value = m_document.find(path);
    const bool isStrayKey = path.size() > 1 && !path.endsInIndex() && place.offset == value->keySpan.offset;
    if (Field* field = wanted == Section::Json ? nullptr : Field::nearest(*this, path)) {
        field->setFocus();
    } else if (wanted == Section::Json || isStrayKey) {
        showSection(Section::Json);
        m_json->reveal(place);
    }
}

void AgentDesigner::updateState()
{
    const bool isEditable = m_document.isStructured();
    std::set<Section> faulty;
    for (const Problem& problem : m_document.check().problems) {
        if (problem.severity == Severity::Error) {
            faulty.insert(isEditable ? sectionOfField(JsonPath::at(m_document.root(), problem.span.offset).key(0))
                                     : Section::Json);
        }
    }
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        if (const bool isMarked = faulty.contains(static_cast<Section>(tab));
            isMarked == m_tabs->tabIcon(tab).isNull()) {
            m_tabs->setTabIcon(tab, isMarked ? icon("failed", Tone::Bad) : QIcon());
        }
    }
    if (m_stack->currentWidget() != nullptr) {
        m_stack->currentWidget()->setEnabled(isEditable || section() == Section::Json);
    }
    const bool isOnCanvas = isEditable && m_canvas != nullptr && section() == Section::Canvas;
    const Picked picked = isOnCanvas ? m_canvas->selection() : Picked();
    m_side->setCurrentIndex(isOnCanvas && m_inspected != nullptr ? 1 : 0);
    if (m_cards != nullptr) {
        m_cards->setNeverRun(m_neverRun);
    }

    const CommandEditor* command = isEditable ? openCommand() : nullptr;
    const std::size_t commands = itemsOf(m_document.find("commands")).size();
    DiscoveryRequest request;
    m_actions.nextProblem->setEnabled(!m_document.check().problems.empty());
    for (QAction* action : {m_actions.command.add, m_actions.addMode, m_actions.tryTarget}) {
        action->setEnabled(isEditable);
    }
    m_actions.command.discover->setEnabled(isEditable && sourceOfTarget(m_document.find("target"), request) != nullptr);
    m_actions.command.tryOut->setEnabled(command != nullptr);
    m_actions.command.duplicate->setEnabled(command != nullptr);
    m_actions.command.moveUp->setEnabled(command != nullptr && command->index() > 0);
    m_actions.command.moveDown->setEnabled(command != nullptr && command->index() + 1 < commands);
    m_actions.command.remove->setEnabled(command != nullptr || !picked.isEmpty());
    m_actions.connectModes->setEnabled(picked.modes.size() == 1 || picked.modes.size() == 2);
    m_actions.makeStart->setEnabled(picked.modes.size() == 1 && !picked.modes.contains(0));
    for (QAction* action :
         {m_actions.arrange, m_actions.fit, m_actions.zoomIn, m_actions.zoomOut, m_actions.exportDiagram}) {
        action->setEnabled(isOnCanvas && m_document.find("modes") != nullptr);
    }
}

} // namespace covey
