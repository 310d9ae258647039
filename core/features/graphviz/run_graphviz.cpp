#include "core/features/graphviz/run_graphviz.h"

#include "core/base/run_program.h"

namespace covey {

Result<std::string> runGraphviz(std::string_view source, const GraphvizOptions& options)
{
    const bool isInBackground = options.stop != nullptr;
    Result<ProgramResult> run = runProgram({.arguments = {"dot", "-T" + options.format}},
                                           {.input = source,
                                            .seconds = options.seconds,
                                            .isCancelled = [&] { return isInBackground && *options.stop; },
                                            .niceness = isInBackground ? 10 : 0});
    if (!run) {
        return fail(message("Install Graphviz for a tidier layout: its program “dot” was not found"));
    }
    return std::move(run->output);
}

} // namespace covey
