#include "core/features/graphviz/run_graphviz.h"

#include "core/base/run_program.h"

namespace covey {

Result<std::string> runGraphviz(std::string_view source, const GraphvizOptions& options)
{
    Result<ProgramResult> run
        = runProgram({.arguments = {"dot", "-T" + options.format}, .niceness = options.stop != nullptr ? 10 : 0},
                     {.input = source, .seconds = options.seconds, .isCancelled = [&] {
                          return options.stop != nullptr && *options.stop;
                      }});
    if (!run) {
        return fail(message("Install Graphviz for a tidier layout: its program “dot” was not found"));
    }
    return std::move(run->output);
}

} // namespace covey
