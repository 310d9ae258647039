#pragma once

#include "core/results/stored_run.h"
#include "core/results/upkeep.h"
#include "widgets/common/workbench_context.h"

class QWidget;

namespace covey {

class Banner;

/// Importing, exporting, merging and checking: work on whole files, which tells of its progress and can be stopped.
class HistoryFiles final : public QObject {
    Q_OBJECT
public:
    HistoryFiles(WorkbenchContext& context, QWidget& owner, Banner& banner);

    void import(const QStringList& files);
    /// These three ask which files.
    void import();
    void exportRuns(const RunFilter& filter);
    void merge();
    void check();

private:
    using News = std::pair<Tone, QString>;
    void start(const QString& what, std::function<Result<News>(const std::string& path, const Progress&)> work);

    WorkbenchContext& m_context;
    QWidget& m_owner;
    Banner& m_banner;
    LatestJob m_job;
};

} // namespace covey
