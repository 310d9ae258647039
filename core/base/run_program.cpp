#include "core/base/run_program.h"

#include "core/base/stopwatch.h"

#include <poll.h>
#include <sys/resource.h>

#include <array>
#include <cerrno>

namespace covey {

Result<ProgramResult> runProgram(const Launch& launch, const ProgramOptions& options)
{
    const Descriptor input = Descriptor::holding(options.input);
    Channel output = makeOutputPipe();
    Channel errors = makeOutputPipe();
    if (!input || !output.theirs || !errors.theirs) {
        return cannotStart(launch, errno);
    }
    Result<Process> process = Process::start(
        launch, std::array{input.get(), output.theirs.get(), (options.mergesStreams ? output : errors).theirs.get()});
    if (!process) {
        return fail(process.error());
    }
    if (options.niceness > 0) {
        setpriority(PRIO_PROCESS, process->id(), options.niceness);
    }
    ProgramResult result;
    const auto readStreams = [&](int mostReads) {
        output.ours.readTail(result.output, options.keptBytes, mostReads);
        errors.ours.readTail(result.errors, options.keptBytes, mostReads);
    };
    for (const Stopwatch running; !process->hasEnded(); readStreams(1)) {
        if (running.seconds() > options.seconds || (options.isCancelled && options.isCancelled())) {
            return result;
        }
        constexpr int pollMilliseconds = 20;
        std::array polled{pollfd{output.ours.get(), POLLIN}, pollfd{errors.ours.get(), POLLIN},
                          pollfd{process->endDescriptor(), POLLIN}};
        poll(polled.data(), polled.size(), pollMilliseconds);
    }
    result.status = process->end();
    readStreams(Descriptor::readsToEmptyPipe);
    return result;
}

} // namespace covey
