#include "core/features/export/regression/script.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

// Literals spell control characters out, so these occur nowhere else.
constexpr char markStart = '\x01';
constexpr char markEnd = '\x02';
constexpr char blockStart = '\x03';
constexpr char blockEnd = '\x04';
constexpr std::size_t longestMovedCode = 160;

/// With what `replacement` gives for each mark.
std::string withMarks(const std::string& code, const std::function<std::string(const std::string&)>& replacement)
{
    std::string text;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = code.find(markStart, from)) != std::string::npos;) {
        const std::size_t end = code.find(markEnd, at) + 1;
        text.append(code, from, at - from).append(replacement(code.substr(at, end - at)));
        from = end;
    }
    return text.append(code, from);
}

/// Whether what stands between them is a whole argument, item or statement.
bool needsNoBrackets(std::string_view before, std::string_view after)
{
    constexpr std::string_view starts[] = {"(", "[", "{", ", ", ": ", " = ", " := ", "assert "};
    return (before.empty() || std::ranges::any_of(starts, [&](auto start) { return before.ends_with(start); }))
        && (after.empty() || after.find_first_of(")]},;") == 0);
}

} // namespace

std::string identifierFrom(std::string_view name)
{
    std::string word(name);
    std::ranges::replace_if(word, std::not_fn(isWordCharacter), '_');
    return word.empty() || isDigit(word[0]) ? "_" + word : word;
}

std::string Script::hoist(std::string code, bool isAtomic, CodeEffects effects)
{
    m_pending.back().push_back({markStart + std::to_string(m_marks++) + markEnd, std::move(code), isAtomic, effects});
    return m_pending.back().back().mark;
}

void Script::add(std::string statement, CodeEffects effects)
{
    m_pending.back().push_back({.code = std::move(statement), .effects = effects});
}

void Script::addEffects(CodeEffects effects)
{
    if (!m_pending.back().empty()) {
        m_pending.back().back().effects |= effects;
    }
}

std::string Script::freshName(const std::string& wanted)
{
    std::string name = wanted;
    for (std::size_t& number = m_lastNumbers.try_emplace(wanted, 1).first->second; !taken.insert(name).second;) {
        name = wanted + "_" + std::to_string(++number);
    }
    return name;
}

bool Script::moveInto(Statement& user, const Statement& operation) const
{
    const std::size_t at = user.code.find(operation.mark);
    if (at == std::string::npos) {
        return false;
    }
    const std::string_view before = std::string_view(user.code).substr(0, at);
    const std::string_view after = std::string_view(user.code).substr(at + operation.mark.size());
    const bool isInInnerBlock = std::ranges::count(before, blockStart) > std::ranges::count(before, blockEnd);
    const bool keepsOrder
        = after.size() >= user.settledTail && (isOrdered || !operation.effects.calls || !user.effects.calls);
    const bool isLong = user.code.size() > longestMovedCode && operation.code.size() > longestMovedCode / 8;
    if (isInInnerBlock || !keepsOrder || isLong || user.code.size() > 2 * longestMovedCode) {
        return false;
    }
    const bool isWhole = user.code == operation.mark;
    const bool isBare = operation.isAtomic || needsNoBrackets(before, after);
    user.settledTail = after.size();
    user.code.replace(at, operation.mark.size(), isBare ? operation.code : "(" + operation.code + ")");
    user.isAtomic = isWhole ? operation.isAtomic : user.isAtomic;
    user.effects |= operation.effects;
    return true;
}

std::vector<Script::Statement> Script::settled(std::vector<Statement> statements)
{
    std::map<std::string, std::size_t> uses;
    std::vector<Statement> kept;
    for (auto statement = statements.rbegin(); statement != statements.rend(); ++statement) {
        const bool isUnused = !statement->mark.empty() && uses[statement->mark] == 0;
        if (isUnused && !statement->effects.canFail && !statement->effects.calls) {
            continue;
        }
        withMarks(statement->code, [&](const std::string& mark) { return ++uses[mark], ""; });
        if (statement->mark.empty() || uses[statement->mark] != 1 || !moveInto(kept.back(), *statement)) {
            kept.push_back(std::move(*statement));
        }
    }
    std::ranges::reverse(kept);
    std::map<std::string, std::string> names;
    for (Statement& statement : kept) {
        statement.code = withMarks(statement.code, [&](const std::string& mark) {
            return names.contains(mark) ? reference(names[mark]) : mark;
        });
        if (!statement.mark.empty() && uses[statement.mark] == 0) {
            statement.code = effect(statement.code);
        } else if (!statement.mark.empty()) {
            names[statement.mark] = freshName(statement.effects.calls ? "result" : "value");
            statement.code = assignment(names[statement.mark], statement.code);
        }
    }
    return kept;
}

CodeBlock Script::closeBlock(std::string code, bool isAtomic)
{
    m_pending.back().push_back({.code = std::move(code), .isAtomic = isAtomic});
    CodeBlock block;
    for (const Statement& statement : settled(std::move(m_pending.back()))) {
        block.statements.push_back(blockStart + statement.code + blockEnd);
        block.isAtomic = statement.isAtomic;
        block.effects |= statement.effects;
    }
    m_pending.pop_back();
    block.code = std::move(block.statements.back());
    block.statements.pop_back();
    return block;
}

void Script::endLine()
{
    for (Statement& statement : settled(std::exchange(m_pending.back(), {}))) {
        std::erase_if(statement.code, [](char byte) { return byte == blockStart || byte == blockEnd; });
        m_lines.push_back(std::move(statement.code));
    }
}

std::string Script::text(std::string_view indent) const
{
    std::string whole;
    for (const std::string& line : m_lines) {
        if (!line.empty() || !whole.empty()) {
            whole.append(line.empty() ? "" : indent).append(line).append("\n");
        }
    }
    return whole;
}

} // namespace covey
