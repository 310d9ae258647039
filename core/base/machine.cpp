#include "core/base/machine.h"

#include "core/base/text.h"

#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>

namespace covey {
namespace {

/// x86 has a name for it, and ARM a number.
std::string processorModel()
{
    std::ifstream facts("/proc/cpuinfo");
    for (std::string line; std::getline(facts, line);) {
        if (line.starts_with("model name") || line.starts_with("CPU part")) {
            return toValidUtf8(trimmed(std::string_view(line).substr(line.find(':') + 1))) + ", ";
        }
    }
    return {};
}

} // namespace

const Machine& thisMachine()
{
    static const Machine machine = [] {
        utsname system{};
        uname(&system);
        return Machine{toValidUtf8(system.nodename),
                       processorModel() + std::to_string(sysconf(_SC_NPROCESSORS_ONLN)) + " CPUs, " + system.machine};
    }();
    return machine;
}

} // namespace covey
