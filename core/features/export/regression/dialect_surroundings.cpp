// What a test needs around its steps: comments, paths, secrets and time.
#include "core/base/text.h"
#include "core/features/export/regression/dialect.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace covey {

std::string variableOf(const SecretLiteral& secret)
{
    return secret.setting == "env" ? secret.name : upperCased(identifierFrom(secret.name));
}

std::vector<std::pair<std::string, std::string>> secretVariablesOf(const Agent& agent)
{
    std::vector<std::pair<std::string, std::string>> variables;
    for (const SecretLiteral& secret : secretLiteralsOf(agent.target.settings)) {
        const Json* setting = agent.target.settings.find(secret.setting);
        variables.emplace_back(variableOf(secret), setting->isString() ? setting->string : secret.value);
    }
    return variables;
}

std::string pathFromTest(const Agent& agent, const std::string& path, const std::string& testPath)
{
    std::error_code ignored;
    const auto whole = std::filesystem::weakly_canonical(agent.source.folder, ignored) / path;
    const auto home
        = std::filesystem::weakly_canonical(std::filesystem::absolute(testPath, ignored), ignored).parent_path();
    return path.starts_with('/') ? path : whole.lexically_normal().lexically_relative(home).string();
}

bool Dialect::isEasyToFind(const SecretLiteral& secret) const
{
    const std::string_view text = m_subject.agent.source.text;
    const std::size_t name = text.find('"' + secret.name + '"');
    return name != std::string_view::npos && text.find('"', name + secret.name.size() + 2) == secret.span.offset
        && text.substr(secret.span.offset, secret.span.length) == '"' + secret.value + '"';
}

std::string Dialect::comment(std::string_view text, std::size_t mostCharacters) const
{
    std::string shown = toValidUtf8(text);
    for (const SecretLiteral& secret : m_secrets) {
        shown = replaceAll(shown, secret.value, maskOf(secret.name));
    }
    std::u32string line = toCodePoints(elide(shown, mostCharacters));
    std::ranges::replace_if(
        line, [](char32_t point) { return point < 0x20 || point == 0x2028 || point == 0x2029; }, U' ');
    // In C++ a backslash at the end would take the next line in.
    line.erase(line.find_last_not_of(U"\\ ") + 1);
    return m_commentMark + " " + toUtf8(line);
}

std::string Dialect::heading() const
{
    // The first lines of a Python file could otherwise be taken to declare its encoding.
    std::string text = comment("A regression test, exported by Covey.") + "\n" + m_commentMark + "\n"
        + comment("Agent: " + m_subject.agent.name) + "\n";
    if (const std::optional<Failure>& failure = m_subject.failure) {
        text += comment("Found: " + std::string(failureKindName(failure->kind)) + ", " + failure->message) + "\n";
    }
    for (const SecretLiteral& secret : m_secrets) {
        if (secret.setting != "start") {
            text += comment("Secret: " + variableOf(secret) + ", from the environment") + "\n";
        }
    }
    return text;
}

std::string Dialect::runtimeHeading() const
{
    return comment("These give the steps the meaning that they have in the agent's language, CEL.") + "\n";
}

std::string Dialect::setting(std::string_view key, const std::string& otherwise) const
{
    const Json* found = settings().find(key);
    return found != nullptr ? found->string : otherwise;
}

std::span<const Json> Dialect::environment() const
{
    const Json* variables = settings().find("env");
    return variables != nullptr ? variables->children : std::span<const Json>();
}

std::string Dialect::fromTest(const std::string& path) const
{
    return pathFromTest(m_subject.agent, path, m_subject.path);
}

std::string Dialect::agentFileName() const
{
    return std::filesystem::path(m_subject.agent.source.file).filename();
}

bool Dialect::needsIsolation() const
{
    return m_subject.failure
        && (m_subject.failure->kind == FailureKind::Crash || m_subject.failure->kind == FailureKind::Hang);
}

int secondsForSteps(const TestSubject& subject)
{
    // A replay's own time is known only for `act`, and a test is slower than a worker.
    double seconds = subject.agent.target.timeoutSeconds + 4;
    for (const StepDetail& detail : subject.details) {
        seconds += detail.passed ? 10 * detail.nanoseconds / 1e9 : 0;
        for (const CallDetail& call : detail.calls) {
            seconds += 0.002
                + (call.operation == Operation::Sleep && call.arguments[0].isNumber()
                       ? call.arguments[0].toDouble() / 1000
                       : 0);
        }
    }
    return static_cast<int>(std::ceil(std::min(seconds, 1e6)));
}

} // namespace covey
