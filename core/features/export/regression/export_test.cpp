#include "core/features/export/regression/export_test.h"

#include "core/features/export/regression/dialects.h"
#include "core/features/export/regression/translator.h"
#include "core/runtime/drivers/plugins.h"

#include <algorithm>
#include <cassert>
#include <map>

namespace covey {

namespace {

struct TestFormat {
    const char* name;
    /// What stands before and after the agent's name in a test's file name.
    const char* filePrefix;
    const char* fileSuffix;
    std::unique_ptr<Dialect> (*makeDialect)(const TestSubject& subject, Script& script);
};

constexpr TestFormat knownFormats[] = {{"pytest", "test_", ".py", makePytestDialect},
                                       {"node-test", "", ".test.mjs", makeNodeDialect},
                                       {"catch2", "", "_test.cpp", makeCatch2Dialect},
                                       {"shell", "", "_test.sh", makeShellDialect}};

const TestFormat& formatNamed(std::string_view name)
{
    const TestFormat* found = std::ranges::find(knownFormats, name, &TestFormat::name);
    assert(found != std::end(knownFormats));
    return *found;
}

} // namespace

std::vector<std::string> testFormats()
{
    std::vector<std::string> names;
    std::ranges::transform(knownFormats, std::back_inserter(names), &TestFormat::name);
    return names;
}

Result<std::string> chooseTestFormat(const Agent& agent, const std::string& wanted)
{
    using enum Capabilities::Export;
    // The best comes first.
    static const std::map<Capabilities::Export, std::vector<std::string>> formatsByTarget{{Python, {"pytest"}},
                                                                                          {Node, {"node-test"}},
                                                                                          {Native, {"catch2"}},
                                                                                          {Http, {"pytest"}},
                                                                                          {Shell, {"shell", "pytest"}}};
    const std::string& driver = agent.target.driver;
    const auto found = formatsByTarget.find(capabilitiesOf(driver).exportAs);
    if (found == formatsByTarget.end()) {
        return fail(message("tests can be exported for the python, node, native, shell and http drivers; keep this "
                            "trace, and run it with covey replay"));
    }
    const std::vector<std::string>& formats = found->second;
    if (!wanted.empty() && std::ranges::count(formats, wanted) == 0) {
        return fail(message("a trace of the %1 driver is exported as %2, not as %3", driver, formats[0], wanted));
    }
    return wanted.empty() ? formats[0] : wanted;
}

std::string testFileName(const Agent& agent, std::string_view format)
{
    return formatNamed(format).filePrefix + identifierFrom(agent.name) + formatNamed(format).fileSuffix;
}

Result<std::string> exportTest(const TestSubject& subject, std::string_view format)
{
    if (subject.failure
        && (subject.failure->kind == FailureKind::Commitment || subject.failure->kind > FailureKind::Hang)) {
        return fail(message("a failure of the kind '%1' is not one of a call or an assertion, so it cannot be "
                            "exported; run the trace with covey replay",
                            failureKindName(subject.failure->kind)));
    }
    Script script;
    const std::unique_ptr<Dialect> dialect = formatNamed(format).makeDialect(subject, script);
    try {
        Translator(subject, *dialect, script).translate();
    } catch (const Untranslatable& error) {
        return fail(format == "shell"
                        ? message("the trace cannot be written for the shell: %1; try --as pytest", error.why)
                        : message("the trace cannot be written as %1: %2", format, error.why));
    }
    return dialect->file();
}

} // namespace covey
