#pragma once

#include "core/model/step/step_detail.h"

#include <QTableView>

namespace covey {

/// Steps in a row each: number, command, drawn values, what came back, and time.
class StepTable final : public QTableView {
    Q_OBJECT
public:
    StepTable();

    /// Empties the table.
    void setAgent(std::shared_ptr<const Agent> agent);
    void setSteps(std::vector<StepDetail> steps);
    /// For a live log: keeps the latest few thousand, and follows them unless the user has scrolled away.
    void append(std::span<const StepDetail> steps);
    /// For more steps than memory should hold: `fetch` is asked only for the rows in view. Null shows as a blank row.
    void setSource(int rows, std::function<std::shared_ptr<const StepDetail>(int row)> fetch);
    /// An icon's name and a tooltip for a step, such as a bookmark or a note. An empty name is no mark.
    void setMarker(std::function<std::pair<QString, QString>(const StepDetail& step)> mark);

    int stepCount() const;
    std::shared_ptr<const StepDetail> stepAt(int row) const;
    /// Selects it and scrolls to it, without stepChosen().
    void selectStep(int row);

Q_SIGNALS:
    /// The user moved to it.
    void stepChosen(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;
    void fitColumns();

    Model* m_model;
    bool m_moving = false;
};

/// "push", "reset" or "teardown".
QString stepName(const Agent& agent, const StepDetail& step);
/// "x = 5  →  got = 4": what was drawn, then what came back. For a draft, its calls.
QString stepValues(const Agent& agent, const StepDetail& step);

} // namespace covey
