#include "app/cli/subcommands.h"
#include "app/manual/manual.h"

#include <array>
#include <fstream>

/// Takes the version, and then the five files to write.
int main(int argc, char** argv)
{
    using namespace covey;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const Subcommand top = program();
    const std::vector<CommandPath> commands = allCommands(top);
    const std::array texts{manPage(commands, arguments.at(0)), std::string(".so man1/covey.1\n"),
                           bashCompletion(commands), zshCompletion(commands), fishCompletion(commands)};
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (!(std::ofstream(arguments.at(index + 1)) << texts.at(index) << std::flush)) {
            return 1;
        }
    }
    return 0;
}
