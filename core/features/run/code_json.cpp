#include "core/features/run/code_json.h"

#include "core/model/code/code_goals.h"
#include "core/model/value/json_values.h"

namespace covey {
namespace {

Value sourceFileJson(const FileCoverage& file, const std::string& folder)
{
    std::vector<Value> lines;
    for (const auto& [line, count] : file.lines) {
        if (count == 0) {
            lines.push_back(Value::integer(line));
        }
    }
    std::vector<Value> branches;
    for (const CodePoint& point : pointsOf({{file}}, CodeUnit::Branches, Reached::No)) {
        const BranchCount& branch
            = std::ranges::lower_bound(file.branches, point.line, {}, &BranchCount::line)[point.branch - 1];
        branches.push_back(Value::record({{"line", Value::integer(point.line)},
                                          {"branch", Value::integer(point.branch)},
                                          {"to", branch.destination > 0 ? Value::integer(branch.destination) : Value()},
                                          {"function", jsonTextOrNull(point.function)}}));
    }
    Value json = Value::record({{"file", jsonText(shortPath(file.path, folder))}});
    addCodeTotals(json, file.totals());
    setJsonField(json, "missing_lines", Value::list(std::move(lines)));
    setJsonField(json, "missing_branches", Value::list(std::move(branches)));
    return json;
}

} // namespace

void addCodeTotals(Value& object, const CodeTotals& totals)
{
    for (const auto& [key, count] : {std::pair("lines_found", totals.linesFound),
                                     {"lines_hit", totals.linesHit},
                                     {"branches_found", totals.branchesFound},
                                     {"branches_hit", totals.branchesHit}}) {
        setJsonField(object, key, Value::unsignedInteger(count));
    }
}

Value codeJson(const CodeCoverage& coverage, const std::string& folder)
{
    Value json = Value::map();
    addCodeTotals(json, coverage.totals());
    setJsonField(json, "files",
                 jsonList(coverage.files, [&](const FileCoverage& file) { return sourceFileJson(file, folder); }));
    return json;
}

} // namespace covey
