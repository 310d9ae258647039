#pragma once

#include "widgets/common/panel.h"
#include "widgets/design/design_actions.h"
#include "widgets/design/preview.h"

#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

#include <array>
#include <optional>
#include <set>

namespace covey {

class Canvas;
class CommandCards;
class JsonView;
class WorkbenchContext;

enum class Section : std::uint8_t { Purpose, Target, State, Commands, Canvas, Checks, Willingness, Json };

/// All the views of one agent, a tab each, with the preview beside them. A tab is made when it is first shown.
class AgentDesigner final : public QWidget {
    Q_OBJECT
public:
    AgentDesigner(AgentDocument& document, WorkbenchContext& context, const DesignActions& actions, Section first);

    Section section() const;
    void showSection(Section section);
    /// Gives the keyboard to whatever edits that place of the text.
    void reveal(Span place);

Q_SIGNALS:
    void sectionChanged();

private:
    QWidget* makeSection(Section section);
    QWidget* makeTargetTab();
    QWidget* makeCommandsTab();
    QWidget* makeCanvasTab();
    void connectCommandActions();
    void connectCanvasActions();
    /// Whichever is open on the tab in view; null if none is.
    CommandEditor* openCommand() const;
    void openCommand(std::size_t index);
    void inspectSelection();
    void updateState();

    AgentDocument& m_document;
    WorkbenchContext& m_context;
    const DesignActions& m_actions;
    QTabBar* m_tabs = new QTabBar;
    QStackedWidget* m_stack = new QStackedWidget;
    std::array<QWidget*, 8> m_sections{};
    QStackedWidget* m_side = new QStackedWidget;
    Preview* m_preview = new Preview(m_document);
    QScrollArea* m_inspector = makeScrollArea(new QWidget);
    Panel* m_inspectorPanel = new Panel(tr("Selection"), m_inspector);
    /// What the inspector holds; null if nothing.
    QWidget* m_inspected = nullptr;
    CommandCards* m_cards = nullptr;
    Canvas* m_canvas = nullptr;
    JsonView* m_json = nullptr;
    TrialView* m_targetTrial = nullptr;
    std::set<std::string> m_neverRun;
    std::size_t m_lastProblem = SIZE_MAX;
};

} // namespace covey
