#include "core/features/suite/test_list.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace covey {
namespace {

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

/// A runner says how many tests it has, so none is lost unseen.
Result<QStringList> allOf(QStringList names, const QString& count)
{
    if (names.size() < count.toLongLong()) {
        return fail(message("this list counts %n test(s), but names only %1", count.toLongLong(), names.size()));
    }
    return names;
}

/// GoogleTest lists a suite as "Name." and its tests indented below it; either may have a comment.
QStringList gtestNames(const QStringList& lines)
{
    QStringList names;
    QString suite;
    bool followsWords = false;
    for (const QString& line : lines) {
        const QString word = line.section("  #", 0, 0).trimmed();
        if (!line.startsWith("  ")) {
            // What the program printed as it started may stand before the first suite, or be a sentence.
            suite = word.endsWith('.') ? word.section(' ', -1) : QString();
            followsWords = word.contains(' ');
        } else if (!suite.isEmpty() && !word.isEmpty() && !(followsWords && word.contains(' '))) {
            names << suite + word;
        }
    }
    return names;
}

std::vector<std::string> toStrings(const QStringList& names)
{
    std::vector<std::string> strings(names.size());
    std::ranges::transform(names, strings.begin(), &QString::toStdString);
    return strings;
}

/// The ids come before pytest's sections, of which the warnings name tests too.
Result<QStringList> pytestNames(const QStringList& lines, const QString& count)
{
    static const QRegularExpression section(R"(\s*=+ (?!test session starts).* =+\s*)");
    return allOf(captures(lines.mid(0, lines.indexOf(section)), R"(^(\S.*::.*?)\s*$)"), count);
}

Result<QStringList> listedNames(const QStringList& lines)
{
    if (const QStringList total = captures(lines, R"(^Total Tests: (\d+))"); !total.isEmpty()) {
        return allOf(captures(lines, R"(^\s*Test\s+#\d+: (.*?)(?: \(Disabled\))?\s*$)"), total.last());
    }
    const QStringList faults = captures(lines,
                                        R"(^(?|_+ (ERROR collecting .*) _+|!+ (.*(?:error|Interrupt|Exit).*) !+)"
                                        R"(|(ImportError while loading conftest.*)|(INTERNALERROR)>.*)"
                                        R"(|=* ?(.* collected.*, \d+ errors?) in .*)\s*$)");
    if (!faults.isEmpty()) {
        return fail(message("pytest could not list all of its tests: %1", faults.first().toStdString()));
    }
    if (!captures(lines, R"(^(\s*<(?:Module|Package|Dir|DoctestModule|DoctestTextfile) .*>|\S+\.py: \d+)\s*$)")
             .isEmpty()) {
        return fail(message("pytest has not listed its tests by their ids, since -v or -q is among its options; list "
                            "them with 'pytest --collect-only --verbosity=-1'"));
    }
    if (const QStringList total = captures(lines, R"(^=* ?(\d+|no)(?:/\d+)? tests? (?:collected|ran)\b.* in [\d.]+s)");
        !total.isEmpty()) {
        return pytestNames(lines, total.last());
    }
    if (!captures(lines, R"(^((?:All available|Matching) test cases:|<\?xml .*|[{\[])\s*$)").isEmpty()) {
        return fail(message("Covey does not read this form of a list; give a name a line, or a suite with --suite"));
    }
    const QStringList gtest = gtestNames(lines);
    return gtest.isEmpty() ? captures(lines, R"(^\s*(\S.*?)\s*$)") : gtest;
}

} // namespace

Result<std::vector<std::string>> readTestList(std::string_view text)
{
    static const QRegularExpression colour(R"(\x1b\[[\d;]*m)");
    const QByteArrayView raw(text);
    QString decoded = QStringDecoder(QStringConverter::encodingForData(raw).value_or(QStringConverter::Utf8))(raw);
    return listedNames(decoded.remove(colour).replace("\r\n", "\n").replace('\r', '\n').split('\n'))
        .and_then([](QStringList names) -> Result<std::vector<std::string>> {
            if (names.isEmpty()) {
                return fail(message("this list names no test"));
            }
            names.removeDuplicates();
            return toStrings(names);
        });
}

std::vector<std::string> readGoogleTestList(std::string_view text)
{
    return toStrings(gtestNames(QString::fromUtf8(text).split('\n')));
}

} // namespace covey
