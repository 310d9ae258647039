#include "widgets/common/workbench_context.h"

#include "core/base/files.h"
#include "core/features/history/browse.h"
#include "core/features/workspace/agent_files.h"
#include "core/features/workspace/load_agent.h"
#include "core/model/agent/read_agent.h"
#include "widgets/common/examples.h"
#include "widgets/common/words.h"

#include <QDir>
#include <QSettings>

namespace covey {
namespace {

constexpr QLatin1String agentSuffix(".agent.json");
constexpr int recentLimit = 8;

QHash<QString, Verdict> storedVerdicts(const std::string& historyPath, const QStringList& agents, const Voided& voided)
{
    if (!QFileInfo::exists(toQt(historyPath))) {
        return {};
    }
    std::vector<std::string> names;
    for (qsizetype index = 0; index < agents.size() && !voided; ++index) {
        names.push_back(agentNameAt(agents[index]));
    }
    const std::map<std::string, Verdict> byName = latestVerdicts(historyPath, names);
    QHash<QString, Verdict> verdicts;
    for (qsizetype index = 0; index < std::ssize(names); ++index) {
        if (const auto found = byName.find(names[index]); found != byName.end()) {
            verdicts[agents[index]] = found->second;
        }
    }
    return verdicts;
}

} // namespace

std::string agentNameAt(const QString& path)
{
    const Result<Json> root = readFile(path.toStdString(), agentSizeLimit).and_then(parseJson);
    const Json* name = root && root->isObject() ? root->find("name") : nullptr;
    return name != nullptr ? name->string : WorkbenchContext::agentTitle(path).toStdString();
}

QStringList findAgentFiles(const QString& folder, const Voided& voided)
{
    QStringList found;
    for (const std::string& file : agentFilesIn(folder.toStdString(), voided)) {
        found << QString::fromStdString(file);
    }
    std::ranges::stable_sort(found, {},
                             [](const QString& path) { return WorkbenchContext::agentTitle(path).toLower(); });
    return found;
}

void WorkbenchContext::openPath(const QString& path)
{
    const QFileInfo file(path);
    const QString absolute = QDir::cleanPath(file.absoluteFilePath());
    if (!file.exists()) {
        showNotice(Tone::Bad, tr("There is no file or folder “%1”.").arg(path));
    } else if (const Result<QString> twin = editableTwin(absolute); !twin) {
        showProblem(twin.error());
    } else if (*twin != absolute) {
        openPath(*twin);
        showNotice(Tone::Accent, tr("This is your own copy of the example, in “%1”.").arg(examplesWorkspace()));
    } else if (file.isDir()) {
        setWorkspace(absolute);
    } else {
        if (m_workspace.isEmpty() || !absolute.startsWith(m_workspace + '/')) {
            setWorkspace(toQt(workspaceOf(absolute.toStdString())));
        }
        if (absolute.endsWith(agentSuffix, Qt::CaseInsensitive)) {
            setCurrentAgent(absolute);
            rescanAgents();
            showPage("explore");
        } else {
            request(ReplayTraceFile{absolute});
        }
    }
}

void WorkbenchContext::setWorkspace(const QString& folder)
{
    if (folder == m_workspace) {
        return;
    }
    m_workspace = folder;
    QStringList recent = recentWorkspaces();
    recent.removeAll(folder);
    recent.prepend(folder);
    QSettings().setValue("recentWorkspaces", recent.mid(0, recentLimit));
    m_agents.clear();
    setCurrentAgent({});
    Q_EMIT workspaceChanged();
    Q_EMIT agentsChanged();
    rescanAgents();
}

QStringList WorkbenchContext::recentWorkspaces()
{
    QStringList folders = QSettings().value("recentWorkspaces").toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders;
}

void WorkbenchContext::rescanAgents()
{
    if (m_workspace.isEmpty()) {
        return;
    }
    m_scan.start([folder = m_workspace](const Voided& voided) { return findAgentFiles(folder, voided); },
                 [this](const QStringList& found) {
                     if (found != m_agents) {
                         if (std::exchange(m_agents, found).isEmpty()) {
                             recallVerdicts();
                         }
                         Q_EMIT agentsChanged();
                     }
                     if (m_currentAgent.isEmpty()) {
                         setCurrentAgent(m_agents.value(0));
                     }
                 });
}

void WorkbenchContext::recallVerdicts()
{
    m_recall.start([agents = m_agents, history = defaultHistoryPath(m_workspace.toStdString())](
                       const Voided& voided) { return storedVerdicts(history, agents, voided); },
                   [this](QHash<QString, Verdict> verdicts) {
                       verdicts.insert(m_verdicts);
                       if (std::exchange(m_verdicts, verdicts) != verdicts) {
                           Q_EMIT verdictsRecalled();
                       }
                   });
}

void WorkbenchContext::setCurrentAgent(const QString& path)
{
    if (path != m_currentAgent) {
        m_currentAgent = path;
        Q_EMIT currentAgentChanged();
    }
}

QString WorkbenchContext::agentTitle(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    return name.endsWith(agentSuffix, Qt::CaseInsensitive) ? name.chopped(agentSuffix.size()) : name;
}

QString WorkbenchContext::historyPath() const
{
    const QString from = m_currentAgent.isEmpty() ? m_workspace : m_currentAgent;
    return from.isEmpty() ? from : toQt(defaultHistoryPath(from.toStdString()));
}

void WorkbenchContext::showProblem(const Problem& problem)
{
    showNotice(problem.severity == Severity::Error ? Tone::Bad : Tone::Warning, translated(problem));
}

std::optional<LiveRun> WorkbenchContext::liveRun() const
{
    return m_live.first == m_currentAgent && m_live.second.agent ? std::optional(m_live.second) : std::nullopt;
}

void WorkbenchContext::announceRunStarted(const QString& agentPath, LiveRun live)
{
    m_live = {agentPath, std::move(live)};
    m_runningAgent = agentPath;
    Q_EMIT runStarted();
}

void WorkbenchContext::announceRunFinished(const std::shared_ptr<const RunReport>& report)
{
    m_verdicts[std::exchange(m_runningAgent, {})] = report->verdict;
    if (report->runId) {
        m_live = {};
    }
    Q_EMIT runFinished(report);
    if (report->runId) {
        Q_EMIT runStored(*report->runId);
    }
}

void WorkbenchContext::announceVerdicts(std::span<const RunReport> reports)
{
    QHash<QString, Verdict> byFile;
    for (const RunReport& report : reports) {
        byFile[QFileInfo(toQt(report.agent->source.file)).canonicalFilePath()] = report.verdict;
    }
    for (const QString& agent : m_agents) {
        if (const auto found = byFile.find(QFileInfo(agent).canonicalFilePath()); found != byFile.end()) {
            m_verdicts[agent] = *found;
        }
    }
    Q_EMIT verdictsRecalled();
}

std::optional<Verdict> WorkbenchContext::lastVerdict(const QString& agentPath) const
{
    return m_verdicts.contains(agentPath) ? std::optional(m_verdicts.value(agentPath)) : std::nullopt;
}

void WorkbenchContext::attachShell(std::function<bool()> saveEdits)
{
    m_saveEdits = std::move(saveEdits);
}

} // namespace covey
