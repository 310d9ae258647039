#pragma once

#include "widgets/common/latest_job.h"
#include "widgets/common/page_request.h"
#include "widgets/common/theme.h"

#include <QHash>
#include <QStringList>

namespace covey {

class BlockSample;

/// A run that is under way, or that has ended and was not stored.
struct LiveRun {
    std::shared_ptr<const Agent> agent;
    std::shared_ptr<const BlockSample> blocks;
};

/// What the pages share, and how they reach one another. Paths are absolute.
class WorkbenchContext final : public QObject {
    Q_OBJECT
public:
    QString workspace() const { return m_workspace; }
    /// `path` is a folder, an agent, or a trace file.
    void openPath(const QString& path);
    void setWorkspace(const QString& folder);
    static QStringList recentWorkspaces();

    /// The workspace's agent files, sorted. They are found in the background.
    const QStringList& agents() const { return m_agents; }
    /// Call it after making, renaming or deleting one.
    void rescanAgents();
    /// Empty if there is none.
    QString currentAgent() const { return m_currentAgent; }
    void setCurrentAgent(const QString& path);
    /// "deque" for ".../deque.agent.json".
    static QString agentTitle(const QString& path);

    /// Where the current agent's runs are stored, or with no agent the workspace's. It may not exist yet.
    QString historyPath() const;

    void showPage(const QString& id) { Q_EMIT pageWanted(id); }
    /// Shows the page that answers it. An ExploreAgent saves edits first.
    void request(const PageRequest& request) { Q_EMIT requested(request); }
    /// Has every page save; false if one could not.
    bool saveEdits() const { return !m_saveEdits || m_saveEdits(); }

    /// In the banner above the page.
    void showProblem(const Problem& problem);
    void showNotice(Tone tone, const QString& text) { Q_EMIT noticeGiven(tone, text); }
    /// At the left of the status bar.
    void showStatus(const QString& text) { Q_EMIT statusGiven(text); }
    /// At its right, for the current agent.
    void showProblemCount(int errors, int warnings) { Q_EMIT problemsCounted(errors, warnings); }

    /// The agent that Explore is running; empty if none.
    QString runningAgent() const { return m_runningAgent; }
    /// If it is the current agent's.
    std::optional<LiveRun> liveRun() const;
    void announceRunStarted(const QString& agentPath, LiveRun live = {});
    /// Also announces a stored run.
    void announceRunFinished(const std::shared_ptr<const RunReport>& report);
    /// Of runs that Explore did not make.
    void announceVerdicts(std::span<const RunReport> reports);
    /// Of the agent's last run in this window, or else in the history.
    std::optional<Verdict> lastVerdict(const QString& agentPath) const;

    /// For the shell.
    void attachShell(std::function<bool()> saveEdits);

Q_SIGNALS:
    void workspaceChanged();
    void agentsChanged();
    void currentAgentChanged();
    void verdictsRecalled();
    void runStarted();
    void runFinished(const std::shared_ptr<const covey::RunReport>& report);
    /// Whoever stores a run emits it.
    void runStored(qint64 runId);
    /// Shift+F5: whatever runs a target should end.
    void stopWanted();

    void pageWanted(const QString& id);
    void requested(const covey::PageRequest& request);
    void noticeGiven(covey::Tone tone, const QString& text);
    void statusGiven(const QString& text);
    void problemsCounted(int errors, int warnings);

private:
    void recallVerdicts();

    QString m_workspace;
    QStringList m_agents;
    QString m_currentAgent;
    QString m_runningAgent;
    std::pair<QString, LiveRun> m_live;
    QHash<QString, Verdict> m_verdicts;
    std::function<bool()> m_saveEdits;
    LatestJob m_scan;
    LatestJob m_recall;
};

/// The name under which its runs are stored. From the text alone, so that an agent that is being edited keeps them.
std::string agentNameAt(const QString& path);

/// Agent files at or below `folder`, sorted by name. It skips hidden folders, links to folders, `node_modules` and
/// builds.
QStringList findAgentFiles(const QString& folder, const Voided& voided = false);

} // namespace covey
