#pragma once

#include <QFrame>

class QAction;

namespace covey {

class Playhead;

/// Plays, steps and scrubs through a cycle.
class PlayBar final : public QFrame {
public:
    explicit PlayBar(Playhead& playhead);

    const QList<QAction*>& menuActions() const { return m_actions; }

private:
    QList<QAction*> m_actions;
};

} // namespace covey
