#pragma once

#include "core/results/team/cycle.h"

#include <QElapsedTimer>
#include <QTimer>

#include <memory>

namespace covey {

/// A cycle, the moment of it that the views show, and the member that they are about.
class Playhead final : public QObject {
    Q_OBJECT
public:
    /// A member at that moment.
    struct Pose {
        team::LifeState state = team::LifeState::Idle;
        double ask = 0;
        double give = 0;
        bool hasRun = false;
    };

    Playhead();

    /// Never null.
    const team::Cycle& cycle() const { return *m_cycle; }
    /// Goes to its end.
    void open(std::shared_ptr<const team::Cycle> cycle);
    /// The same cycle with more events. While it `isLive`, playing waits at the end and hurries when it is far behind.
    void extend(std::shared_ptr<const team::Cycle> cycle, bool isLive);
    bool isLive() const { return m_isLive; }

    /// How many events have happened, the one that is under way included.
    std::size_t position() const { return m_position; }
    /// The last of them; null at the start.
    const team::Event* current() const { return m_position > 0 ? &m_cycle->events[m_position - 1] : nullptr; }
    /// How far that one has got, from 0 to 1.
    double progress() const { return m_progress; }
    const Pose& poseOf(team::MemberId member) const { return m_poses[member]; }
    /// Where the member of the current event was before it.
    team::LifeState stateBefore() const { return m_stateBefore; }
    void seek(std::size_t position);
    /// Animates one more event.
    void stepForward();

    bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool playing);
    void setSpeed(double eventsPerSecond) { m_speed = eventsPerSecond; }

    team::MemberId selected() const { return m_selected; }
    void select(team::MemberId member);

Q_SIGNALS:
    void cycleChanged();
    void positionChanged();
    void frameChanged();
    void playingChanged();
    void selectionChanged();

private:
    void rewind();
    void takeEvent();
    void animate();
    void onFrame();

    std::shared_ptr<const team::Cycle> m_cycle = std::make_shared<team::Cycle>();
    std::vector<Pose> m_poses;
    std::size_t m_position = 0;
    double m_progress = 1;
    team::LifeState m_stateBefore = team::LifeState::Idle;
    team::MemberId m_selected = team::nobody;
    bool m_isLive = false;
    bool m_isPlaying = false;
    double m_speed = 4;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

} // namespace covey
