#include "widgets/common/words.h"

#include "core/base/text.h"

#include <QFontMetrics>
#include <QLocale>
#include <QObject>

#include <climits>
#include <cmath>

namespace covey {
namespace {

QString threeDigits(double number)
{
    return QLocale().toString(number, 'g', 3);
}

} // namespace

QString plainTip(const QString& text)
{
    const QString wrapping = text.size() > 90 ? "pre-wrap" : "pre";
    return text.isEmpty() ? text : QString("<p style='white-space:%1'>%2</p>").arg(wrapping, text.toHtmlEscaped());
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

QString elidedName(const QString& name, const QFontMetrics& metrics, int width)
{
    const bool dropsClass = name.contains('.') && metrics.horizontalAdvance(name) > width;
    return metrics.elidedText(dropsClass ? "…" + name.section('.', 1) : name, Qt::ElideRight, width);
}

QString elidedName(std::string_view name, std::size_t characters)
{
    const std::size_t dot = name.find('.');
    const bool dropsClass = dot != std::string_view::npos && countCharacters(name) > characters;
    return toQt(elide(dropsClass ? "…" + std::string(name.substr(dot + 1)) : name, characters));
}

QString groupedNumber(std::uint64_t number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return (locale.language() == QLocale::C ? QLocale(QLocale::English) : locale).toString(qulonglong{number});
}

QString decimalNumber(double number, int decimals)
{
    return QLocale().toString(number, 'f', decimals);
}

QString compactNumber(double number)
{
    for (const char* suffix : {"", "k", "M", "G", "T"}) {
        if (std::abs(number) < 999.5) {
            return threeDigits(number) + suffix;
        }
        number /= 1000;
    }
    return threeDigits(number * 1e15);
}

QString shortDuration(double nanoseconds)
{
    const double size = std::abs(nanoseconds);
    if (size < 999.5) {
        return QObject::tr("%1 ns").arg(threeDigits(nanoseconds));
    }
    if (size < 999.5e3) {
        return QObject::tr("%1 µs").arg(threeDigits(nanoseconds / 1e3));
    }
    if (size < 999.5e6) {
        return QObject::tr("%1 ms").arg(threeDigits(nanoseconds / 1e6));
    }
    if (size < 120e9) {
        return QObject::tr("%1 s").arg(threeDigits(nanoseconds / 1e9));
    }
    const long long seconds = std::llround(nanoseconds / 1e9);
    return QObject::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
}

QString stepCount(std::uint64_t steps)
{
    // Qt counts in an int.
    return steps <= INT_MAX ? QObject::tr("%Ln step(s)", nullptr, static_cast<int>(steps))
                            : QObject::tr("%1 steps").arg(groupedNumber(steps));
}

} // namespace covey
