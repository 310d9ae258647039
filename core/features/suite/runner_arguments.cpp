#include "core/features/suite/runner_arguments.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace covey {
namespace {

/// Linux takes 128 KiB in one argument, and `xargs` starts its command again after as many in all.
constexpr std::size_t longestArguments = 125'000;
/// CTest compiles a pattern to less than 64 KiB. If it cannot, it runs no test and exits with 0.
constexpr std::size_t longestCompiledPattern = 65'000;

bool isBlank(char character)
{
    return static_cast<unsigned char>(character) <= ' ';
}

bool isAmong(char character, std::string_view characters)
{
    return characters.find(character) != std::string_view::npos;
}

Result<std::string> ifTheyFit(std::string arguments, std::size_t tests, bool compiles = true)
{
    if (!compiles || arguments.size() > longestArguments) {
        return fail(message("the names of %n test(s) are more than their runner takes at once; run them with a suite "
                            "agent and --run, or lower the budget",
                            tests));
    }
    return arguments;
}

/// A pattern for CTest, and the bytes that it compiles to.
struct CtestPattern {
    static constexpr std::size_t nodeBytes = 3;

    std::string text;
    std::size_t compiledBytes = 0;
    bool endsInLetters = false;

    void addNode(std::string_view written, std::size_t operandBytes)
    {
        text += written;
        compiledBytes += nodeBytes + operandBytes;
        endsInLetters = false;
    }

    void add(char character)
    {
        if (isBlank(character)) {
            addNode("[^!-~]", '~' - '!' + 2);
        } else if (isAmong(character, R"(\^'"`)")) {
            addNode(".", 0);
        } else if (isAmong(character, "$.[]|()*+?")) {
            addNode(std::string{'[', character, ']'}, 2);
        } else {
            text += character;
            compiledBytes += std::exchange(endsInLetters, true) ? 1 : nodeBytes + 2;
        }
    }
};

} // namespace

Result<std::string> ctestArguments(std::span<const std::string> tests)
{
    CtestPattern pattern;
    for (const std::string& test : tests) {
        pattern.addNode(pattern.text.empty() ? "" : "|", 0);
        std::ranges::for_each(test, [&](char character) { pattern.add(character); });
    }
    return ifTheyFit(tests.empty() ? "-R ^$" : "-R ^(" + pattern.text + ")$", tests.size(),
                     pattern.compiledBytes <= longestCompiledPattern);
}

Result<std::string> gtestArguments(std::span<const std::string> tests)
{
    // An import puts this before the name of a test that another program has too.
    static const QRegularExpression file(R"(^[^:]+\.[ch]\w*::)");
    std::vector<std::string> patterns;
    for (const std::string& test : tests) {
        std::string& pattern = patterns.emplace_back(QString::fromStdString(test).remove(file).toStdString());
        // A filter has no way to quote its own signs, but `?` matches them.
        std::ranges::replace_if(pattern, [](char sign) { return isBlank(sign) || isAmong(sign, R"(:-*\'"`)"); }, '?');
    }
    return ifTheyFit("--gtest_filter=" + (tests.empty() ? "-*" : join(patterns, ":")), tests.size());
}

Result<std::string> pytestArguments(std::span<const std::string> tests)
{
    std::vector<std::string> lines(tests.begin(), tests.end());
    for (std::string& line : lines) {
        std::ranges::replace_if(line, isBlank, ' ');
        // Neither an option nor a file of options.
        line.insert(0, line.starts_with('-') || line.starts_with('@') ? "./" : "");
    }
    return ifTheyFit(tests.empty() ? "--collect-only" : join(lines, "\n"), tests.size());
}

} // namespace covey
