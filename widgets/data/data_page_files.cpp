// What the Data page opens, saves and exports.
#include "core/base/files.h"
#include "core/features/data/data_files.h"
#include "core/features/workspace/save_file.h"
#include "core/model/data/data_limits.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/words.h"
#include "widgets/data/data_page.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QSettings>

namespace covey {
namespace {

constexpr const char* emptySpecification = "{\n  \"specifications\": {\n  },\n  \"rules\": {\n  }\n}\n";

QString droppedMetamodel(const QMimeData& data)
{
    const QString path = data.urls().value(0).toLocalFile();
    const bool isOurs = path.endsWith(".agent.json") || path.endsWith(".trace.json");
    return path.endsWith(".ecore") || (path.endsWith(".json") && !isOurs) ? path : QString();
}

} // namespace

void DataPage::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedMetamodel(*event->mimeData()).isEmpty());
}

void DataPage::dropEvent(QDropEvent* event)
{
    openFile(droppedMetamodel(*event->mimeData()));
}

void DataPage::askForMetamodel()
{
    askForFile(this, tr("Open Metamodel…").remove(u'…'), context().workspace(),
               tr("JSON Schemas and Ecore files (*.json *.ecore)"), [this](const QString& path) { openFile(path); });
}

QString DataPage::specificationPath() const
{
    return toQt(specificationPathOf(m_path.toStdString()));
}

void DataPage::listMetamodels()
{
    m_files->clear();
    for (const QString& path : m_found.contains(m_path) || m_path.isEmpty() ? m_found : QStringList(m_path) + m_found) {
        m_files->addItem(icon("graph"), QFileInfo(path).fileName(), path);
        m_files->setItemData(m_files->count() - 1, plainTip(path), Qt::ToolTipRole);
    }
    m_files->setCurrentIndex(m_files->findData(m_path));
}

void DataPage::openFile(const QString& path)
{
    if (saveEdits()) {
        m_path = path;
        QSettings().setValue("data/metamodel", path);
        m_stack->setCurrentIndex(1);
        takeProduct({});
        readSpecification();
        showView(View::Metamodel);
        generate();
    }
    listMetamodels();
}

/// Edits that are not saved win over the file.
void DataPage::readSpecification()
{
    const QString text
        = toQt(readFile(specificationPath().toStdString(), metamodelSizeLimit).value_or(emptySpecification));
    if (!m_editor->document()->isModified() && text != m_editor->toPlainText()) {
        m_editor->setPlainText(text);
    }
    watchFiles();
}

void DataPage::watchFiles()
{
    if (!m_watcher.files().isEmpty()) {
        m_watcher.removePaths(m_watcher.files());
    }
    for (const QString& path : {m_path, specificationPath()}) {
        if (QFileInfo::exists(path)) {
            m_watcher.addPath(path);
        }
    }
}

bool DataPage::saveEdits()
{
    if (!m_editor->document()->isModified()) {
        return true;
    }
    const QString path = specificationPath();
    if (const Result<> saved = saveFile(path.toStdString(), m_editor->toPlainText().toStdString()); !saved) {
        m_banner->say(Tone::Bad, translated(saved.error()));
        m_banner->addButton(tr("Discard"), [this] {
            m_editor->document()->setModified(false);
            readSpecification();
        });
        return false;
    }
    m_editor->document()->setModified(false);
    watchFiles();
    context().showStatus(tr("Saved %1.").arg(QFileInfo(path).fileName()));
    return true;
}

void DataPage::exportInstances()
{
    const auto writeTo = [this, suite = m_suite, path = m_path.toStdString()](const QString& folder) {
        QSettings().setValue("data/out", folder);
        m_exporting.start([suite, path, out = folder.toStdString()] { return writeDataFiles(*suite, path, out); },
                          [this, folder](const Result<DataFiles>& files) {
                              if (!files) {
                                  return m_banner->say(Tone::Bad, translated(files.error()));
                              }
                              const auto count = static_cast<int>(files->instances.size() + files->nearMisses.size());
                              m_banner->say(Tone::Good, tr("Wrote %Ln file(s) to %1.", nullptr, count).arg(folder));
                          });
    };
    askForFolder(this, tr("Export Instances…").remove(u'…'),
                 QSettings().value("data/out", context().workspace()).toString(), writeTo);
}

} // namespace covey
