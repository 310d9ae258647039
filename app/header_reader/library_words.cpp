#include "app/header_reader/library_words.h"

#include "core/base/files.h"
#include "core/base/run_program.h"
#include "core/base/text.h"

#include <dlfcn.h>
#include <link.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace covey {
namespace {

constexpr std::size_t mostLiterals = 64;

/// A format could make the target read arguments that it was not given, and a path leads out of the scratch folder.
std::set<std::string> literalsInLibrary(const std::string& file)
{
    static const RE2 literal(R"( *\[ *[0-9a-f]+\]  ([^%/^[:^print:]]{2,24}))");
    const Launch readelf{.arguments = {"readelf", "--string-dump=.rodata", file}, .environment = {{"LC_ALL", "C"}}};
    const std::string listing = runProgram(readelf).value_or(ProgramResult()).output;
    std::set<std::string> found;
    for (const std::string_view line : split(listing, '\n')) {
        if (std::string text; RE2::FullMatch(std::string(line), literal, &text)) {
            found.insert(text);
        }
    }
    return found;
}

/// A sanitized library is full of the sanitizer's own texts, and has lost those that are single characters.
std::set<std::string> literalsInSources(const std::vector<std::string>& files)
{
    static const RE2 token(R"re((?s)//[^\n]*|/\*.*?\*/|#\s*include[^\n]*|"((?:\\.|[^"\\\n])*)"|'(\\.|[^'\\\n])')re");
    static const RE2 plain(R"([^%/\\[:^print:]]{1,24})");
    std::set<std::string> found;
    for (const std::string& file : files) {
        const std::string source = readFile(file).value_or("");
        re2::StringPiece rest(source);
        for (std::string text, character; RE2::FindAndConsume(&rest, token, &text, &character);) {
            if (RE2::FullMatch(text + character, plain)) {
                found.insert(text + character);
            }
        }
    }
    return found;
}

std::vector<std::string> likeliestOf(const std::set<std::string>& found)
{
    static const RE2 wordlike(R"(.*[A-Za-z]{2}.*)");
    std::vector<std::string> literals(found.begin(), found.end());
    // Tables of numbers look like short texts, and messages have spaces.
    std::ranges::stable_sort(literals, {}, [](const std::string& text) {
        return std::tuple(text.size() < 3 || !RE2::FullMatch(text, wordlike), text.find(' ') != std::string::npos,
                          text.size());
    });
    literals.resize(std::min(literals.size(), mostLiterals));
    return literals;
}

} // namespace

std::string fileOfLibrary(void* library)
{
    link_map* loaded = nullptr;
    return library != nullptr && dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&loaded)) == 0 ? loaded->l_name
                                                                                                    : "";
}

std::vector<std::string> wordsOf(void* library, const std::vector<std::string>& sources)
{
    std::vector<std::string> words = {"a",
                                      "Z",
                                      "0",
                                      "19",
                                      "-2.5e3",
                                      " ",
                                      "\n",
                                      ",",
                                      ":",
                                      ";",
                                      "=",
                                      ".",
                                      "\"",
                                      "'",
                                      "\\",
                                      "[",
                                      "]",
                                      "{",
                                      "}",
                                      "(",
                                      ")",
                                      "<",
                                      ">",
                                      "\"a\"",
                                      R"("\n\u00e9\ud83d\ude00")",
                                      "[1,[],true]",
                                      R"({"a":null,"b":{}})",
                                      "<a b='c'>",
                                      "</a>",
                                      "/*a*/",
                                      "//a\n",
                                      "\xEF\xBB\xBF",
                                      "abcdefghijklmnopqrstuvwxyz0123456789"};
    std::set<std::string> literals = literalsInSources(sources);
    if (const std::string file = fileOfLibrary(library); !file.empty() && sources.empty()) {
        literals = literalsInLibrary(file);
    }
    std::ranges::copy_if(likeliestOf(literals), std::back_inserter(words),
                         [&](const std::string& text) { return std::ranges::count(words, text) == 0; });
    return words;
}

} // namespace covey
