#include "core/base/text.h"
#include "core/features/import/coverage/readers.h"
#include "core/features/import/text/text_chunks.h"
#include "core/model/code/symbol_names.h"

#include <QIODevice>

#include <algorithm>
#include <map>
#include <utility>

namespace covey {
namespace {

constexpr std::size_t longestLcovLine = 1'000'000;

/// Takes what stands before the next comma off `rest`.
std::string_view takeField(std::string_view& rest)
{
    const std::size_t comma = std::min(rest.find(','), rest.size());
    const std::string_view field = rest.substr(0, comma);
    rest.remove_prefix(std::min(comma + 1, rest.size()));
    return trimmed(field);
}

/// FNV-1a, which is the same in every release, as stored identities must be.
std::uint32_t lcovNumberOf(std::string_view name)
{
    std::uint32_t hash = 2166136261U;
    for (const unsigned char byte : name) {
        hash = (hash ^ byte) * 16777619U;
    }
    return parseLineNumber(name).value_or(hash);
}

/// Undoes what distinctNames() adds.
std::string withoutLineSuffix(const std::string& name)
{
    const std::size_t at = name.rfind('@');
    return at != name.npos && at > 0 && parseLineNumber(name.substr(at + 1)) ? name.substr(0, at) : name;
}

class LcovReader {
public:
    explicit LcovReader(const CoverageSink& sink)
        : m_sink(sink)
    {
    }

    Result<> read(std::string_view line)
    {
        const std::size_t colon = std::min(line.find(':'), line.size());
        const std::string_view key = line.substr(0, colon);
        const std::string_view rest = trimmed(line.substr(std::min(colon + 1, line.size())));
        if (isOneOf(key, {"DA", "BRDA", "FN", "FNDA", "FNL", "FNA"})) {
            if (!m_file) {
                return fail(message("'%1' stands outside a record; an 'SF:' line must come first", key));
            }
            return readCounts(key, rest) ? Result<>() : fail(notLcov(line));
        }
        if ((key == "SF" || key == "KF") && !rest.empty()) {
            closeRecord();
            m_file = {std::string(rest)};
        } else if (key == "TN") {
            closeRecord();
            m_test = rest;
        } else if (key == "end_of_record") {
            closeRecord();
        } else if (!line.empty() && !line.starts_with('#') && !isOtherKey(key, line)) {
            return fail(notLcov(line));
        }
        return {};
    }

    bool isInRecord() const { return m_file.has_value(); }

private:
    static Message notLcov(std::string_view line) { return message("'%1' is not a line of LCOV", elide(line, 60)); }

    /// Totals are counted afresh, and what later versions add is passed over.
    static bool isOtherKey(std::string_view key, std::string_view line)
    {
        return key != "SF" && !key.empty() && key.size() < line.size()
            && key.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == key.npos;
    }

    bool readCounts(std::string_view key, std::string_view rest)
    {
        if (key == "DA") {
            return readLine(rest);
        }
        return key == "BRDA" ? readBranch(rest) : readFunction(key, rest);
    }

    bool readLine(std::string_view rest)
    {
        const std::optional<std::uint32_t> line = parseLineNumber(takeField(rest));
        const std::optional<std::uint64_t> count = parseHitCount(takeField(rest));
        if (line && count) {
            m_file->lines.push_back({*line, *count});
        }
        return line && count;
    }

    /// The branch may be named by an expression, commas and all.
    bool readBranch(std::string_view rest)
    {
        const std::optional<std::uint32_t> line = parseLineNumber(takeField(rest));
        const std::string_view block = takeField(rest);
        const std::size_t comma = rest.rfind(',');
        const std::string_view taken = comma == rest.npos ? "" : trimmed(rest.substr(comma + 1));
        const std::optional<std::uint64_t> count = taken == "-" ? 0 : parseHitCount(taken);
        if (line && count) {
            m_file->branches.push_back(
                {*line, std::uint64_t{lcovNumberOf(block)} << 32 | lcovNumberOf(trimmed(rest.substr(0, comma))),
                 *count});
        }
        return line && count;
    }

