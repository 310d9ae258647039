#include "widgets/document/open_documents.h"

#include "core/features/workspace/save_file.h"
#include "widgets/common/workbench_context.h"

#include <QDir>

namespace covey {
namespace {

std::string withName(const AgentDocument& document, const QString& name)
{
    if (!document.isStructured()) {
        return document.text();
    }
    JsonEditor editor(document.text());
    editor.set("name", Value::string(name.toStdString()));
    return editor.text();
}

} // namespace

OpenDocuments& OpenDocuments::of(WorkbenchContext& context)
{
    auto* documents = context.findChild<OpenDocuments*>();
    return documents != nullptr ? *documents : *new OpenDocuments(&context);
}

AgentDocument& OpenDocuments::open(const QString& path)
{
    if (!m_documents.contains(path)) {
        auto* document = m_documents[path] = new AgentDocument(path, this);
        const auto announce = [this, document, was = std::make_shared<bool>(false)] {
            if (std::exchange(*was, document->isModified()) != document->isModified()) {
                Q_EMIT modificationChanged();
            }
        };
        connect(document, &AgentDocument::changed, this, announce);
        connect(document, &AgentDocument::fileStateChanged, this, announce);
        announce();
    }
    return *m_documents[path];
}

bool OpenDocuments::isModified(const QString& path) const
{
    return m_documents.contains(path) && m_documents[path]->isModified();
}

bool OpenDocuments::anyModified() const
{
    return std::ranges::any_of(m_documents, &AgentDocument::isModified);
}

Result<> OpenDocuments::saveAll()
{
    for (AgentDocument* document : std::as_const(m_documents)) {
        if (Result<> saved = document->isModified() ? document->save() : Result<>(); !saved) {
            return saved;
        }
    }
    return {};
}

QString OpenDocuments::unusedName(const QString& folder, const QString& stem)
{
    QString name = stem;
    for (int suffix = 2; QFileInfo::exists(folder + '/' + name + ".agent.json"); ++suffix) {
        name = stem + '-' + QString::number(suffix);
    }
    return name;
}

Result<QString> OpenDocuments::freePath(const QString& folder, const QString& name)
{
    if (name.trimmed().isEmpty() || name.contains('/') || name.startsWith('.')) {
        return fail(message("an agent needs a name that has no / and does not start with a point"));
    }
    const QString path = QDir::cleanPath(QDir(folder).absoluteFilePath(name + ".agent.json"));
    return QFileInfo::exists(path) ? fail(message("there is already an agent '%1' in this folder", name.toStdString()))
                                   : Result<QString>(path);
}

Result<QString> OpenDocuments::create(const QString& folder, const QString& name, const std::string& text)
{
    return freePath(folder, name).and_then([&](const QString& path) {
        if (AgentDocument* stale = m_documents.take(path)) {
            Q_EMIT closing(stale);
            delete stale;
        }
        return saveFile(path.toStdString(), text).map([&] { return path; });
    });
}

Result<QString> OpenDocuments::duplicate(const QString& path)
{
    const QString folder = QFileInfo(path).path();
    const QString name = unusedName(folder, WorkbenchContext::agentTitle(path) + "-copy");
    return create(folder, name, withName(open(path), name));
}

Result<QString> OpenDocuments::rename(const QString& path, const QString& name)
{
    Result<QString> target = freePath(QFileInfo(path).path(), name);
    if (!target) {
        return target;
    }
    AgentDocument& document = open(path);
    if (QFile file(path); !file.rename(*target)) {
        return fail(
            {.message = message("cannot rename it: %1", file.errorString().toStdString()), .file = path.toStdString()});
    }
    const bool wasSaved = !document.isModified();
    m_documents.insert(*target, m_documents.take(path));
    document.setPath(*target);
    document.editText(tr("Rename Agent"), editBetween(document.text(), withName(document, name)));
    return (wasSaved ? document.save() : Result<>()).map([&] { return *target; });
}

Result<std::string> OpenDocuments::remove(const QString& path)
{
    AgentDocument& document = open(path);
    if (QFile file(path); !file.moveToTrash() && !file.remove()) {
        return fail(
            {.message = message("cannot delete it: %1", file.errorString().toStdString()), .file = path.toStdString()});
    }
    std::string text = document.text();
    document.abandon();
    Q_EMIT closing(m_documents.take(path));
    delete &document;
    return text;
}

} // namespace covey
