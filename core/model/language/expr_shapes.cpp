#include "core/model/language/expr_shapes.h"

#include "core/base/text.h"
#include "core/model/language/builtins.h"

#include <algorithm>
#include <utility>

namespace covey {

bool MacroCall::isWellFormed() const
{
    const Expr* last = value != nullptr ? value : test;
    return keywordsOf({last, 1}) == nullptr
        && std::ranges::all_of(variables, [](const Expr* variable) { return variable->type == Expr::Type::Name; });
}

std::optional<MacroCall> macroCallOf(const Expr& source)
{
    const Builtin* builtin = source.type == Expr::Type::Method ? findBuiltin("." + source.name) : nullptr;
    if (builtin == nullptr || builtin->function != nullptr || !builtin->takes(source.operands.size() - 1)) {
        return std::nullopt;
    }
    const Expr* next = &source.operands[1];
    MacroCall call{source.name, {next++}};
    if (call.name == "fold") {
        call.start = next++;
    }
    if (call.name == "fold" || call.name == "transformMap") {
        call.variables.push_back(next++);
    }
    if (!isOneOf(call.name, {"all", "exists", "exists_one", "filter"})) {
        call.value = &source.operands.back();
    }
    call.test = next != call.value ? next : nullptr;
    return call;
}

AccessPath accessPathOf(const Expr& source)
{
    AccessPath path{&source};
    while (path.root->type == Expr::Type::Select || path.root->type == Expr::Type::Index) {
        path.steps.insert(path.steps.begin(), std::exchange(path.root, path.root->operands.data()));
    }
    return path;
}

const Expr* keywordsOf(std::span<const Expr> arguments)
{
    const bool isGiven = !arguments.empty() && arguments.back().type == Expr::Type::Call
        && arguments.back().name == "kwargs" && arguments.back().operands.size() == 1;
    return isGiven ? arguments.back().operands.data() : nullptr;
}

} // namespace covey
