#include "widgets/views/mark_editor.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QAction>
#include <QLineEdit>
#include <QToolButton>

namespace covey {

MarkEditor::MarkEditor()
    : m_bookmark(makeAction(this, tr("Bookmark This Step"), "bookmark", QKeySequence("Ctrl+D"), [this] { commit(); }))
    , m_write(makeAction(this, tr("Write a Note on This Step"), "note", QKeySequence("Ctrl+M"),
                         [this] { m_note->setFocus(); }))
    , m_note(new QLineEdit)
{
    m_bookmark->setCheckable(true);
    m_note->setAccessibleName(tr("Note"));
    connect(m_note, &QLineEdit::editingFinished, this, &MarkEditor::commit);
    addParts(makeRow(this, space::tiny, space::tiny), {makeToolButton(m_bookmark), {m_note, 1}});
    setStep(0, {});
}

void MarkEditor::setStep(std::uint64_t step, const Mark& mark)
{
    if (step != 0 && step == m_step && mark == m_mark) {
        return;
    }
    commit();
    m_step = step;
    m_mark = mark;
    m_bookmark->setChecked(mark.bookmarked);
    m_note->setText(toQt(mark.note));
    m_note->setCursorPosition(0);
    m_note->setPlaceholderText(step == 0 ? tr("Pick a step to note")
                                         : tr("A note on step %1").arg(groupedNumber(step)));
    m_bookmark->setEnabled(step != 0);
    m_write->setEnabled(step != 0);
    m_note->setEnabled(step != 0);
}

void MarkEditor::commit()
{
    // A line edit cannot hold all that a note from elsewhere may, so one that was not touched stays as it is.
    const Mark mark{m_note->isModified() ? m_note->text().trimmed().toStdString() : m_mark.note,
                    m_bookmark->isChecked()};
    if (m_step != 0 && std::exchange(m_mark, mark) != mark) {
        Q_EMIT markChanged(m_step, mark);
    }
}

std::pair<QString, QString> markerOf(const Marks& marks, const StepDetail& step)
{
    const auto found = marks.find(step.number);
    if (step.type != StepDetail::Type::Step || found == marks.end() || found->second == Mark()) {
        return {};
    }
    return {found->second.bookmarked ? "bookmark" : "note", toQt(found->second.note)};
}

} // namespace covey
