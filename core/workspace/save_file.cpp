#include "core/workspace/save_file.h"

#include <QFile>
#include <QSaveFile>

#include <filesystem>

namespace covey {

Result<> saveFile(const std::string& path, std::string_view contents)
{
    return savePieces(path, [&](const WritePiece& write) {
        write(contents);
        return Result<>();
    });
}

Result<> savePieces(const std::string& path, const std::function<Result<>(const WritePiece&)>& produce)
{
    QFile stream(QString::fromStdString(path));
    QSaveFile whole(QString::fromStdString(path));
    // QSaveFile would rename a plain file over a device or a pipe, such as /dev/null.
    std::error_code ignored;
    const bool isStream = std::filesystem::is_other(path, ignored);
    QFileDevice& file = isStream ? static_cast<QFileDevice&>(stream) : whole;
    bool isWritten = file.open(QIODevice::WriteOnly);
    const auto write
        = [&](std::string_view piece) { isWritten = isWritten && file.write(piece.data(), piece.size()) >= 0; };
    if (Result<> produced = isWritten ? produce(write) : Result<>(); !produced) {
        return produced;
    }
    if (isWritten && (isStream ? stream.flush() : whole.commit())) {
        return {};
    }
    return fail({.message = message("cannot write the file: %1", file.errorString().toStdString()), .file = path});
}

} // namespace covey
