#include "core/features/import/text/written_numbers.h"

#include "core/base/parse_number.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace covey {
namespace {

constexpr std::size_t longestNumber = 64;

std::optional<double> plainNumber(std::string_view text)
{
    const std::optional<double> value = parseNumber<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

bool mayGroup(std::string_view text, std::size_t mark)
{
    return mark >= 1 && mark <= 3 && text.size() == mark + 4 && text[0] > '0'
        && text.find_first_not_of("0123456789", mark + 1) == std::string_view::npos;
}

std::optional<WrittenNumber> groupedNumberIn(std::string_view written)
{
    static const QRegularExpression grouped(
        R"(^([1-9]\d{0,2}([.,' \x{a0}\x{202f}\x{2019}])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d*))?$)");
    const QRegularExpressionMatch match = grouped.match(QString::fromUtf8(QByteArrayView(written)));
    const QString digits = match.captured(1).remove(match.captured(2)) + '.' + match.captured(4);
    const std::optional<double> value = plainNumber(digits.toStdString());
    if (!value) {
        return std::nullopt;
    }
    // Points that group mean a decimal comma, and commas a decimal point, even if the number has no decimals.
    const QString decimals = QString(".,").remove(match.captured(2));
    return WrittenNumber{*value, *(decimals.size() == 1 ? decimals : match.captured(3)).toLatin1().constData()};
}

/// Numbers with their units, the greatest unit first.
std::optional<WrittenNumber> timeInUnits(const QString& text)
{
    static const QRegularExpression part(R"(\G([\d.,](?:[\d.,' ]*\d)?(?:[eE][-+]?\d+)?) *(\p{L}+) *)");
    std::optional<WrittenNumber> sum;
    double lastUnit = INFINITY;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        const std::optional<WrittenNumber> number = readWrittenNumber(match.captured(1).toStdString());
        const std::optional<double> unit = secondsInUnit(match.captured(2).toStdString());
        if (!number || !unit || *unit >= lastUnit) {
            return std::nullopt;
        }
        // What follows a greater unit is too small to have thousands.
        sum = {(sum ? sum->value : 0) + number->value * *unit, number->mark, !sum && number->isAmbiguous};
        lastUnit = *unit;
        end = match.capturedEnd();
    }
    return end == text.size() ? sum : std::nullopt;
}

std::optional<WrittenNumber> spelledTimeIn(std::string_view written)
{
    // "1:30" alone may be hours and minutes, or minutes and seconds.
    static const QRegularExpression clock(R"(^(?!\d+:\d+$)(?:(\d+):)?([0-5]?\d):([0-5]\d(?:[.,]\d+)?)$)");
    const QString text = QString::fromUtf8(QByteArrayView(written)).simplified();
    if (const QRegularExpressionMatch match = clock.match(text); match.hasMatch()) {
        return timeInUnits('0' + match.captured(1) + 'h' + match.captured(2) + 'm' + match.captured(3) + 's');
    }
    return timeInUnits(text.startsWith("PT") ? text.mid(2) : text);
}

} // namespace

std::optional<WrittenNumber> readWrittenNumber(std::string_view text)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const std::size_t mark = text.find_first_of(".,");
    const bool hasMark = mark != std::string_view::npos;
    std::optional<double> value = plainNumber(text);
    if (!value && hasMark && text[mark] == ',') {
        value = plainNumber(std::string(text).replace(mark, 1, "."));
    }
    if (!value) {
        return text.size() <= longestNumber ? groupedNumberIn(text) : std::nullopt;
    }
    return hasMark ? WrittenNumber{*value, text[mark], mayGroup(text, mark)} : WrittenNumber{*value};
}

std::optional<WrittenNumber> readWrittenTime(std::string_view text, double unitSeconds)
{
    std::optional<WrittenNumber> time = readWrittenNumber(text);
    if (time) {
        time->value *= unitSeconds;
    } else if (text.size() <= longestNumber) {
        time = spelledTimeIn(text);
    }
    return time && time->value >= 0 && time->value <= longestTestSeconds ? time : std::nullopt;
}

std::optional<double> secondsInUnit(std::string_view unit)
{
    // The micro sign and the Greek letter look alike, and both are in use.
    static const std::map<std::string, double> units{
        {"ns", 1e-9},      {"nsec", 1e-9}, {"nano", 1e-9},  {"nanosecond", 1e-9},  {"\u00b5s", 1e-6},
        {"\u03bcs", 1e-6}, {"us", 1e-6},   {"usec", 1e-6},  {"micro", 1e-6},       {"microsecond", 1e-6},
        {"ms", 1e-3},      {"msec", 1e-3}, {"milli", 1e-3}, {"millisecond", 1e-3}, {"s", 1},
        {"sec", 1},        {"second", 1},  {"m", 60},       {"min", 60},           {"minute", 60},
        {"h", 3600},       {"hr", 3600},   {"hour", 3600}};
    const std::string word = lowerCased(unit);
    auto found = units.find(word);
    if (found == units.end() && word.size() > 2 && word.ends_with('s')) {
        found = units.find(word.substr(0, word.size() - 1));
    }
    return found != units.end() ? std::optional(found->second) : std::nullopt;
}

bool isMissingCell(std::string_view cell)
{
    static const QRegularExpression nothing(R"(^(#?n[/.]?a\.?|nan|<na>|null|none|[-?\x{2013}\x{2014}]*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return nothing.match(QString::fromUtf8(QByteArrayView(cell))).hasMatch();
}

} // namespace covey
