#include "app/header_reader/classes/binding_text.h"

#include "app/header_reader/classes/bound_result.h"
#include "app/header_reader/classes/read_classes.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <re2/re2.h>

namespace covey {
namespace {

constexpr const char* bindingPattern = R"(// Written by 'covey new'. It may be edited: Covey never replaces it.
#include <covey/calls.hpp>
#include <covey/target.hpp>

#include <algorithm>

#include "{}"

{}
COVEY_TARGET(target)
{{
{}}}
)";

} // namespace

std::string lambdaOf(const BoundCall& call, std::size_t count, const BoundClass& owner,
                     std::span<const CppClass> classes)
{
    std::vector<std::string> body = call.opening(count);
    const std::string expression = call.expressionWith(count);
    const std::string result = resultOf(call, count, owner, classes).expression;
    if (isOneOf(result, {"result", "std::move(result)"})) {
        body.push_back(fmt::format("return {};", expression));
    } else {
        const bool isUsed = RE2::PartialMatch(result, R"(\bresult\b)");
        const bool isVoid = call.result.decayed == "void";
        body.push_back(fmt::format("{}{};", isUsed ? "auto&& result = " : (isVoid ? "" : "(void)"), expression));
        if (!result.empty()) {
            body.push_back(fmt::format("return {};", result));
        }
    }
    // As a plain pointer, it shares its glue with the others of its signature, which halves the time to compile.
    return fmt::format("+[]({}) {{{}{}{}}}", call.parameterList(owner, count), body.size() > 1 ? "\n            " : " ",
                       join(body, "\n            "), body.size() > 1 ? "\n        " : " ");
}

std::string bindingText(const std::string& include, std::span<const BoundClass> bound,
                        std::span<const CppClass> classes)
{
    std::string declarations;
    std::string statements;
    for (const BoundClass& owner : bound) {
        if (owner.isFreeFunctions()) {
            statements += "    (void)target";
        } else {
            // Its operators are bound below, where they compile.
            declarations += fmt::format("{}\ntemplate <> inline constexpr bool covey::usesOperators<{}> = false;\n",
                                        aliasDeclarationOf(owner), aliasOf(owner));
            statements += fmt::format("    target.type<{}>(\"{}\")", aliasOf(owner), owner.name);
        }
        for (const BoundCall& call : owner.calls) {
            for (std::size_t count = call.requiredArguments(); call.whyNot.empty() && count <= call.arguments.size();
                 ++count) {
                statements += fmt::format("\n        .{}(\"{}\", {})", call.hasReceiver() ? "method" : "function",
                                          call.name, lambdaOf(call, count, owner, classes));
            }
        }
        statements += ";\n";
    }
    return fmt::format(bindingPattern, include, declarations, statements);
}

} // namespace covey
