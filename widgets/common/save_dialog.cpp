#include "widgets/common/save_dialog.h"

#include <QFileDialog>

namespace covey {

void offerKindsToSave(QFileDialog& dialog, const QStringList& kinds, const QStringList& suffixes)
{
    dialog.setNameFilters(kinds);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog, kinds, suffixes](const QString& kind) {
        dialog.setDefaultSuffix(suffixes.value(kinds.indexOf(kind)));
    });
}

} // namespace covey
