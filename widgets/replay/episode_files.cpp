#include "widgets/replay/episode_files.h"

#include "core/features/workspace/save_file.h"
#include "widgets/common/panel.h"
#include "widgets/common/test_export.h"
#include "widgets/common/words.h"
#include "widgets/common/workbench_context.h"

#include <QFileDialog>

namespace covey {

EpisodeFiles::EpisodeFiles(QWidget& owner, Banner& banner)
    : QObject(&owner)
    , m_owner(owner)
    , m_banner(banner)
{
}

void EpisodeFiles::saveTrace(const Session& session, RecordingIndex recordingIndex, Position position)
{
    const QString stem = WorkbenchContext::agentTitle(toQt(session.agent->source.file));
    const QString path = QFileDialog::getSaveFileName(
        &m_owner, tr("Save as a Trace"), QDir(toQt(session.agent->source.folder)).filePath(stem + ".trace.json"));
    if (path.isEmpty()) {
        return;
    }
    m_job.start(
        [session, recordingIndex, position, path = path.toStdString()] {
            return episodeAsTraceFile(session, recordingIndex, position, path).and_then([&](const TraceFile& file) {
                return saveFile(path, writeTraceFile(file));
            });
        },
        [this, path](const Result<>& saved) {
            m_banner.say(saved ? Tone::Good : Tone::Bad,
                         saved ? tr("Saved %1.").arg(QFileInfo(path).fileName()) : translated(saved.error()));
        });
}

void EpisodeFiles::exportTest(const Session& session, RecordingIndex recordingIndex, Position position)
{
    exportTestFrom(
        m_owner, session.agent, [=] { return episodeAsTraceFile(session, recordingIndex, position, "."); },
        [this](Tone tone, const QString& words) { m_banner.say(tone, words); });
}

} // namespace covey
