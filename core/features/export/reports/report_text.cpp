#include "core/features/export/reports/report_text.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"
#include "core/results/broken_law.h"
#include "core/results/step_calls.h"

#include <fmt/format.h>

namespace covey {

std::string markupText(std::string_view text)
{
    std::string escaped;
    for (const char32_t point : toCodePoints(toValidUtf8(text))) {
        if (std::u32string_view(U"&<>\"'\r").find(point) != std::u32string_view::npos) {
            escaped += fmt::format("&#{};", static_cast<unsigned>(point));
        } else if ((point < ' ' && point != '\n' && point != '\t') || point == 0xFFFE || point == 0xFFFF) {
            escaped += fmt::format("\\u{:04x}", static_cast<unsigned>(point));
        } else {
            appendUtf8(escaped, point);
        }
    }
    return escaped;
}

std::string groupedNumber(std::uint64_t number)
{
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", groupedNumber(number / 1000), number % 1000);
}

std::string titleOf(const Agent& agent, const StepDetail& detail)
{
    if (detail.type == StepDetail::Type::Step) {
        return agent.commands[detail.command].name;
    }
    return detail.type == StepDetail::Type::Reset ? "reset" : "teardown";
}

std::string valuesOf(const Agent& agent, const StepDetail& detail)
{
    if (std::string calls = draftedCalls(agent, detail, 200); !calls.empty()) {
        return calls;
    }
    std::vector<std::string> parts;
    parts.reserve(detail.locals.size());
    for (const auto& [name, value] : detail.locals) {
        parts.push_back(name + " = " + toDisplay(value));
    }
    return join(parts, ", ");
}

std::string titleOf(const GoalProgress& goal)
{
    return goal.type == Goal::Type::Reach ? "reach " + goal.expression
                                          : "cover " + std::string(goalTypeName(goal.type));
}

std::string placeOf(const Agent& agent, const Failure& failure)
{
    const Problem place = located({.span = failure.place}, agent.source.file, agent.source.text);
    return failure.place.length == 0 ? place.file : fmt::format("{}:{}:{}", place.file, place.line, place.column);
}

std::string historyOf(const RunReport& report, const FindingGroup& group)
{
    const Finding& finding = report.findings[group.shown];
    std::vector<std::string> sentences;
    if (finding.replays > 0) {
        sentences.push_back(
            message("Found at step %1, and shrunk from %2 to %3 steps%4. It failed in %5 of %6 fresh replays%7.",
                    groupedNumber(finding.foundAtStep), groupedNumber(finding.originalSteps),
                    groupedNumber(finding.trace.steps.size()), finding.shrinkingCutShort ? " before time ran out" : "",
                    finding.repeats, finding.replays, finding.reproducible() ? "" : ", so it is not reproducible")
                .text());
    }
    if (const Message held = whereItHeld(*report.agent, finding, groupedNumber); !held.empty()) {
        sentences.push_back(held.text());
    }
    if (const std::vector<std::string> others = alsoShowsIn(group, report.findings); !others.empty()) {
        sentences.push_back(message("Also shows in %1.", join(others, ", ")).text());
    }
    return join(sentences, " ");
}

} // namespace covey
