#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace covey {

using NameSet = std::set<std::string, std::less<>>;

/// The definitions that give an exported test CEL's meaning in its own language. A test gets only those that it needs.
///
/// They are the files in `runtimes`. Each definition follows a line of a comment mark, a colon, its name, and the
/// operations that it performs: `#: starts_with .startsWith`.
class TestRuntime {
public:
    TestRuntime(std::string_view source, std::string_view commentMark);

    NameSet names() const;
    /// Empty if no function performs it.
    std::string functionFor(std::string_view operation) const;
    /// Those that `code` needs, directly or not, in the order of the file.
    std::vector<std::string> definitionsFor(std::string_view code) const;

private:
    std::vector<std::pair<std::string, std::string>> m_definitions;
    std::map<std::string, std::string, std::less<>> m_functions;
};

/// The words of `code`, but for members' names and lines that are comments.
NameSet namesIn(std::string_view code);

} // namespace covey
