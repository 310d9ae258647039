#include "core/features/ranking/empty_selection.h"

#include <QRegularExpression>

namespace covey {
namespace {

/// Prose, and what runs leave behind.
bool isNoCode(const std::string& file)
{
    static const QRegularExpression pattern(
        R"((^|/)((\.covey|\.pytest_cache|__pycache__)/|(README|LICEN[CS]E|COPYING|CHANGELOG)(\.txt)?$)|\.(md|rst|adoc)$)");
    return pattern.match(QString::fromStdString(file)).hasMatch();
}

} // namespace

SelectionVerdict judgeEmptySelection(const Selection& selection,
                                     const std::optional<std::vector<std::string>>& changedFiles)
{
    if (std::ranges::all_of(selection.skipped, &RankedTest::isRemoved)) {
        return {Verdict::Inconclusive,
                message("there is no test or agent to choose from; add a suite agent for the project's tests")};
    }
    const auto isNeeded
        = [](const RankedTest& test) { return !test.isRemoved && (test.coversChange || test.isFailing); };
    if (changedFiles && std::ranges::all_of(*changedFiles, isNoCode)
        && std::ranges::none_of(selection.skipped, isNeeded)) {
        return {Verdict::Passed, message("nothing that bears on a test has changed, so none had to run")};
    }
    return {Verdict::Inconclusive, message("no test fits in the budget, so nothing was checked; raise the budget")};
}

} // namespace covey
