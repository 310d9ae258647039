#include "widgets/document/recovery_log.h"

#include "core/base/bytes.h"
#include "core/base/files.h"
#include "core/base/write_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace covey {
namespace {

constexpr std::string_view logHeading = "covey unsaved edits 1\n";

void writeEdit(ByteWriter& writer, const TextEdit& edit)
{
    writer.number(edit.offset);
    writer.number(edit.length);
    writer.text(edit.replacement);
}

} // namespace

RecoveryLog::RecoveryLog(const QString& documentPath)
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/covey/unsaved/";
    QDir().mkpath(folder);
    const QString stem = folder + QCryptographicHash::hash(documentPath.toUtf8(), QCryptographicHash::Sha1).toHex();
    for (int window = 1; !m_lock || (!m_lock->tryLock() && m_lock->error() == QLockFile::LockFailedError); ++window) {
        m_path = stem + '-' + QString::number(window);
        m_lock = std::make_unique<QLockFile>(m_path + ".lock");
        m_lock->setStaleLockTime(0);
    }
}

std::optional<RecoveryLog::Found> RecoveryLog::read() const
{
    const std::string bytes = readFile(m_path.toStdString()).value_or("");
    ByteReader reader(bytes);
    if (reader.raw(logHeading.size()) != logHeading) {
        return std::nullopt;
    }
    Found found{.saved = std::string(reader.text())};
    found.edited = found.saved;
    while (!reader.atEnd()) {
        const TextEdit edit{reader.number(), reader.number(), std::string(reader.text())};
        if (!reader.ok() || edit.offset > found.edited.size()) {
            break;
        }
        applyEdit(found.edited, edit);
    }
    return found;
}

bool RecoveryLog::record(const std::string& saved, const std::string& text, const TextEdit& edit)
{
    ByteWriter writer;
    if (m_file && static_cast<std::size_t>(m_file->size()) < 4 * (saved.size() + text.size()) + 100'000) {
        writeEdit(writer, edit);
        if (m_file->write(QByteArray::fromStdString(std::string(writer.view())))
            == static_cast<qint64>(writer.size())) {
            return true;
        }
        writer.truncate();
    }
    writer.raw(logHeading);
    writer.text(saved);
    writeEdit(writer, editBetween(saved, text));
    m_file = std::make_unique<QFile>(m_path);
    if (!writeFile(m_path.toStdString(), writer.view()) || !m_file->open(QIODevice::Append | QIODevice::Unbuffered)) {
        m_file.reset();
    }
    return m_file != nullptr;
}

void RecoveryLog::restart()
{
    m_file.reset();
}

void RecoveryLog::discard()
{
    restart();
    QFile::remove(m_path);
}

} // namespace covey
