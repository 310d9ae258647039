#pragma once

#include "app/cli/subcommand.h"
#include "core/model/value/value.h"

namespace covey {

enum class Style : std::uint8_t { Bold = 1, Faint = 2, Bad = 31, Good = 32, Warning = 33 };

/// Coloured if standard output is a terminal and NO_COLOR is not set.
std::string styled(std::string_view text, Style style);
/// With control characters spelt out, so that a target's or an agent's text cannot steer the terminal.
std::string printable(std::string_view text);
/// 1,234,567
std::string grouped(std::uint64_t number);
/// "1 step", "2 steps"
std::string counted(std::uint64_t number, std::string_view noun);

void printLine(std::string_view text = {});
/// As it is, with no line break added.
void printText(std::string_view text);
/// The errno of the first write that failed, or 0.
int flushStandardOutput();
void printJson(const Value& document);
/// A table's first row.
std::vector<std::vector<std::string>> headings(std::vector<std::string> names, Style style = Style::Faint);
/// Aligns the columns. Cells may be styled.
void printTable(const std::vector<std::vector<std::string>>& rows, std::string_view margin = {});

/// These go to standard error.
void printProblem(const Problem& problem);
void printWarning(const Message& warning);
/// Replaces the last line of progress, on a terminal; empty text clears it.
void printProgress(std::string_view text);

/// Reports bad input or a failed write; with `json`, also as a document of problems on standard output.
ExitStatus refuse(const std::vector<Problem>& problems, bool json);
ExitStatus refuse(const Problem& problem, bool json = false);
Value problemsJson(std::span<const Problem> problems);

inline Option jsonOption(bool& json)
{
    return {"--json", "Print one JSON document and nothing else", &json};
}

} // namespace covey
