#include "core/model/code/reconcile.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>

namespace covey {
namespace {

using LineBranches = std::span<const BranchCount>;

bool areNumberedAlike(LineBranches one, LineBranches other)
{
    return std::ranges::includes(one, other, {}, &BranchCount::id, &BranchCount::id)
        || std::ranges::includes(other, one, {}, &BranchCount::id, &BranchCount::id);
}

/// Of two that took as many, the one that says more of them is worth more.
auto worthOf(LineBranches branches)
{
    return std::tuple(std::ranges::count_if(branches, [](const BranchCount& branch) { return branch.count > 0; }),
                      branches.front().id < firstUnnamedBranch, branches.front().destination > 0, branches.size());
}

} // namespace

void reconcile(CodeCoverage& coverage, FileCoverage other, Combine combine)
{
    const auto known = std::ranges::lower_bound(coverage.files, other.path, {}, &FileCoverage::path);
    if (known != coverage.files.end() && known->path == other.path) {
        std::set<std::uint32_t> oursYield;
        std::set<std::uint32_t> theirsYield;
        for (LineBranches rest = other.branches; !rest.empty();) {
            const std::uint32_t line = rest.front().line;
            const LineBranches theirs = std::ranges::equal_range(rest, line, {}, &BranchCount::line);
            const LineBranches ours = std::ranges::equal_range(known->branches, line, {}, &BranchCount::line);
            if (!areNumberedAlike(ours, theirs)) {
                (worthOf(ours) < worthOf(theirs) ? oursYield : theirsYield).insert(line);
            }
            rest = rest.subspan(theirs.size());
        }
        std::erase_if(known->branches, [&](const BranchCount& branch) { return oursYield.contains(branch.line); });
        std::erase_if(other.branches, [&](const BranchCount& branch) { return theirsYield.contains(branch.line); });
    }
    coverage.merge(std::move(other), combine);
}

} // namespace covey