    /// `FN:first[,last],name` and `FNDA:count,name`; since LCOV 2.2, `FNL:index,first[,last]` and
    /// `FNA:index,count,name`.
    bool readFunction(std::string_view key, std::string_view rest)
    {
        const std::string index(key == "FNL" || key == "FNA" ? takeField(rest) : "");
        const std::string_view number = takeField(rest);
        if (key == "FNDA" || key == "FNA") {
            const std::optional<std::uint64_t> count = parseHitCount(number);
            FunctionCount& function = m_functions[key == "FNA" ? index : std::string(rest)];
            function.name = rest;
            function.count += count.value_or(0);
            return count.has_value();
        }
        std::string_view name = rest;
        const std::optional<std::uint32_t> last = parseLineNumber(takeField(name));
        name = last ? name : rest;
        const std::optional<std::uint32_t> first = parseLineNumber(number);
        FunctionCount& function = m_functions[key == "FNL" ? index : std::string(name)];
        function
            = {key == "FNL" ? function.name : std::string(name), first.value_or(0), last.value_or(0), function.count};
        return first.has_value();
    }

    void closeRecord()
    {
        if (!m_file) {
            return;
        }
        for (auto& [key, function] : m_functions) {
            if (function.firstLine > 0) {
                function.name = plainFunctionName(withoutLineSuffix(function.name));
                m_file->functions.push_back(std::move(function));
            }
        }
        m_functions.clear();
        m_sink(m_test, *std::exchange(m_file, std::nullopt));
    }

    const CoverageSink& m_sink;
    std::string m_test;
    std::optional<FileCoverage> m_file;
    std::map<std::string, FunctionCount> m_functions;
};

/// A name must not start a line of its own.
std::string onOneLine(std::string text)
{
    std::ranges::replace_if(text, [](char character) { return character == '\n' || character == '\r'; }, ' ');
    return text;
}

/// LCOV knows a file's functions by their names alone, and ends a name at a comma. Overloads become "name@LINE".
std::vector<std::string> distinctNames(const std::vector<FunctionCount>& functions)
{
    std::vector<std::string> names;
    std::map<std::string, int> uses;
    for (const FunctionCount& function : functions) {
        std::ranges::replace(names.emplace_back(onOneLine(function.name)), ',', ';');
        ++uses[names.back()];
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        names[index] += uses[names[index]] > 1 ? "@" + std::to_string(functions[index].firstLine) : "";
    }
    return names;
}

} // namespace

Result<> readLcov(QIODevice& input, const CoverageSink& sink)
{
    LcovReader reader(sink);
    TextChunks text(input);
    int number = 0;
    std::string line;
    const auto endLine = [&] {
        ++number;
        const Result<> read = line.size() < longestLcovLine
            ? reader.read(trimmed(line))
            : fail(message("this line is longer than %1 characters", longestLcovLine));
        line.clear();
        return read ? read : fail({.message = read.error().message, .line = number, .column = 1});
    };
    for (char before = 0; !input.atEnd();) {
        const Result<QByteArray> chunk = text.next();
        if (!chunk || (chunk->isEmpty() && !input.atEnd())) {
            return chunk ? fail(message("cannot be read: %1", input.errorString().toStdString())) : fail(chunk.error());
        }
        for (const char byte : *chunk) {
            const bool completesEnding = std::exchange(before, byte) == '\r' && byte == '\n';
            if (byte != '\n' && byte != '\r' && line.size() < longestLcovLine) {
                line += byte;
            } else if (Result<> read = completesEnding ? Result<>() : endLine(); !read) {
                return read;
            }
        }
    }
    if (Result<> read = line.empty() ? Result<>() : endLine(); !read) {
        return read;
    }
    if (reader.isInRecord()) {
        return fail({.message = message("the file is cut short: its last record has no 'end_of_record'"),
                     .line = number,
                     .column = 1});
    }
    return {};
}

std::string lcovText(const CodeCoverage& coverage)
{
    std::string text;
    const auto write = [&](const std::string& key, const auto&... fields) {
        text += key + ":" + join(std::vector{MessageArgument(fields).text...}, ",") + "\n";
    };
    for (const FileCoverage& file : coverage.files) {
        write("SF", onOneLine(file.path));
        const std::vector<std::string> names = distinctNames(file.functions);
        for (std::size_t index = 0; index < names.size(); ++index) {
            write("FN", file.functions[index].firstLine, names[index]);
            write("FNDA", file.functions[index].count, names[index]);
        }
        std::uint32_t line = 0;
        for (std::uint32_t number = 0; const BranchCount& branch : file.branches) {
            number = std::exchange(line, branch.line) == branch.line ? number + 1 : 0;
            write("BRDA", line, 0, number, branch.count);
        }
        for (const LineCount& each : file.lines) {
            write("DA", each.line, each.count);
        }
        const CodeTotals totals = file.totals();
        write("BRF", totals.branchesFound);
        write("BRH", totals.branchesHit);
        write("LF", totals.linesFound);
        write("LH", totals.linesHit);
        text += "end_of_record\n";
    }
    return text;
}

} // namespace covey
