#include "core/features/import/test_reports/results_csv.h"

#include "core/base/text.h"
#include "core/features/import/test_reports/report_numbers.h"
#include "core/features/import/text/missing_cell.h"
#include "core/features/import/text/text_chunks.h"
#include "core/features/import/text/time_units.h"
#include "core/results/unknown_time.h"

#include <QFile>
#include <QRegularExpression>

#include <csv.h>

#include <array>

namespace covey {
namespace {

constexpr std::size_t longestRow = 1 << 20;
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

Header headerIn(const QByteArray& line, char separator)
{
    static const QRegularExpression decoration(R"([^a-z0-9\x{b5}\x{3bc}])");
    const QStringList cells = QString::fromUtf8(line).split(separator);
    QStringList words = cells;
    for (QString& word : words) {
        word = word.toLower().remove(decoration);
    }
    Header header{.separator = separator, .width = static_cast<std::size_t>(words.size())};
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const auto best
            = std::ranges::find_if(headings[column], [&](const QString& one) { return words.contains(one); });
        header.places[column] = best == headings[column].end() ? absent : words.indexOf(*best);
    }
    std::tie(header.places[TimeColumn], header.secondsPerUnit) = timeColumnIn(words);
    header.mayHoldTimesOfDay = words.value(header.places[TimeColumn]) == "time";
    header.testHeading = cells.value(header.places[TestColumn]).remove('"').trimmed().toStdString();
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
        const QByteArray text = start.mid(offset, end - offset);
        offset = std::min(start.size(), end + (start.mid(end, 2) == "\r\n" ? 2 : 1));
        for (const char separator : {',', ';', '\t', '|'}) {
            if (Header header = headerIn(text, separator); header.found() > best.found()) {
                best = std::move(header);
                best.line = line;
                best.offset = offset;
            }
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

/// Without the spaces around it, hard ones included.
std::string_view trimmedCell(std::string_view cell)
{
    constexpr std::string_view hardSpace = "\xC2\xA0";
    for (std::size_t was = 0; std::exchange(was, cell.size()) != cell.size();) {
        cell.remove_prefix(cell.starts_with(' ') || cell.starts_with('\t') ? 1 : cell.starts_with(hardSpace) ? 2 : 0);
        cell.remove_suffix(cell.ends_with(' ') || cell.ends_with('\t') ? 1 : cell.ends_with(hardSpace) ? 2 : 0);
    }
    return cell;
}

/// Without the apostrophe that keeps a spreadsheet from taking it for a formula.
std::string_view unguarded(std::string_view cell)
{
    return cell.substr(cell.starts_with('\'') && cell.find_first_of("=+-@", 1) == 1 ? 1 : 0);
}

class ResultsParser {
public:
    ResultsParser(Header header, const std::function<void(const ResultRow&)>& take)
        : m_header(std::move(header))
        , m_take(take)
        , m_line(m_header.line + 1)
    {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, m_header.separator);
        csv_set_space_func(&m_parser, [](unsigned char character) { return static_cast<int>(character == ' '); });
    }
    ~ResultsParser() { csv_free(&m_parser); }

    /// Empty bytes are the end.
    Result<> feed(std::string_view bytes)
    {
        const int lineBefore = m_line;
        bytes.empty() ? void(csv_fini(&m_parser, onCell, onRow, this))
                      : void(csv_parse(&m_parser, bytes.data(), bytes.size(), onCell, onRow, this));
        if (m_thrown) {
            std::rethrow_exception(m_thrown);
        }
        m_openBytes = m_line == lineBefore ? m_openBytes + bytes.size() : 0;
        if (m_openBytes > longestRow) {
            refuse(message("this row is longer than %1 bytes; a quote may be left open", longestRow));
        }
        return m_problem ? Result<>(fail(*m_problem)) : Result<>();
    }

private:
    static void onCell(void* text, std::size_t size, void* self)
    {
        auto& parser = *static_cast<ResultsParser*>(self);
        const std::string_view cell = trimmedCell({static_cast<char*>(text), size});
        if (const auto place = std::ranges::find(parser.m_header.places, parser.m_column++);
            place != parser.m_header.places.end()) {
            parser.m_cells[place - parser.m_header.places.begin()] = cell;
        }
        parser.m_filled = cell.empty() ? parser.m_filled : parser.m_column;
        parser.m_linesInCells += static_cast<int>(std::ranges::count(cell, '\n'));
    }

    /// Nothing may be thrown through the C library.
    static void onRow(int ending, void* self)
    {
        auto& parser = *static_cast<ResultsParser*>(self);
        const bool completesEnding = ending == '\n' && parser.m_afterReturn && parser.m_column == 0;
        if (parser.m_filled > 0 && !parser.m_problem && !parser.m_thrown) {
            try {
                parser.takeRow();
            } catch (...) {
                parser.m_thrown = std::current_exception();
            }
        }
        parser.m_line += std::exchange(parser.m_linesInCells, 0) + (completesEnding ? 0 : 1);
        parser.m_afterReturn = ending == '\r';
        parser.m_column = parser.m_filled = 0;
        std::ranges::for_each(parser.m_cells, &std::string::clear);
    }

    void refuse(Message why)
    {
        m_problem = m_problem.value_or(Problem{.message = std::move(why), .line = m_line, .column = 1});
    }
    std::string shown(Column column) const { return elide(m_cells[column], 60); }

    void takeRow()
    {
        const std::string& test = m_cells[TestColumn];
        const std::optional<TestVerdict> verdict = verdictIn(m_cells[VerdictColumn]);
        if (!verdict && (test == m_header.testHeading || m_cells[CycleColumn].starts_with('#'))) {
            return;
        }
        if (m_filled > m_header.width) {
            return refuse(message("this row has %1 cells, and the header %2; put quotes around a cell that holds '%3'",
                                  m_filled, m_header.width, std::string(1, m_header.separator)));
        }
        if (m_cells[CycleColumn].empty() || test.empty() || m_cells[VerdictColumn].empty()) {
            return refuse(message("this row lacks its cycle, its test or its verdict; fill it in or delete the row"));
        }
        if (!verdict) {
            return refuse(
                message("'%1' is not a verdict; write pass, fail, error, skip or flaky", shown(VerdictColumn)));
        }
        if (test.size() > longestTestName) {
            return refuse(message("a test's name is 1 to %1 bytes long", longestTestName));
        }
        if (const std::optional<double> seconds = readSeconds()) {
            m_take({unguarded(m_cells[CycleColumn]), unguarded(test), *verdict, *seconds, m_cells[CommitColumn],
                    unguarded(m_cells[MessageColumn])});
        }
    }

    /// "1,234" is read as the numbers before it were written, or else as the separator suggests.
    std::optional<double> readSeconds()
    {
        const std::string& cell = m_cells[TimeColumn];
        const std::optional<WrittenNumber> time = readWrittenTime(cell, m_header.secondsPerUnit);
        if (!time && isMissingCell(QString::fromStdString(cell))) {
            return unknownSeconds;
        }
        if (!time || (m_header.mayHoldTimesOfDay && time->value >= 3600 && cell.find(':') != std::string::npos)) {
            refuse(message("'%1' is not a duration; write it as 0.25, 250 ms or 1m 2s", shown(TimeColumn)));
            return std::nullopt;
        }
        if (!time->isAmbiguous) {
            m_decimalMark = time->mark != 0 ? time->mark : m_decimalMark;
        } else if (m_decimalMark == 0 && time->mark == ',' && m_header.separator == ',') {
            refuse(message("'%1' may be a decimal or thousands; write times with a decimal point", shown(TimeColumn)));
            return std::nullopt;
        }
        const bool groups = time->isAmbiguous && m_decimalMark != 0 && m_decimalMark != time->mark;
        return time->value * (groups ? 1000 : 1);
    }

    Header m_header;
    const std::function<void(const ResultRow&)>& m_take;
    csv_parser m_parser{};
    std::array<std::string, headings.size()> m_cells;
    std::size_t m_column = 0;
    /// The cells up to the row's last that is not empty.
    std::size_t m_filled = 0;
    std::size_t m_openBytes = 0;
    int m_line;
    int m_linesInCells = 0;
    bool m_afterReturn = false;
    char m_decimalMark = 0;
    std::optional<Problem> m_problem;
    std::exception_ptr m_thrown;
};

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
        return fail(Problem{.message = message("there is no column '%1'; the header is cycle,test,duration_s,verdict",
                                               headings[missing].first().toStdString()),
                            .line = header.line,
                            .column = 1});
    }
    ResultsParser parser(header, take);
    for (qsizetype from = header.offset; chunk; chunk = text.next(), from = 0) {
        if (progress && !progress(file.pos())) {
            return fail(message("the import was stopped"));
        }
        if (chunk->isEmpty()) {
            return parser.feed({});
        }
        const std::string_view rows = std::string_view(chunk->constData(), chunk->size()).substr(from);
        if (Result<> fed = rows.empty() ? Result<>() : parser.feed(rows); !fed) {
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
