#pragma once

#include "core/results/stored_run.h"

#include <QWidget>

class QAction;
class QLineEdit;

namespace covey {

/// A bookmark and a line of note for one step.
class MarkEditor final : public QWidget {
    Q_OBJECT
public:
    MarkEditor();

    /// Step 0 is none. What was being typed goes to the step before.
    void setStep(std::uint64_t step, const Mark& mark);
    /// Hands over what was being typed.
    void commit();
    /// For a menu: Bookmark, and Write a Note.
    QList<QAction*> menuActions() const { return {m_bookmark, m_write}; }

Q_SIGNALS:
    void markChanged(std::uint64_t step, const covey::Mark& mark);

private:
    std::uint64_t m_step = 0;
    Mark m_mark;
    QAction* m_bookmark;
    QAction* m_write;
    QLineEdit* m_note;
};

/// For StepTable::setMarker().
std::pair<QString, QString> markerOf(const Marks& marks, const StepDetail& step);

} // namespace covey
