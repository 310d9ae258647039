#include "core/runtime/inputs/module_graph.h"

#include "core/base/files.h"
#include "core/runtime/inputs/outlines.h"

#include <algorithm>
#include <array>
#include <filesystem>

namespace covey {
namespace {

constexpr auto openEndedWords = std::to_array<std::string_view>(
    {"importlib", "__import__", "pkgutil", "runpy", "modules", "__subclasses__", "pickle", "exec", "eval", "glob",
     "rglob", "walk", "listdir", "scandir", "iterdir"});

std::set<std::string_view> identifiersIn(std::string_view text)
{
    const auto isLetter = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80; };
    std::set<std::string_view> words;
    for (const char* at = text.begin(); (at = std::find_if(at, text.end(), isLetter)) != text.end();) {
        const char* end = std::find_if_not(at, text.end(), isLetter);
        words.emplace(at, end);
        at = end;
    }
    return words;
}

} // namespace

ModuleGraph::ModuleGraph(std::vector<std::string> files, const std::set<std::string>& loaded,
                         const std::set<std::string>& testFiles)
    : m_files(std::move(files))
    , m_named(m_files.size())
    , m_isOpenEnded(m_files.size())
    , m_shared(m_files.size())
{
    std::multimap<std::string, std::size_t, std::less<>> byName;
    for (std::size_t place = 0; place < m_files.size(); ++place) {
        const std::filesystem::path path = m_files[place];
        byName.emplace(path.stem() == "__init__" ? path.parent_path().filename() : path.stem(), place);
        m_places.emplace(path, place);
    }
    std::vector<bool> isNamed(m_files.size());
    std::vector<bool> acts(m_files.size());
    for (std::size_t place = 0; place < m_files.size(); ++place) {
        const std::string text = readFile(m_files[place]).value_or("");
        acts[place] = !outlineOfPython(text);
        for (const std::string_view word : identifiersIn(text)) {
            m_isOpenEnded[place] = m_isOpenEnded[place] || std::ranges::count(openEndedWords, word) > 0;
            for (auto [named, end] = byName.equal_range(word); named != end; ++named) {
                m_named[place].push_back(named->second);
                isNamed[named->second] = isNamed[named->second] || named->second != place;
            }
        }
        // A module is imported through its packages.
        for (auto folder = std::filesystem::path(m_files[place]).parent_path(); folder.has_relative_path();
             folder = folder.parent_path()) {
            if (const auto package = m_places.find(folder / "__init__.py"); package != m_places.end()) {
                m_named[place].push_back(package->second);
            }
        }
    }
    for (std::size_t place = 0; place < m_files.size(); ++place) {
        const std::string& file = m_files[place];
        const bool isPlugin = file.ends_with("/conftest.py") || (!isNamed[place] && !testFiles.contains(file));
        if (loaded.contains(file) && (acts[place] || isPlugin)) {
            spread(place, m_shared);
        }
    }
}

std::vector<std::string> ModuleGraph::reachedFrom(const std::vector<std::string>& starts) const
{
    std::vector<bool> reached = m_shared;
    for (const std::string& start : starts) {
        if (const auto place = m_places.find(start); place != m_places.end()) {
            spread(place->second, reached);
        }
    }
    std::vector<std::string> files;
    for (std::size_t place = 0; place < m_files.size(); ++place) {
        if (reached[place]) {
            files.push_back(m_files[place]);
        }
    }
    return files;
}

void ModuleGraph::spread(std::size_t from, std::vector<bool>& reached) const
{
    for (std::vector waiting{from}; !waiting.empty();) {
        const std::size_t place = waiting.back();
        waiting.pop_back();
        if (m_isOpenEnded[place]) {
            return reached.assign(reached.size(), true);
        }
        if (!reached[place]) {
            reached[place] = true;
            waiting.insert(waiting.end(), m_named[place].begin(), m_named[place].end());
        }
    }
}

} // namespace covey
