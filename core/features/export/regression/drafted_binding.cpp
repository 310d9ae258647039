#include "core/features/export/regression/drafted_binding.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <re2/re2.h>

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

/// Takes a bracket with all that it holds off the text, and counts the commas that are directly in it.
bool consumeBracket(re2::StringPiece& text, std::string& taken, std::size_t& commas)
{
    static const RE2 token(R"re((?s)(//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\w+|.))re");
    int depth = 0;
    int angles = 0;
    for (std::string next; RE2::Consume(&text, token, &next);) {
        taken += next;
        depth += static_cast<int>(isOneOf(next, {"(", "{", "["})) - static_cast<int>(isOneOf(next, {")", "}", "]"}));
        angles += static_cast<int>(next == "<") - static_cast<int>(next == ">");
        commas += next == "," && depth == 1 && angles == 0 ? 1 : 0;
        if (depth == 0 && isOneOf(next, {")", "}"})) {
            return true;
        }
    }
    return false;
}

bool readFunctions(re2::StringPiece body, DraftedBinding& binding)
{
    static const RE2 gap(R"((?:\s|//[^\n]*)*)");
    static const RE2 opening(R"re((?:\(void\))?target(?:\.type<(\w+)>\("(\w+)"\))?)re");
    static const RE2 member(R"re(\.(method|function)\("(\w+)", *\+\[\])re");
    DraftedBinding::Function next;
    while (RE2::Consume(&body, gap) && !body.starts_with("}")) {
        std::string role;
        if (RE2::Consume(&body, opening, &next.type, &next.owner) || RE2::Consume(&body, ";")) {
            continue;
        }
        std::size_t commas = 0;
        std::size_t ignored = 0;
        next.code.clear();
        if (!RE2::Consume(&body, member, &role, &next.name) || !consumeBracket(body, next.code, commas)) {
            return false;
        }
        next.isMethod = role == "method";
        next.arity = next.code == "()" ? 0 : commas + 1;
        const auto isSame = [&](const DraftedBinding::Function& one) {
            return std::tie(one.owner, one.name, one.arity) == std::tie(next.owner, next.name, next.arity);
        };
        if (!consumeBracket(body, next.code, ignored) || !RE2::Consume(&body, R"(\s*\))")
            || std::ranges::any_of(binding.functions, isSame)) {
            return false;
        }
        binding.functions.push_back(next);
    }
    return RE2::FullMatch(body, R"(\}\s*)");
}

} // namespace

std::optional<DraftedBinding> draftedBindingOf(const Agent& agent)
{
    const Json* sources = agent.target.settings.find("sources");
    if (sources == nullptr || agent.target.settings.find("functions") != nullptr) {
        return std::nullopt;
    }
    const auto source
        = std::ranges::find_if(sources->children, [](const Json& one) { return one.string.ends_with(".binding.cpp"); });
    const std::string text = source != sources->children.end()
        ? readFile(std::filesystem::path(agent.source.folder) / source->string).value_or("")
        : "";
    constexpr std::string_view start = "COVEY_TARGET(target)\n{";
    const std::size_t at = text.find(start);
    if (at == std::string::npos) {
        return std::nullopt;
    }
    DraftedBinding binding{source->string};
    for (const std::string_view line : split(std::string_view(text).substr(0, at), '\n')) {
        if (!RE2::PartialMatch(std::string(line), "^// Written by|^#include <covey/|covey::usesOperators")) {
            binding.prelude.emplace_back(line);
        }
    }
    return readFunctions(re2::StringPiece(text).substr(at + start.size()), binding) ? std::optional(std::move(binding))
                                                                                    : std::nullopt;
}

} // namespace covey
