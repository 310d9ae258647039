#include "core/features/workspace/agent_files.h"

#include <QDir>

namespace covey {

std::vector<std::string> agentFilesIn(const std::string& folder, const std::atomic<bool>& cancelled)
{
    QStringList found;
    for (QStringList waiting{QString::fromStdString(folder)}; !waiting.isEmpty() && !cancelled;) {
        const QDir here(waiting.takeLast());
        for (const QString& name : here.entryList({"*.agent.json"}, QDir::Files, QDir::NoSort)) {
            found << here.filePath(name);
        }
        for (const QString& name : here.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::NoSort)) {
            if (name != "node_modules" && !here.exists(name + "/CMakeCache.txt")
                && !here.exists(name + "/pyvenv.cfg")) {
                waiting << here.filePath(name);
            }
        }
    }
    found.sort(Qt::CaseInsensitive);
    std::vector<std::string> files;
    std::transform(found.begin(), found.end(), std::back_inserter(files), std::mem_fn(&QString::toStdString));
    return files;
}

} // namespace covey
