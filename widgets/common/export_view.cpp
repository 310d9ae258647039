#include "widgets/common/export_view.h"

#include "core/features/workspace/save_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/words.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMessageBox>
#include <QPainter>
#include <QSvgGenerator>

namespace covey {
namespace {

void paintOn(QPaintDevice& device, Exportable& view)
{
    QPainter painter(&device);
    painter.fillRect(QRect({}, view.pictureSize()), colors().surface);
    view.paintPicture(painter);
}

/// Asks again after a failure.
void askToExport(QWidget* owner, Exportable& view, const QString& suggested)
{
    const QStringList kinds{QObject::tr("Picture (*.png)"), QObject::tr("Drawing (*.svg)"),
                            QObject::tr("Table (*.csv)")};
    askWhereToSave(owner, QObject::tr("Export"), suggested, kinds, [owner, &view](const QString& path) {
        if (const Result<> written = exportView(view, path); !written) {
            auto* box
                = new QMessageBox(QMessageBox::Warning, QObject::tr("Export"), translated(written.error()), {}, owner);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(box, &QDialog::finished, owner, [owner, &view, path] { askToExport(owner, view, path); });
            // The file dialog has yet to close.
            QMetaObject::invokeMethod(box, [box] { box->open(); }, Qt::QueuedConnection);
        }
    });
}

/// Quoted as need be. What a spreadsheet would take for a formula gets an apostrophe.
QByteArray toCsv(const QList<QStringList>& rows)
{
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            bool isNumber = false;
            cell.toDouble(&isNumber);
            if (!isNumber && !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front())) {
                cell.prepend('\'');
            }
            if (std::ranges::any_of(cell, [](QChar each) { return QStringView(u",;\"\r\n").contains(each); })) {
                cell = '"' + cell.replace('"', "\"\"") + '"';
            }
        }
        text += row.join(',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace

Result<> exportView(Exportable& view, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "png" && suffix != "svg" && suffix != "csv") {
        return fail(message("“%1” should end in .png, .svg or .csv", path.toStdString()));
    }
    QBuffer contents;
    contents.open(QIODevice::WriteOnly);
    if (suffix == "csv") {
        contents.write(toCsv(view.table()));
    } else if (suffix == "svg") {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&contents);
        drawing.setSize(view.pictureSize());
        drawing.setViewBox(QRect({}, view.pictureSize()));
        paintOn(drawing, view);
    } else {
        QImage image(view.pictureSize() * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintOn(image, view);
        if (!image.save(&contents, "png")) {
            return fail(message("The picture is too large for a .png; choose .svg"));
        }
    }
    return saveFile(path.toStdString(), contents.data().toStdString());
}

QAction* makeExportAction(QWidget* owner, Exportable& view, const QString& text, const QString& stem)
{
    return makeAction(owner, text, "export", {}, [owner, &view, stem] { askToExport(owner, view, stem); });
}

} // namespace covey
