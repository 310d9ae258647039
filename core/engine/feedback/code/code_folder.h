#pragma once

#include "core/engine/feedback/code/gcov_notes.h"
#include "core/engine/feedback/code/v8_script.h"

namespace covey {

struct Agent;

/// Names the folder to a process whose code is measured.
inline constexpr const char* codeFolderVariable = "COVEY_CODE_FOLDER";

/// Where measured processes leave what they counted: gcov's counters, V8's reports, and packed coverage from Python.
class CodeFolder {
public:
    /// Of packages in `node_modules`, those that the agent's target or goals name are measured.
    CodeFolder(std::string path, const Agent& agent);

    /// What makes a process, and those that it starts, write into the folder at `path`.
    static std::vector<std::pair<std::string, std::string>> environment(const std::string& path);

    /// Counts since the last clear(). A file of which there is nothing new may be left out.
    CodeCoverage read();
    void clear();
    /// V8's counts over all that was ever read. Those of separate readings do not add up, as they name other branches.
    CodeCoverage scriptsSoFar() const;
    /// Why some of what was read could not be used.
    const std::vector<Problem>& problems() const { return m_problems; }

private:
    void readGcov(const std::string& file, GcovTally& tally);
    void readV8(const std::string& file, std::set<std::string>& changed);
    bool isOwnScript(const std::string& path) const;
    void note(Problem problem);

    std::string m_path;
    std::vector<std::string> m_named;
    std::map<std::string, Result<GcovNotes>> m_notes;
    struct Script {
        V8Script sinceClear;
        V8Script ever;
    };
    std::map<std::string, Script> m_scripts;
    std::vector<Problem> m_problems;
};

} // namespace covey
