#include "core/features/export/regression/runtime.h"

#include "core/base/text.h"

#include <algorithm>
#include <sstream>

namespace covey {

TestRuntime::TestRuntime(std::string_view source, std::string_view commentMark)
{
    const std::string header = std::string(commentMark) + ": ";
    std::istringstream lines{std::string(source)};
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(header)) {
            m_definitions.back().second += line + "\n";
            continue;
        }
        std::istringstream words(line.substr(header.size()));
        std::string& name = m_definitions.emplace_back().first;
        words >> name;
        for (std::string operation; words >> operation;) {
            m_functions[operation] = name;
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
    std::istringstream lines{std::string(code)};
    for (std::string line; std::getline(lines, line);) {
        constexpr std::string_view commentMarks[] = {"# ", "//", "/**", R"(""")"};
        if (std::ranges::any_of(commentMarks, [&](auto mark) { return trimmed(line).starts_with(mark); })) {
            continue;
        }
        const auto isInWord = [](unsigned char byte) { return byte == '_' || (byte < 128 && std::isalnum(byte) != 0); };
        for (auto start = line.begin(); (start = std::find_if(start, line.end(), isInWord)) != line.end();) {
            const std::string_view before(line.begin(), start);
            const auto end = std::find_if_not(start, line.end(), isInWord);
            if (!before.ends_with('.') || before.ends_with("...")) {
                names.emplace(start, end);
            }
            start = end;
        }
    }
    return names;
}

} // namespace covey
