#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

namespace covey {

/// The body of a test.
///
/// Each call to the target first gets a statement of its own, so that it runs once and in order whatever becomes of its
/// result. At the end of the agent's line, a call whose result is used just once, and next, moves to where it is used.
class Script {
public:
    /// How the language says "name = code", and how it runs code for its effect alone.
    std::function<std::string(const std::string& name, const std::string& code)> assignment;
    std::function<std::string(const std::string& code)> effect;
    /// Names that the test's variables cannot have.
    std::set<std::string, std::less<>> taken;
    /// Inside a condition or a lambda, where there is no place for a statement.
    int inlineDepth = 0;

    /// Gives what stands for the result until the line ends.
    std::string hoist(std::string code, bool isAtomic);
    void add(std::string statement) { m_pending.push_back({.code = std::move(statement)}); }
    std::string freshName(const std::string& wanted);
    void endLine();

    /// Each line indented, and ended.
    std::string text(std::string_view indent) const;

private:
    struct Statement {
        /// Empty unless it is a hoisted call.
        std::string mark;
        std::string code;
        bool isAtomic = true;
    };
    void settle(std::size_t index);
    void name(std::size_t index);

    std::vector<Statement> m_pending;
    std::vector<std::string> m_lines;
    std::size_t m_marks = 0;
    std::size_t m_names = 1;
};

/// ASCII letters, digits and underscores alone, never a digit first.
std::string identifierFrom(std::string_view name);

} // namespace covey
