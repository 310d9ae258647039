#pragma once

#include "core/features/author/completion.h"
#include "core/features/author/json_editor.h"
#include "core/features/workspace/installed_drivers.h"
#include "core/model/agent/read_agent.h"
#include "widgets/common/delay.h"
#include "widgets/common/latest_job.h"
#include "widgets/document/recovery_log.h"

class QFileSystemWatcher;
class QUndoStack;

namespace covey {

/// An agent file that is being edited. Its text is the only truth: every view reads it and edits it, through one
/// undo stack.
class AgentDocument final : public QObject {
    Q_OBJECT
public:
    /// Brings back unsaved edits that an earlier process left.
    explicit AgentDocument(const QString& path, QObject* parent = nullptr);

    const QString& path() const { return m_path; }
    std::string folder() const;
    const std::string& text() const { return m_text; }
    /// While the text is no JSON object, the last one that it was.
    const Json& root() const { return *m_root; }
    const Json* find(const JsonPath& path) const { return path.in(*m_root); }
    /// The value's JSON as it is written.
    std::string_view spelling(const Json& value) const;
    const AgentCheck& check() const { return m_check; }
    /// Only the command that is being typed in was checked, and check() has no agent. The whole check follows a pause.
    bool isCheckedInPart() const { return m_isCheckedInPart; }
    /// Does that check now.
    void finishCheck();
    /// Those within a value, or on its key.
    std::span<const Problem> problemsIn(const Json* value) const;
    /// Those at its opening bracket, which are about what it lacks.
    std::span<const Problem> problemsAt(const Json* value) const;
    const InstalledDrivers& drivers() const { return m_drivers; }

    /// Whether the forms can edit it.
    bool isStructured() const { return m_isStructured; }
    /// Why nothing may edit or save it, such as a newer format.
    const std::optional<Problem>& refusal() const { return m_refusal; }

    /// Edits that follow one another with the same `mergeKey` are undone together.
    void edit(const QString& label, const std::function<void(JsonEditor&)>& change, const std::string& mergeKey = {});
    /// For a change that may be refused.
    Result<> tryEdit(const QString& label, const std::function<Result<>(JsonEditor&)>& change);
    void editText(const QString& label, TextEdit edit, const std::string& mergeKey = {});
    /// The next edit is undone by itself.
    void endMerging() { ++m_mergeRound; }
    QUndoStack& undoStack() const { return *m_undoStack; }

    bool isModified() const { return m_text != m_saved; }
    bool wasRecovered() const { return m_wasRecovered && isModified(); }
    /// Unsaved edits would not outlive a crash.
    bool isUnprotected() const { return m_isUnprotected; }
    /// The file changed outside while there were unsaved edits. It is not saved until one side is chosen.
    bool hasConflict() const { return m_hasConflict; }
    Result<> save();
    /// Takes the file's text, as an edit that can be undone.
    void revert();
    void keepOwnText();
    /// Looks at the file, which is also done whenever it changes.
    void noticeOutsideChange();
    /// After the file was renamed.
    void setPath(const QString& path);
    /// For a file that is being deleted.
    void abandon() { m_recovery->discard(); }

    /// For completion; known once the target has been looked into.
    std::vector<TargetFunction> targetFunctions;

Q_SIGNALS:
    void changed();
    /// Saved, reloaded, or in conflict.
    void fileStateChanged();

private:
    class Edit;

    TextEdit apply(const TextEdit& edit);
    void readText(const TextEdit& edit = {});
    std::function<AgentCheck()> wholeCheck() const;
    void checkInBackground();
    void takeCheck(AgentCheck check);
    void logForRecovery(const TextEdit& edit);
    void watch();

    QString m_path;
    std::string m_text;
    /// What the file held when it was last read or written.
    std::string m_saved;
    std::shared_ptr<const Json> m_root;
    /// What m_root was read from, while that is not m_text.
    std::string m_rootText;
    AgentCheck m_check;
    InstalledDrivers m_drivers;
    std::optional<Problem> m_refusal;
    bool m_isStructured = false;
    bool m_isCheckedInPart = false;
    bool m_hasConflict = false;
    bool m_wasRecovered = false;
    bool m_isUnprotected = false;
    int m_mergeRound = 0;
    Delay m_typingPause{150, [this] { checkInBackground(); }};
    /// Editors write a file in several steps.
    Delay m_afterOutsideWrite{80, [this] { noticeOutsideChange(); }};
    LatestJob m_checking;
    QUndoStack* m_undoStack;
    QFileSystemWatcher* m_watcher;
    std::unique_ptr<RecoveryLog> m_recovery;
};

} // namespace covey
