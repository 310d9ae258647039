#include "core/features/run/code_json.h"

#include "core/base/text.h"
#include "core/model/code/code_goals.h"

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
        branches.push_back(Value::record(
            {{"line", Value::integer(point.line)},
             {"branch", Value::integer(point.branch)},
             {"to", branch.destination > 0 ? Value::integer(branch.destination) : Value()},
             {"function", point.function.empty() ? Value() : Value::string(toValidUtf8(point.function))}}));
    }
    Value json = Value::record({{"file", Value::string(toValidUtf8(shortPath(file.path, folder)))}});
    addCodeTotals(json, file.totals());
    json.editMap().set(Value::string("missing_lines"), Value::list(std::move(lines)));
    json.editMap().set(Value::string("missing_branches"), Value::list(std::move(branches)));
    return json;
}

} // namespace

void addCodeTotals(Value& object, const CodeTotals& totals)
{
    for (const auto& [key, count] : {std::pair("lines_found", totals.linesFound),
                                     {"lines_hit", totals.linesHit},
                                     {"branches_found", totals.branchesFound},
                                     {"branches_hit", totals.branchesHit}}) {
        object.editMap().set(Value::string(key), Value::unsignedInteger(count));
    }
}

Value codeJson(const CodeCoverage& coverage, const std::string& folder)
{
    Value files = Value::list();
    for (const FileCoverage& file : coverage.files) {
        files.editList().append(sourceFileJson(file, folder));
    }
    Value json = Value::map();
    addCodeTotals(json, coverage.totals());
    json.editMap().set(Value::string("files"), std::move(files));
    return json;
}

} // namespace covey
