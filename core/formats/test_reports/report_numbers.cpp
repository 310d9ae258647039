#include "core/formats/test_reports/report_numbers.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace covey {
namespace {

std::optional<double> plainNumber(std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() && std::isfinite(value) ? std::optional(value) : std::nullopt;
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
    return value ? std::optional(WrittenNumber{*value, *match.captured(3).toLatin1().constData()}) : std::nullopt;
}

} // namespace

std::optional<WrittenNumber> readWrittenNumber(std::string_view text)
{
    constexpr std::size_t longest = 64;
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    if (text.size() > longest) {
        return std::nullopt;
    }
    const std::size_t mark = text.find_first_of(".,");
    const bool hasMark = mark != std::string_view::npos;
    std::optional<double> value = plainNumber(text);
    if (!value && hasMark && text[mark] == ',') {
        value = plainNumber(std::string(text).replace(mark, 1, "."));
    }
    return value ? WrittenNumber{*value, hasMark ? text[mark] : '\0', hasMark && mayGroup(text, mark)}
                 : groupedNumberIn(text);
}

} // namespace covey
