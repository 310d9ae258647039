#pragma once

#include "app/cli/subcommand.h"

namespace covey {

/// The part of `covey export` that takes an agent and not a trace.
struct ModelExport {
    std::string graph;
    std::vector<std::string> settings;

    static std::vector<std::string> formats() { return {"promela", "dot"}; }
    Option graphOption()
    {
        return {.names = "--graph",
                .help = "For dot: what the nodes are. By default, whichever fits",
                .variable = &graph,
                .choices = {"modes", "states", "abstract"}};
    }
    Option setOption() { return {"--set", "For promela and dot: override a constant", &settings, "NAME=JSON"}; }
    ExitStatus run(const std::string& agent, const std::string& format, const std::optional<std::string>& output,
                   bool json) const;
};

} // namespace covey
