#include "app/workbench/workbench.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("covey");
    QApplication::setApplicationName("workbench");
    QApplication::setApplicationVersion(COVEY_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::tr("Design test agents, and watch them explore real software."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PATH", QApplication::tr("A folder, an agent or a trace to open"), "[PATH]");
    parser.process(application);
    return covey::runWorkbench(parser.positionalArguments().value(0));
}
