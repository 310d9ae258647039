#include "core/formats/regression/script.h"

#include <algorithm>
#include <span>

namespace covey {
namespace {

// Literals spell control characters out, so these occur nowhere else.
constexpr char markStart = '\x01';
constexpr char markEnd = '\x02';

std::size_t occurrences(const std::string& text, const std::string& mark)
{
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += mark.size()) {
        ++count;
    }
    return count;
}

} // namespace

std::string identifierFrom(std::string_view name)
{
    std::string word(name);
    std::ranges::replace_if(word, [](unsigned char byte) { return byte > 127 || std::isalnum(byte) == 0; }, '_');
    return word.empty() || std::isdigit(static_cast<unsigned char>(word[0])) != 0 ? "_" + word : word;
}

std::string Script::hoist(std::string code, bool isAtomic)
{
    m_pending.push_back({markStart + std::to_string(m_marks++) + markEnd, std::move(code), isAtomic});
    return m_pending.back().mark;
}

std::string Script::freshName(const std::string& wanted)
{
    std::string name = wanted;
    for (std::size_t number = 2; !taken.insert(name).second; ++number) {
        name = wanted + "_" + std::to_string(number < 100 ? number : 100 + m_names++);
    }
    return name;
}

void Script::settle(std::size_t index)
{
    Statement& call = m_pending[index];
    const auto later = std::span(m_pending).subspan(index + 1);
    std::size_t uses = 0;
    for (const Statement& statement : later) {
        uses += occurrences(statement.code, call.mark);
    }
    std::string* next = uses > 0 ? &later[0].code : nullptr;
    if (const std::size_t at = uses == 1 ? next->rfind(markStart) : std::string::npos;
        at != std::string::npos && next->compare(at, call.mark.size(), call.mark) == 0) {
        const bool isOperand = next->find_first_of(".[(", at + call.mark.size()) == at + call.mark.size();
        next->replace(at, call.mark.size(), isOperand && !call.isAtomic ? "(" + call.code + ")" : call.code);
        m_pending.erase(m_pending.begin() + static_cast<std::ptrdiff_t>(index));
        return;
    }
    if (uses == 0) {
        call = {.code = effect(call.code)};
    }
}

void Script::name(std::size_t index)
{
    Statement& call = m_pending[index];
    const std::string variable = freshName("result");
    for (Statement& statement : std::span(m_pending).subspan(index + 1)) {
        for (std::size_t at = 0; (at = statement.code.find(call.mark, at)) != std::string::npos;) {
            statement.code.replace(at, call.mark.size(), variable);
        }
    }
    call.code = assignment(variable, call.code);
}

void Script::endLine()
{
    for (std::size_t index = m_pending.size(); index-- > 0;) {
        if (!m_pending[index].mark.empty()) {
            settle(index);
        }
    }
    for (std::size_t index = 0; index < m_pending.size(); ++index) {
        if (!m_pending[index].mark.empty()) {
            name(index);
        }
    }
    for (Statement& statement : m_pending) {
        m_lines.push_back(std::move(statement.code));
    }
    m_pending.clear();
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
