#include "app/cli/print_team.h"

#include "app/cli/print_run.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/model/value/json_values.h"
#include "core/results/team/tally.h"

#include <fmt/format.h>

#include <filesystem>
#include <set>

namespace covey {
namespace {

std::string teamCell(std::string_view text)
{
    return printable(elide(toValidUtf8(text), 110));
}

std::string standingText(const team::Participant& member)
{
    const std::optional<Verdict> verdict = team::verdictOf(member.standing);
    if (verdict == Verdict::Inconclusive && member.isTest) {
        return styled("skipped", Style::Faint);
    }
    return verdict ? verdictWords(*verdict) : styled("did not run", Style::Faint);
}

void printMembers(const team::Cycle& cycle)
{
    auto rows = headings({"Agent", "Result", "Goals", "Time", "Why"}, Style::Bold);
    for (const team::Participant& member : cycle.members) {
        const team::Standing& standing = member.standing;
        const bool isJudged = standing.ending == Verdict::Passed && !member.isTest;
        const std::string goals
            = standing.hasMetGoal() ? "met" : fmt::format("{}%", static_cast<int>(100 * (1 - standing.distance)));
        rows.push_back({teamCell(member.name), standingText(member), isJudged ? goals : "",
                        standing.ending ? fmt::format("{:.2f} s", standing.seconds) : "", teamCell(standing.why)});
    }
    printTable(rows);
}

void printEvents(const team::Cycle& cycle, bool everyEvent)
{
    std::set<std::uint32_t> requestsForWork;
    std::vector<std::vector<std::string>> rows;
    for (const team::Event& event : cycle.events) {
        const bool asksForWork = team::isRequestForWork(event.act);
        if (asksForWork) {
            requestsForWork.insert(event.request);
        }
        if (!everyEvent && !(team::isMessage(event.act) && requestsForWork.contains(event.request))) {
            continue;
        }
        const auto [kind, form] = team::nameOf(event.act);
        const std::string detail = event.act == team::Act::Move
            ? team::lifeStateNames.at(static_cast<std::size_t>(event.state))
            : std::string(form);
        rows.push_back({styled(fmt::format("{:.2f} s", event.time), Style::Faint),
                        teamCell(team::partiesOf(cycle, event)),
                        std::string(kind) + (detail.empty() ? "" : " (" + detail + ")"),
                        teamCell(event.why.empty() || asksForWork ? join(event.about, ", ") : event.why)});
    }
    if (!rows.empty()) {
        printLine();
        printTable(rows);
    }
}

void printFindings(const team::Participant& member)
{
    for (const std::string& fault : member.standing.faults) {
        printLine(fmt::format("\n{} {}", styled(printable(member.name) + " failed:", Style::Bad), printable(fault)));
        if (member.run) {
            printLine(fmt::format("  covey replay {}", *member.run));
        }
    }
    if (member.proposals.empty()) {
        return;
    }
    printLine(fmt::format("\n{} {}", styled(printable(member.name) + " is out of order.", Style::Warning),
                          printable(member.standing.why)));
    for (std::size_t number = 0; const team::ProposedEdit& proposal : member.proposals) {
        printLine(fmt::format("  {}. {}", ++number, printable(proposal.summary)));
    }
    if (std::ranges::any_of(member.proposals, [](const team::ProposedEdit& proposal) {
            return proposal.kind != team::ProposedEdit::Kind::Advice;
        })) {
        std::error_code ignored;
        printLine(styled(fmt::format("  Accept one in Design, or with: covey team {} --accept N",
                                     printable(std::filesystem::proximate(member.file, ignored).string())),
                         Style::Faint));
    }
}

Value forecastJson(const team::Forecast& forecast)
{
    return Value::record({{"coverage", Value::real(forecast.coverage)},
                          {"faults_seeded", Value::integer(forecast.faultsSeeded)},
                          {"faults_found", Value::integer(forecast.faultsFound)},
                          {"seconds", Value::real(forecast.seconds)},
                          {"messages", Value::unsignedInteger(forecast.messages)},
                          {"out_of_order", Value::integer(forecast.outOfOrder)}});
}

} // namespace

void printCycle(const team::Cycle& cycle, bool everyEvent)
{
    printMembers(cycle);
    printEvents(cycle, everyEvent);
    std::ranges::for_each(cycle.members, printFindings);
    const team::CycleTally tally = team::tallyOf(cycle);
    printLine(fmt::format("\nTeam {}: {} of {} ran, in {:.2f} s of work{}, with {}.{}", verdictWords(tally.verdict()),
                          grouped(tally.ran), grouped(cycle.members.size()), cycle.spent,
                          cycle.budget ? fmt::format(" from a budget of {:.2f} s", *cycle.budget) : "",
                          counted(std::ranges::count_if(cycle.events, team::isMessage, &team::Event::act), "message"),
                          cycle.id > 0 ? fmt::format(" Stored as team run {}.", cycle.id) : ""));
    if (const Message why = tally.why(); !why.empty()) {
        printLine(why.text());
    }
}

void printForecasts(const team::ForecastPair& both, bool json)
{
    const auto& [present, other] = both;
    if (json) {
        return printJson(
            Value::record({{"present", jsonList(present, forecastJson)}, {"what_if", jsonList(other, forecastJson)}}));
    }
    std::vector<std::vector<std::string>> rows
        = {{counted(present.size(), "cycle"), "Coverage", "Faults found", "Cost", "Messages", "Out of order"}};
    for (const auto& [name, forecasts] : {std::pair("As it is", present), std::pair("What if", other)}) {
        const team::Forecast& last = forecasts.back();
        rows.push_back({name, fmt::format("{:.1f}%", 100 * team::meanCoverage(forecasts)),
                        fmt::format("{} of {}", last.faultsFound, last.faultsSeeded),
                        fmt::format("{:.1f} s", last.seconds), grouped(last.messages), grouped(last.outOfOrder)});
    }
    printTable(rows);
}

} // namespace covey
