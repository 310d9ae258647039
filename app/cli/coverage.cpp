#include "app/cli/history_options.h"
#include "app/cli/print_code.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/features/history/stored_code.h"
#include "core/features/import/coverage/coverage_report.h"
#include "core/features/run/code_json.h"
#include "core/features/workspace/save_file.h"
#include "core/model/value/json_values.h"

#include <array>
#include <filesystem>

namespace covey {
namespace {

struct CoverageArguments {
    std::optional<std::string> scope;
    std::optional<std::string> of;
    std::optional<std::string> lcov;
    HistoryOptions history;
    bool json = false;
};

std::string_view subjectKindName(CodeSubject::Kind kind)
{
    return std::array{"test", "agent", "report"}[static_cast<std::size_t>(kind) % 3];
}

void printCoverageJson(const CodeCoverage& coverage, const std::vector<Coverer>& coverers, const std::string& folder)
{
    Value list = Value::list();
    for (const auto& [subject, totals] : coverers) {
        Value json
            = Value::record({{"kind", Value::string(subjectKindName(subject.kind))}, {"name", jsonText(subject.name)}});
        addCodeTotals(json, totals);
        list.editList().append(std::move(json));
    }
    Value document = codeJson(coverage, folder);
    setJsonField(document, "covered_by", std::move(list));
    printJson(document);
}

void printCoverers(const std::vector<Coverer>& coverers)
{
    std::vector<std::vector<std::string>> rows{
        {styled("covered by", Style::Faint), "", styled("lines", Style::Faint), styled("branches", Style::Faint)}};
    for (const auto& [subject, totals] : coverers) {
        rows.push_back({printable(subject.name), styled(subjectKindName(subject.kind), Style::Faint),
                        shareCell(totals.linesHit, totals.linesFound),
                        shareCell(totals.branchesHit, totals.branchesFound)});
    }
    if (!coverers.empty()) {
        printLine();
        printTable(rows, "  ");
    }
}

Result<ExitStatus> showCoverage(const CoverageArguments& arguments)
{
    std::error_code ignored;
    const std::string folder = std::filesystem::current_path(ignored);
    const Result<ScopeCoverage> stored
        = coverageOfScope(*arguments.history.path(folder), folder, arguments.scope, arguments.of);
    if (!stored) {
        return fail(stored.error());
    }
    const auto& [coverage, coverers] = *stored;
    if (const Result<> saved = arguments.lcov ? saveFile(*arguments.lcov, lcovText(coverage)) : Result<>(); !saved) {
        return fail(saved.error());
    }
    if (arguments.json) {
        printCoverageJson(coverage, coverers, folder);
    } else if (coverage.files.empty()) {
        printLine("No code has been measured. Use 'covey run --coverage', or 'covey history import'.");
    } else {
        printCodeTable(coverage, folder);
        printCoverers(coverers);
    }
    return ExitStatus::Fine;
}

} // namespace

Subcommand coverageCommand()
{
    const auto arguments = std::make_shared<CoverageArguments>();
    return {.name = "coverage",
            .help = "Show the stored code coverage, and who covers a file or a function",
            .options = {{"SCOPE", "A folder, a file, or FILE:FUNCTION", &arguments->scope},
                        {"--of", "Only that of this test, agent or imported report", &arguments->of, "NAME"},
                        {"--lcov", "Write it as an LCOV file too", &arguments->lcov, "OUT"},
                        arguments->history.databaseOption(),
                        jsonOption(arguments->json)},
            .run = [arguments] { return showCoverage(*arguments); }};
}

} // namespace covey
