#pragma once

#include "core/model/trace/model_state.h"

#include <QTreeWidget>

namespace covey {

/// The agent's mode and variables. Lists and maps unfold.
class StateView final : public QTreeWidget {
    Q_OBJECT
public:
    StateView();

    /// Marks what differs from `before`, if that is given. What is unfolded stays so.
    void setState(const Agent& agent, const ModelState& state, const ModelState* before = nullptr);

private:
    void refresh();

    std::vector<NamedValue> m_values;
    std::vector<NamedValue> m_before;
};

} // namespace covey
