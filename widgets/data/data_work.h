#pragma once

#include "core/engine/data/data_suite.h"
#include "widgets/common/latest_job.h"

#include <QStringList>

#include <mutex>

namespace covey {

/// The most boxes in a diagram.
inline constexpr std::size_t mostDiagramBoxes = 60;

/// What the thread that generates shares with the page, which samples it.
struct DataWatch {
    struct Sample {
        DataProgress progress;
        std::vector<Hunt::Sample> curve;
        std::uint64_t evaluations = 0;
    };

    Sample sample() const;
    void note(const DataProgress& progress);

    /// What is ready by then is still wanted.
    std::atomic<bool> stops = false;

private:
    mutable std::mutex m_mutex;
    Sample m_latest;
};

struct DataOrder {
    QString metamodel;
    QString specificationPath;
    /// As in the editor, saved or not.
    QString specification;
    DataOptions options;
};

struct DataProduct {
    /// Empty if the metamodel cannot be read.
    DataDiagram diagram;
    Result<std::shared_ptr<const DataSuite>> suite;
};

DataProduct makeData(const DataOrder& order, DataWatch& watch, const Voided& voided);

/// "airport.spec.json" beside "airport.ecore".
QString specificationPathOf(const QString& metamodel);
/// Ecore files and files named like schemas, at or below the folder, sorted.
QStringList findMetamodels(const QString& folder, const Voided& voided);

} // namespace covey
