#include "app/header_reader/classes/check_calls.h"

#include "app/header_reader/classes/binding_text.h"
#include "app/header_reader/classes/cpp_types.h"
#include "app/header_reader/classes/read_classes.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace covey {
namespace {

std::string checkNameOf(std::size_t line, std::size_t count)
{
    return fmt::format("covey_check_{}_{}", line, count);
}

/// A function for each number of arguments, whose result names the call's type.
std::string checkOf(const BoundCall& call, const CppClass& owner, std::size_t line)
{
    std::string functions;
    for (std::size_t count = call.requiredArguments(); count <= call.arguments.size(); ++count) {
        functions
            += fmt::format("auto {}({}) {{ {} (void)({}); return (covey_type<decltype({})>*)nullptr; }} ",
                           checkNameOf(line, count), call.parameterList(owner, count), join(call.opening(count), " "),
                           call.expressionWith(count), call.expressionWith(count));
    }
    return functions;
}

/// Gives whether there was one.
bool dropBroken(const CppUnit& unit, const std::map<std::size_t, BoundCall*>& calls)
{
    bool hasDropped = false;
    for (const auto& [line, error] : unit.errorsByLine()) {
        if (const auto call = calls.find(line); call != calls.end()) {
            call->second->whyNot = "it does not compile: " + elide(error, 160);
            hasDropped = true;
        }
    }
    return hasDropped;
}

/// What is done with a result is known only once its type is. A container's have been tried before.
Result<> checkResults(CppUnit& unit, std::vector<BoundClass>& classes)
{
    const std::vector<CppClass> plain(classes.begin(), classes.end());
    std::vector<std::string> lines;
    std::ranges::transform(classes, std::back_inserter(lines), aliasDeclarationOf);
    std::map<std::size_t, BoundCall*> calls;
    for (BoundClass& bound : classes) {
        for (BoundCall& call : bound.calls) {
            if (call.whyNot.empty() && call.contract.empty() && !call.isTentative && call.result.decayed != "void") {
                calls[lines.size()] = &call;
                lines.push_back(fmt::format("auto {} = {};", checkNameOf(lines.size(), 0),
                                            replaceAll(lambdaOf(call, call.arguments.size(), bound, plain), "\n", "")));
            }
        }
    }
    return unit.parse(lines).map([&] { dropBroken(unit, calls); });
}

} // namespace

Result<> checkCalls(CppUnit& unit, std::vector<BoundClass>& classes)
{
    // A template that does not compile is reported only for its first user, so the others show in the next round.
    while (true) {
        std::vector<std::string> lines{"template <typename> struct covey_type;"};
        std::map<std::size_t, BoundCall*> calls;
        for (const BoundClass& bound : classes) {
            lines.push_back(aliasDeclarationOf(bound));
        }
        for (BoundClass& bound : classes) {
            for (BoundCall& call : bound.calls) {
                if (call.whyNot.empty()) {
                    calls[lines.size()] = &call;
                    lines.push_back(checkOf(call, bound, lines.size()));
                }
            }
        }
        if (Result<> parsed = unit.parse(lines); !parsed) {
            return parsed;
        }
        if (dropBroken(unit, calls)) {
            continue;
        }
        const std::map<std::string, CXCursor> checks = unit.declarations();
        for (const auto& [line, call] : calls) {
            const CXType pointer = clang_getCursorResultType(checks.at(checkNameOf(line, call->arguments.size())));
            call->result = cppTypeOf(
                clang_Type_getTemplateArgumentAsType(clang_getPointeeType(clang_getCanonicalType(pointer)), 0));
        }
        for (BoundClass& bound : classes) {
            std::erase_if(bound.calls, [](const BoundCall& call) { return call.isTentative && !call.whyNot.empty(); });
        }
        return unit.checkHeader().and_then([&] { return checkResults(unit, classes); });
    }
}

} // namespace covey
