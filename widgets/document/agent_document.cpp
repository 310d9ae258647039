#include "widgets/document/agent_document.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/write_file.h"
#include "core/features/author/recheck_command.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QUndoStack>

namespace covey {
namespace {

constexpr int mergingMilliseconds = 2000;

/// Why a file's text must be left alone, if it must.
std::optional<Problem> refusalOf(const std::string& text)
{
    if (const auto at = findInvalidUtf8(text)) {
        return Problem{message("the text is not UTF-8; save it in that encoding"), {*at, 1}};
    }
    const Result<Json> root = parseJson(text);
    if (const Json* version = root ? root->find("covey") : nullptr;
        version != nullptr && version->number > agentFormatVersion) {
        return Problem{
            message("this agent is in format %1, and this Covey knows only format %2; a newer Covey can edit it",
                    text.substr(version->span.offset, version->span.length), agentFormatVersion),
            version->span};
    }
    return std::nullopt;
}

} // namespace

class AgentDocument::Edit final : public QUndoCommand {
public:
    Edit(AgentDocument& document, TextEdit edit, const QString& label, std::string mergeKey)
        : QUndoCommand(label)
        , m_document(document)
        , m_edit(std::move(edit))
        , m_mergeKey(std::move(mergeKey))
    {
    }

    // Applying an edit returns its inverse, so the two directions cannot drift apart.
    void redo() override { m_edit = m_document.apply(m_edit); }
    void undo() override { redo(); }
    int id() const override { return m_mergeKey.empty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Edit&>(*command);
        if (next.m_mergeKey != m_mergeKey || m_merging.hasExpired()) {
            return false;
        }
        std::string before = m_document.text();
        applyEdit(before, next.m_edit);
        applyEdit(before, m_edit);
        m_edit = editBetween(m_document.text(), before);
        m_merging = next.m_merging;
        setObsolete(m_edit.changesNothing());
        return true;
    }

private:
    AgentDocument& m_document;
    TextEdit m_edit;
    std::string m_mergeKey;
    QDeadlineTimer m_merging{mergingMilliseconds};
};

AgentDocument::AgentDocument(const QString& path, QObject* parent)
    : QObject(parent)
    , m_path(path)
    , m_root(std::make_shared<Json>(Json{.kind = Json::Kind::Object}))
    , m_undoStack(new QUndoStack(this))
    , m_watcher(new QFileSystemWatcher(this))
    , m_recovery(std::make_unique<RecoveryLog>(path))
{
    const Result<std::string> file = readFile(path.toStdString(), agentSizeLimit);
    m_text = m_saved = file.value_or("");
    m_refusal = file ? refusalOf(m_text) : file.error();
    readText();
    if (const auto found = m_recovery->read(); found && !m_refusal && found->edited != m_text) {
        m_wasRecovered = true;
        m_hasConflict = found->saved != m_saved;
        m_saved = found->saved;
        editText(tr("Recover Unsaved Edits"), editBetween(m_text, found->edited));
    } else if (!m_refusal) {
        m_recovery->discard();
    }

    m_afterOutsideWrite.startOn(m_watcher, &QFileSystemWatcher::fileChanged);
    m_afterOutsideWrite.startOn(m_watcher, &QFileSystemWatcher::directoryChanged);
    watch();
}

std::string AgentDocument::folder() const
{
    return QFileInfo(m_path).absolutePath().toStdString();
}

void AgentDocument::watch()
{
    // Replacing a file ends the watch on it; the one on its folder sees it come back.
    for (const QString& path : {m_path, QFileInfo(m_path).path()}) {
        if (QFileInfo::exists(path)) {
            m_watcher->addPath(path);
        }
    }
}

std::function<AgentCheck()> AgentDocument::wholeCheck() const
{
    return [source = AgentSource{m_text, m_path.toStdString(), folder()}, drivers = m_drivers] {
        return drivers.check(source);
    };
}

void AgentDocument::readText(const TextEdit& edit)
{
    m_checking.cancel();
    Result<Json> root = parseJson(m_text);
    const bool wasStructured = std::exchange(m_isStructured, root && root->isObject() && !m_refusal);
    std::optional<std::vector<Problem>> rechecked;
    if (wasStructured && m_isStructured) {
        rechecked = recheckCommand({m_text, m_path.toStdString(), folder()}, *m_root, *root, edit, m_check.problems);
    }
    if (root && root->isObject()) {
        m_root = std::make_shared<Json>(std::move(*root));
        m_rootText = m_text;
    }
    m_isCheckedInPart = rechecked.has_value();
    m_typingPause.stop();
    if (m_refusal) {
        m_check = {.problems = {located(*m_refusal, m_path.toStdString(), m_text)}};
    } else if (rechecked) {
        m_check = {.problems = std::move(*rechecked)};
        m_typingPause.start();
    } else {
        m_check = wholeCheck()();
    }
}

void AgentDocument::checkInBackground()
{
    m_checking.start(wholeCheck(), [this](AgentCheck check) { takeCheck(std::move(check)); });
}

void AgentDocument::takeCheck(AgentCheck check)
{
    m_check = std::move(check);
    m_isCheckedInPart = false;
    Q_EMIT changed();
}

void AgentDocument::finishCheck()
{
    if (m_isCheckedInPart) {
        m_typingPause.stop();
        m_checking.cancel();
        takeCheck(wholeCheck()());
    }
}

std::string_view AgentDocument::spelling(const Json& value) const
{
    return std::string_view(m_rootText).substr(value.span.offset, value.span.length);
}

std::span<const Problem> AgentDocument::problemsIn(const Json* value) const
{
    if (value == nullptr || !m_isStructured) {
        return {};
    }
    const auto from = [&](std::size_t offset) {
        return std::ranges::lower_bound(m_check.problems, offset, {},
                                        [](const Problem& one) { return one.span.offset; });
    };
    return {from(value->key.empty() ? value->span.offset : value->keySpan.offset), from(value->span.end())};
}

std::span<const Problem> AgentDocument::problemsAt(const Json* value) const
{
    const std::span<const Problem> within = problemsIn(value);
    return within.first(
        std::ranges::count_if(within, [&](const Problem& one) { return one.span.offset <= value->span.offset; }));
}

void AgentDocument::logForRecovery(const TextEdit& edit)
{
    if (isModified()) {
        m_isUnprotected = !m_recovery->record(m_saved, m_text, edit);
    } else {
        m_recovery->discard();
    }
}

TextEdit AgentDocument::apply(const TextEdit& edit)
{
    TextEdit inverse = applyEdit(m_text, edit);
    logForRecovery(edit);
    readText(edit);
    Q_EMIT changed();
    return inverse;
}

void AgentDocument::editText(const QString& label, TextEdit edit, const std::string& mergeKey)
{
    if (!m_refusal && !edit.changesNothing()) {
        m_undoStack->push(
            new Edit(*this, std::move(edit), label, mergeKey.empty() ? "" : std::to_string(m_mergeRound) + mergeKey));
    }
}

void AgentDocument::edit(const QString& label, const std::function<void(JsonEditor&)>& change,
                         const std::string& mergeKey)
{
    if (m_isStructured) {
        JsonEditor editor(m_text, m_root);
        change(editor);
        editText(label, editBetween(m_text, editor.text()), mergeKey);
    }
}

Result<> AgentDocument::tryEdit(const QString& label, const std::function<Result<>(JsonEditor&)>& change)
{
    Result<> result;
    edit(label, [&](JsonEditor& editor) { result = change(editor); });
    return result;
}

Result<> AgentDocument::save()
{
    noticeOutsideChange();
    if (m_hasConflict) {
        return fail(
            {.message = message("it was changed outside; choose which version to keep"), .file = m_path.toStdString()});
    }
    if (m_refusal || (!isModified() && QFileInfo::exists(m_path))) {
        return {};
    }
    if (Result<> written = writeFile(m_path.toStdString(), m_text); !written) {
        return written;
    }
    m_saved = m_text;
    m_wasRecovered = false;
    m_recovery->discard();
    endMerging();
    Q_EMIT fileStateChanged();
    return {};
}

void AgentDocument::noticeOutsideChange()
{
    watch();
    const Result<std::string> file = readFile(m_path.toStdString(), agentSizeLimit);
    if (!file || (*file == m_saved && !m_refusal)) {
        if (file && std::exchange(m_hasConflict, false)) {
            Q_EMIT fileStateChanged();
        }
    } else if (isModified() && *file != m_text) {
        m_hasConflict = true;
        Q_EMIT fileStateChanged();
    } else {
        revert();
    }
}

void AgentDocument::revert()
{
    const Result<std::string> file = readFile(m_path.toStdString(), agentSizeLimit);
    if (!file) {
        return;
    }
    const bool wasRefused = m_refusal.has_value();
    m_refusal = refusalOf(*file);
    m_saved = *file;
    m_hasConflict = m_wasRecovered = false;
    if (m_refusal || wasRefused) {
        m_undoStack->clear();
        apply(editBetween(m_text, m_saved));
    } else {
        editText(tr("Reload"), editBetween(m_text, m_saved));
        m_recovery->discard();
    }
    Q_EMIT fileStateChanged();
}

void AgentDocument::keepOwnText()
{
    m_saved = readFile(m_path.toStdString(), agentSizeLimit).value_or("");
    m_hasConflict = false;
    m_recovery->restart();
    logForRecovery({});
    Q_EMIT fileStateChanged();
}

void AgentDocument::setPath(const QString& path)
{
    m_watcher->removePaths(m_watcher->files() + m_watcher->directories());
    m_path = path;
    const auto old = std::exchange(m_recovery, std::make_unique<RecoveryLog>(path));
    logForRecovery({});
    old->discard();
    watch();
    readText();
    Q_EMIT changed();
}

} // namespace covey
