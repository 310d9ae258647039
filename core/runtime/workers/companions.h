#pragma once

#include "core/runtime/workers/other_target.h"
#include "core/runtime/workers/worker_process.h"

namespace covey {

/// The workers of the other target and its twin, which go with one worker of ours. That one gives them their calls. We
/// watch them as any worker, and tell it how they ended. Without start(), there are none.
class Companions {
public:
    /// Gives what our worker, whose temporary folder is `ourFolder`, needs to reach them.
    Result<WorkerWiring> start(const OtherTarget& other, const std::string& ourFolder, Secrets& secrets);

    void setTimeout(double seconds, bool wantsStack);
    double longestCallSeconds() const;
    void addPollRequests(std::vector<pollfd>& polled) const;
    /// Takes its own off the front of `polled`.
    void update(std::span<const pollfd>& polled, const Secrets& secrets);
    bool areSound() const;
    void hangUp();
    bool haveEnded() const;

private:
    struct Member {
        /// It serves one worker after another.
        std::unique_ptr<TemporaryFolder> folder;
        std::unique_ptr<WorkerProcess> worker;
        /// Its end of the line, on which we speak for it once it has died.
        Descriptor line;
    };

    std::vector<Member> m_members;
};

} // namespace covey
