#include "core/runtime/drivers/confine.h"

#include "core/base/text.h"

#include <filesystem>
#include <sstream>

namespace covey {
namespace {

std::string variableFor(const Launch& launch, const char* name)
{
    std::string value = environmentVariable(name);
    for (const auto& [key, text] : launch.environment) {
        value = key == name ? text : value;
    }
    return value;
}

/// Their relative folders would otherwise start in the scratch folder.
void makeSearchPathsAbsolute(Launch& launch, const std::filesystem::path& origin)
{
    for (const char* name : {"PATH", "LD_LIBRARY_PATH", "PYTHONPATH", "NODE_PATH"}) {
        std::vector<std::string> folders;
        std::istringstream list(variableFor(launch, name));
        for (std::string folder; std::getline(list, folder, ':');) {
            folders.push_back(folder.starts_with('$') ? folder : (origin / folder).string());
        }
        if (!folders.empty()) {
            launch.environment.emplace_back(name, join(folders, ":"));
        }
    }
}

} // namespace

Result<Launch> confine(Launch launch, const std::string& folder, const std::string& origin)
{
    const std::string scratch = folder + "/scratch";
    const std::string home = scratch + "/home";
    std::error_code error;
    // What an earlier worker left would make a replay differ.
    std::filesystem::remove_all(scratch, error);
    for (const char* name : {"/work", "/home", "/run"}) {
        if (std::filesystem::create_directories(scratch + name, error); error) {
            return fail(message("cannot make the temporary folder '%1': %2", scratch, error.message()));
        }
    }
    std::filesystem::permissions(scratch + "/run", std::filesystem::perms::owner_all, error);
    if (launch.directory.empty()) {
        makeSearchPathsAbsolute(launch, origin);
        launch.directory = scratch + "/work";
    }
    const std::string usersHome = environmentVariable("HOME");
    const auto unlessSet = [&](const char* name, const std::string& value) {
        return std::pair<std::string, std::string>(name,
                                                   std::getenv(name) != nullptr ? environmentVariable(name) : value);
    };
    // The target's own `env` comes later, and so wins.
    launch.environment.insert(launch.environment.begin(),
                              {{"PWD", launch.directory},
                               {"HOME", home},
                               {"TMPDIR", folder},
                               {"XDG_CONFIG_HOME", home + "/.config"},
                               {"XDG_CACHE_HOME", home + "/.cache"},
                               {"XDG_DATA_HOME", home + "/.local/share"},
                               {"XDG_STATE_HOME", home + "/.local/state"},
                               {"XDG_RUNTIME_DIR", scratch + "/run"},
                               {"GCOV_PREFIX", scratch + "/gcov"},
                               unlessSet("PYTHONUSERBASE", usersHome + "/.local"),
                               unlessSet("PYENV_DIR", origin)});
    launch.writableFolder = folder;
    return launch;
}

} // namespace covey
