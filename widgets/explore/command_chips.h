#pragma once

#include "core/model/agent/agent.h"

#include <QListWidget>

namespace covey {

/// The enabled commands, to be clicked. An agent with few commands also shows the others, dimmed, so that none moves.
class CommandChips final : public QListWidget {
    Q_OBJECT
public:
    CommandChips();

    void setAgent(const std::shared_ptr<const Agent>& agent);
    void setEnabledCommands(std::span<const CommandId> enabled);
    /// Within the viewport.
    QRect chipRect(CommandId command) const;
    QSize sizeHint() const override;

Q_SIGNALS:
    void chosen(covey::CommandId command);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<bool> m_enabled;
};

} // namespace covey
