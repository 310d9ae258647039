#include "core/model/code/code_scope.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

bool endsAtFolder(std::string_view path, std::string_view end)
{
    return path.ends_with(end) && (path.size() == end.size() || path[path.size() - end.size() - 1] == '/');
}

bool isWithin(std::string_view path, std::string_view fileOrFolder)
{
    return path.starts_with(fileOrFolder) && (path.size() == fileOrFolder.size() || path[fileOrFolder.size()] == '/');
}

std::string withoutLastSlash(std::string path)
{
    if (path.ends_with('/')) {
        path.pop_back();
    }
    return path;
}

bool isNamed(const FunctionCount& function, const std::string& name)
{
    return function.name == name || function.name.ends_with("::" + name) || function.name.ends_with("." + name);
}

FileCoverage functionsNamed(const FileCoverage& file, const std::string& name)
{
    FileCoverage part{file.path};
    const auto append = [](auto& to, const auto& from, auto line, const FunctionCount& function) {
        to.insert(to.end(), std::ranges::lower_bound(from, function.firstLine, {}, line),
                  std::ranges::upper_bound(from, std::max(function.firstLine, function.lastLine), {}, line));
    };
    for (const FunctionCount& function : file.functions) {
        if (isNamed(function, name)) {
            append(part.functions, file.functions, &FunctionCount::firstLine, function);
            append(part.lines, file.lines, &LineCount::line, function);
            append(part.branches, file.branches, &BranchCount::line, function);
        }
    }
    part.settle(Combine::Greatest);
    return part;
}

CodePoint pointAt(const FileCoverage& file, std::uint32_t line, std::uint32_t branch)
{
    const FunctionCount* function = file.functionAt(line);
    return function == nullptr ? CodePoint{file.path, "", line, line, branch}
                               : CodePoint{file.path, function->name, line, line - function->firstLine, branch};
}

bool isHitAt(const FileCoverage& file, std::uint32_t line, std::uint32_t branch)
{
    if (branch == 0) {
        return file.totals(line, line).linesHit > 0;
    }
    const auto ways = std::ranges::equal_range(file.branches, line, {}, &BranchCount::line);
    return branch <= ways.size() && ways[branch - 1].count > 0;
}

} // namespace

bool isSameSource(std::string_view first, std::string_view second)
{
    return endsAtFolder(first, second) || endsAtFolder(second, first);
}

CodeScope CodeScope::parse(std::string_view text, std::string folder)
{
    const std::size_t colon = std::min(text.find(':'), text.size());
    return {std::string(text.substr(0, colon)), std::string(text.substr(std::min(colon + 1, text.size()))),
            std::move(folder)};
}

std::vector<std::size_t> CodeScope::pick(const std::vector<std::string_view>& paths) const
{
    std::error_code ignored;
    const std::string exact = withoutLastSlash(weakly_canonical(std::filesystem::path(folder) / file, ignored));
    const std::string end = withoutLastSlash(std::filesystem::path(file).lexically_normal());
    const std::string inside = "/" + end + "/";
    std::vector<std::size_t> exactly;
    std::vector<std::size_t> loosely;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const std::string_view path = paths[index];
        if (file.empty() || isWithin(path, exact)) {
            exactly.push_back(index);
        } else if (isSameSource(path, end) || isWithin(path, end) || path.find(inside) != std::string_view::npos) {
            loosely.push_back(index);
        }
    }
    return exactly.empty() ? loosely : exactly;
}

CodeCoverage CodeScope::of(const CodeCoverage& coverage) const
{
    std::vector<std::string_view> paths(coverage.files.size());
    std::ranges::transform(coverage.files, paths.begin(),
                           [](const FileCoverage& each) -> std::string_view { return each.path; });
    CodeCoverage part;
    for (const std::size_t index : pick(paths)) {
        if (function.empty()) {
            part.files.push_back(coverage.files[index]);
        } else if (FileCoverage named = functionsNamed(coverage.files[index], function); !named.functions.empty()) {
            part.files.push_back(std::move(named));
        }
    }
    return part;
}

std::string CodePoint::key() const
{
    return file + ":" + function + "+" + std::to_string(offset) + (branch > 0 ? "#" + std::to_string(branch) : "");
}

bool CodePoint::operator==(const CodePoint& other) const
{
    return offset == other.offset && branch == other.branch && function == other.function && file == other.file;
}

std::vector<CodePoint> pointsOf(const CodeCoverage& coverage, CodeUnit unit, Reached reached)
{
    std::vector<CodePoint> points;
    for (const FileCoverage& file : coverage.files) {
        const auto consider = [&](std::uint32_t line, std::uint32_t branch, std::uint64_t count) {
            if ((count > 0) == (reached == Reached::Yes)) {
                points.push_back(pointAt(file, line, branch));
            }
        };
        for (std::size_t index = 0; unit == CodeUnit::Lines && index < file.lines.size(); ++index) {
            consider(file.lines[index].line, 0, file.lines[index].count);
        }
        std::uint32_t number = 0;
        for (std::size_t index = 0; unit == CodeUnit::Branches && index < file.branches.size(); ++index) {
            number = index > 0 && file.branches[index - 1].line == file.branches[index].line ? number + 1 : 1;
            consider(file.branches[index].line, number, file.branches[index].count);
        }
    }
    return points;
}

bool covers(const CodeCoverage& coverage, const CodePoint& point)
{
    const FileCoverage* file = coverage.find(point.file);
    if (file == nullptr || point.function.empty()) {
        return file != nullptr && isHitAt(*file, point.offset, point.branch);
    }
    // Of overloads, the one that lies nearest.
    std::optional<std::int64_t> line;
    for (const FunctionCount& function : file->functions) {
        const std::int64_t candidate = std::int64_t{function.firstLine} + point.offset;
        if (function.name == point.function && candidate <= function.lastLine
            && (!line || std::abs(candidate - point.line) < std::abs(*line - point.line))) {
            line = candidate;
        }
    }
    return line && isHitAt(*file, static_cast<std::uint32_t>(*line), point.branch);
}

} // namespace covey
