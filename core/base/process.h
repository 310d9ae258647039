#pragma once

#include "core/base/problem.h"

#include <sys/types.h>

#include <span>
#include <utility>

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
    /// Appends what can be read now from one that does not block; closes it at its end. False if there was nothing.
    bool readInto(std::string& text);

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

using ProcessEnvironment = std::vector<std::pair<std::string, std::string>>;

struct Launch {
    /// The first is a path, or a name on the PATH.
    std::vector<std::string> arguments;
    /// Added to our own environment.
    ProcessEnvironment environment;
    /// Empty: ours.
    std::string directory;
    /// If given, it can change no file elsewhere: see restrictThreadTo().
    std::string writableFolder;
    /// It stays in our session, as a debugger must.
    bool sharesTerminal = false;
};

/// As one word of a command line for people to paste into a shell.
std::string shellQuoted(std::string_view word);

/// Starts a program in a session of its own, which also keeps it from prompting on the user's terminal.
/// `descriptors` become its 0, 1, 2...; a negative one, /dev/null. A failure also sets `errno`.
Result<pid_t> spawn(const Launch& launch, std::span<const int> descriptors);
tl::unexpected<Problem> cannotStart(const Launch& launch, int error);

} // namespace covey
