#pragma once

#include "core/base/problem.h"
#include "core/history/covered_code.h"

#include <map>
#include <unordered_map>

namespace covey {

/// The files that differ from where the work branched off `reference`, committed or not, and those that git does not
/// track yet. Their paths are absolute.
Result<std::vector<std::string>> filesChangedSince(const std::string& reference, const std::string& folder);

/// How a test stands to a change.
struct Nearness {
    enum class Link : std::uint8_t { None, Named, Covers, OwnFile };

    /// As StoredResult::nearness.
    std::uint8_t degree = 0;
    Link link = Link::None;
    /// The name of the changed file that it is nearest to.
    std::string_view file;
};

/// Changed files, and the tests that they concern.
class Change {
public:
    /// `code` must outlive this.
    Change(std::span<const std::string> files, const CoveredCode& code);

    /// `file` is the test's source, where that is known.
    Nearness nearnessOf(const std::string& test, bool isAgent, const std::string& file) const;
    /// Null if its coverage is not known.
    const CodeReach* reachOf(const std::string& test, bool isAgent) const;

private:
    struct ChangedFile {
        std::string path;
        std::string name;
        bool isCovered = false;
    };

    const ChangedFile* find(std::string_view path) const;
    Nearness byCoverage(const CodeReach& reach) const;
    Nearness byName(std::string_view text, bool uncoveredOnly) const;

    std::vector<ChangedFile> m_files;
    /// By name without folder; and by the words of that name, run together in lower case.
    std::multimap<std::string, std::size_t, std::less<>> m_byName;
    std::unordered_map<std::string, std::size_t> m_byWords;
    /// From CoveredCode::files.
    std::unordered_map<std::uint32_t, std::size_t> m_covered;
    std::map<std::pair<bool, std::string_view>, const CodeReach*> m_reaches;
};

} // namespace covey
