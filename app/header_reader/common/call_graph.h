#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace covey {

/// What a function calls in the C and C++ runtimes, by name.
struct RuntimeCalls {
    std::set<std::string> direct;
    /// With those of all the functions that it calls, or takes the address of.
    std::set<std::string> all;
    /// Some of that code could not be read.
    bool isPartial = false;
};

/// Whether code of this process is the C or C++ runtime's, or a sanitizer's.
bool isInRuntime(const void* code);

/// Who calls whom in a loaded library and those that it uses, as `objdump` shows it. A call through a pointer that is
/// computed is not seen.
class CallGraph {
public:
    explicit CallGraph(void* library)
        : m_library(library)
    {
    }

    RuntimeCalls callsOf(const void* function);

private:
    struct Function {
        std::uintptr_t end = 0;
        std::set<std::uintptr_t> callees;
        /// Those that may be in another file.
        std::set<std::uintptr_t> imports;
        std::set<std::string> runtimeCalls;
    };

    /// Null if no function that was read holds the address.
    Function* functionAt(std::uintptr_t address);
    /// Reads the file that holds the address, once. False if it cannot be read.
    bool readFileAt(std::uintptr_t address);
    void readListing(std::string_view listing, std::uintptr_t base);
    void addCall(Function& caller, const std::string& name);
    /// For a call through a variable, by what that holds now.
    void addCallThrough(Function& caller, const void* pointer);

    void* m_library;
    /// By their addresses in this process.
    std::map<std::uintptr_t, Function> m_functions;
    std::map<std::string, bool> m_files;
    /// 0 for those of the runtime.
    std::map<std::string, std::uintptr_t> m_symbols;
};

} // namespace covey
