#include "app/header_reader/common/call_graph.h"

#include "core/base/run_program.h"

#include <dlfcn.h>
#include <re2/re2.h>

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

constexpr std::uintmax_t largestLibraryRead = std::uintmax_t{32} << 20;

/// Empty without objdump.
std::string disassemblyOf(const std::string& file)
{
    const Launch objdump{.arguments = {"objdump", "--disassemble", "--no-show-raw-insn", "--dwarf=frames",
                                       "--dwarf=no-follow-links", file},
                         .environment = {{"LC_ALL", "C"}}};
    return runProgram(objdump).value_or(ProgramResult()).output;
}

} // namespace

bool isInRuntime(const void* code)
{
    static const RE2 runtime(
        R"((.*/)?(lib(c|m|stdc\+\+|c\+\+|c\+\+abi|gcc_s|[a-z]+san)\.so|libclang_rt|ld-|linux-vdso)[^/]*)");
    Dl_info found{};
    return dladdr(code, &found) == 0 || RE2::FullMatch(found.dli_fname, runtime);
}

CallGraph::Function* CallGraph::functionAt(std::uintptr_t address)
{
    const auto after = m_functions.upper_bound(address);
    return after != m_functions.begin() && address < std::prev(after)->second.end ? &std::prev(after)->second : nullptr;
}

bool CallGraph::readFileAt(std::uintptr_t address)
{
    Dl_info found{};
    if (dladdr(reinterpret_cast<void*>(address), &found) == 0) {
        return true;
    }
    const auto [file, isNew] = m_files.try_emplace(found.dli_fname, false);
    if (std::error_code ignored; isNew && std::filesystem::file_size(file->first, ignored) <= largestLibraryRead) {
        const std::size_t before = m_functions.size();
        readListing(disassemblyOf(file->first), reinterpret_cast<std::uintptr_t>(found.dli_fbase));
        file->second = m_functions.size() > before;
    }
    return file->second;
}

void CallGraph::addCall(Function& caller, const std::string& name)
{
    const auto [known, isNew] = m_symbols.try_emplace(name, 0);
    if (const void* callee = isNew ? dlsym(m_library, name.c_str()) : nullptr;
        callee != nullptr && !isInRuntime(callee)) {
        known->second = reinterpret_cast<std::uintptr_t>(callee);
    }
    if (known->second != 0) {
        caller.imports.insert(known->second);
    } else {
        caller.runtimeCalls.insert(name);
    }
}

void CallGraph::addCallThrough(Function& caller, const void* pointer)
{
    if (Dl_info found{}; !isInRuntime(pointer)) {
        caller.imports.insert(reinterpret_cast<std::uintptr_t>(pointer));
    } else if (dladdr(pointer, &found) != 0 && found.dli_sname != nullptr) {
        caller.runtimeCalls.insert(found.dli_sname);
    }
}

/// The unwinding tables come first. They give the bounds of functions that stripping has left without a name.
void CallGraph::readListing(std::string_view listing, std::uintptr_t base)
{
    static const RE2 frame(R"(.* FDE .* pc=([0-9a-f]+)\.\.[0-9a-f]+)");
    static const RE2 label(R"(([0-9a-f]+) <.*>:)");
    static const RE2 reference(R"(([0-9a-f]+) <([^>@+]+)(@[^>+]*)?(\+0x[0-9a-f]+)?>$)");
    std::set<std::uintptr_t> starts;
    Function* function = nullptr;
    for (std::size_t from = 0, to = 0; (to = listing.find('\n', from)) != std::string_view::npos; from = to + 1) {
        const std::string_view line = listing.substr(from, to - from);
        const re2::StringPiece piece(line.data(), line.size());
        std::uintptr_t address = 0;
        if (line.find(":\t") == std::string_view::npos) {
            if (RE2::FullMatch(piece, frame, RE2::Hex(&address)) || RE2::FullMatch(piece, label, RE2::Hex(&address))) {
                starts.insert(base + address);
            }
            continue;
        }
        address = base + std::strtoull(std::string(line.substr(0, line.find(':'))).c_str(), nullptr, 16);
        function = function == nullptr || starts.contains(address) ? &m_functions[address] : function;
        function->end = address + 1;
        std::string name;
        std::string version;
        std::string offset;
        if (line.ends_with("\tsyscall") || line.find("\tsvc\t") != std::string_view::npos) {
            function->runtimeCalls.insert("syscall");
        } else if (line.ends_with('>')
                   && RE2::PartialMatch(piece, reference, RE2::Hex(&address), &name, &version, &offset)) {
            // A name with a version or "@plt" is the loader's to find.
            if (offset.empty() && !version.empty()) {
                addCall(*function, name);
            } else if (line.find(" *0x") != std::string_view::npos) {
                addCallThrough(*function, *reinterpret_cast<const void* const*>(base + address));
            } else {
                function->callees.insert(base + address);
            }
        }
    }
}

RuntimeCalls CallGraph::callsOf(const void* function)
{
    RuntimeCalls calls;
    std::set<const Function*> seen;
    std::vector<std::uintptr_t> waiting;
    const auto enter = [&](std::uintptr_t address) {
        calls.isPartial |= functionAt(address) == nullptr && !readFileAt(address);
        waiting.push_back(address);
    };
    for (enter(reinterpret_cast<std::uintptr_t>(function)); !waiting.empty();) {
        const std::uintptr_t address = waiting.back();
        waiting.pop_back();
        if (const Function* found = functionAt(address); found != nullptr && seen.insert(found).second) {
            if (seen.size() == 1) {
                calls.direct = found->runtimeCalls;
            }
            calls.all.insert(found->runtimeCalls.begin(), found->runtimeCalls.end());
            waiting.insert(waiting.end(), found->callees.begin(), found->callees.end());
            std::ranges::for_each(found->imports, enter);
        }
    }
    return calls;
}

} // namespace covey
