#include "core/runtime/workers/instruments.h"

#include "core/base/files.h"

#include <array>
#include <sstream>

namespace covey {

void findInstruments(pid_t process, std::set<std::string>& found)
{
    // Histories hold these names.
    static constexpr std::array<std::pair<const char*, const char*>, 9> marks{{
        {"/libasan.", "AddressSanitizer"},
        {"/libclang_rt.asan", "AddressSanitizer"},
        // Its shadow memory on x86-64, which shows even if it is linked statically.
        {"\n7fff8000-", "AddressSanitizer"},
        {"/libubsan.", "UBSan"},
        {"/libclang_rt.ubsan", "UBSan"},
        {"/libtsan.", "ThreadSanitizer"},
        {"/libclang_rt.tsan", "ThreadSanitizer"},
        {"/liblsan.", "LeakSanitizer"},
        {"/vgpreload_", "Valgrind"},
    }};
    const std::string number = std::to_string(process);
    const auto facts = [&](const std::string& name) { return readFile("/proc/" + number + "/" + name).value_or(""); };
    const std::string maps = "\n" + facts("maps");
    for (const auto& [mark, instrument] : marks) {
        if (maps.find(mark) != std::string::npos) {
            found.insert(instrument);
        }
    }
    if (const std::string status = facts("status");
        status.find("TracerPid:") != std::string::npos && status.find("TracerPid:\t0\n") == std::string::npos) {
        found.insert("a debugger");
    }
    std::istringstream children(facts("task/" + number + "/children"));
    for (pid_t child = 0; children >> child;) {
        findInstruments(child, found);
    }
}

} // namespace covey
