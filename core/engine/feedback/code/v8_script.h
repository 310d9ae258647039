#pragma once

#include "core/base/json.h"
#include "core/model/code/code_coverage.h"

#include <map>
#include <set>

namespace covey {

/// Adds up what V8 reports of one JavaScript file. V8 counts ranges of characters, not lines, and names a block only
/// where its count differs from that around it: so a branch is known once it has been passed over, or taken unevenly.
class V8Script {
public:
    V8Script(std::string path, std::string_view source);

    /// `functions` is a script's member of that name in the inspector's precise coverage.
    void add(const Json& functions);
    void forgetCounts();
    FileCoverage coverage() const;

private:
    std::uint32_t lineAt(std::int64_t offset) const;

    std::string m_path;
    // Offsets are in UTF-16 units.
    std::vector<std::int64_t> m_lineStarts;
    /// The first character of each line that is more than brackets and comments.
    std::vector<std::int64_t> m_codeStarts;
    /// By how much the count changes at an offset.
    std::map<std::int64_t, std::int64_t> m_changes;
    std::map<std::int64_t, FunctionCount> m_functions;
    std::set<std::int64_t> m_blockStarts;
};

} // namespace covey
