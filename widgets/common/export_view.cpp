#include "widgets/common/export_view.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPainter>
#include <QSaveFile>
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
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        if (suffix == "csv") {
            file.write(toCsv(view.table()));
        } else if (suffix == "svg") {
            QSvgGenerator drawing;
            drawing.setOutputDevice(&file);
            drawing.setSize(view.pictureSize());
            drawing.setViewBox(QRect({}, view.pictureSize()));
            paintOn(drawing, view);
        } else {
            QImage image(view.pictureSize() * 2, QImage::Format_RGB32);
            image.setDevicePixelRatio(2);
            paintOn(image, view);
            image.save(&file, "png");
        }
        if (file.commit()) {
            return {};
        }
    }
    return fail(message("Could not write “%1”: %2", path.toStdString(), file.errorString().toStdString()));
}

QAction* makeExportAction(QWidget* owner, Exportable& view, const QString& text, const QString& stem)
{
    return makeAction(owner, text, "export", {}, [owner, &view, stem] {
        const QStringList suffixes{"png", "svg", "csv"};
        const QStringList kinds{ExportView::tr("Picture (*.png)"), ExportView::tr("Drawing (*.svg)"),
                                ExportView::tr("Table (*.csv)")};
        QFileDialog dialog(owner, ExportView::tr("Export"), stem, kinds.join(";;"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("png");
        QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                         [&](const QString& kind) { dialog.setDefaultSuffix(suffixes.value(kinds.indexOf(kind))); });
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
