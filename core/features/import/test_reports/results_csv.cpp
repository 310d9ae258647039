#include "core/features/import/test_reports/results_csv.h"

#include "core/base/text.h"
#include "core/features/import/text/csv_reader.h"
#include "core/features/import/text/text_chunks.h"
#include "core/features/import/text/written_numbers.h"
#include "core/results/unknown_time.h"

#include <QFile>
#include <QRegularExpression>

#include <array>

namespace covey {
namespace {

constexpr int mostLinesAboveHeader = 100;

enum Column : std::uint8_t { CycleColumn, TestColumn, VerdictColumn, TimeColumn, CommitColumn, MessageColumn };
constexpr std::size_t absent = SIZE_MAX;

/// In falling order of preference, by Column; without case, spaces and punctuation. A unit may follow a time's.
const std::array<QStringList, 6> headings{{
    {"cycle", "cycleid", "build", "buildid", "buildnumber", "run", "runid"},
    {"test", "testname", "testcase", "testid", "name"},
    {"verdict", "status", "result", "outcome"},
    {"duration", "seconds", "elapsed", "elapsedtime", "runtime", "executiontime", "time"},
    {"commit", "gitcommit", "sha"},
    {"message"},
}};

struct Header {
    char separator = ',';
    int line = 0;
    /// Of the line after it.
    qsizetype offset = 0;
    std::size_t width = 0;
    std::array<std::size_t, headings.size()> places{};
    double secondsPerUnit = 1;
    bool mayHoldTimesOfDay = false;
    /// Its `test` cell, by which it is known if it comes again.
    std::string testHeading;

