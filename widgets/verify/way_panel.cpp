#include "widgets/verify/way_panel.h"

#include "widgets/common/words.h"
#include "widgets/views/step_table.h"

#include <QPushButton>

namespace covey {

WayPanel::WayPanel(WorkbenchContext& context, const QString& title, const QString& advice)
    : WayPanel(context, title, new QWidget)
{
    setEmptyState(new EmptyState("replay", tr("No steps to show"), advice));
    clear();
}

WayPanel::WayPanel(WorkbenchContext& context, const QString& title, QWidget* body)
    : Panel(title, body)
    , m_context(context)
    , m_emptyTitle(title)
    , m_message(makeParagraph({}, "code"))
    , m_steps(new StepTable)
    , m_open(makeButton(tr("Open in Replay"), "replay", "quiet"))
{
    m_message->setContentsMargins(space::small, 0, space::small, space::tiny);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setTone(m_message, Tone::Bad);
    addParts(makeColumn(body, 0, 0), {m_message, {m_steps, 1}});
    addTool(m_open);
    connect(m_open, &QPushButton::clicked, this, &WayPanel::openInReplay);
    connect(m_steps, &StepTable::doubleClicked, this, &WayPanel::openInReplay);
}

void WayPanel::showWay(std::shared_ptr<const Agent> agent, Finding way, const QString& title)
{
    constexpr qsizetype longestMessage = 300;
    m_shown = {std::move(agent), std::move(way)};
    const Finding& shown = m_shown.finding;
    setTitle(title);
    setCaption(stepCount(shown.trace.steps.size()));
    m_message->setText(retranslated(shown.failure.message).left(longestMessage));
    m_message->setVisible(!shown.failure.message.empty());
    m_steps->setAgent(m_shown.agent);
    m_steps->setSteps(shown.details);
    m_steps->selectStep(m_steps->stepCount() - 1);
    m_open->show();
    setEmpty(false);
}

void WayPanel::clear()
{
    m_shown = {};
    setTitle(m_emptyTitle);
    setCaption({});
    m_open->hide();
    setEmpty(true);
}

void WayPanel::openInReplay()
{
    if (m_shown.agent) {
        m_context.request(m_shown);
    }
}

} // namespace covey
