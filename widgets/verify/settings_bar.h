#pragma once

#include "core/features/verify/bridge.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPushButton;
class QSpinBox;

namespace covey {

class Popover;

/// What the Verify page can do, in the order of its segments.
enum class VerifyTask : std::uint8_t { Model, Code, Bridge, Evolve };

/// The limits and the constants for the next search. It shows those that the task has.
class SettingsBar final : public QWidget {
    Q_OBJECT
public:
    /// The constants open over `page`.
    explicit SettingsBar(QWidget* page);

    void setTask(VerifyTask task);
    /// As its file has it. The constants that were changed stay so, unless it is another agent.
    void setAgent(std::shared_ptr<const Agent> agent);

    const std::vector<NamedValue>& overrides() const { return m_overrides; }
    SearchScope scope() const;
    /// Both have a new seed each time, unless one is set.
    BridgeOptions bridgeOptions() const;
    RunOptions evolveOptions() const;

private:
    QSpinBox* addNumber(const QString& name, std::initializer_list<VerifyTask> tasks, int least, int most, int value,
                        const QString& ifLeast = {});
    void add(const QString& name, QWidget* field, std::initializer_list<VerifyTask> tasks);
    std::uint64_t seed() const;
    void editConstants();
    void setConstant(const NamedValue& original, const Value& value);
    void showConstants();

    VerifyTask m_task = VerifyTask::Model;
    std::vector<std::pair<QWidget*, std::vector<VerifyTask>>> m_fields;
    QSpinBox* m_depth = nullptr;
    QSpinBox* m_scope = nullptr;
    QSpinBox* m_seconds = nullptr;
    QSpinBox* m_secondsEach = nullptr;
    QSpinBox* m_megabytes = nullptr;
    QSpinBox* m_testSteps = nullptr;
    QSpinBox* m_evaluations = nullptr;
    QSpinBox* m_population = nullptr;
    QSpinBox* m_seed = nullptr;
    QComboBox* m_method;
    QCheckBox* m_keepGoing;
    QCheckBox* m_everySequence;
    QPushButton* m_constants;
    Popover* m_popover;
    std::shared_ptr<const Agent> m_agent;
    std::vector<NamedValue> m_overrides;
};

} // namespace covey
