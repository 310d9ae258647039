#include "core/features/ranking/budget_text.h"

#include <QRegularExpression>

namespace covey {

Result<TimeBudget> parseBudget(const std::string& text)
{
    static const QRegularExpression form(R"(^\s*(\d{0,12}\.?\d+|\d+,\d\d?)\s*(%|s|sec|m|min|h|)\s*$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text).toLower());
    const double number = match.captured(1).replace(',', '.').toDouble();
    const QString unit = match.captured(2);
    if (!(number > 0) || (unit == "%" && number > 100)) {
        return fail(message("'%1' is not a budget; write seconds, a time such as 10m, or a share up to 100%", text));
    }
    if (unit == "%") {
        return TimeBudget{number / 100, true};
    }
    const int secondsInUnit = unit.startsWith('m') ? 60 : 1;
    return TimeBudget{number * (unit == "h" ? 3600 : secondsInUnit), false};
}

} // namespace covey
