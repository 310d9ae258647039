#include "core/workspace/save_file.h"

#include <QFile>
#include <QSaveFile>

#include <filesystem>

namespace covey {

Result<> saveFile(const std::string& path, std::string_view contents)
{
    const auto writeTo = [&](QFileDevice& file) {
        return file.open(QIODevice::WriteOnly) && file.write(contents.data(), contents.size()) >= 0;
    };
    const auto failure = [&](const QFileDevice& file) {
        return fail({.message = message("cannot write the file: %1", file.errorString().toStdString()), .file = path});
    };
    // QSaveFile would rename a plain file over a device or a pipe, such as /dev/null.
    if (std::error_code ignored; std::filesystem::is_other(path, ignored)) {
        QFile stream(QString::fromStdString(path));
        return writeTo(stream) && stream.flush() ? Result<>() : failure(stream);
    }
    QSaveFile file(QString::fromStdString(path));
    return writeTo(file) && file.commit() ? Result<>() : failure(file);
}

} // namespace covey
