#include "core/features/draft/suite_source.h"

#include "core/base/files.h"
#include "core/model/value/json_values.h"

#include <filesystem>

namespace covey {
namespace {

namespace fs = std::filesystem;

/// A project's own folder stands for its build, which may be one of several presets. Empty if it has none.
fs::path ctestFolderOf(const fs::path& folder)
{
    std::error_code error;
    std::set<fs::path> presets;
    for (fs::directory_iterator entry(folder / "build", error), end; !error && entry != end; entry.increment(error)) {
        presets.insert(entry->path());
    }
    std::vector<fs::path> candidates{folder, folder / "build"};
    candidates.insert(candidates.end(), presets.begin(), presets.end());
    const auto found = std::ranges::find_if(
        candidates, [&](const fs::path& one) { return exists(one / "CTestTestfile.cmake", error); });
    return found != candidates.end() ? *found : fs::path();
}

bool holdsPythonTests(const fs::path& folder)
{
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (name.starts_with('.') || isOneOf(name, {"node_modules", "site-packages"})) {
            entry.disable_recursion_pending();
        } else if ((name.starts_with("test_") && name.ends_with(".py")) || name.ends_with("_test.py")) {
            return true;
        }
    }
    return false;
}

/// Empty if it is neither's.
std::string frameworkOfProgram(const fs::path& program)
{
    const std::string image = readFile(program).value_or("");
    const auto holds
        = [&](std::string_view mark) { return image.starts_with("\177ELF") && image.find(mark) != std::string::npos; };
    // As the names of their classes are mangled, which stripping leaves.
    if (holds("N7testing8internal")) {
        return "gtest";
    }
    return holds("N5Catch") ? "catch2" : "";
}

} // namespace

Result<Discovery> discoverSuite(const DiscoveryRequest& request)
{
    const std::string given = request.input("suite");
    fs::path path = request.absolute(given);
    std::error_code ignored;
    if (!exists(path, ignored)) {
        return fail(message("there is no file or folder '%1'", given));
    }
    std::string framework;
    if (!is_directory(path, ignored)) {
        framework = path.extension() == ".py" ? "pytest" : frameworkOfProgram(path);
    } else if (const fs::path build = ctestFolderOf(path); !build.empty()) {
        framework = "ctest";
        path = build;
    } else if (holdsPythonTests(path)) {
        framework = "pytest";
    }
    if (framework.empty()) {
        return fail(message(
            "'%1' is no build folder with CTest tests, no program of GoogleTest or Catch2, and has no files for pytest",
            given));
    }
    Value target = Value::record({{"driver", jsonText("suite")},
                                  {"framework", jsonText(framework)},
                                  {"path", jsonText(request.fromAgent(path))}});
    if (const std::string interpreter = request.input("interpreter"); !interpreter.empty()) {
        setJsonField(
            target, "interpreter",
            jsonText(interpreter.find('/') != std::string::npos ? request.fromAgent(interpreter) : interpreter));
    }
    return Discovery{.agent
                     = Value::record({{"name", jsonText(framework)}, {"target", target}, {"commands", Value::list()}}),
                     .counts = Value::record({{"framework", jsonText(framework)}})};
}

} // namespace covey
