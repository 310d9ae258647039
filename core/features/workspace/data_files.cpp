#include "core/features/workspace/data_files.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/engine/data/data_suite.h"
#include "core/features/data/ecore/read_ecore.h"
#include "core/features/workspace/save_file.h"

#include <QFileInfo>

#include <fmt/format.h>

namespace covey {
namespace {

Result<> writeDataFile(const std::string& path, std::string_view contents)
{
    makeFolderFor(path);
    return checkReplaceable(path).and_then([&] { return writeFile(path, contents, Durability::Cached); });
}

} // namespace

Result<Value> readMetamodelFile(const std::string& path)
{
    return readFile(path, metamodelSizeLimit).and_then([&](const std::string& text) -> Result<Value> {
        const std::size_t start = text.find_first_not_of(" \t\r\n", textStart(text));
        if (QString::fromStdString(path).endsWith(".ecore", Qt::CaseInsensitive)
            || (start != std::string::npos && text[start] == '<')) {
            return readEcore(path, text);
        }
        return Value::bytes(text);
    });
}

DataFiles nameDataFiles(const DataSuite& suite, const std::string& metamodelPath)
{
    QString stem
        = QFileInfo(QString::fromStdString(metamodelPath.substr(0, metamodelPath.rfind('#')))).completeBaseName();
    stem.chop(stem.endsWith(".schema") ? 7 : 0);
    const auto names = [&](std::size_t count, std::string_view folder) {
        std::vector<std::string> made(count);
        for (std::size_t index = 0; index < count; ++index) {
            made[index] = fmt::format("{}{}-{:0{}}{}", folder, stem.isEmpty() ? "instance" : stem.toStdString(),
                                      index + 1, std::max<std::size_t>(std::to_string(count).size(), 3),
                                      suite.metamodel->space->extension());
        }
        return made;
    };
    return {names(suite.instances.size(), ""), names(suite.nearMisses.size(), "near-misses/")};
}

Result<DataFiles> writeDataFiles(const DataSuite& suite, const std::string& metamodelPath, const std::string& folder)
{
    DataFiles files = nameDataFiles(suite, metamodelPath);
    const std::string prefix = folder.empty() || folder.ends_with('/') ? folder : folder + "/";
    std::string rules;
    for (const auto& [members, paths] :
         {std::pair(&suite.instances, &files.instances), std::pair(&suite.nearMisses, &files.nearMisses)}) {
        for (std::size_t index = 0; index < members->size(); ++index) {
            std::string& path = (*paths)[index];
            const DataSuite::Member& member = (*members)[index];
            if (members == &suite.nearMisses) {
                rules += path.substr(path.find('/') + 1) + "\t"
                    + QString::fromStdString(member.brokenRule).simplified().toStdString() + "\n";
            }
            path.insert(0, prefix);
            if (const Result<> written = writeDataFile(path, suite.metamodel->space->toText(member.instance));
                !written) {
                return fail(written.error());
            }
        }
    }
    return (rules.empty() ? Result<>() : writeDataFile(prefix + "near-misses/rules.txt", rules)).map([&] {
        return files;
    });
}

} // namespace covey
