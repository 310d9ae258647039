#include "core/features/import/series/series_csv.h"

#include "core/base/text.h"
#include "core/features/import/text/csv_reader.h"
#include "core/features/import/text/text_chunks.h"
#include "core/features/import/text/written_numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

using CsvRows = std::span<const CsvRow>;

bool cellMatches(std::string_view cell, const QRegularExpression& pattern)
{
    return pattern.match(QString::fromUtf8(QByteArrayView(cell))).hasMatch();
}

struct NumberCell {
    WrittenNumber number;
    /// The seconds in its unit, if it is a time such as "12 ms".
    std::optional<double> unit;

    /// Nothing if it cannot be written so with that decimal mark.
    std::optional<double> valueWith(char decimal) const
    {
        if (number.mark == 0 || number.mark == decimal) {
            return number.value;
        }
        return number.isAmbiguous ? std::optional(std::round(number.value * 1000)) : std::nullopt;
    }
};

std::optional<NumberCell> numberIn(std::string_view cell)
{
    QString text
        = QString::fromUtf8(QByteArrayView(cell)).normalized(QString::NormalizationForm_KC).replace(QChar(0x2212), '-');
    qsizetype end = text.size();
    while (end > 0 && text[end - 1].isLetter()) {
        --end;
    }
    const std::optional<double> unit = end < text.size() ? secondsInUnit(text.mid(end).toStdString()) : std::nullopt;
    const bool isNegative = text.startsWith('-');
    text.truncate(unit ? end : text.size());
    std::optional<WrittenNumber> number = readWrittenNumber(text.trimmed().mid(isNegative ? 1 : 0).toStdString());
    if (!number || number->value < 0) {
        return std::nullopt;
    }
    number->value *= isNegative ? -1 : 1;
    return NumberCell{*number, unit};
}

bool holdsNumber(std::string_view cell)
{
    return numberIn(cell).has_value();
}

/// Where the rows of numbers start: after titles and the header.
std::size_t firstDataRow(CsvRows rows)
{
    return std::ranges::find_if(rows, [](const CsvRow& row) { return std::ranges::any_of(row.cells, holdsNumber); })
        - rows.begin();
}

/// A spreadsheet's cell may end in a line break, or in a thin or wide space.
void trimAllBlanks(CsvRow& row)
{
    for (std::string& cell : row.cells) {
        cell = QString::fromStdString(cell).trimmed().toStdString();
    }
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
}

std::vector<CsvRow> rowsWithoutComments(std::string_view text, char separator)
{
    std::vector<CsvRow> rows = splitCsv(text, separator);
    std::ranges::for_each(rows, trimAllBlanks);
    std::erase_if(rows, [](const CsvRow& row) {
        return row.cells.empty() || row.cell(0).starts_with("# ") || row.cell(0).starts_with("```");
    });
    return rows;
}

/// A comma may also be part of a number, so any other separator that gives numbers is taken first.
char separatorOfSeries(std::string_view text)
{
    const char separator = guessSeparator([&](char tried) {
        if (tried == ',' || text.find(tried, text.find_first_of("\r\n", text.find(tried))) == std::string_view::npos) {
            return false;
        }
        const std::vector<CsvRow> rows = rowsWithoutComments(text, tried);
        return firstDataRow(rows) < rows.size();
    });
    if (separator != ',') {
        return separator;
    }
    // Under a header of one cell, a comma belongs to the number, and the rows are not split at all.
    const std::vector<CsvRow> rows = rowsWithoutComments(text, ',');
    const std::size_t first = firstDataRow(rows);
    if (first == 0 || first == rows.size() || rows[first - 1].cells.size() > 1) {
        return ',';
    }
    const CsvRow last = rowsWithoutComments(text, '\t').back();
    return holdsNumber(last.cell(0)) || isMissingCell(last.cell(0)) ? '\t' : ',';
}

bool holdsUnits(const CsvRow& row)
{
    static const QRegularExpression unit(R"(^([(\[].*[)\]]|-|%|[nuµm]?s|min|h|[kKMG]i?B|)$)");
    return std::ranges::all_of(row.cells, [](const std::string& cell) { return cellMatches(cell, unit); });
}

bool isSummary(const CsvRow& row)
{
    static const QRegularExpression label(
        "(?i)^((grand )?totals?|sum|summe|gesamt|summa|totalt|average|mean|median):?$");
    return cellMatches(row.cell(0), label);
}

/// The number of the row's cells if none has that heading.
std::size_t columnNamed(const CsvRow& row, const std::string& name)
{
    const auto folded = [](const std::string& text) { return QString::fromStdString(text).toCaseFolded(); };
    return std::ranges::find(row.cells, folded(name), folded) - row.cells.begin();
}

/// Whether a row that has no number is data all the same: it has a date or a commit in the same column as `data`, or
/// "n/a" where that has a number.
bool resemblesData(const CsvRow& row, const CsvRow& data)
{
    for (std::size_t column = 0; column < data.cells.size(); ++column) {
        const std::string_view cell = row.cell(column);
        if (holdsNumber(data.cells[column])
                ? !cell.empty() && isMissingCell(cell)
                : std::ranges::any_of(data.cells[column], isDigit) && std::ranges::any_of(cell, isDigit)) {
            return true;
        }
    }
    return false;
}

