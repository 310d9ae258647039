#pragma once

#include <QStringList>

class QFileDialog;

namespace covey {

/// Makes it save as one of `kinds`, each with the suffix at the same index. The dialog adds that itself, since it must
/// know the whole name to ask before a file is replaced.
void offerKindsToSave(QFileDialog& dialog, const QStringList& kinds, const QStringList& suffixes);

} // namespace covey
