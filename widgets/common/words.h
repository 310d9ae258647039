#pragma once

#include "core/base/problem.h"

#include <QString>

class QFontMetrics;

namespace covey {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString translated(const Message& message);
/// With the file's name, line and column, as far as they are known.
QString translated(const Problem& problem);
/// For a message that was stored as English text. What is not the wording of a message of ours stays as it is.
QString retranslated(std::string_view english);
/// For a title or description in a manifest or an example that came with Covey.
QString translatedData(std::string_view english);

/// A tooltip that shows `text` as it is. Qt would take a tooltip that looks like HTML for HTML.
QString plainTip(const QString& text);
/// For buttons, tabs and menus, where `&` marks a shortcut.
QString plainCaption(QString text);

/// A command's name, if it fits. What is cut first is its class, which `Cache.get` and `Cache.put` have in common.
QString elidedName(const QString& name, const QFontMetrics& metrics, int width);
QString elidedName(std::string_view name, std::size_t characters);

/// "1,234,567"
QString groupedNumber(std::uint64_t number);
/// "0.25", with so many decimals
QString decimalNumber(double number, int decimals);
/// "950", "12.3k", "2.1M"
QString compactNumber(double number);
/// "85 ns", "1.2 ms", "3.4 s", "2 min 5 s"
QString shortDuration(double nanoseconds);
/// "1 step", "2,000 steps"
QString stepCount(std::uint64_t steps);

} // namespace covey
