#pragma once

#include "widgets/common/latest_job.h"

#include <QString>

#include <optional>

namespace covey {

struct SourceFile {
    /// As the coverage names it, and where it was found.
    QString named;
    QString found;
    /// Milliseconds since 1970, UTC.
    qint64 written = 0;
    /// Absent if it was not found, or is too large to show.
    std::optional<QString> text;
};

/// A file that is not where the coverage says, as when that was measured on another machine, is the one in the
/// workspace whose path ends most like it. `known` is what was read last, and is given back if that still holds.
SourceFile readSourceFile(const QString& named, const QString& workspace, const SourceFile& known,
                          const Voided& voided);

} // namespace covey
