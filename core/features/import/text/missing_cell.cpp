#include "core/features/import/text/missing_cell.h"

#include <QRegularExpression>

namespace covey {

bool isMissingCell(const QString& cell)
{
    static const QRegularExpression nothing(R"(^(#?n[/.]?a\.?|nan|<na>|null|none|[-?\x{2013}\x{2014}]*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return nothing.match(cell).hasMatch();
}

} // namespace covey
