#pragma once

#include "core/runtime/workers/guardian.h"

namespace covey {

/// A program under a keeper: a small process that adopts whatever the program leaves behind, daemons too, and kills it
/// all when the program ends, when this is destroyed, or when we die.
class KeptProcess {
public:
    /// As spawn(). The guardian removes its folder only after the keeper has gone.
    static Result<std::unique_ptr<KeptProcess>> start(const Launch& launch, std::span<const int> descriptors,
                                                      const Guardian& guardian);
    KeptProcess(pid_t keeper, Descriptor line)
        : m_keeper(keeper)
        , m_line(std::move(line))
    {
    }
    ~KeptProcess() { end(); }

    pid_t id() const { return m_program; }
    /// Becomes readable once all has ended.
    int endDescriptor() const { return m_line.get(); }
    /// Waits for it so long; a negative time is for ever.
    bool hasEnded(int milliseconds = 0) const;
    /// Kills what still runs, and gives the program's status as `waitpid` does.
    int end();

private:
    pid_t m_keeper;
    Descriptor m_line;
    pid_t m_program = 0;
    int m_status = 0;
};

} // namespace covey
