#include "app/cli/subcommands.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    // Qt would take options of its own out of the arguments.
    int programNameAlone = 1;
    const QCoreApplication application(programNameAlone, argv);
    QCoreApplication::setApplicationName(QStringLiteral("covey"));
    return static_cast<int>(covey::parseAndRun(covey::program(), argc, argv));
}
