#include "widgets/common/test_export.h"

#include "core/features/export/regression/export_test.h"
#include "core/features/export/save_test.h"
#include "core/features/replay/replay_run.h"
#include "widgets/common/latest_job.h"
#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace covey {
namespace {

/// One for each export, so that a second does not void the first.
class TestExport final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TestExport)
public:
    using QObject::QObject;
    ~TestExport() override { control->stop(); }

    static std::pair<Tone, QString> wordsFor(const Result<SavedTest>& saved, const QString& name)
    {
        if (!saved) {
            return {Tone::Bad, translated(saved.error())};
        }
        if (!saved->isWritten()) {
            return {Tone::Bad, tr("Did not save %1: %2").arg(name, translated(saved->why))};
        }
        if (saved->verdict != Verdict::Passed) {
            return {Tone::Warning, tr("Saved %1, but %2").arg(name, translated(saved->why))};
        }
        return {Tone::Good,
                saved->fails ? tr("Saved %1. It was run once, and fails where the trace does.").arg(name)
                             : tr("Saved %1. It was run once, and passes, as the trace does today.").arg(name)};
    }

    const std::shared_ptr<RunControl> control = std::make_shared<RunControl>();
    LatestJob job;
};

} // namespace

void exportTestFrom(QWidget& owner, std::shared_ptr<const Agent> agent, std::function<Result<TraceFile>()> trace,
                    std::function<void(Tone, const QString&)> say)
{
    const Result<std::string> format = chooseTestFormat(*agent, {});
    if (!format) {
        say(Tone::Warning, translated(format.error()));
        return;
    }
    const QString path
        = QFileDialog::getSaveFileName(&owner, TestExport::tr("Export as a Test"),
                                       QDir(toQt(agent->source.folder)).filePath(toQt(testFileName(*agent, *format))));
    if (path.isEmpty()) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    say(Tone::Neutral, TestExport::tr("Running %1 once before it is saved…").arg(name));
    auto* running = new TestExport(&owner);
    running->job.start(
        [=, agent = std::move(agent), trace = std::move(trace), control = running->control] {
            return presentAgent(agent).and_then([&](const std::shared_ptr<const Agent>& present) {
                return trace().and_then([&](const TraceFile& file) {
                    return saveTest(present, file, *format, path.toStdString(), *control);
                });
            });
        },
        [=, say = std::move(say)](const Result<SavedTest>& saved) {
            std::apply(say, TestExport::wordsFor(saved, name));
            running->deleteLater();
        });
}

} // namespace covey
