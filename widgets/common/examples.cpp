#include "widgets/common/examples.h"

#include "core/base/files.h"
#include "core/base/install_folder.h"
#include "core/base/json.h"
#include "core/base/write_file.h"
#include "widgets/common/words.h"
#include "widgets/common/workbench_context.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSettings>
#include <QStandardPaths>

namespace covey {
namespace {

QDir installedExamples()
{
    return toQt(installFolder()) + "/share/covey/examples";
}

/// Empty if there is no such file.
QString digestOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha256).toHex()
                                          : "";
}

QString textAt(const Json* object, std::string_view member)
{
    const Json* found = object != nullptr ? object->find(member) : nullptr;
    return found != nullptr ? toQt(found->string) : QString();
}

} // namespace

std::vector<Example> findExamples()
{
    std::vector<Example> examples;
    for (const QString& path : findAgentFiles(installedExamples().path())) {
        if (const Result<Json> agent = readFile(path.toStdString()).and_then(parseJson)) {
            const Json* commands = agent->find("commands");
            examples.push_back({.file = installedExamples().relativeFilePath(path),
                                .name = WorkbenchContext::agentTitle(path),
                                .summary = translatedData(textAt(agent->find("purpose"), "summary").toStdString()),
                                .driver = textAt(agent->find("target"), "driver"),
                                .commands = commands != nullptr ? static_cast<int>(commands->children.size()) : 0});
        }
    }
    std::ranges::stable_partition(examples, [](const Example& example) { return example.file == firstExample; });
    return examples;
}

QString examplesWorkspace()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/examples";
}

Result<> copyExamples(const QString& needed)
{
    const QDir source = installedExamples();
    const QDir copy(examplesWorkspace());
    copy.mkpath(".covey");
    QSettings copied(copy.filePath(".covey/copied.ini"), QSettings::IniFormat);
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = source.relativeFilePath(files.next());
        const QString destination = copy.filePath(name);
        const QString latest = digestOfFile(files.filePath());
        const QString present = digestOfFile(destination);
        const bool wanted = present.isEmpty() && name.section('/', 0, 0) == needed.section('/', 0, 0);
        if (present != latest && (wanted || present == copied.value(name).toString())) {
            if (Result<> copiedFile = copyFile(files.filePath().toStdString(), destination.toStdString());
                !copiedFile) {
                return copiedFile;
            }
            copied.setValue(name, latest);
        }
    }
    return {};
}

Result<QString> editableTwin(const QString& path)
{
    const QString within = installedExamples().relativeFilePath(QFileInfo(path).canonicalFilePath());
    // Not by permissions, since root may write anywhere, and an upgrade would undo the edits.
    const bool isBuildFolder = QFileInfo::exists(toQt(installFolder()) + "/CMakeCache.txt");
    if (isBuildFolder || within.section('/', 0, 0) == "..") {
        return path;
    }
    return copyExamples(within).map([&] { return QDir::cleanPath(examplesWorkspace() + '/' + within); });
}

} // namespace covey
