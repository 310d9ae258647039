#include "core/engine/feedback/code/gcov_notes.h"

#include <algorithm>
#include <utility>

namespace covey {

void GcovFunction::solve(std::span<const std::int64_t> values, std::vector<std::int64_t>& taken) const
{
    taken.assign(arcs.size(), 0);
    if (values.size() != counters) {
        return;
    }
    // By block: what is known to enter it, less what is known to leave it. It wraps, as damaged counters may make it.
    thread_local std::vector<std::uint64_t> surplus;
    surplus.assign(blocks, 0);
    const auto flow = [&](std::size_t index, std::uint64_t count) {
        surplus[arcs[index].from] -= count;
        surplus[arcs[index].to == 1 ? 0 : arcs[index].to] += count;
        // Threads that race on a counter can leave less than nothing for an arc.
        taken[index] = std::max<std::int64_t>(static_cast<std::int64_t>(count), 0);
    };
    for (std::size_t index = 0, counter = 0; index < arcs.size(); ++index) {
        if (arcs[index].counted) {
            flow(index, values[counter++]);
        }
    }
    for (const auto& [index, block] : solvingOrder) {
        flow(index, arcs[index].from == block ? surplus[block] : 0 - surplus[block]);
    }
}

void GcovTally::add(const GcovNotes& notes, const GcovFunction& function, std::span<const std::int64_t> taken)
{
    FileCoverage* file = nullptr;
    auto inFile = [&, index = UINT32_MAX](std::uint32_t wanted) mutable -> FileCoverage& {
        file = std::exchange(index, wanted) == wanted ? file : &m_files[notes.files[wanted]];
        return *file;
    };

    // A line runs as often as it is entered from another, or as its busiest block does if it holds a whole loop.
    std::vector<std::uint32_t> closingLine(function.blocks);
    for (const GcovFunction::Place& place : function.places) {
        closingLine[place.block] = place.closes ? place.line : closingLine[place.block];
    }
    std::vector<std::uint64_t> runs(function.blocks);
    std::vector<std::uint64_t> entries(function.blocks);
    for (std::size_t index = 0; const GcovFunction::Arc& arc : function.arcs) {
        runs[arc.from] += taken[index];
        entries[arc.to] += closingLine[arc.from] != closingLine[arc.to] ? taken[index] : 0;
        ++index;
    }
    for (auto place = function.places.begin(); place != function.places.end();) {
        const GcovFunction::Place& first = *place;
        std::uint64_t entered = 0;
        std::uint64_t busiest = 0;
        for (; place != function.places.end() && place->line == first.line && place->file == first.file; ++place) {
            entered += place->closes ? entries[place->block] : 0;
            busiest = std::max(busiest, runs[place->block]);
        }
        inFile(first.file).lines.push_back({first.line, std::max(entered, busiest)});
    }
    for (const GcovFunction::Branch& branch : function.branches) {
        inFile(branch.file).branches.emplace_back(branch.about).count = taken[branch.arc];
    }
    if (!notes.files[function.file].empty()) {
        inFile(function.file).functions.emplace_back(function.about).count = runs[0];
    }
}

CodeCoverage GcovTally::take()
{
    CodeCoverage coverage;
    coverage.files.reserve(m_files.size());
    for (auto& [path, file] : m_files) {
        file.path = path;
        file.settle();
        coverage.files.push_back(std::move(file));
    }
    m_files.clear();
    return coverage;
}

} // namespace covey
