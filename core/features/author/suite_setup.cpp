#include "core/features/author/suite_setup.h"

#include "core/features/author/agent_layout.h"
#include "core/features/workspace/save_file.h"

#include <QDir>

namespace covey {
namespace {

constexpr int deepestBuild = 2;
/// A target's default of ten seconds is too short for tests that were written for another runner.
constexpr std::int64_t firstTimeoutSeconds = 600;

} // namespace

SuiteSetup guessSuite(const std::string& folder)
{
    const QDir root(QString::fromStdString(folder));
    QStringList level{"."};
    for (int depth = 0; depth <= deepestBuild; ++depth) {
        for (const QString& path : std::exchange(level, {})) {
            const QDir here(root.filePath(path));
            if (here.exists("CTestTestfile.cmake")) {
                return {"ctest", QDir::cleanPath(path).toStdString()};
            }
            for (const QString& name :
                 depth < deepestBuild ? here.entryList(QDir::Dirs | QDir::NoDotAndDotDot) : QStringList()) {
                level << path + '/' + name;
            }
        }
    }
    return {"pytest", root.exists("tests") ? "tests" : "."};
}

Result<std::string> createSuiteAgent(const std::string& folder, const SuiteSetup& setup)
{
    const QDir root(QString::fromStdString(folder));
    const QFileInfo tests(root, QString::fromStdString(setup.path));
    if (setup.path.empty() || !tests.exists()) {
        return fail(message("there is no file or folder '%1'", setup.path));
    }
    QString name = "tests";
    for (int number = 2; root.exists(name + ".agent.json"); ++number) {
        name = QString("tests-%1").arg(number);
    }
    const QString path = root.relativeFilePath(tests.absoluteFilePath());
    const Value target = Value::record({{"driver", Value::string("suite")},
                                        {"framework", Value::string(setup.framework)},
                                        {"path", Value::string(path.isEmpty() ? "." : path.toStdString())},
                                        {"timeout_s", Value::integer(firstTimeoutSeconds)}});
    const Value agent = Value::record(
        {{"covey", Value::integer(1)}, {"name", Value::string(name.toStdString())}, {"target", target}});
    std::string file = root.filePath(name + ".agent.json").toStdString();
    return saveFile(file, layOut(agent) + "\n").map([&] { return std::move(file); });
}

} // namespace covey
