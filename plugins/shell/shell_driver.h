#pragma once

#include "plugins/common/driver_support.h"
#include "plugins/common/programs.h"

#include <filesystem>
#include <list>

namespace covey {

/// Runs programs, and reads and writes files, in a folder for each episode.
class ShellDriver final : public Driver {
public:
    explicit ShellDriver(const Agent& agent);

    Value root() override { return m_root; }
    Reply perform(const Request& request) override;
    tl::expected<void, Fault> beginEpisode() override;
    void endEpisode() override;
    void sleep(double milliseconds) override;

private:
    struct Job {
        Process child;
        /// Standard output and standard error.
        std::array<Descriptor, 2> streams;
    };

    Reply run(const Request& request);
    tl::expected<Launch, Fault> setUp(const Value& command, const Map& options) const;
    Reply await(Job& job, const std::string& program);
    /// Until `job`, if there is one, prints or ends. Passes on what the children of earlier jobs print meanwhile.
    void waitForOutput(const Job* job, Deadline deadline);
    Reply useFile(const Request& request);

    Value m_root = Value::makeHandle<NamedHandle>("shell");
    std::filesystem::path m_agentFolder;
    std::filesystem::path m_folder;
    /// The agent names a `directory`, which serves all episodes as it is.
    bool m_isFixed;
    double m_timeout;
    double m_callLimit;
    std::uint64_t m_episodes = 0;
    /// Jobs whose program has ended, and whose children go on.
    std::list<Job> m_background;
};

} // namespace covey
