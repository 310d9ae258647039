#pragma once

#include "core/features/export/regression/runtime.h"

#include <functional>

namespace covey {

/// What running some code can do, besides giving a value.
struct CodeEffects {
    /// An operation in it may have no meaning for its operands. `&&` and `||` can absorb that.
    bool canFail = false;
    /// It reaches the target.
    bool calls = false;

    CodeEffects& operator|=(CodeEffects other) { return *this = {canFail || other.canFail, calls || other.calls}; }
};

/// Code that runs only if the test gets there: a branch, or the body of a macro.
struct CodeBlock {
    std::vector<std::string> statements;
    /// Its value, after the statements.
    std::string code;
    bool isAtomic = true;
    CodeEffects effects;

    bool isOneExpression() const { return statements.empty(); }
};

/// The body of a test.
///
/// Each operation first gets a statement of its own, so that it runs once and in order whatever becomes of its result.
/// At the end of the agent's line or of a block, one whose result is used just once, and next, moves to where it is
/// used.
class Script {
public:
    /// How the language says "name = code", and how it runs code for its effect alone.
    std::function<std::string(const std::string& name, const std::string& code)> assignment;
    std::function<std::string(const std::string& code)> effect;
    /// How it reads a variable.
    std::function<std::string(const std::string& name)> reference = [](const std::string& name) { return name; };
    /// Names that the test's variables cannot have.
    NameSet taken;
    /// Whether the language evaluates operands from left to right.
    bool isOrdered = true;
    /// The variable that the agent's line assigns, if any.
    std::string variable;

    /// Gives what stands for the result until the line or the block ends.
    std::string hoist(std::string code, bool isAtomic, CodeEffects effects);
    void add(std::string statement, CodeEffects effects = {.calls = true});
    /// Of the last statement, if there is one.
    void addEffects(CodeEffects effects);
    std::string freshName(const std::string& wanted);

    void openBlock() { m_pending.emplace_back(); }
    CodeBlock closeBlock(std::string code, bool isAtomic);
    bool isInBlock() const { return m_pending.size() > 1; }
    void endLine();
    void abandonLine() { m_pending.assign(1, {}); }

    /// Each line indented, and ended.
    std::string text(std::string_view indent) const;

private:
    struct Statement {
        /// Empty unless it is hoisted.
        std::string mark;
        std::string code;
        bool isAtomic = true;
        CodeEffects effects;
        /// How much of `code` comes after the first operation that was moved into it.
        std::size_t settledTail = 0;
    };
    bool moveInto(Statement& user, const Statement& operation) const;
    std::vector<Statement> settled(std::vector<Statement> statements);

    /// Those of the line, and of each open block.
    std::vector<std::vector<Statement>> m_pending{1};
    std::vector<std::string> m_lines;
    std::map<std::string, std::size_t> m_lastNumbers;
    std::size_t m_marks = 0;
};

/// ASCII letters, digits and underscores alone, never a digit first.
std::string identifierFrom(std::string_view name);

} // namespace covey
