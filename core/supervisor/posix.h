#pragma once

#include "core/supervisor/plugins.h"

#include <sys/types.h>

#include <chrono>

namespace covey {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    /// Moves it to a number above those that a child is given, so that handing them over cannot overwrite it.
    explicit Descriptor(int number);
    Descriptor(Descriptor&& other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {
    }
    Descriptor& operator=(Descriptor other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    int get() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }

private:
    int m_number = -1;
};

/// A pipe or a pair of sockets to a child. Our end does not block.
struct Channel {
    Descriptor ours;
    Descriptor theirs;
};
Channel makeOutputPipe();
Channel makeSocketPair();

/// Starts a program in a session of its own. `descriptors` become its 0, 1, 2...; a negative one, /dev/null.
Result<pid_t> spawn(const Launch& launch, std::span<const int> descriptors);

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count(); }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace covey
