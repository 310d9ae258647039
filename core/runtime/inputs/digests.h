#pragma once

#include "core/model/agent/agent.h"
#include "core/results/team/input.h"

#include <map>
#include <optional>

namespace covey {

/// Says how inputs are now. Each is read once.
class InputDigests {
public:
    /// `historyPath` is Covey's own, and no input.
    InputDigests(const std::string& workspace, const std::string& historyPath);

    const std::string& workspace() const { return m_workspace; }
    /// Between an absolute path and Input::path.
    std::string nameOf(const std::string& path) const;
    std::string pathOf(const std::string& name) const;

    const std::string& digestOf(team::Input::Kind kind, const std::string& path);
    /// Whether Covey or a runner keeps its own records there.
    bool isBookkeeping(const std::string& path) const;
    /// The paths of a folder's entries, bookkeeping aside, sorted.
    std::vector<std::string> entriesOf(const std::string& folder) const;
    /// The workspace's files that a binary may be built from, sorted.
    const std::vector<std::string>& sources();

private:
    std::string compute(team::Input::Kind kind, const std::string& path);

    std::string m_workspace;
    std::string m_history;
    std::map<std::pair<team::Input::Kind, std::string>, std::string> m_digests;
    std::optional<std::vector<std::string>> m_sources;
};

std::string digestOfAgent(const AgentSource& source);
/// A C or C++ file that is compiled by itself.
bool isCompiledUnit(const std::string& path);
/// Prose, or an agent's file: no build reads it.
bool isNeverBuiltFrom(const std::string& path);

} // namespace covey
