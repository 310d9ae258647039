#include "widgets/design/trial_view.h"

#include "core/base/text.h"
#include "core/features/draft/draft_sources.h"
#include "core/model/value/value_text.h"
#include "widgets/code/problem_line.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/design/offer_tree.h"
#include "widgets/document/agent_document.h"

#include <QGridLayout>
#include <QRandomGenerator>
#include <QToolButton>

namespace covey {
namespace {

constexpr std::size_t mostShownCalls = 6;
constexpr int mostShownOutput = 600;

QLabel* makeSelectable(const QString& text, const char* role)
{
    QLabel* label = makeParagraph(text, role);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

TrialView::TrialView(AgentDocument& document)
    : m_document(document)
    , m_column(makeColumn(this, space::small, space::tiny))
{
    setRole(this, "well");
    setAccessibleName(tr("Result of the trial"));
    hide();
}

TrialView::~TrialView()
{
    m_control->stop();
}

void TrialView::stop()
{
    m_control->stop();
    m_trial.cancel();
    hide();
}

void TrialView::say(const QString& iconName, Tone tone, const QString& words)
{
    clearLayout(m_column);
    QToolButton* close = makeToolButton("close", m_trial.isBusy() ? tr("Stop trying") : tr("Close the result"));
    connect(close, &QToolButton::clicked, this, &TrialView::stop);
    QBoxLayout* row = addParts(makeRow(), {makeIconLabel(iconName, tone), {makeSelectable(words, "strong"), 1}});
    row->addWidget(close, 0, Qt::AlignTop);
    m_column->addLayout(row);
    show();
}

void TrialView::start(std::optional<CommandId> command)
{
    stop();
    m_document.finishCheck();
    const std::shared_ptr<const Agent> agent = m_document.check().agent;
    if (!agent) {
        say("warning", Tone::Warning,
            tr("Fix this first: %1").arg(translated(firstError(m_document.check().problems)->message)));
        return;
    }
    m_control = std::make_shared<TrialControl>();
    m_trial.start(
        [agent, command, control = m_control, seed = QRandomGenerator::global()->generate()] {
            return command ? tryCommand(agent, *command, seed, *control) : tryTarget(agent, *control);
        },
        [this, agent, command](const Trial& trial) { showTrial(trial, *agent, command); });
    say("timing", Tone::Accent, tr("Starting the target…"));
}

void TrialView::showTrial(const Trial& trial, const Agent& agent, std::optional<CommandId> command)
{
    if (trial.problem) {
        say("warning", Tone::Warning, sentenceOf(trial.problem->message));
    } else if (trial.failure) {
        say("failed", Tone::Bad,
            trial.failure->command
                ? tr("%1 failed: %2").arg(toQt(*trial.failure->command), retranslated(trial.failure->message))
                : tr("The episode failed: %1").arg(retranslated(trial.failure->message)));
    } else {
        say("passed", Tone::Good,
            command ? tr("%1 passed").arg(toQt(agent.commands[*command].name))
                    : tr("The target started, and the reset passed"));
        learnFunctions();
    }
    auto* facts = new QGridLayout;
    facts->setColumnStretch(1, 1);
    facts->setContentsMargins(space::large + space::small, 0, 0, 0);
    facts->setVerticalSpacing(space::tiny);
    facts->setHorizontalSpacing(space::medium);
    const auto addFact
        = [&](const QString& name, const std::vector<std::string>& parts, std::string_view separator = "\n") {
              if (!parts.empty() && !parts.front().empty()) {
                  QLabel* fact = makeSelectable(toQt(join(parts, separator)), "code");
                  fact->setAccessibleName(name);
                  const int row = facts->count() / 2;
                  facts->addWidget(makeLabel(name, "caption"), row, 0, Qt::AlignTop);
                  facts->addWidget(fact, row, 1);
              }
          };
    addFact(tr("After"), {elide(join(trial.way, ", "), 300)});
    if (trial.detail) {
        std::vector<std::string> locals, calls, state;
        for (const auto& [name, value] : trial.detail->locals) {
            locals.push_back(name + " = " + toDisplay(value));
        }
        for (const CallDetail& call :
             std::span(trial.detail->calls).first(std::min(trial.detail->calls.size(), mostShownCalls))) {
            calls.push_back(call.text() + (call.fault ? "" : " → " + toDisplay(call.result, 80)));
        }
        for (std::size_t slot = 0; slot < std::min(agent.state.size(), trial.detail->state.variables.size()); ++slot) {
            state.push_back(agent.state[slot].name + " = " + toDisplay(trial.detail->state.variables[slot]));
        }
        addFact(tr("Locals"), locals);
        addFact(tr("Calls"), calls);
        addFact(tr("State"), state);
    }
    addFact(tr("Stack"),
            {toQt(trial.failure ? trial.failure->stack : "").trimmed().right(mostShownOutput).toStdString()});
    addFact(tr("Output"), {toQt(trial.output).trimmed().right(mostShownOutput).toStdString()});
    m_column->addLayout(facts);
}

void TrialView::learnFunctions()
{
    DiscoveryRequest request{.folder = m_document.folder()};
    if (const DraftSource* source = sourceOfTarget(m_document.find("target"), request)) {
        m_discovery.start([=](const Voided& voided) { return discover(*source, request.until(voided)); },
                          [this](const Result<Discovery>& discovery) {
                              if (discovery) {
                                  m_document.targetFunctions = functionsAmong(discovery->offers);
                              }
                          });
    }
}

} // namespace covey
