#include "widgets/team/team_example.h"

#include "core/base/write_file.h"
#include "core/runtime/drivers/plugins.h"
#include "widgets/common/words.h"

#include <QDir>
#include <QProcess>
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
    QProcess build;
    build.setProcessChannelMode(QProcess::MergedChannels);
    build.start("sh", {copy.filePath("build.sh")});
    if (!build.waitForFinished() || build.exitCode() != 0) {
        return fail(message("The example needs a C compiler, and could not be built: %1",
                            build.readAll().trimmed().toStdString()));
    }
    return copy.path();
}

} // namespace covey
