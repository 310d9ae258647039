#include "core/features/data/data_files.h"

#include "core/features/workspace/save_file.h"

#include <QDir>

#include <fmt/format.h>

#include <algorithm>

namespace covey {
namespace {

Result<> writeDataFile(const std::string& path, std::string_view contents)
{
    makeFolderFor(path);
    return checkReplaceable(path).and_then([&] { return writeFile(path, contents, Durability::Cached); });
}

/// "order" for "order.schema.json".
QString stemOfMetamodel(const QFileInfo& file)
{
    const QString stem = file.completeBaseName();
    return stem.endsWith(".schema") ? stem.left(stem.lastIndexOf('.')) : stem;
}

} // namespace

Result<DataFiles> writeDataFiles(const DataSuite& suite, const std::string& metamodelPath, const std::string& folder)
{
    const QFileInfo metamodel(QString::fromStdString(metamodelPath.substr(0, metamodelPath.rfind('#'))));
    const std::string stem = stemOfMetamodel(metamodel).toStdString();
    const std::string prefix = folder.empty() || folder.ends_with('/') ? folder : folder + "/";
    DataFiles files;
    std::string rules;
    for (const bool areNearMisses : {false, true}) {
        const std::vector<DataSuite::Member>& members = areNearMisses ? suite.nearMisses : suite.instances;
        std::vector<std::string>& paths = areNearMisses ? files.nearMisses : files.instances;
        const std::size_t digits = std::max<std::size_t>(std::to_string(members.size()).size(), 3);
        for (const DataSuite::Member& member : members) {
            const std::string name = fmt::format("{}-{:0{}}.{}", stem.empty() ? "instance" : stem, paths.size() + 1,
                                                 digits, suite.areModels ? "xmi" : "json");
            paths.push_back(fmt::format("{}{}{}", prefix, areNearMisses ? "near-misses/" : "", name));
            if (const Result<> written = writeDataFile(paths.back(), member.text()); !written) {
                return fail(written.error());
            }
            if (areNearMisses) {
                rules += name + "\t" + QString::fromStdString(member.brokenRule).simplified().toStdString() + "\n";
            }
        }
    }
    if (rules.empty()) {
        return files;
    }
    return writeDataFile(prefix + "near-misses/rules.txt", rules).map([&] { return files; });
}

std::string specificationPathOf(const std::string& metamodelPath)
{
    const QFileInfo file(QString::fromStdString(metamodelPath));
    return file.dir().filePath(stemOfMetamodel(file) + ".spec.json").toStdString();
}

std::vector<std::string> findMetamodels(const std::string& folder, const std::function<bool()>& cancelled)
{
    constexpr qsizetype mostFolders = 5000;
    std::vector<std::string> found;
    QStringList folders(folder.empty() ? 0 : 1, QString::fromStdString(folder));
    for (qsizetype next = 0; next < std::min(folders.size(), mostFolders) && !cancelled(); ++next) {
        const QDir inside(folders[next]);
        if (inside.dirName() == "node_modules" || inside.exists("CMakeCache.txt")) {
            continue;
        }
        for (const QFileInfo& entry : inside.entryInfoList(
                 {"*.ecore", "*schema.json"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            if (entry.isDir()) {
                folders << entry.filePath();
            } else {
                found.push_back(entry.filePath().toStdString());
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace covey
