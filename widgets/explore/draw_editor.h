#pragma once

#include "core/model/progress/order.h"

#include <QWidget>

#include <functional>

class QLabel;

namespace covey {

/// The values with which a command is about to run, for the engineer to change.
class DrawEditor final : public QWidget {
public:
    DrawEditor(const Agent& agent, Proposal proposal, std::function<void(std::vector<Choice>)> perform);

private:
    void submit();

    Proposal m_proposal;
    std::function<void(std::vector<Choice>)> m_perform;
    std::vector<QWidget*> m_fields;
    QLabel* m_problem;
};

} // namespace covey
