#include "widgets/team/team_example.h"

#include "core/base/install_folder.h"
#include "core/base/run_program.h"
#include "core/base/text.h"
#include "core/base/write_file.h"
#include "widgets/common/words.h"

#include <QDir>
#include <QStandardPaths>

namespace covey {

Result<QString> prepareTeamExample()
{
    const QDir source(toQt(installFolder()) + "/share/covey/team/example");
    const QDir copy(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/team-example");
    copy.mkpath(".covey");
    // Nothing is replaced, so the changed files go first.
    for (const QFileInfo& file :
         QDir(source.filePath("changed")).entryInfoList(QDir::Files) + source.entryInfoList(QDir::Files)) {
        const QString destination = copy.filePath(file.fileName());
        if (QFileInfo::exists(destination)) {
            continue;
        }
        if (const Result<> copied = copyFile(file.filePath().toStdString(), destination.toStdString()); !copied) {
            return fail(copied.error());
        }
    }
    // gcov's notes name their own place, so the library cannot come ready built.
    constexpr double buildSeconds = 30;
    const Result<ProgramResult> build = runProgram({.arguments = {"sh", copy.filePath("build.sh").toStdString()}},
                                                   {.seconds = buildSeconds, .mergesStreams = true});
    if (!build || build->status != 0) {
        return fail(message("The example needs a C compiler, and could not be built: %1",
                            build ? toValidUtf8(trimmed(build->output)) : build.error().message.text()));
    }
    return copy.path();
}

} // namespace covey
