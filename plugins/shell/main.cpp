#include "plugins/shell/shell_driver.h"

int main()
{
    return covey::serveWorker([](const covey::Agent& agent) { return std::make_unique<covey::ShellDriver>(agent); });
}
