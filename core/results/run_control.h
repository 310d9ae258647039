#pragma once

#include "core/model/progress/order.h"

#include <atomic>
#include <mutex>

namespace covey {

/// Steers one run from any thread. Orders given before it starts take effect after its first reset.
class RunControl {
public:
    RunControl();
    ~RunControl();

    void pause() { give({.type = Order::Type::Pause}); }
    void resume() { give({.type = Order::Type::Resume}); }
    /// Pauses, and lets the agent take one step.
    void step() { give({.type = Order::Type::Step}); }
    /// 0 is full speed.
    void setSpeed(double stepsPerSecond) { give({.type = Order::Type::SetSpeed, .stepsPerSecond = stepsPerSecond}); }
    /// Pauses, and asks for a Snapshot::proposal. Calls nothing.
    void propose(CommandId command) { give({.type = Order::Type::Propose, .command = command}); }
    /// Pauses, and runs the command if it is enabled. Draws are brought into range; missing ones are the agent's to
    /// choose.
    void perform(CommandId command, std::vector<Choice> draws = {})
    {
        give({.type = Order::Type::Perform, .command = command, .draws = std::move(draws)});
    }
    void newEpisode() { give({.type = Order::Type::NewEpisode}); }
    /// Ends exploring or shrinking soon, even if the target hangs; the report is still made. Safe in a signal handler.
    void stop();

    // For the supervisor.
    bool isStopped() const { return m_stopped; }
    /// Readable from when there is news until acknowledge().
    int descriptor() const { return m_wakeUp; }
    void acknowledge() const;
    std::vector<Order> takeOrders();

private:
    void give(Order order);

    int m_wakeUp;
    std::atomic<bool> m_stopped = false;
    std::mutex m_mutex;
    std::vector<Order> m_orders;
};

} // namespace covey
