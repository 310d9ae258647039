#include "core/features/author/recheck_command.h"

#include "core/features/author/json_path.h"

namespace covey {
namespace {

/// A whole check of fewer takes too little time to notice.
constexpr std::size_t manyCommands = 30;

bool holdsOffset(Span span, std::size_t offset)
{
    return span.offset <= offset && offset < span.end();
}

} // namespace

std::optional<std::vector<Problem>> recheckCommand(const AgentSource& source, const Json& before, const Json& after,
                                                   const TextEdit& edit, std::vector<Problem> problems)
{
    const std::span<const Json> commands = itemsOf(after.find("commands"));
    const JsonPath path = JsonPath::at(after, edit.offset).first(2);
    if (commands.size() < manyCommands || path.key(0) != "commands" || !path.endsInIndex()
        || path.in(before) == nullptr) {
        return std::nullopt;
    }
    const Span old = path.in(before)->span;
    const Span now = path.in(after)->span;
    if (old.offset != now.offset || edit.offset + edit.length >= old.end()
        || old.length + edit.replacement.size() != now.length + edit.length
        || stringOf((path / "name").in(before)) != stringOf((path / "name").in(after))) {
        return std::nullopt;
    }
    std::erase_if(problems, [&](const Problem& problem) { return holdsOffset(old, problem.span.offset); });
    for (Problem& problem : problems) {
        problem.span.offset += problem.span.offset >= old.end() ? now.length - old.length : 0;
    }
    // The 0 is an error, which keeps the reader from judging what only the other commands could tell it.
    const Span alone{commands.front().span.offset, now.length};
    const std::string& text = source.text;
    const std::string reduced = text.substr(0, alone.offset) + text.substr(now.offset, now.length) + ",0"
        + text.substr(commands.back().span.end());
    const TargetCheck anyTarget = [](const Json&) { return std::vector<Problem>(); };
    for (Problem& problem : readAgent({reduced, source.file, source.folder}, anyTarget).problems) {
        if (holdsOffset(alone, problem.span.offset)) {
            problem.span.offset += now.offset - alone.offset;
            problems.push_back(std::move(problem));
        }
    }
    locate(problems, source.file, text);
    return problems;
}

} // namespace covey
