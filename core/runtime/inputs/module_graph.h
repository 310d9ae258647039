#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace covey {

/// Which of the Python modules in one process can lead to which. A module leads to every module whose name is a word
/// of its text, so that imports count wherever and however they are written.
class ModuleGraph {
public:
    /// `files` are absolute. Of those that nothing leads to, the ones that were `loaded` are taken to serve all tests,
    /// unless they are `testFiles`.
    ModuleGraph(std::vector<std::string> files, const std::set<std::string>& loaded,
                const std::set<std::string>& testFiles);

    /// The files that these lead to, and those that bear on every test.
    std::vector<std::string> reachedFrom(const std::vector<std::string>& starts) const;

private:
    void spread(std::size_t from, std::vector<bool>& reached) const;

    std::vector<std::string> m_files;
    std::map<std::string, std::size_t> m_places;
    std::vector<std::vector<std::size_t>> m_named;
    /// By file: it may reach a module without naming it.
    std::vector<bool> m_isOpenEnded;
    std::vector<bool> m_shared;
};

} // namespace covey
