#include "widgets/source/source_file.h"

#include <QDateTime>
#include <QDirIterator>
#include <QTextStream>

namespace covey {
namespace {

constexpr qint64 largestSourceFile = 16 << 20;

QString findInWorkspace(const QString& named, const QString& workspace, const Voided& voided)
{
    QString best;
    std::ptrdiff_t longest = 0;
    const QString name = "/" + named.section('/', -1);
    for (QDirIterator files(workspace, QDir::Files, QDirIterator::Subdirectories);
         !workspace.isEmpty() && !voided && files.hasNext();) {
        const QString path = files.next();
        const std::ptrdiff_t shared
            = std::mismatch(path.rbegin(), path.rend(), named.rbegin(), named.rend()).first - path.rbegin();
        if (shared > longest && path.endsWith(name)) {
            longest = shared;
            best = path;
        }
    }
    return best;
}

} // namespace

SourceFile readSourceFile(const QString& named, const QString& workspace, const SourceFile& known, const Voided& voided)
{
    SourceFile source{named, known.found};
    if (named != known.named) {
        source.found
            = named.startsWith('/') && QFile::exists(named) ? named : findInWorkspace(named, workspace, voided);
    }
    const QFileInfo about(source.found);
    if (!about.isFile() || about.size() > largestSourceFile) {
        return source;
    }
    source.written = about.lastModified().toMSecsSinceEpoch();
    if (named == known.named && source.written == known.written) {
        return known;
    }
    if (QFile file(source.found); file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        // A text view would start a new line at these, and compilers do not.
        source.text
            = QTextStream(&file).readAll().replace(QChar::ParagraphSeparator, ' ').replace(QChar::LineSeparator, ' ');
    }
    return source;
}

} // namespace covey
