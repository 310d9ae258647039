#include "core/model/code/code_coverage.h"

#include "core/base/bytes.h"

#include <algorithm>

namespace covey {
namespace {

bool precedes(const LineCount& first, const LineCount& second)
{
    return first.line < second.line;
}

bool precedes(const BranchCount& first, const BranchCount& second)
{
    return first.line != second.line ? first.line < second.line : first.id < second.id;
}

bool precedes(const FunctionCount& first, const FunctionCount& second)
{
    return first.firstLine != second.firstLine ? first.firstLine < second.firstLine : first.name < second.name;
}

template <typename Count> void mergeCounts(std::vector<Count>& kept, const std::vector<Count>& more, Combine combine)
{
    std::vector<Count> merged;
    merged.reserve(std::max(kept.size(), more.size()));
    auto ours = kept.begin();
    for (const Count& theirs : more) {
        for (; ours != kept.end() && !precedes(theirs, *ours); ++ours) {
            merged.push_back(std::move(*ours));
        }
        if (merged.empty() || precedes(merged.back(), theirs)) {
            merged.push_back(theirs);
        } else {
            std::uint64_t& count = merged.back().count;
            count = combine == Combine::Sum ? count + std::min(theirs.count, UINT64_MAX - count)
                                            : std::max(count, theirs.count);
        }
    }
    std::move(ours, kept.end(), std::back_inserter(merged));
    kept = std::move(merged);
}

template <typename Count> void settleCounts(std::vector<Count>& counts, Combine combine)
{
    std::vector<Count> sorted = std::move(counts);
    std::sort(sorted.begin(), sorted.end(), [](const Count& a, const Count& b) { return precedes(a, b); });
    counts.clear();
    mergeCounts(counts, sorted, combine);
}

template <typename Count>
std::pair<std::uint64_t, std::uint64_t> foundAndHit(const std::vector<Count>& counts, std::uint32_t firstLine,
                                                    std::uint32_t lastLine)
{
    std::pair<std::uint64_t, std::uint64_t> tally;
    for (auto each = std::ranges::lower_bound(counts, firstLine, {}, &Count::line);
         each != counts.end() && each->line <= lastLine; ++each) {
        ++tally.first;
        tally.second += each->count > 0 ? 1 : 0;
    }
    return tally;
}

std::uint32_t readLine(ByteReader& in, std::uint32_t from = 0)
{
    return from + static_cast<std::uint32_t>(in.number());
}

} // namespace

CodeTotals& CodeTotals::operator+=(const CodeTotals& more)
{
    linesFound += more.linesFound;
    linesHit += more.linesHit;
    branchesFound += more.branchesFound;
    branchesHit += more.branchesHit;
    return *this;
}

void FileCoverage::settle(Combine combine)
{
    settleCounts(functions, combine);
    settleCounts(lines, combine);
    settleCounts(branches, combine);
    std::uint32_t nextStart = lines.empty() ? 0 : lines.back().line + 1;
    for (std::size_t index = functions.size(); index-- > 0;) {
        FunctionCount& function = functions[index];
        if (index + 1 < functions.size() && functions[index + 1].firstLine > function.firstLine) {
            nextStart = functions[index + 1].firstLine;
        }
        if (function.lastLine < function.firstLine) {
            function.lastLine = nextStart > function.firstLine ? nextStart - 1 : function.firstLine;
        }
    }
}

void FileCoverage::merge(const FileCoverage& other, Combine combine)
{
    mergeCounts(functions, other.functions, combine);
    mergeCounts(lines, other.lines, combine);
    mergeCounts(branches, other.branches, combine);
}

CodeTotals FileCoverage::totals(std::uint32_t firstLine, std::uint32_t lastLine) const
{
    const auto [linesFound, linesHit] = foundAndHit(lines, firstLine, lastLine);
    const auto [branchesFound, branchesHit] = foundAndHit(branches, firstLine, lastLine);
    return {linesFound, linesHit, branchesFound, branchesHit};
}

const FunctionCount* FileCoverage::functionAt(std::uint32_t line) const
{
    for (auto function = std::ranges::upper_bound(functions, line, {}, &FunctionCount::firstLine);
         function != functions.begin();) {
        if ((--function)->lastLine >= line) {
            return &*function;
        }
    }
    return nullptr;
}

const FileCoverage* CodeCoverage::find(std::string_view path) const
{
    const auto found = std::ranges::lower_bound(files, path, {}, &FileCoverage::path);
    return found != files.end() && found->path == path ? &*found : nullptr;
}

void CodeCoverage::merge(FileCoverage file, Combine combine)
{
    const auto found = std::ranges::lower_bound(files, file.path, {}, &FileCoverage::path);
    if (found != files.end() && found->path == file.path) {
        found->merge(file, combine);
    } else {
        files.insert(found, std::move(file));
    }
}

void CodeCoverage::merge(const CodeCoverage& other, Combine combine)
{
    for (const FileCoverage& file : other.files) {
        merge(file, combine);
    }
}

CodeTotals CodeCoverage::totals() const
{
    CodeTotals sum;
    for (const FileCoverage& file : files) {
        sum += file.totals();
    }
    return sum;
}

std::string packCoverage(const CodeCoverage& coverage)
{
    ByteWriter out;
    out.number(coverage.files.size());
    for (const FileCoverage& file : coverage.files) {
        out.text(file.path);
        out.number(file.functions.size());
        for (const FunctionCount& function : file.functions) {
            out.text(function.name);
            out.number(function.firstLine);
            out.number(function.lastLine);
            out.number(function.count);
        }
        out.number(file.lines.size());
        for (std::uint32_t before = 0; const LineCount& line : file.lines) {
            out.number(line.line - before);
            out.number(line.count);
            before = line.line;
        }
        out.number(file.branches.size());
        for (std::uint32_t before = 0; const BranchCount& branch : file.branches) {
            out.number(branch.line - before);
            out.number(branch.id);
            out.number(branch.count);
            out.number(branch.destination);
            before = branch.line;
        }
    }
    return std::string(out.view());
}

std::optional<CodeCoverage> unpackCoverage(std::string_view bytes)
{
    ByteReader in(bytes);
    CodeCoverage coverage;
    for (std::size_t left = in.count(); left > 0 && in.ok(); --left) {
        FileCoverage& file = coverage.files.emplace_back();
        file.path = in.text();
        file.functions.resize(in.count());
        for (FunctionCount& function : file.functions) {
            function = {std::string(in.text()), readLine(in), readLine(in), in.number()};
        }
        file.lines.resize(in.count());
        for (std::uint32_t before = 0; LineCount & line : file.lines) {
            line = {before = readLine(in, before), in.number()};
        }
        file.branches.resize(in.count());
        for (std::uint32_t before = 0; BranchCount & branch : file.branches) {
            branch = {before = readLine(in, before), in.number(), in.number(), readLine(in)};
        }
    }
    return in.ok() && in.atEnd() ? std::optional(std::move(coverage)) : std::nullopt;
}

} // namespace covey
