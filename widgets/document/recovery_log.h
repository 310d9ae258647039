#pragma once

#include "core/base/text_edit.h"

#include <QFile>
#include <QLockFile>

#include <memory>
#include <optional>

namespace covey {

/// Keeps the unsaved edits of one file, each written as it is made, so that they outlive the process.
/// The log is the saved text followed by the edits; a last edit that was cut short is ignored.
class RecoveryLog {
public:
    struct Found {
        std::string saved;
        std::string edited;
    };

    /// Takes a log that no other window holds.
    explicit RecoveryLog(const QString& documentPath);

    /// What an earlier process left.
    std::optional<Found> read() const;
    /// `edit` has just made `text`. False if it could not be written.
    bool record(const std::string& saved, const std::string& text, const TextEdit& edit);
    /// The next record starts from the saved text again.
    void restart();
    void discard();

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    /// Null until there is a log to append to.
    std::unique_ptr<QFile> m_file;
};

} // namespace covey