/// How many of the rows above the first number are titles and the header. The others hold units, or a bad or missing
/// value.
std::size_t rowsToHeader(CsvRows above, const CsvRow& data, const std::string& wanted)
{
    for (std::size_t count = above.size(); count > 0; --count) {
        if (columnNamed(above[count - 1], wanted) < above[count - 1].cells.size()) {
            return count;
        }
    }
    std::size_t count = above.size();
    while (count > 1 && (holdsUnits(above[count - 1]) || resemblesData(above[count - 1], data))) {
        --count;
    }
    return count;
}

Result<std::size_t> chooseColumn(const CsvRow& header, CsvRows data, const std::optional<std::string>& wanted)
{
    static const QRegularExpression counter("(?i)^(#|index|run|build|cycle|id|commit|date|day|year|timestamp)$");
    if (const std::size_t named = columnNamed(header, wanted.value_or("value")); named < header.cells.size()) {
        return named;
    }
    std::vector<std::size_t> numeric;
    for (std::size_t column = 0; column < std::max(header.cells.size(), data.front().cells.size()); ++column) {
        const auto filled
            = std::ranges::find_if(data, [&](const CsvRow& row) { return !isMissingCell(row.cell(column)); });
        if (filled != data.end() && holdsNumber(filled->cell(column)) && !cellMatches(header.cell(column), counter)) {
            numeric.push_back(column);
        }
    }
    if (!wanted && numeric.size() == 1) {
        return numeric.front();
    }
    if (header.cells.empty()) {
        return failAtLine(1, message("the columns have no names; add a header, and name the one to read 'value'"));
    }
    const std::string headings = join(header.cells, ", ");
    return failAtLine(header.line,
                      wanted ? message("there is no column '%1'; there are: %2", *wanted, headings)
                             : message("it is not clear which column to read; name one with --column: %1", headings));
}

/// The one with which more of the cells can be read. If all can be read either way, as 1,257 can, the separator
/// decides: spreadsheets write semicolons where the comma is the decimal mark.
char decimalMarkOf(std::span<const std::optional<NumberCell>> cells, char separator)
{
    const auto readable = [&](char decimal) {
        return std::ranges::count_if(cells, [&](const auto& cell) { return cell && cell->valueWith(decimal); });
    };
    const bool prefersComma = separator == ';'
        && std::ranges::any_of(cells, [](const auto& cell) { return cell && cell->number.mark == ','; });
    return readable(',') + (prefersComma ? 1 : 0) > readable('.') ? ',' : '.';
}

/// Times with units are brought to the unit of the first.
Result<CsvSeries> readValues(const CsvRow& header, CsvRows data, std::size_t column, char separator)
{
    std::vector<std::optional<NumberCell>> cells;
    std::ranges::transform(data, std::back_inserter(cells),
                           [&](const CsvRow& row) { return numberIn(row.cell(column)); });
    const char decimal = decimalMarkOf(cells, separator);
    const std::size_t commit = columnNamed(header, "commit");
    CsvSeries series{std::string(header.cell(column))};
    std::optional<double> firstUnit;
    for (std::size_t index = 0; index < data.size(); ++index) {
        const CsvRow& row = data[index];
        if (column + 1 == header.cells.size() && holdsNumber(row.cell(column + 1))) {
            return failAtLine(row.line,
                              message("this row has more numbers than the header has columns; put quotes around a "
                                      "number that holds a comma"));
        }
        const std::optional<double> number = cells[index] ? cells[index]->valueWith(decimal) : std::nullopt;
        if (!number && isMissingCell(row.cell(column))) {
            ++series.rowsWithoutValue;
            continue;
        }
        if (!number) {
            return failAtLine(row.line, message("'%1' is not a number", elide(row.cell(column), 60)));
        }
        const std::optional<double> unit = cells[index]->unit;
        firstUnit = series.values.empty() ? unit : firstUnit;
        if (unit.has_value() != firstUnit.has_value()) {
            return failAtLine(row.line,
                              message("'%1' is not written like the first value; give all a unit, or none",
                                      elide(row.cell(column), 60)));
        }
        series.rows.push_back(index);
        series.values.push_back(unit ? *number * (*unit / *firstUnit) : *number);
        if (commit < header.cells.size()) {
            series.commits.emplace_back(row.cell(commit));
        }
    }
    if (series.values.empty()) {
        return failAtLine(std::max(header.line, 1), message("there are no numbers in the column '%1'", series.name));
    }
    return series;
}

} // namespace

Result<CsvSeries> readSeriesCsv(std::string_view bytes, const std::optional<std::string>& column)
{
    const Result<std::string> text = decodeText(bytes);
    if (!text) {
        return fail(text.error());
    }
    const char separator = separatorOfSeries(*text);
    const std::vector<CsvRow> rows = rowsWithoutComments(*text, separator);
    const std::size_t first = firstDataRow(rows);
    if (first == rows.size()) {
        return failAtLine(1, message("there are no numbers in this file"));
    }
    const std::size_t start = rowsToHeader(std::span(rows).first(first), rows[first], column.value_or("value"));
    const CsvRow header = start > 0 ? rows[start - 1] : CsvRow();
    CsvRows data = std::span(rows).subspan(start < first && holdsUnits(rows[start]) ? start + 1 : start);
    while (data.size() > 1 && isSummary(data.back())) {
        data = data.first(data.size() - 1);
    }
    return chooseColumn(header, std::span(rows).subspan(first), column).and_then([&](std::size_t chosen) {
        return readValues(header, data, chosen, separator);
    });
}

} // namespace covey
