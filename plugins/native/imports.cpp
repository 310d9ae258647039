#include "plugins/native/imports.h"

#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cassert>
#include <span>
#include <utility>

namespace covey {

const link_map& linkMapOf(void* library)
{
    link_map* loaded = nullptr;
    dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&loaded));
    assert(loaded != nullptr);
    return *loaded;
}

FunctionsByName redirectImports(const link_map& library, const FunctionsByName& replacements)
{
    std::map<ElfW(Sxword), ElfW(Addr)> dynamic;
    for (const ElfW(Dyn)* entry = library.l_ld; entry->d_tag != DT_NULL; ++entry) {
        dynamic[entry->d_tag] = entry->d_un.d_ptr;
    }
    const auto* table = reinterpret_cast<const ElfW(Sym)*>(dynamic[DT_SYMTAB]);
    const auto* names = reinterpret_cast<const char*>(dynamic[DT_STRTAB]);
    const std::uintptr_t page = sysconf(_SC_PAGESIZE);
    FunctionsByName replaced;
    for (const auto& [start, size] : {std::pair(DT_JMPREL, DT_PLTRELSZ), std::pair(DT_RELA, DT_RELASZ)}) {
        for (const ElfW(Rela) & relocation :
             std::span(reinterpret_cast<const ElfW(Rela)*>(dynamic[start]), dynamic[size] / sizeof(ElfW(Rela)))) {
            const ElfW(Sym)& symbol = table[ELF64_R_SYM(relocation.r_info)];
            const auto replacement = replacements.find(names + symbol.st_name);
            const std::uintptr_t slot = library.l_addr + relocation.r_offset;
            if (replacement != replacements.end() && symbol.st_shndx == SHN_UNDEF
                && mprotect(reinterpret_cast<void*>(slot / page * page), page, PROT_READ | PROT_WRITE) == 0) {
                replaced.emplace(replacement->first,
                                 std::exchange(*reinterpret_cast<void**>(slot), replacement->second));
            }
        }
    }
    return replaced;
}

} // namespace covey
