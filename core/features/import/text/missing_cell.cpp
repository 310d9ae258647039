#include "core/features/import/text/missing_cell.h"

#include <QRegularExpression>

namespace covey {

bool isMissingCell(std::string_view cell)
{
    static const QRegularExpression nothing(R"(^(#?n[/.]?a\.?|nan|<na>|null|none|[-?\x{2013}\x{2014}]*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return nothing.match(QString::fromUtf8(QByteArrayView(cell))).hasMatch();
}

} // namespace covey
