#pragma once

#include "core/model/agent/agent.h"
#include "core/runtime/drivers/temporary_folder.h"

namespace covey {

/// How to start any program as the agent's target would run: with its `env`, `directory` and confinement, under a
/// keeper, and with `temporary` as its TMPDIR.
Result<Launch> launchAsTarget(std::vector<std::string> arguments, const Agent& agent, const TemporaryFolder& temporary);

/// The same for the agent's worker: the program that calls serveWorker(). A pure model has one too.
/// `builtLibrary` is what buildTarget() has made of its sources.
Result<Launch> launchOfWorker(const Agent& agent, const TemporaryFolder& temporary,
                              const std::string& builtLibrary = {});

/// For a status that `waitpid` gave.
Message howItEnded(int status);

} // namespace covey
