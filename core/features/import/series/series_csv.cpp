#include "core/features/import/series/series_csv.h"

#include "core/features/import/text/missing_cell.h"
#include "core/features/import/text/text_chunks.h"
#include "core/features/import/text/time_units.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QStringList>

#include <csv.h>

#include <cmath>

namespace covey {
namespace {

struct CsvRow {
    int line = 0;
    QStringList cells;
    char separator = ',';
};

tl::unexpected<Problem> failAtLine(int line, Message why)
{
    return fail(Problem{.message = std::move(why), .line = line, .column = 1});
}

/// Without empty rows, comments, and empty cells at the end of a row.
std::vector<CsvRow> splitRows(const QList<QByteArray>& lines, char separator)
{
    struct Table {
        std::vector<CsvRow> rows;
        CsvRow open;
    } table;
    const auto onCell = [](void* text, std::size_t size, void* into) {
        static_cast<Table*>(into)->open.cells
            << QString::fromUtf8(static_cast<char*>(text), static_cast<qsizetype>(size)).trimmed();
    };
    const auto onRow = [](int, void* into) {
        auto& [rows, open] = *static_cast<Table*>(into);
        while (!open.cells.isEmpty() && open.cells.last().isEmpty()) {
            open.cells.removeLast();
        }
        if (!open.cells.isEmpty() && !open.cells.first().startsWith("# ") && !open.cells.first().startsWith("```")) {
            rows.push_back(open);
        }
        open.cells.clear();
    };
    table.open.separator = separator;
    csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char character) { return static_cast<int>(character == ' '); });
    for (const QByteArray& line : lines) {
        ++table.open.line;
        csv_parse(&parser, (line + '\n').constData(), line.size() + 1, onCell, onRow, &table);
    }
    csv_fini(&parser, onCell, onRow, &table);
    csv_free(&parser);
    return table.rows;
}

