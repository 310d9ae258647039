#pragma once

#include "core/model/progress/coverage.h"
#include "widgets/common/export_view.h"

#include <QWidget>

namespace covey {

/// An agent's state machine with what a run has covered of it. The wheel zooms, a drag pans, a double click fits.
class StateGraph final : public QWidget, public Exportable {
    Q_OBJECT
public:
    StateGraph();
    ~StateGraph() override;

    /// Starts afresh. Its modes, if it has any, show at once.
    void setAgent(std::shared_ptr<const Agent> agent);
    /// Shows the abstract states even of an agent with modes.
    void setLearned(bool learned);
    /// Counts of the same run as before, earlier or later. Call it a few times a second at most.
    void setCounts(const CoverageCounts& counts);
    /// Where the agent is, and by which command it came there or, if `failed`, which one failed there. Cheap.
    void setCurrent(std::optional<StateId> state, std::optional<CommandId> command = {}, bool failed = false);
    void fit();

    /// "3 states · 7 transitions"
    QString summary() const;
    bool isEmpty() const;
    /// No layout or movement is under way.
    bool isSettled() const;
    /// Where the node with that title is, in the widget.
    std::optional<QRectF> nodeRect(const QString& title) const;

    QSize pictureSize() const override;
    void paintPicture(QPainter& painter) override;
    QList<QStringList> table() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace covey
