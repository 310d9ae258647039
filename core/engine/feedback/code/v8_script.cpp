#include "core/engine/feedback/code/v8_script.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

struct V8Range {
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::int64_t count = 0;
};

V8Range v8RangeOf(const Json& range)
{
    const auto number = [&](std::string_view key) {
        const Json* member = range.find(key);
        return member != nullptr ? std::clamp<std::int64_t>(member->integer, 0, UINT32_MAX) : 0;
    };
    return {number("startOffset"), number("endOffset"), number("count")};
}

bool isFiller(char character)
{
    return std::string_view(" \t\r{}()[];,").find(character) != std::string_view::npos;
}

/// `else`, `try` and the like stand before their block, and so in the range around it.
std::size_t blockWordAt(std::string_view text)
{
    for (const std::string_view word : {"else", "try", "finally", "do"}) {
        if (text.starts_with(word) && (text.size() == word.size() || std::isspace(text[word.size()] & 0xFF) != 0)) {
            return word.size();
        }
    }
    return 0;
}

} // namespace

V8Script::V8Script(std::string path, std::string_view source)
    : m_path(std::move(path))
    , m_lineStarts{0}
{
    std::int64_t offset = 0;
    bool hasCode = false;
    bool inComment = false;
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        std::size_t used = 1;
        if (rest[0] == '\n') {
            m_lineStarts.push_back(offset + 1);
            hasCode = false;
        } else if (inComment) {
            inComment = !rest.starts_with("*/");
            used = inComment ? 1 : 2;
        } else if (rest.starts_with("/*") && (!hasCode || source[at - 1] == ' ')) {
            inComment = true;
            used = 2;
        } else if (rest.starts_with("//") || (at == 0 && rest.starts_with("#!"))) {
            used = std::min(rest.find('\n'), rest.size());
        } else if (!hasCode && !isFiller(rest[0])) {
            used = std::max<std::size_t>(blockWordAt(rest), 1);
            hasCode = used == 1;
            if (hasCode) {
                m_codeStarts.push_back(offset);
            }
        }
        for (const char byte : rest.substr(0, used)) {
            const int units = (byte & 0xF8) == 0xF0 ? 2 : 1;
            offset += continuesCharacter(byte) ? 0 : units;
        }
        at += used;
    }
}

std::uint32_t V8Script::lineAt(std::int64_t offset) const
{
    return std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin();
}

void V8Script::add(const Json& functions)
{
    std::vector<V8Range> ranges;
    for (const Json& function : functions.children) {
        const Json* name = function.find("functionName");
        const Json* listed = function.find("ranges");
        if (name == nullptr || listed == nullptr || listed->children.empty()) {
            continue;
        }
        const V8Range whole = v8RangeOf(listed->children[0]);
        if (whole.start > 0 || !name->string.empty()) {
            const FunctionCount fresh{name->string.empty() ? "(anonymous)" : name->string, lineAt(whole.start),
                                      lineAt(std::max(whole.start, whole.end - 1))};
            m_functions.try_emplace(whole.start, fresh).first->second.count += whole.count;
            m_blockStarts.insert(whole.start);
        }
        ranges.push_back(whole);
        for (const Json& block : std::span(listed->children).subspan(1)) {
            m_blockStarts.insert(ranges.emplace_back(v8RangeOf(block)).start);
        }
    }
    // Ranges nest, and the innermost one counts.
    std::ranges::stable_sort(ranges, {}, [](const V8Range& range) { return std::pair(range.start, -range.end); });
    std::vector<V8Range> around;
    for (const V8Range& range : ranges) {
        while (!around.empty() && around.back().end <= range.start) {
            around.pop_back();
        }
        const std::int64_t change = range.count - (around.empty() ? 0 : around.back().count);
        m_changes[range.start] += change;
        m_changes[range.end] -= change;
        around.push_back(range);
    }
}

void V8Script::forgetCounts()
{
    m_changes.clear();
    for (auto& [start, function] : m_functions) {
        function.count = 0;
    }
}

FileCoverage V8Script::coverage() const
{
    // Gives the count at an offset. It must be asked in the order of the offsets.
    const auto counter = [this] {
        return [this, next = m_changes.begin(), count = std::int64_t{0}](std::int64_t offset) mutable {
            for (; next != m_changes.end() && next->first <= offset; ++next) {
                count += next->second;
            }
            return static_cast<std::uint64_t>(std::max<std::int64_t>(count, 0));
        };
    };
    FileCoverage file{m_path};
    for (auto countAt = counter(); const std::int64_t start : m_codeStarts) {
        file.lines.push_back({lineAt(start), countAt(start)});
    }
    for (auto countAt = counter(); const std::int64_t start : m_blockStarts) {
        const std::uint32_t line = lineAt(start);
        file.branches.push_back({line, static_cast<std::uint64_t>(start - m_lineStarts[line - 1]), countAt(start)});
    }
    for (const auto& [start, function] : m_functions) {
        file.functions.push_back(function);
    }
    file.settle();
    return file;
}

} // namespace covey
