#include "app/header_reader/common/system_effects.h"

#include "app/header_reader/common/cursors.h"
#include "app/header_reader/common/names.h"

#include <dlfcn.h>
#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

/// Making and writing files is not among these, since a draft's confinement holds that in.
const RE2& actingCalls()
{
    static const RE2 acting(
        "_*(unlink(at)?|remove|rmdir|rename(at2?)?|truncate|[fl]?ch(mod|own)(at)?|[fl]?utime(s|sat|ns|nsat)?"
        "|[fl]?(set|remove)xattr|mknod(at)?|f?chdir|chroot|pivot_root|u?mount2?|swapo(n|ff)|sync|reboot|acct|klogctl"
        "|(init|finit|delete)_module|set(host|domain)name|sethostid|settimeofday|clock_(set|adj)time|adjtimex?"
        "|kill(pg)?|tgkill|sigqueue|pidfd_send_signal|ptrace|process_vm_writev|setpriority|prlimit|sched_set.*"
        "|set(e|re|res|fs)?[ug]id|setgroups|setns|unshare|(gcov_|v)?fork|forkpty|clone|daemon|f?exec[lv].*|system|popen"
        "|posix_spawnp?|wordexp|connect|bind|sendto|sendm?msg|getaddrinfo|gethostbyname.*|(shm|sem|mq)_(open|unlink)"
        "|(shm|sem|msg)(ctl|get)|ioperm|iopl|vhangup)(64)?"
        "|_ZN(?:St|St3__14__fs)10filesystem[0-9]+_*(remove|rename|permissions|resize_file).*");
    return acting;
}

bool isFunction(CXCursor cursor)
{
    return cursor.kind == CXCursor_FunctionDecl || cursor.kind == CXCursor_CXXMethod
        || cursor.kind == CXCursor_Constructor || cursor.kind == CXCursor_FunctionTemplate;
}

/// For a member of an instance, the body is its template's. Null if no header has one.
CXCursor definitionOf(CXCursor function)
{
    const CXCursor pattern = clang_getSpecializedCursorTemplate(function);
    const CXCursor own = clang_getCursorDefinition(function);
    return clang_Cursor_isNull(own) != 0 && clang_Cursor_isNull(pattern) == 0 ? definitionOf(pattern) : own;
}

CXChildVisitResult noteCallee(CXCursor cursor, CXCursor /*parent*/, CXClientData list)
{
    const bool refers = cursor.kind == CXCursor_CallExpr || cursor.kind == CXCursor_DeclRefExpr
        || cursor.kind == CXCursor_MemberRefExpr;
    CXCursor callee = refers ? clang_getCursorReferenced(cursor) : clang_getNullCursor();
    // In a template, a call whose arguments depend on the instance names only candidates.
    callee = clang_getNumOverloadedDecls(callee) == 1 ? clang_getOverloadedDecl(callee, 0) : callee;
    if (isFunction(callee)) {
        static_cast<std::vector<CXCursor>*>(list)->push_back(callee);
    }
    return CXChildVisit_Recurse;
}

} // namespace

const void* EffectSearch::codeOf(CXCursor function) const
{
    return m_library != nullptr ? dlsym(m_library, textOf(clang_Cursor_getMangling(function)).c_str()) : nullptr;
}

const std::vector<CXCursor>& EffectSearch::calleesOf(CXCursor definition)
{
    const auto [known, isNew] = m_callees.try_emplace(textOf(clang_getCursorUSR(definition)));
    // What the standard library defines in its headers only computes.
    if (isNew && textOf(clang_getFileName(fileOf(definition))).find("/include/c++/") == std::string::npos) {
        clang_visitChildren(definition, noteCallee, &known->second);
    }
    return known->second;
}

RuntimeCalls EffectSearch::callsOf(CXCursor function)
{
    if (const void* code = clang_Cursor_isNull(definitionOf(function)) != 0 ? codeOf(function) : nullptr) {
        return m_graph.callsOf(code);
    }
    RuntimeCalls calls;
    std::set<const std::vector<CXCursor>*> seen;
    for (std::vector<CXCursor> waiting{function}; !waiting.empty();) {
        const CXCursor callee = waiting.back();
        waiting.pop_back();
        if (const CXCursor definition = definitionOf(callee); clang_Cursor_isNull(definition) == 0) {
            if (const std::vector<CXCursor>& next = calleesOf(definition); seen.insert(&next).second) {
                waiting.insert(waiting.end(), next.begin(), next.end());
            }
        } else if (clang_Cursor_isNull(clang_getSpecializedCursorTemplate(callee)) == 0
                   || callee.kind == CXCursor_FunctionTemplate
                   || clang_getCursorSemanticParent(callee).kind == CXCursor_ClassTemplate
                   || clang_getCursorSemanticParent(callee).kind == CXCursor_ClassTemplatePartialSpecialization) {
            continue;
        } else if (const void* code = codeOf(callee); code != nullptr && !isInRuntime(code)) {
            RuntimeCalls further = m_graph.callsOf(code);
            calls.all.merge(further.all);
            calls.isPartial |= further.isPartial;
        } else {
            const std::string name = textOf(clang_Cursor_getMangling(callee));
            calls.all.insert(name);
            calls.direct.insert(seen.size() == 1 ? name : "");
        }
    }
    return calls;
}

std::string effectOf(const std::string& name, const RuntimeCalls& calls)
{
    // Deep in a library these two are mostly its locks, and its asking whether it writes to a terminal.
    static const RE2 actingIfDirect("syscall|ioctl");
    for (const auto& [names, pattern] : {std::pair(&calls.all, &actingCalls()), {&calls.direct, &actingIfDirect}}) {
        for (const std::string& call : *names) {
            if (std::string ofFilesystem; RE2::FullMatch(call, *pattern)) {
                RE2::PartialMatch(call, "filesystem[0-9]+_*([a-z_]+)", &ofFilesystem);
                return "it may act on the system, through " + (ofFilesystem.empty() ? call : ofFilesystem);
            }
        }
    }
    if (hasWord(name, R"(kill|killpg|v?fork|spawn|popen|system|daemon(ize)?|reboot|chmod|chown|u?mount|rmdir)")) {
        return "its name says that it acts on the system";
    }
    return calls.isPartial ? "what it calls is not known: that takes objdump, and libraries of at most 32 MB" : "";
}

} // namespace covey
