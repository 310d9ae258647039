#include "widgets/team/playhead.h"

namespace covey {

Playhead::Playhead()
{
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, &Playhead::onFrame);
}

void Playhead::open(std::shared_ptr<const team::Cycle> cycle)
{
    setPlaying(false);
    m_cycle = std::move(cycle);
    m_isLive = false;
    m_selected = team::nobody;
    rewind();
    Q_EMIT cycleChanged();
    seek(m_cycle->events.size());
}

void Playhead::extend(std::shared_ptr<const team::Cycle> cycle, bool isLive)
{
    m_cycle = std::move(cycle);
    m_isLive = isLive;
    if (m_position == 0) {
        rewind();
    }
    Q_EMIT cycleChanged();
    Q_EMIT positionChanged();
    if (m_isPlaying) {
        animate();
    }
}

void Playhead::rewind()
{
    m_position = 0;
    m_poses.assign(m_cycle->members.size(), {});
    std::for_each(m_cycle->events.rbegin(), m_cycle->events.rend(), [this](const team::Event& event) {
        // Only one that was out of order can begin by regenerating.
        const bool wasBroken = event.state == team::LifeState::Regenerate;
        m_poses[event.member]
            = {wasBroken ? team::LifeState::OutOfOrder : team::LifeState::Idle, event.ask, event.give};
    });
}

void Playhead::takeEvent()
{
    const team::Event& event = m_cycle->events[m_position++];
    Pose& pose = m_poses[event.member];
    m_stateBefore = pose.state;
    const bool endsRun
        = event.act == team::Act::Time || (!m_cycle->interaction && pose.state == team::LifeState::Execute);
    pose = {event.state, event.ask, event.give, pose.hasRun || endsRun};
}

void Playhead::seek(std::size_t position)
{
    position = std::min(position, m_cycle->events.size());
    if (position < m_position) {
        rewind();
    }
    while (m_position < position) {
        takeEvent();
    }
    m_progress = 1;
    Q_EMIT positionChanged();
}

void Playhead::stepForward()
{
    setPlaying(false);
    if (m_position < m_cycle->events.size()) {
        seek(m_position + 1);
        m_progress = 0;
        animate();
    }
}

void Playhead::setPlaying(bool playing)
{
    if (playing && !m_isLive && m_position == m_cycle->events.size()) {
        seek(0);
    }
    m_isPlaying = playing;
    if (playing) {
        animate();
    }
    Q_EMIT playingChanged();
}

void Playhead::animate()
{
    if (!m_frames.isActive()) {
        m_clock.start();
        m_frames.start();
    }
}

void Playhead::onFrame()
{
    constexpr double mostSecondsBehind = 4;
    const std::size_t total = m_cycle->events.size();
    const auto behind = static_cast<double>(total - m_position);
    // A decision has nothing to move, and passes sooner.
    const bool isStill = current() != nullptr && !team::isMessage(current()->act) && current()->act != team::Act::Move;
    const double speed = std::max(m_speed, m_isLive ? behind / mostSecondsBehind : 0) * (isStill ? 2 : 1);
    m_progress += speed * static_cast<double>(m_clock.restart()) / 1000;
    const std::size_t before = m_position;
    for (; m_isPlaying && m_progress >= 1 && m_position < total; m_progress -= 1) {
        takeEvent();
    }
    if (m_progress >= 1) {
        m_progress = 1;
        m_frames.stop();
        if (m_isPlaying && !m_isLive) {
            setPlaying(false);
        }
    }
    m_position != before ? Q_EMIT positionChanged() : Q_EMIT frameChanged();
}

void Playhead::select(team::MemberId member)
{
    if (std::exchange(m_selected, member) != member) {
        Q_EMIT selectionChanged();
    }
}

} // namespace covey
