#include "app/workbench/workbench.h"
#include "widgets/shell/language.h"

#include <QApplication>
#include <QCommandLineParser>

#include <clocale>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("covey");
    QApplication::setApplicationName("workbench");
    QApplication::setApplicationVersion(COVEY_VERSION);
    QApplication::setDesktopFileName("org.covey.Workbench");
    // Qt has adopted the user's locale for the C library too, where it would put commas into files.
    std::setlocale(LC_NUMERIC, "C");
    covey::applyChosenLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::tr("Design test agents, and watch them explore real software."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PATH", QApplication::tr("A folder, an agent or a trace to open"), "[PATH]");
    parser.process(application);
    return covey::runWorkbench(parser.positionalArguments().value(0));
}
