#include "widgets/data/data_work.h"

#include "core/features/workspace/data_files.h"

#include <QDir>

namespace covey {

DataWatch::Sample DataWatch::sample() const
{
    const std::lock_guard lock(m_mutex);
    return m_latest;
}

void DataWatch::note(const DataProgress& progress)
{
    const std::lock_guard lock(m_mutex);
    m_latest.progress = {progress.phase, progress.done, progress.total};
    m_latest.evaluations = progress.hunt->evaluations;
    const std::vector<Hunt::Sample>& curve = progress.hunt->curve;
    m_latest.curve.insert(m_latest.curve.end(), curve.begin() + std::ssize(m_latest.curve), curve.end());
}

DataProduct makeData(const DataOrder& order, DataWatch& watch, const Voided& voided)
{
    const std::string specificationPath = order.specificationPath.toStdString();
    const FileSource files = [&](const std::string& path) {
        return path == specificationPath ? Value::bytes(order.specification.toStdString()) : readMetamodelFile(path);
    };
    const Value metamodel = Value::string(order.metamodel.toStdString());
    const auto opened = openMetamodel(metamodel, Value::string(specificationPath), files);
    // A mistake in the specifications is easier to mend beside the diagram.
    const auto drawn = opened ? opened : openMetamodel(metamodel, {}, files);
    DataOptions options = order.options;
    options.cancelled = [&] { return voided || watch.stops; };
    options.onProgress = [&](const DataProgress& progress) { watch.note(progress); };
    return {drawn ? (*drawn)->space->diagram(mostDiagramBoxes) : DataDiagram(),
            opened.and_then([&](const std::shared_ptr<const Metamodel>& each) { return generateData(each, options); })
                .map([](DataSuite suite) { return std::make_shared<const DataSuite>(std::move(suite)); })};
}

QString specificationPathOf(const QString& metamodel)
{
    const QFileInfo file(metamodel);
    QString stem = file.completeBaseName();
    stem.chop(stem.endsWith(".schema") ? 7 : 0);
    return file.dir().filePath(stem + ".spec.json");
}

QStringList findMetamodels(const QString& folder, const Voided& voided)
{
    constexpr qsizetype mostFolders = 5000;
    QStringList found;
    QStringList folders{folder};
    for (qsizetype next = 0; next < std::min(folders.size(), mostFolders) && !voided && !folder.isEmpty(); ++next) {
        const QDir inside(folders[next]);
        if (inside.dirName() == "node_modules" || inside.exists("CMakeCache.txt")) {
            continue;
        }
        for (const QFileInfo& entry : inside.entryInfoList(
                 {"*.ecore", "*schema.json"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            (entry.isDir() ? folders : found) << entry.filePath();
        }
    }
    found.sort();
    return found;
}

} // namespace covey
