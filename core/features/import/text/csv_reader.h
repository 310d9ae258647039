#pragma once

#include "core/base/problem.h"

#include <csv.h>

#include <exception>
#include <functional>

namespace covey {

struct CsvRow {
    /// Where it starts, from 1.
    int line = 0;
    /// Trimmed, and without the empty ones at the end.
    std::vector<std::string> cells;

    /// Empty if the row has no such column.
    std::string_view cell(std::size_t column) const
    {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
};

/// Splits UTF-8 text into rows as it arrives. Empty rows are passed over.
class CsvReader {
public:
    /// A problem that it gives ends the reading, and gets the row's line.
    using TakeRow = std::function<Result<>(const CsvRow&)>;

    CsvReader(char separator, TakeRow take, int firstLine = 1, std::size_t longestRow = 1 << 20);
    ~CsvReader() { csv_free(&m_parser); }
    CsvReader(const CsvReader&) = delete;
    CsvReader& operator=(const CsvReader&) = delete;

    Result<> feed(std::string_view text);
    /// Takes a last row that has no line end.
    Result<> finish();

private:
    static void onCell(void* text, std::size_t size, void* self);
    static void onRow(int ending, void* self);
    Result<> outcome() const;

    csv_parser m_parser{};
    TakeRow m_take;
    std::size_t m_longestRow;
    /// Keeps its strings from row to row, which spares allocating them again.
    CsvRow m_row;
    std::size_t m_cellsRead = 0;
    int m_linesInCells = 0;
    bool m_afterReturn = false;
    /// Fed since a row last ended.
    std::size_t m_openBytes = 0;
    Result<> m_outcome;
    std::exception_ptr m_thrown;
};

/// All the rows of a text that is in memory.
std::vector<CsvRow> splitCsv(std::string_view text, char separator);

/// Of comma, tab, semicolon and bar, the first with the highest score. Each format scores how well it knows its table.
char guessSeparator(const std::function<int(char separator)>& score);

tl::unexpected<Problem> failAtLine(int line, Message why);

} // namespace covey
