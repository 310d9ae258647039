#pragma once

#include "core/results/recording/recording.h"
#include "widgets/common/delay.h"
#include "widgets/common/latest_job.h"

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QLineEdit;

namespace covey {

/// Finds a recording's steps by command, by an expression over the state, or by both.
class FindBar final : public QWidget {
    Q_OBJECT
public:
    FindBar();

    /// Searches it for what is already typed.
    void setRecording(std::shared_ptr<const Recording> recording);
    void setCurrent(std::size_t index);
    QList<QAction*> menuActions() const { return {m_find, m_next, m_previous}; }

Q_SIGNALS:
    void matchesChanged(const std::vector<std::size_t>& indexes);
    void chosen(std::size_t index);
    /// Empty once there is none.
    void problemChanged(const QString& text);

private:
    void search();
    void showMatches(std::vector<std::size_t> matches, const QString& problem = {});
    void go(bool forward);
    void updateCount();

    std::shared_ptr<const Recording> m_recording;
    std::vector<std::size_t> m_matches;
    std::size_t m_current = 0;
    /// Enter was pressed before the search had ended.
    bool m_goWhenFound = false;
    QComboBox* m_command;
    QLineEdit* m_expression;
    QLabel* m_count;
    QAction* m_find;
    QAction* m_next;
    QAction* m_previous;
    Delay m_typing{300, [this] { search(); }};
    LatestJob m_job;
};

} // namespace covey
