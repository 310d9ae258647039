#include "widgets/replay/episode_files.h"

#include "core/formats/regression/export_test.h"
#include "core/workspace/save_file.h"
#include "widgets/common/panel.h"
#include "widgets/common/words.h"
#include "widgets/common/workbench_context.h"

#include <QFileDialog>

namespace covey {
namespace {

Result<std::string> episodeAsTest(const Recording& recording, Position position, const std::string& format,
                                  const std::string& path)
{
    const RecordedEpisode episode = recording.episodeAt(position);
    if (!episode.hasStart) {
        return fail(message("the start of this episode was not kept"));
    }
    Result<std::vector<StepDetail>> steps = recording.entries(episode.range);
    const Result<Moment> end = steps ? recording.momentAt(episode.range.last) : fail(steps.error());
    if (!end) {
        return fail(end.error());
    }
    if (end->teardown) {
        steps->push_back(*end->teardown);
    }
    return exportTest({*recording.agent(), *steps, end->failure, path}, format);
}

} // namespace

EpisodeFiles::EpisodeFiles(QWidget& owner, Banner& banner)
    : QObject(&owner)
    , m_owner(owner)
    , m_banner(banner)
{
}

void EpisodeFiles::saveTrace(const Session& session, Strand strand, Position position)
{
    const QString stem = WorkbenchContext::agentTitle(toQt(session.agent->source.file));
    write(tr("Save as a Trace"), QDir(toQt(session.agent->source.folder)).filePath(stem + ".trace.json"),
          [session, strand, position](const std::string& path) {
              return episodeAsTraceFile(session, strand, position, path).and_then([&](const TraceFile& file) {
                  return saveFile(path, writeTraceFile(file));
              });
          });
}

void EpisodeFiles::exportTest(const Session& session, Strand strand, Position position)
{
    const auto recording = session.strands[strand].recording;
    const Result<std::string> format = chooseTestFormat(*session.agent, "");
    if (!format || !recording->hasResults()) {
        return m_banner.say(Tone::Warning,
                            format ? tr("Run the trace first: a test is written from its results.")
                                   : translated(format.error()));
    }
    write(tr("Export as a Test"),
          QDir(toQt(session.agent->source.folder)).filePath(toQt(testFileName(*session.agent, *format))),
          [recording, position, format = *format](const std::string& path) {
              Result<> saved = episodeAsTest(*recording, position, format, path).and_then([&](const std::string& text) {
                  return saveFile(path, text);
              });
              if (saved && format == "shell") {
                  QFile::setPermissions(toQt(path), QFile::permissions(toQt(path)) | QFile::ExeOwner);
              }
              return saved;
          });
}

void EpisodeFiles::write(const QString& title, const QString& suggested,
                         std::function<Result<>(const std::string&)> work)
{
    const QString path = QFileDialog::getSaveFileName(&m_owner, title, suggested);
    if (path.isEmpty()) {
        return;
    }
    m_job.start([work = std::move(work), path] { return work(path.toStdString()); },
                [this, path](const Result<>& saved) {
                    m_banner.say(saved ? Tone::Good : Tone::Bad,
                                 saved ? tr("Saved %1.").arg(QFileInfo(path).fileName()) : translated(saved.error()));
                });
}

} // namespace covey
