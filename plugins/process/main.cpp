#include "plugins/process/process_driver.h"

/// The arguments are the command of a user's plugin. With none, the agent's own `command` is started.
int main(int argc, char** argv)
{
    return covey::serveWorker([&](const covey::Agent& agent) {
        return covey::ProcessDriver::start(
            agent, argc > 1 ? std::vector<std::string>(argv + 1, argv + argc) : covey::settingList(agent, "command"));
    });
}