/// `decimal` is the point or the comma; the other, spaces and apostrophes may group digits by three.
std::optional<double> numberIn(QString cell, QChar decimal)
{
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([.,' \x{a0}\x{202f}])\d{3}(\1\d{3})*([.,]\d*)?$)");
    cell = cell.normalized(QString::NormalizationForm_KC).replace(QChar(0x2212), '-');
    if (const QString mark = cell.size() > 4 ? grouped.match(cell).captured(1) : QString();
        !mark.isEmpty() && mark != decimal) {
        cell.remove(mark);
    }
    bool valid = !cell.contains(decimal == '.' ? ',' : '.');
    const double number = valid ? cell.replace(',', '.').toDouble(&valid) : 0;
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// A number, and the seconds in its unit if it is a time such as "12 ms".
std::pair<QString, std::optional<double>> withoutUnit(const QString& cell)
{
    qsizetype end = cell.size();
    while (end > 0 && cell[end - 1].isLetter()) {
        --end;
    }
    const auto seconds = end < cell.size() ? secondsInUnit(cell.mid(end).toStdString()) : std::nullopt;
    return {seconds ? cell.left(end).trimmed() : cell, seconds};
}

bool holdsNumber(const QString& cell)
{
    const QString number = withoutUnit(cell).first;
    return numberIn(number, '.') || numberIn(number, ',');
}

/// Where the rows of numbers start: after titles and the header.
std::size_t firstDataRow(const std::vector<CsvRow>& rows)
{
    return std::ranges::find_if(rows, [](const CsvRow& row) { return std::ranges::any_of(row.cells, holdsNumber); })
        - rows.begin();
}

std::vector<CsvRow> splitTable(QByteArray text)
{
    const QList<QByteArray> lines = text.replace("\r\n", "\n").replace('\r', '\n').split('\n');
    for (const char separator : {'\t', ';', '|'}) {
        if (std::ranges::count_if(lines, [&](const QByteArray& line) { return line.contains(separator); }) > 1) {
            std::vector<CsvRow> rows = splitRows(lines, separator);
            if (firstDataRow(rows) < rows.size()) {
                return rows;
            }
        }
    }
    // Under a header of one cell, a comma belongs to the number.
    std::vector<CsvRow> rows = splitRows(lines, ',');
    std::vector<CsvRow> whole = splitRows(lines, '\t');
    const std::size_t first = firstDataRow(rows);
    const bool single = first > 0 && first < rows.size() && rows[first - 1].cells.size() == 1
        && (holdsNumber(whole.back().cells.first()) || isMissingCell(whole.back().cells.first()));
    return single ? whole : rows;
}

bool holdsUnits(const CsvRow& row)
{
    static const QRegularExpression unit(R"(^([(\[].*[)\]]|-|%|[nuµm]?s|min|h|[kKMG]i?B|)$)");
    return std::ranges::all_of(row.cells, [](const QString& cell) { return unit.match(cell).hasMatch(); });
}

bool isSummary(const CsvRow& row)
{
    static const QRegularExpression label("^((grand )?totals?|sum|summe|gesamt|summa|totalt|average|mean|median):?$",
                                          QRegularExpression::CaseInsensitiveOption);
    return label.match(row.cells.first()).hasMatch();
}

/// How many of the rows above the first number are titles and the header. The others hold units, or a bad or missing
/// value.
std::size_t rowsToHeader(std::span<const CsvRow> above, const CsvRow& data, const QString& wanted)
{
    static const QRegularExpression digit("\\d");
    // Like a date or a commit, in the same column, or "n/a" in a column of numbers.
    const auto resemblesData = [&](const CsvRow& row) {
        for (qsizetype index = 0; index < data.cells.size(); ++index) {
            if (const QString& cell = data.cells[index];
                !holdsNumber(cell) && cell.contains(digit) && row.cells.value(index).contains(digit)) {
                return true;
            }
            if (const QString cell = row.cells.value(index);
                !cell.isEmpty() && isMissingCell(cell) && holdsNumber(data.cells[index])) {
                return true;
            }
        }
        return false;
    };
    for (std::size_t count = above.size(); count > 0; --count) {
        if (above[count - 1].cells.contains(wanted, Qt::CaseInsensitive)) {
            return count;
        }
    }
    std::size_t count = above.size();
    while (count > 1 && (holdsUnits(above[count - 1]) || resemblesData(above[count - 1]))) {
        --count;
    }
    return count;
}

Result<qsizetype> chooseColumn(const CsvRow& header, std::span<const CsvRow> data,
                               const std::optional<std::string>& wanted)
{
    static const QRegularExpression counter("^(#|index|run|build|cycle|id|commit|date|day|year|timestamp)$",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString name = QString::fromStdString(wanted.value_or("value"));
    QList<qsizetype> numeric;
    for (qsizetype index = 0; index < std::max(header.cells.size(), data.front().cells.size()); ++index) {
        if (header.cells.value(index).compare(name, Qt::CaseInsensitive) == 0) {
            return index;
        }
        const auto filled
            = std::ranges::find_if(data, [&](const CsvRow& row) { return !isMissingCell(row.cells.value(index)); });
        if (filled != data.end() && holdsNumber(filled->cells.value(index))
            && !counter.match(header.cells.value(index)).hasMatch()) {
            numeric << index;
        }
    }
    const std::string headings = header.cells.join(", ").toStdString();
    if (!wanted && numeric.size() == 1) {
        return numeric.first();
    }
    return failAtLine(
        std::max(header.line, 1),
        header.cells.isEmpty() ? message("the columns have no names; add a header, and name the one to read 'value'")
            : wanted           ? message("there is no column '%1'; there are: %2", *wanted, headings)
                               : message("it is not clear which column to read; name one with --column: %1", headings));
}

Result<QByteArray> wholeText(std::string_view bytes)
{
    QByteArray raw = QByteArrayView(bytes).toByteArray();
    QBuffer input(&raw);
    input.open(QIODevice::ReadOnly);
    QByteArray text;
    for (TextChunks chunks(input); !input.atEnd();) {
        Result<QByteArray> chunk = chunks.next();
        if (!chunk) {
            return chunk;
        }
        text += *chunk;
    }
    return text;
}

/// Times with units are brought to the unit of the first.
Result<CsvSeries> readValues(const CsvRow& header, std::span<const CsvRow> data, qsizetype column)
{
    const auto readable = [&](QChar decimal) {
        return std::ranges::count_if(data, [&](const CsvRow& row) {
            return numberIn(withoutUnit(row.cells.value(column)).first, decimal).has_value();
        });
    };
    // If all can be read either way, as 1,257 can: spreadsheets write semicolons where the comma is the decimal mark.
    const auto holdsComma = [&](const CsvRow& row) { return row.cells.value(column).contains(','); };
    const bool prefersComma = data.front().separator == ';' && std::ranges::any_of(data, holdsComma);
    const QChar decimal = readable(',') + (prefersComma ? 1 : 0) > readable('.') ? ',' : '.';
    const qsizetype commit
        = header.cells.indexOf(QRegularExpression("commit", QRegularExpression::CaseInsensitiveOption));
    CsvSeries series{header.cells.value(column).toStdString()};
    std::optional<double> firstUnit;
    for (const CsvRow& row : data) {
        const QString cell = row.cells.value(column);
        if (column + 1 == header.cells.size() && holdsNumber(row.cells.value(column + 1))) {
            return failAtLine(row.line,
                              message("this row has more numbers than the header has columns; put quotes around a "
                                      "number that holds a comma"));
        }
        const auto [digits, unit] = withoutUnit(cell);
        const std::optional<double> number = numberIn(digits, decimal);
        if (!number && isMissingCell(cell)) {
            ++series.rowsWithoutValue;
            continue;
        }
        firstUnit = series.values.empty() ? unit : firstUnit;
        if (!number || unit.has_value() != firstUnit.has_value()) {
            const std::string shown = cell.left(60).toStdString();
            return failAtLine(row.line,
                              number
                                  ? message("'%1' is not written like the first value; give all a unit, or none", shown)
                                  : message("'%1' is not a number", shown));
        }
        series.rows.push_back(series.values.size() + series.rowsWithoutValue);
        series.values.push_back(unit ? *number * (*unit / *firstUnit) : *number);
        if (commit >= 0) {
            series.commits.push_back(row.cells.value(commit).toStdString());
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
    Result<QByteArray> text = wholeText(bytes);
    if (!text) {
        return fail(text.error());
    }
    const std::vector<CsvRow> rows = splitTable(std::move(*text));
    const std::size_t first = firstDataRow(rows);
    if (first == rows.size()) {
        return failAtLine(1, message("there are no numbers in this file"));
    }
    const std::size_t start
        = rowsToHeader(std::span(rows).first(first), rows[first], QString::fromStdString(column.value_or("value")));
    const CsvRow header = start > 0 ? rows[start - 1] : CsvRow();
    const Result<qsizetype> chosen = chooseColumn(header, std::span(rows).subspan(first), column);
    if (!chosen) {
        return fail(chosen.error());
    }
    auto data = std::span(rows).subspan(start < first && holdsUnits(rows[start]) ? start + 1 : start);
    while (data.size() > 1 && isSummary(data.back())) {
        data = data.first(data.size() - 1);
    }
    return readValues(header, data, *chosen);
}

} // namespace covey
