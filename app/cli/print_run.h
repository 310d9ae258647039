#pragma once

#include "app/cli/subcommand.h"
#include "core/results/run_observer.h"

namespace covey {

/// For people, or with `json` as "a run". Warnings and what put it out of order go to standard error either way.
/// `moreJson` adds keys to the document.
void printRun(const RunReport& report, bool json, const std::vector<NamedValue>& moreJson = {});
/// Parts of that. How a finding was come upon is told only of a run that explored.
void printFinding(const RunReport& report, const Finding& finding, std::span<const std::string> alsoIn = {});
void printSteps(const Agent& agent, const std::vector<StepDetail>& details);
/// How far each `maximize` and `minimize` goal went. After evolving, also the hardest test and the Pareto front.
void printQualities(const RunReport& report);
/// The tests that failed, each with why and the end of its output, and then the totals.
void printSuite(const RunReport& report);
/// Styled.
std::string verdictWords(Verdict verdict);
/// The first or the last few lines of a text, under a title; nothing if it is empty.
void printIndented(std::string_view title, std::string_view text, bool fromEnd);

/// Shows a run's progress on standard error.
class ProgressLine final : public RunObserver {
public:
    ~ProgressLine() override;
    void onSnapshot(const Snapshot& snapshot) override;
};

/// While this lives, Ctrl+C, SIGTERM and SIGHUP stop the run, so that it is still reported and stored. A second one
/// kills us.
class Interruptible {
public:
    Interruptible();
    ~Interruptible();
    RunControl control;
};

} // namespace covey
