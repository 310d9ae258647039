#include "core/workspace/save_file.h"

#include <QSaveFile>

namespace covey {

Result<> saveFile(const std::string& path, std::string_view contents)
{
    QSaveFile file(QString::fromStdString(path));
    if (file.open(QIODevice::WriteOnly) && file.write(contents.data(), std::ssize(contents)) >= 0 && file.commit()) {
        return {};
    }
    return fail({.message = message("cannot write the file: %1", file.errorString().toStdString()), .file = path});
}

} // namespace covey
