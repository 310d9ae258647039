#include "core/features/export/save_test.h"

#include "core/features/export/try_test.h"
#include "core/features/workspace/save_file.h"
#include "core/results/stored_run.h"
#include "core/runtime/workers/run.h"

#include <filesystem>

namespace covey {

Result<SavedTest> saveTest(const std::shared_ptr<const Agent>& agent, const TraceFile& trace, const std::string& format,
                           const std::string& path, RunControl& control)
{
    if (!trace.trace.earlier.empty()) {
        return fail(message("this failure needs earlier episodes, and an exported test has only one; keep the trace, "
                            "and run it with covey replay"));
    }
    const Result<> checked = checkIsSequential(trace.trace)
                                 .and_then([&] { return checkIsNoInput(path, agentPath(*agent)); })
                                 .and_then([&] { return checkReplaceable(path); });
    if (!checked) {
        return fail(checked.error());
    }
    RunObserver silence;
    const Replayed replayed = superviseReplay(agent, trace.trace, silence, control);
    const RunReport& report = replayed.report;
    if (report.stopped) {
        return SavedTest{.verdict = Verdict::Stopped, .why = message("stopped")};
    }
    if (report.problem || replayed.divergence) {
        return SavedTest{.verdict = Verdict::OutOfOrder,
                         .why = replayed.divergence ? *replayed.divergence : message("%1", report.problem->text())};
    }
    const bool fails = !report.findings.empty();
    if (!fails && trace.failure && !trace.failure->isRepeatable) {
        return SavedTest{
            .verdict = Verdict::OutOfOrder,
            .why
            = message("these steps do not always show the failure, so a test of them could pass on the faulty code")};
    }
    const TestSubject subject{*agent, replayed.details, fails ? report.findings[0].failure : trace.failure, fails,
                              path};
    const Result<std::string> text = exportTest(subject, format);
    if (!text) {
        return fail(text.error());
    }
    SavedTest tried = tryTest(subject, format, control);
    if (!tried.isWritten()) {
        return tried;
    }
    return saveFile(path, *text).map([&] {
        if (std::error_code ignored; format == "shell") {
            std::filesystem::permissions(path, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add,
                                         ignored);
        }
        return tried;
    });
}

} // namespace covey
