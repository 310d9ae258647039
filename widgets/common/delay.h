#pragma once

#include <QTimer>

#include <functional>

namespace covey {

/// Calls `act` once, when that long has passed since the last start(): after a pause in typing, say.
class Delay final : public QTimer {
public:
    Delay(int milliseconds, std::function<void()> act)
    {
        setSingleShot(true);
        setInterval(milliseconds);
        callOnTimeout(this, std::move(act));
    }

    /// Each time that `sender` emits `signal`.
    template <typename Sender, typename Signal> void startOn(const Sender* sender, Signal signal)
    {
        connect(sender, signal, this, qOverload<>(&QTimer::start));
    }
};

} // namespace covey
