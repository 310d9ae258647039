// Calls of C++ classes, through copies of a drafted binding's functions.
#include "core/base/files.h"
#include "core/base/install_folder.h"
#include "core/base/text.h"
#include "core/features/export/regression/catch2_dialect.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

using DraftedFunction = DraftedBinding::Function;

/// A term for a class itself, which is no value of the test.
constexpr std::string_view classMark = "class ";

std::string nameInTest(const DraftedFunction& function, const DraftedBinding& binding)
{
    const auto isNamesake
        = [&](const DraftedFunction& one) { return one.owner == function.owner && one.name == function.name; };
    const std::string name = fmt::format("{}_{}", function.owner.empty() ? "free" : function.owner, function.name);
    return std::ranges::count_if(binding.functions, isNamesake) > 1 ? fmt::format("{}_{}", name, function.arity) : name;
}

} // namespace

Value Catch2Dialect::callClass(const SymbolicCall& call, const DraftedBinding& binding)
{
    const Term& receiver = *termOf(call.receiver);
    const bool isStatic = receiver.code == "sut" || receiver.code.starts_with(classMark);
    if (receiver.code == "sut" && call.operation == Operation::GetField) {
        Term named(std::string(classMark) + call.name, call.seen);
        named.isStable = true;
        return makeTerm(std::move(named));
    }
    std::string owner = receiver.code.substr(std::min(receiver.code.size(), classMark.size()));
    if (!isStatic) {
        owner = receiver.seen && receiver.seen->is(Kind::Handle) ? receiver.seen->asHandle().label() : "";
    }
    const std::string name
        = call.operation == Operation::Size ? "size" : (call.operation == Operation::Data ? "iterate" : call.name);
    const bool isCall = call.operation == Operation::CallMethod || call.operation == Operation::Size;
    const auto function = std::ranges::find_if(binding.functions, [&](const DraftedFunction& one) {
        return one.name == name && one.isMethod != isStatic && one.arity == call.arguments.size() + (isStatic ? 0 : 1)
            && (one.owner == owner || (owner.empty() && !isStatic));
    });
    if (function == binding.functions.end() || (!isCall && call.operation != Operation::Data)) {
        refuse(call);
    }
    m_calledFunctions.insert(&*function);
    std::vector<Value> arguments = call.arguments;
    arguments.insert(arguments.begin(), isStatic ? 0 : 1, call.receiver);
    return result({fmt::format("perform(calls::{}{}{})", nameInTest(*function, binding), arguments.empty() ? "" : ", ",
                               spellAll(arguments)),
                   call.seen});
}

std::string Catch2Dialect::classDeclarations(const DraftedBinding& binding) const
{
    std::string functions;
    for (const DraftedFunction* function : m_calledFunctions) {
        functions += fmt::format("auto {}{}\n", nameInTest(*function, binding),
                                 replaceAll(function->code, "\n        ", "\n"));
    }
    std::string text;
    if (functions.find("covey::") != std::string::npos) {
        const std::string helpers = readFile(installFolder() + "/include/covey/calls.hpp").value_or("");
        text = helpers.substr(std::min(helpers.find("#include"), helpers.size()));
    }
    const std::filesystem::path folder = std::filesystem::path(binding.source).parent_path();
    for (const std::string& line : binding.prelude) {
        std::string header;
        std::error_code ignored;
        const bool isOwn = RE2::FullMatch(line, R"re(#include "(.*)")re", &header)
            && exists(subject().agent.source.folder / folder / header, ignored);
        text += (isOwn ? "#include \"" + fromTest((folder / header).lexically_normal()) + "\"" : line) + "\n";
    }
    std::string objects;
    for (const DraftedFunction& function : binding.functions) {
        const std::string line = fmt::format("template <> constexpr bool isObject<{}> = true;\n", function.type);
        objects += function.type.empty() || objects.find(line) != std::string::npos ? "" : line;
    }
    return fmt::format("{}namespace calls {{\ntemplate <typename> constexpr bool isObject = false;\n{}\n{}}}\n\n", text,
                       objects, functions);
}

} // namespace covey
