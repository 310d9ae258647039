#include "app/cli/subcommands.h"

#include <QCoreApplication>

#include <clocale>

int main(int argc, char** argv)
{
    covey::prepareOutput();
    // Qt would take options of its own out of the arguments.
    int programNameAlone = 1;
    const QCoreApplication application(programNameAlone, argv);
    // Qt has adopted the user's locale for the C library, but scripts read what we print.
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");
    QCoreApplication::setApplicationName(QStringLiteral("covey"));
    return static_cast<int>(covey::finishOutput(covey::parseAndRun(covey::program(), argc, argv)));
}
