#include "app/cli/terminal.h"

#include "core/base/text.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <fmt/format.h>
#include <unistd.h>

namespace covey {
namespace {

int firstOutputError = 0;

void writeTo(std::FILE* stream, std::string_view text)
{
    if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stream) < text.size() && stream == stdout
        && firstOutputError == 0) {
        firstOutputError = errno;
    }
}

std::size_t visibleWidth(std::string_view cell)
{
    std::size_t width = countCharacters(cell);
    for (std::size_t at = cell.find('\x1b'); at != std::string_view::npos; at = cell.find('\x1b', at + 1)) {
        width -= cell.find('m', at) + 1 - at;
    }
    return width;
}

} // namespace

std::string styled(std::string_view text, Style style)
{
    static const bool coloured = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
    return coloured ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text) : std::string(text);
}

std::string printable(std::string_view text)
{
    std::string shown;
    for (const char character : toValidUtf8(text)) {
        const auto byte = static_cast<unsigned char>(character);
        const bool control = (byte < 0x20 && byte != '\n' && byte != '\t') || byte == 0x7F;
        shown += control ? fmt::format("\\x{:02x}", byte) : std::string(1, character);
    }
    return shown;
}

std::string grouped(std::uint64_t number)
{
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun)
{
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

void printLine(std::string_view text)
{
    writeTo(stdout, text);
    writeTo(stdout, "\n");
}

void printText(std::string_view text)
{
    writeTo(stdout, text);
}

int flushStandardOutput()
{
    if (std::fflush(stdout) != 0 && firstOutputError == 0) {
        firstOutputError = errno;
    }
    return firstOutputError == 0 && std::ferror(stdout) != 0 ? EIO : firstOutputError;
}

void printJson(const Value& document)
{
    printLine(toJson(document, 2));
}

std::vector<std::vector<std::string>> headings(std::vector<std::string> names, Style style)
{
    std::ranges::transform(names, names.begin(), [&](const std::string& name) { return styled(name, style); });
    return {names};
}

void printTable(const std::vector<std::vector<std::string>>& rows, std::string_view margin)
{
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], visibleWidth(row[column]));
        }
    }
    for (const auto& row : rows) {
        std::string line(margin);
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += row[column];
            line.append(column + 1 < row.size() ? widths[column] - visibleWidth(row[column]) + 2 : 0, ' ');
        }
        printLine(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void printProblem(const Problem& problem)
{
    flushStandardOutput();
    writeTo(stderr, printable(problem.text()) + "\n");
}

void printWarning(const Message& warning)
{
    printProblem({.message = warning, .severity = Severity::Warning});
}

void printProgress(std::string_view text)
{
    if (isatty(STDERR_FILENO) != 0) {
        writeTo(stderr, fmt::format("\r\x1b[K{}", text));
    }
}

Value problemsJson(std::span<const Problem> problems)
{
    return jsonList(problems, [](const Problem& problem) {
        return Value::record({{"file", Value::string(problem.file)},
                              {"line", Value::integer(problem.line)},
                              {"column", Value::integer(problem.column)},
                              {"severity", Value::string(problem.severity == Severity::Error ? "error" : "warning")},
                              {"message", Value::string(problem.message.text())}});
    });
}

ExitStatus refuse(const std::vector<Problem>& problems, bool json)
{
    std::ranges::for_each(problems, printProblem);
    if (json) {
        printJson(Value::record({{"problems", problemsJson(problems)}}));
    }
    return std::ranges::any_of(problems, &Problem::isFailedWrite) ? ExitStatus::OutOfOrder : ExitStatus::BadInput;
}

ExitStatus refuse(const Problem& problem, bool json)
{
    return refuse(std::vector{problem}, json);
}

} // namespace covey