    /// How many of the three columns that are needed it has.
    auto found() const
    {
        return std::count_if(places.begin(), places.begin() + TimeColumn, [](auto at) { return at != absent; });
    }
};

/// The column of times and its unit. One that names its unit is surer to hold durations than one that does not.
std::pair<std::size_t, double> timeColumnIn(const QStringList& words)
{
    std::pair<std::size_t, double> plain(absent, 1);
    for (const QString& heading : headings[TimeColumn]) {
        for (qsizetype place = 0; place < words.size(); ++place) {
            if (!words[place].startsWith(heading)) {
                continue;
            }
            const QString unit = words[place].mid(heading.size());
            if (const auto seconds = secondsInUnit(unit.mid(unit.startsWith("in") ? 2 : 0).toStdString())) {
                return plain.first != absent && heading == "time" ? plain : std::pair(std::size_t(place), *seconds);
            }
            plain.first = unit.isEmpty() && plain.first == absent ? place : plain.first;
        }
    }
    return plain;
}

Header headerIn(std::string_view line, char separator)
{
    static const QRegularExpression decoration(R"([^a-z0-9\x{b5}\x{3bc}])");
    // The cell that is added keeps the columns at the end that have no heading.
    const CsvRow row = splitCsv(std::string(line) + separator + '.', separator).at(0);
    QStringList words;
    for (const std::string& cell : row.cells) {
        words << QString::fromStdString(cell).toLower().remove(decoration);
    }
    Header header{.separator = separator, .width = row.cells.size() - 1};
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const auto best
            = std::ranges::find_if(headings[column], [&](const QString& one) { return words.contains(one); });
        header.places[column] = best == headings[column].end() ? absent : words.indexOf(*best);
    }
    std::tie(header.places[TimeColumn], header.secondsPerUnit) = timeColumnIn(words);
    header.mayHoldTimesOfDay = words.value(header.places[TimeColumn]) == "time";
    header.testHeading = row.cell(header.places[TestColumn]);
    return header;
}

/// The line that looks most like a header, under any title.
Header findHeader(const QByteArray& start)
{
    Header best{.line = 1};
    best.places.fill(absent);
    qsizetype offset = 0;
    for (int line = 1; line <= mostLinesAboveHeader && offset < start.size() && best.found() < TimeColumn; ++line) {
        const qsizetype end
            = std::find_if(start.begin() + offset, start.end(), [](char byte) { return byte == '\n' || byte == '\r'; })
            - start.begin();
        const std::string_view text(start.constData() + offset, end - offset);
        offset = std::min(start.size(), end + (start.mid(end, 2) == "\r\n" ? 2 : 1));
        const char separator = guessSeparator([&](char tried) { return headerIn(text, tried).found(); });
        if (Header header = headerIn(text, separator); header.found() > best.found()) {
            best = std::move(header);
            best.line = line;
            best.offset = offset;
        }
    }
    return best;
}

std::optional<TestVerdict> verdictIn(std::string_view cell)
{
    using enum TestVerdict;
    static constexpr std::array<std::pair<std::string_view, TestVerdict>, 17> words{{
        {"pass", Passed},
        {"fail", Failed},
        {"passed", Passed},
        {"failed", Failed},
        {"ok", Passed},
        {"success", Passed},
        {"failure", Failed},
        {"error", Error},
        {"errored", Error},
        {"timeout", Error},
        {"skip", Skipped},
        {"skipped", Skipped},
        {"disabled", Skipped},
        {"ignored", Skipped},
        {"notrun", Skipped},
        {"xfail", Skipped},
        {"flaky", Flaky},
    }};
    for (const auto& [word, verdict] : words) {
        if (std::ranges::equal(cell, word, [](char written, char letter) { return (written | ' ') == letter; })) {
            return verdict;
        }
    }
    return std::nullopt;
}

/// Without the apostrophe that keeps a spreadsheet from taking it for a formula.
std::string_view unguarded(std::string_view cell)
{
    return cell.substr(cell.starts_with('\'') && cell.find_first_of("=+-@", 1) == 1 ? 1 : 0);
}

/// "1,234" is read as the numbers before it were written, or else as the separator suggests.
Result<double> readSeconds(std::string_view cell, const Header& header, char& decimalMark)
{
    const std::optional<WrittenNumber> time = readWrittenTime(cell, header.secondsPerUnit);
    if (!time && isMissingCell(cell)) {
        return unknownSeconds;
    }
    if (!time || (header.mayHoldTimesOfDay && time->value >= 3600 && cell.find(':') != std::string::npos)) {
        return fail(message("'%1' is not a duration; write it as 0.25, 250 ms or 1m 2s", elide(cell, 60)));
    }
    if (!time->isAmbiguous) {
        decimalMark = time->mark != 0 ? time->mark : decimalMark;
    } else if (decimalMark == 0 && time->mark == ',' && header.separator == ',') {
        return fail(message("'%1' may be a decimal or thousands; write times with a decimal point", elide(cell, 60)));
    }
    const bool groups = time->isAmbiguous && decimalMark != 0 && decimalMark != time->mark;
    return time->value * (groups ? 1000 : 1);
}

Result<> readResultRow(const CsvRow& row, const Header& header, char& decimalMark,
                       const std::function<void(const ResultRow&)>& take)
{
    const auto cell = [&](Column column) { return row.cell(header.places[column]); };
    const std::string_view test = cell(TestColumn);
    const std::optional<TestVerdict> verdict = verdictIn(cell(VerdictColumn));
    if (!verdict && (test == header.testHeading || cell(CycleColumn).starts_with('#'))) {
        return {};
    }
    if (row.cells.size() > header.width) {
        return fail(message("this row has %1 cells, and the header %2; put quotes around a cell that holds '%3'",
                            row.cells.size(), header.width, std::string(1, header.separator)));
    }
    if (cell(CycleColumn).empty() || test.empty() || cell(VerdictColumn).empty()) {
        return fail(message("this row lacks its cycle, its test or its verdict; fill it in or delete the row"));
    }
    if (!verdict) {
        return fail(
            message("'%1' is not a verdict; write pass, fail, error, skip or flaky", elide(cell(VerdictColumn), 60)));
    }
    if (test.size() > longestTestName) {
        return fail(message("a test's name is 1 to %1 bytes long", longestTestName));
    }
    return readSeconds(cell(TimeColumn), header, decimalMark).map([&](double seconds) {
        take({unguarded(cell(CycleColumn)), unguarded(test), *verdict, seconds, cell(CommitColumn),
              unguarded(cell(MessageColumn))});
    });
}

Result<> readResultRows(QFile& file, const std::function<void(const ResultRow&)>& take, const ReadProgress& progress)
{
    TextChunks text(file);
    Result<QByteArray> chunk = text.next();
    if (!chunk) {
        return fail(chunk.error());
    }
    const Header header = findHeader(*chunk);
    if (header.found() < TimeColumn) {
        const auto missing = std::ranges::find(header.places, absent) - header.places.begin();
        return failAtLine(header.line,
                          message("there is no column '%1'; the header is cycle,test,duration_s,verdict",
                                  headings[missing].first().toStdString()));
    }
    char decimalMark = 0;
    const auto readRow = [&](const CsvRow& row) { return readResultRow(row, header, decimalMark, take); };
    CsvReader reader(header.separator, readRow, header.line + 1);
    for (qsizetype from = header.offset; chunk; chunk = text.next(), from = 0) {
        if (progress && !progress(file.pos())) {
            return fail(message("the import was stopped"));
        }
        if (chunk->isEmpty()) {
            return reader.finish();
        }
        if (Result<> fed = reader.feed(std::string_view(chunk->constData(), chunk->size()).substr(from)); !fed) {
            return fed;
        }
    }
    return fail(chunk.error());
}

} // namespace

Result<> readResultsCsv(const std::string& path, const std::function<void(const ResultRow&)>& take,
                        const ReadProgress& progress)
{
    QFile file(QString::fromStdString(path));
    Result<> read = file.open(QFile::ReadOnly) ? readResultRows(file, take, progress) : Result<>();
    if (file.error() != QFile::NoError) {
        read = fail(message("cannot read the file: %1", file.errorString().toStdString()));
    }
    if (!read) {
        read.error().file = path;
    }
    return read;
}

} // namespace covey
