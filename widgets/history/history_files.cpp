#include "widgets/history/history_files.h"

#include "core/features/history/edit.h"
#include "core/features/history/export_runs.h"
#include "core/features/import/import_reports.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/panel.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <QFileDialog>
#include <QPushButton>
#include <QTimer>

namespace covey {

HistoryFiles::HistoryFiles(WorkbenchContext& context, QWidget& owner, Banner& banner)
    : QObject(&owner)
    , m_context(context)
    , m_owner(owner)
    , m_banner(banner)
{
}

void HistoryFiles::import()
{
    import(QFileDialog::getOpenFileNames(&m_owner, tr("Import Reports"), m_context.workspace(),
                                         tr("Reports (*.xml *.csv *.info *.lcov *.json);;All files (*)")));
}

void HistoryFiles::import(const QStringList& files)
{
    if (files.isEmpty()) {
        return;
    }
    start(tr("Importing…"), [files](const std::string& path, const Progress& progress) {
        std::vector<std::string> paths;
        std::ranges::transform(files, std::back_inserter(paths), &QString::toStdString);
        return importReports(path, paths, {.progress = progress}).map([](const Import& imported) {
            const auto fresh = static_cast<int>(std::ranges::count(imported.files, false, &ImportedFile::wasImported));
            if (imported.added == 0) {
                return News(Tone::Neutral, tr("These reports add nothing to the history."));
            }
            return News(Tone::Good,
                        imported.addedCycles == 0
                            ? tr("Imported %Ln file(s).", nullptr, fresh)
                            : tr("Imported %Ln cycle(s); tests: %1.", nullptr, static_cast<int>(imported.addedCycles))
                                  .arg(groupedNumber(imported.distinctTests)));
        });
    });
}

void HistoryFiles::exportRuns(const RunFilter& filter)
{
    const QStringList kinds{tr("A history of its own (*.db)"), tr("A table (*.csv)"), tr("JSON (*.json)")};
    askWhereToSave(
        &m_owner, tr("Export Runs"), m_context.workspace() + "/runs", kinds, [this, filter](const QString& file) {
            start(tr("Exporting…"), [filter, file](const std::string& path, const Progress& progress) {
                const std::string out = file.toStdString();
                return covey::exportRuns(path, filter, runsFormatOf(out), out, progress).map([&](std::uint64_t runs) {
                    return News(Tone::Good, tr("Exported %1 to %2.").arg(runCount(runs), QFileInfo(file).fileName()));
                });
            });
        });
}

void HistoryFiles::merge()
{
    const QStringList files = QFileDialog::getOpenFileNames(&m_owner, tr("Merge Histories"), m_context.workspace(),
                                                            tr("Histories (*.db);;All files (*)"));
    if (files.isEmpty()) {
        return;
    }
    start(tr("Merging…"), [files](const std::string& path, const Progress& progress) {
        std::vector<std::string> sources;
        std::ranges::transform(files, std::back_inserter(sources), &QString::toStdString);
        return mergeHistories(path, sources, progress).map([](const MergeCounts& counts) {
            const QString text
                = tr("Added %1; %2 already here.").arg(runCount(counts.added), groupedNumber(counts.alreadyThere));
            return counts.problems.empty() ? News(Tone::Good, text)
                                           : News(Tone::Warning, text + ' ' + translated(counts.problems.front()));
        });
    });
}

void HistoryFiles::check()
{
    start(tr("Checking every run…"), [](const std::string& path, const Progress& progress) {
        return checkHistory(path, progress).map([](const HistoryCheck& found) {
            constexpr std::size_t problemsShown = 4;
            QStringList lines;
            for (const Problem& problem :
                 std::span(found.problems).first(std::min(found.problems.size(), problemsShown))) {
                lines << translated(problem);
            }
            return lines.isEmpty() ? News(Tone::Good, tr("The history is sound: %1.").arg(runCount(found.runs)))
                                   : News(Tone::Bad, lines.join('\n'));
        });
    });
}

void HistoryFiles::start(const QString& what, std::function<Result<News>(const std::string&, const Progress&)> work)
{
    const auto percent = std::make_shared<std::atomic<int>>(0);
    m_banner.say(Tone::Accent, what);
    QPushButton* stop = m_banner.addButton(tr("Stop"), [this] { m_job.cancel(); });
    auto* ticks = new QTimer(stop);
    connect(ticks, &QTimer::timeout, stop, [=] { stop->setText(tr("Stop (%1%)").arg(percent->load())); });
    ticks->start(250);
    m_job.start(
        [work = std::move(work), percent, path = m_context.historyPath().toStdString()](const Voided& voided) {
            return work(path, [&](std::uint64_t done, std::uint64_t total) {
                *percent = static_cast<int>(100 * done / total);
                return !voided;
            });
        },
        [this](const Result<News>& news) {
            m_banner.say(news ? news->first : Tone::Bad, news ? news->second : translated(news.error()));
        });
}

} // namespace covey
