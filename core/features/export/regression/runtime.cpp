#include "core/features/export/regression/runtime.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {

TestRuntime::TestRuntime(std::string_view source, std::string_view commentMark)
{
    const std::string header = std::string(commentMark) + ": ";
    for (const std::string_view line : split(source, '\n')) {
        if (!line.starts_with(header)) {
            m_definitions.back().second.append(line).append("\n");
            continue;
        }
        const std::vector<std::string_view> words = split(line.substr(header.size()), ' ');
        m_definitions.emplace_back(words[0], "");
        for (const std::string_view operation : std::span(words).subspan(1)) {
            m_functions[std::string(operation)] = words[0];
        }
    }
}

NameSet TestRuntime::names() const
{
    NameSet names;
    for (const auto& [name, code] : m_definitions) {
        names.insert(name);
    }
    return names;
}

std::string TestRuntime::functionFor(std::string_view operation) const
{
    const auto found = m_functions.find(operation);
    return found != m_functions.end() ? found->second : "";
}

std::vector<std::string> TestRuntime::definitionsFor(std::string_view code) const
{
    NameSet wanted = namesIn(code);
    std::vector<std::string> needed(m_definitions.size());
    for (bool grew = true; std::exchange(grew, false);) {
        for (std::size_t index = 0; index < needed.size(); ++index) {
            if (const auto& [name, definition] = m_definitions[index]; needed[index].empty() && wanted.contains(name)) {
                needed[index] = trimmed(definition);
                wanted.merge(namesIn(definition));
                grew = true;
            }
        }
    }
    std::erase(needed, "");
    return needed;
}

NameSet namesIn(std::string_view code)
{
    NameSet names;
    for (const std::string_view line : split(code, '\n')) {
        constexpr std::string_view commentMarks[] = {"# ", "//", "/**", R"(""")"};
        if (std::ranges::any_of(commentMarks, [&](auto mark) { return trimmed(line).starts_with(mark); })) {
            continue;
        }
        for (auto start = line.begin(); (start = std::find_if(start, line.end(), isWordCharacter)) != line.end();) {
            const std::string_view before(line.begin(), start);
            const auto end = std::find_if_not(start, line.end(), isWordCharacter);
            if (!before.ends_with('.') || before.ends_with("...")) {
                names.emplace(start, end);
            }
            start = end;
        }
    }
    return names;
}

} // namespace covey
