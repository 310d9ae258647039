#pragma once

#include "app/cli/subcommand.h"

namespace covey {

/// `covey [PATH]`, with all the others as its children.
Subcommand program();

Subcommand checkCommand();
Subcommand evalCommand();
Subcommand runCommand();
Subcommand replayCommand();
Subcommand verifyCommand();
Subcommand evolveCommand();
Subcommand newCommand();
Subcommand exportCommand();
Subcommand planCommand();
Subcommand generateCommand();
Subcommand teamCommand();
Subcommand historyCommand();
Subcommand selectCommand();
Subcommand trendsCommand();
Subcommand coverageCommand();

} // namespace covey
