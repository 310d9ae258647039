#include "widgets/common/export_view.h"

#include "core/features/workspace/save_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/save_dialog.h"
#include "widgets/common/words.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPainter>
#include <QSvgGenerator>

namespace covey {
namespace {

struct ExportView {
    Q_DECLARE_TR_FUNCTIONS(ExportView)
};

void paintOn(QPaintDevice& device, Exportable& view)
{
    QPainter painter(&device);
    painter.fillRect(QRect({}, view.pictureSize()), colors().surface);
    view.paintPicture(painter);
}

} // namespace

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
    return makeAction(owner, text, "export", {}, [owner, &view, stem] {
        const QStringList kinds{ExportView::tr("Picture (*.png)"), ExportView::tr("Drawing (*.svg)"),
                                ExportView::tr("Table (*.csv)")};
        QFileDialog dialog(owner, ExportView::tr("Export"), stem);
        offerKindsToSave(dialog, kinds, {"png", "svg", "csv"});
        while (dialog.exec() == QDialog::Accepted) {
            const Result<> written = exportView(view, dialog.selectedFiles().value(0));
            if (written) {
                return;
            }
            QMessageBox box(QMessageBox::Warning, ExportView::tr("Export"), translated(written.error()), {}, owner);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
    });
}

} // namespace covey
