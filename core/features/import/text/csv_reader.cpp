#include "core/features/import/text/csv_reader.h"

#include <algorithm>
#include <array>
#include <utility>

namespace covey {
namespace {

/// Spreadsheets pad with no-break spaces too.
std::string_view trimmedCell(std::string_view cell)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    const auto isBlank = [](char byte) { return byte == ' ' || byte == '\t'; };
    while (!cell.empty() && (isBlank(cell.front()) || cell.starts_with(noBreakSpace))) {
        cell.remove_prefix(isBlank(cell.front()) ? 1 : noBreakSpace.size());
    }
    while (!cell.empty() && (isBlank(cell.back()) || cell.ends_with(noBreakSpace))) {
        cell.remove_suffix(isBlank(cell.back()) ? 1 : noBreakSpace.size());
    }
    return cell;
}

} // namespace

CsvReader::CsvReader(char separator, TakeRow take, int firstLine, std::size_t longestRow)
    : m_take(std::move(take))
    , m_longestRow(longestRow)
    , m_row{firstLine}
{
    csv_init(&m_parser, CSV_REPALL_NL);
    csv_set_delim(&m_parser, separator);
    csv_set_space_func(&m_parser, [](unsigned char character) { return static_cast<int>(character == ' '); });
}

Result<> CsvReader::feed(std::string_view text)
{
    const int lineBefore = m_row.line;
    csv_parse(&m_parser, text.data(), text.size(), onCell, onRow, this);
    m_openBytes = m_row.line == lineBefore ? m_openBytes + text.size() : 0;
    if (m_outcome && m_openBytes > m_longestRow) {
        m_outcome = failAtLine(m_row.line,
                               message("this row is longer than %1 bytes; a quote may be left open", m_longestRow));
    }
    return outcome();
}

Result<> CsvReader::finish()
{
    csv_fini(&m_parser, onCell, onRow, this);
    return outcome();
}

Result<> CsvReader::outcome() const
{
    if (m_thrown) {
        std::rethrow_exception(m_thrown);
    }
    return m_outcome;
}

void CsvReader::onCell(void* text, std::size_t size, void* self)
{
    auto& reader = *static_cast<CsvReader*>(self);
    std::vector<std::string>& cells = reader.m_row.cells;
    std::string& cell = reader.m_cellsRead++ < cells.size() ? cells[reader.m_cellsRead - 1] : cells.emplace_back();
    cell = trimmedCell({static_cast<char*>(text), size});
    reader.m_linesInCells += static_cast<int>(std::ranges::count(cell, '\n'));
}

void CsvReader::onRow(int ending, void* self)
{
    auto& reader = *static_cast<CsvReader*>(self);
    CsvRow& row = reader.m_row;
    row.cells.resize(std::exchange(reader.m_cellsRead, 0));
    const bool isSecondHalfOfCrLf = ending == '\n' && reader.m_afterReturn && row.cells.empty();
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
    // Nothing may be thrown through the C library.
    try {
        if (const Result<> taken
            = !row.cells.empty() && reader.m_outcome && !reader.m_thrown ? reader.m_take(row) : Result<>();
            !taken) {
            reader.m_outcome = failAtLine(row.line, taken.error().message);
        }
    } catch (...) {
        reader.m_thrown = std::current_exception();
    }
    row.line += std::exchange(reader.m_linesInCells, 0) + (isSecondHalfOfCrLf ? 0 : 1);
    reader.m_afterReturn = ending == '\r';
}

std::vector<CsvRow> splitCsv(std::string_view text, char separator)
{
    std::vector<CsvRow> rows;
    const auto take = [&](const CsvRow& row) {
        rows.push_back(row);
        return Result<>();
    };
    // With no limit on a row, nothing can fail.
    CsvReader reader(separator, take, 1, text.size());
    static_cast<void>(reader.feed(text).and_then([&] { return reader.finish(); }));
    return rows;
}

char guessSeparator(const std::function<int(char separator)>& score)
{
    constexpr std::array separators{',', '\t', ';', '|'};
    std::array<int, separators.size()> scores{};
    std::ranges::transform(separators, scores.begin(), score);
    return separators[std::ranges::max_element(scores) - scores.begin()];
}

tl::unexpected<Problem> failAtLine(int line, Message why)
{
    return fail(Problem{.message = std::move(why), .line = line, .column = 1});
}

} // namespace covey
