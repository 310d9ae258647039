#include "core/formats/test_reports/runner_arguments.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace covey {
namespace {

bool isBlank(char character)
{
    return static_cast<unsigned char>(character) <= ' ';
}

bool isAmong(char character, std::string_view characters)
{
    return characters.find(character) != std::string_view::npos;
}

QStringList captures(const QStringList& lines, const QString& pattern)
{
    const QRegularExpression expression(pattern);
    QStringList found;
    for (const QString& line : lines) {
        if (const QRegularExpressionMatch match = expression.match(line); match.hasMatch()) {
            found << match.captured(1);
        }
    }
    return found;
}

/// GoogleTest lists a suite as "Name." and its tests indented below it; either may have a comment.
QStringList gtestNames(const QStringList& lines)
{
    QStringList names;
    QString suite;
    for (const QString& line : lines) {
        const QString word = line.section("  #", 0, 0).trimmed();
        if (!line.startsWith("  ")) {
            suite = word.endsWith('.') && !word.contains(' ') ? word : QString();
        } else if (!suite.isEmpty()) {
            names << suite + word;
        }
    }
    return names;
}

QStringList listedNames(const QStringList& lines)
{
    if (!captures(lines, R"(^Total Tests: \d+)").isEmpty()) {
        return captures(lines, R"(^\s*Test\s+#\d+: (.*?)(?: \(Disabled\))?$)");
    }
    if (const qsizetype summary = lines.indexOf(QRegularExpression(R"((\d+(/\d+)?|no) tests? collected.*)"));
        summary >= 0) {
        // Warnings, which name tests too, come after an empty line.
        return captures(lines.mid(0, lines.indexOf(QString())), R"(^(\S.*::.*)$)");
    }
    const QStringList gtest = gtestNames(lines);
    return gtest.isEmpty() ? captures(lines, R"(^\s*(\S.*?)\s*$)") : gtest;
}

} // namespace

std::vector<std::string> readTestList(std::string_view text)
{
    const QByteArrayView raw(text);
    QString decoded = QStringDecoder(QStringConverter::encodingForData(raw).value_or(QStringConverter::Utf8))(raw);
    QStringList names = listedNames(decoded.replace("\r\n", "\n").replace('\r', '\n').split('\n'));
    names.removeDuplicates();
    std::vector<std::string> tests(names.size());
    std::ranges::transform(names, tests.begin(), &QString::toStdString);
    return tests;
}

std::string ctestArguments(std::span<const std::string> tests)
{
    std::string pattern;
    for (const std::string& test : tests) {
        pattern += pattern.empty() ? "" : "|";
        for (const char character : test) {
            if (isBlank(character)) {
                pattern += "[^!-~]";
            } else if (isAmong(character, R"(\^'"`)")) {
                pattern += '.';
            } else {
                pattern += isAmong(character, "$.[]|()*+?") ? std::string{'[', character, ']'} : std::string{character};
            }
        }
    }
    return tests.empty() ? "-R ^$" : "-R ^(" + pattern + ")$";
}

std::string gtestArguments(std::span<const std::string> tests)
{
    std::vector<std::string> patterns(tests.begin(), tests.end());
    for (std::string& pattern : patterns) {
        // A filter has no way to quote its own signs, but `?` matches them.
        std::ranges::replace_if(pattern, [](char sign) { return isBlank(sign) || isAmong(sign, R"(:-*\'"`)"); }, '?');
    }
    return "--gtest_filter=" + (tests.empty() ? "-*" : join(patterns, ":"));
}

std::string pytestArguments(std::span<const std::string> tests)
{
    std::vector<std::string> lines(tests.begin(), tests.end());
    for (std::string& line : lines) {
        std::ranges::replace_if(line, isBlank, ' ');
        // Neither an option nor a file of options.
        line.insert(0, line.starts_with('-') || line.starts_with('@') ? "./" : "");
    }
    return tests.empty() ? "--collect-only" : join(lines, "\n");
}

} // namespace covey
