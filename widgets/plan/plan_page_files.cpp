// What the Plan page opens, saves and runs.

#include "core/features/replay/replay_run.h"
#include "core/features/workspace/save_file.h"
#include "core/features/workspace/traces.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/words.h"
#include "widgets/plan/plan_page.h"

#include <QAction>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>

namespace covey {
namespace {

QString droppedJava(const QMimeData& data)
{
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(".java") ? path : QString();
}

QString whyGoalWasMissed(const RunReport& report)
{
    if (report.problem) {
        return translated(*report.problem);
    }
    if (!report.why.empty()) {
        return translated(report.why);
    }
    return report.findings.empty()
        ? PlanPage::tr("The run ended before it reached the goal.")
        : PlanPage::tr("The plan found a failure: %1").arg(retranslated(report.findings[0].failure.message));
}

} // namespace

void PlanPage::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedJava(*event->mimeData()).isEmpty());
}

void PlanPage::dropEvent(QDropEvent* event)
{
    openSubject(droppedJava(*event->mimeData()));
}

void PlanPage::askForSubject()
{
    askForFile(this, tr("Open a class or an agent"), context().workspace(),
               tr("Java classes and agents (*.java *.agent.json)"), [this](const QString& path) { openSubject(path); });
}

void PlanPage::saveTest()
{
    // Maven and Gradle keep tests in a twin of the sources' folder.
    const qsizetype sources = m_subject.path.lastIndexOf("/src/main/java/");
    const QString twin = sources < 0 ? QString() : m_subject.path.left(sources) + "/src/test/java";
    const QString title = tr("Choose the folder of test sources for %1").arg(toQt(m_product.test->path));
    const QString suggested
        = QFileInfo::exists(twin) ? twin : QSettings().value("plan/tests", context().workspace()).toString();
    askForFolder(this, title, suggested, [this, test = *m_product.test](const QString& folder) {
        QSettings().setValue("plan/tests", folder);
        const Result<std::string> path = saveTestSource(test, folder.toStdString());
        m_banner->say(path ? Tone::Good : Tone::Bad,
                      path ? tr("Saved %1.").arg(toQt(test.path)) : translated(path.error()));
    });
}

void PlanPage::saveAgentTrace()
{
    const QString suggested
        = QFileInfo(m_subject.path).dir().filePath(WorkbenchContext::agentTitle(m_subject.path) + ".trace.json");
    askWhereToSave(this, tr("Save the trace"), suggested, {tr("Traces (*.json)")},
                   [this, agent = m_subject.agent, trace = m_product.agentPlan.trace](const QString& path) {
                       if (const Result<> saved = saveTrace(path.toStdString(), *agent, trace, std::nullopt); !saved) {
                           return m_banner->say(Tone::Bad, translated(saved.error()));
                       }
                       m_banner->say(Tone::Good, tr("Saved %1.").arg(QFileInfo(path).fileName()));
                       m_banner->addButton(tr("Open in Replay"),
                                           [this, path] { context().request(ReplayTraceFile{path}); });
                   });
}

void PlanPage::saveAsAgent()
{
    const auto subject = m_subject.annotated;
    const auto goal
        = java::readGoal(*subject, m_goal->goal().toStdString()).value_or(std::vector<planning::Condition>());
    const QString suggested = QDir(context().workspace()).filePath(toQt(subject->contract.name) + ".agent.json");
    askWhereToSave(this, tr("Save the class as an agent"), suggested, {tr("Agents (*.agent.json)")},
                   [this, subject, goal](const QString& path) {
                       const Result<> saved = agentTextOf(*subject, {goal}).and_then([&](const std::string& text) {
                           return saveFile(path.toStdString(), text, Output::Agent);
                       });
                       if (!saved) {
                           return m_banner->say(Tone::Bad, translated(saved.error()));
                       }
                       context().rescanAgents();
                       m_banner->say(Tone::Good, tr("Saved %1.").arg(QFileInfo(path).fileName()));
                       m_banner->addButton(tr("Explore it"), [this, path] { context().openPath(path); });
                   });
}

void PlanPage::runOnTarget()
{
    m_control = std::make_shared<RunControl>();
    m_run->setEnabled(false);
    m_banner->say(Tone::Neutral, tr("Running the plan… Shift+F5 stops it."));
    context().setCurrentAgent(m_subject.path);
    m_running.start(
        [agent = m_subject.agent, plan = m_product.agentPlan, control = m_control,
         history = context().historyPath().toStdString()] {
            RunObserver unwatched;
            const Replayed replayed = replayTrace(agent, plan.trace, history, unwatched, *control);
            return std::pair(replayed.report, reachedGoal(*agent, plan, replayed));
        },
        [this](const std::pair<RunReport, bool>& result) {
            const auto& [report, reached] = result;
            m_run->setEnabled(m_save->isEnabled() && m_subject.agent);
            m_banner->say(reached ? Tone::Good : Tone::Bad,
                          reached ? tr("The plan ran, passed every assertion, and reached the goal.")
                                  : whyGoalWasMissed(report));
            if (const auto runId = report.runId) {
                Q_EMIT context().runStored(*runId);
                m_banner->addButton(tr("Open in Replay"), [this, runId] { context().request(ReplayRun{*runId}); });
            }
        });
}

} // namespace covey
