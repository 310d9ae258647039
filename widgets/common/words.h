#pragma once

#include "core/base/problem.h"

#include <QString>

namespace covey {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString translated(const Message& message);
/// With the file's name, line and column, as far as they are known.
QString translated(const Problem& problem);

/// A tooltip that shows `text` as it is. Qt would take a tooltip that looks like HTML for HTML.
QString plainTip(const QString& text);
/// For buttons, tabs and menus, where `&` marks a shortcut.
QString plainCaption(QString text);

/// "1,234,567"
QString groupedNumber(std::uint64_t number);
/// "950", "12.3k", "2.1M"
QString compactNumber(double number);
/// "85 ns", "1.2 ms", "3.4 s", "2 min 5 s"
QString shortDuration(double nanoseconds);
/// "1 step", "2,000 steps"
QString stepCount(std::uint64_t steps);

} // namespace covey
