#pragma once

#include "widgets/document/agent_document.h"

#include <QHash>

namespace covey {

class WorkbenchContext;

/// The agents that a window has opened. Each keeps its edits and its undo stack while another is shown.
class OpenDocuments final : public QObject {
    Q_OBJECT
public:
    static OpenDocuments& of(WorkbenchContext& context);

    AgentDocument& open(const QString& path);
    bool isModified(const QString& path) const;
    bool anyModified() const;
    /// Stops at the first that cannot be saved.
    Result<> saveAll();

    // These work on the files of the workspace, and refuse to replace one.
    Result<QString> create(const QString& folder, const QString& name, const std::string& text);
    Result<QString> duplicate(const QString& path);
    /// Renames the agent along with its file.
    Result<QString> rename(const QString& path, const QString& name);
    /// Gives the text that it had, unsaved edits included.
    Result<std::string> remove(const QString& path);

    /// `stem`, or if an agent in the folder has that name, "stem-2" and so on.
    static QString unusedName(const QString& folder, const QString& stem);
    /// Where the agent of that name would be, if it can be there.
    static Result<QString> freePath(const QString& folder, const QString& name);

Q_SIGNALS:
    void modificationChanged();
    /// The document is deleted straight after.
    void closing(covey::AgentDocument* document);

private:
    using QObject::QObject;

    QHash<QString, AgentDocument*> m_documents;
};

} // namespace covey
