#pragma once

#include "core/results/stored_run.h"
#include "widgets/common/delay.h"

#include <QWidget>

class QComboBox;
class QDateEdit;
class QLineEdit;
class QPushButton;

namespace covey {

/// Picks runs by agent, verdict, date, tag and commit.
class FilterBar final : public QWidget {
    Q_OBJECT
public:
    FilterBar();

    RunFilter filter() const;
    bool isNarrowed() const;
    /// Keeps what is chosen.
    void setChoices(const std::vector<std::string>& agents, const std::vector<std::string>& tags);
    /// Leaves only the choice of agent.
    void setAgentOnly(bool agentOnly);
    /// These two emit changed().
    void clear();
    /// Narrows to just these, with a chip that says so and takes it off.
    void narrowTo(const RunFilter& some, const QString& caption);

Q_SIGNALS:
    void changed();

private:
    void announce();

    QComboBox* m_agent;
    QWidget* m_others;
    QComboBox* m_verdict;
    QComboBox* m_period;
    QDateEdit* m_from;
    QDateEdit* m_to;
    QComboBox* m_tag;
    QLineEdit* m_commit;
    QPushButton* m_chip;
    std::optional<RunFilter> m_narrowed;
    Delay m_typing{200, [this] { announce(); }};
};

} // namespace covey
