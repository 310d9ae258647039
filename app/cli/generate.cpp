#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/data/data_files.h"
#include "core/features/data/generate_data.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <random>

namespace covey {
namespace {

class GenerateData {
public:
    std::string metamodel;
    std::optional<std::string> out;
    std::optional<std::string> specification;
    std::optional<std::string> search;
    std::optional<std::uint64_t> count;
    std::optional<std::uint64_t> objects;
    std::optional<std::uint64_t> evaluations;
    std::optional<std::uint64_t> seed;
    bool nearMisses = false;
    bool requireGoal = false;
    bool json = false;

    Result<ExitStatus> run()
    {
        const Result<DataSuite> suite
            = readOptions().and_then([this] { return generateData({metamodel, specification, {}, m_options}); });
        printProgress("");
        const Result<DataFiles> files
            = suite.and_then([this](const DataSuite& made) { return writeDataFiles(made, metamodel, *out); });
        if (!files) {
            return fail(files.error());
        }
        std::ranges::for_each(suite->warnings, printWarning);
        json ? printAsJson(*suite, *files) : print(*suite);
        return requireGoal && suite->tally().covered < suite->tally().total ? ExitStatus::Finding : ExitStatus::Fine;
    }

private:
    Result<> readOptions()
    {
        const std::optional<SearchMethod> method = search ? findSearchMethod(*search) : m_options.method;
        if (!method) {
            const std::vector<std::string> names(searchMethodNames.begin(), searchMethodNames.end());
            return fail(message("'%1' takes %2", "--search", join(names, ", ")));
        }
        if (count == 0U || objects == 0U) {
            return fail(message("'%1' takes %2", count == 0U ? "--count" : "--objects", message("a number above 0")));
        }
        m_options = {.count = count,
                     .objects = objects,
                     .method = *method,
                     .evaluations = evaluations.value_or(m_options.evaluations),
                     .seed = seed ? *seed : std::random_device()(),
                     .nearMisses = nearMisses,
                     .onProgress = [this](const DataProgress& progress) { showProgress(progress); }};
        return {};
    }

    void showProgress(const DataProgress& progress)
    {
        constexpr std::array phases{"Searching", "Covering", "Generating", "Breaking rules"};
        if (const auto now = std::chrono::steady_clock::now(); now > m_nextProgress) {
            m_nextProgress = now + std::chrono::milliseconds(100);
            printProgress(fmt::format("{}: {} of {}", phases[static_cast<std::size_t>(progress.phase)],
                                      grouped(progress.done), grouped(progress.total)));
        }
    }

    static Value specificationJson(const DataSuite::Item& item, const DataFiles& files)
    {
        const Value file = item.instance ? jsonText(files.instances[*item.instance]) : Value();
        const Value metAt = item.metAt > 0 ? Value::unsignedInteger(item.metAt) : Value();
        const Value distance = std::isfinite(item.distance) ? Value::real(item.distance) : Value();
        return Value::record(
            {{"name", jsonText(item.aspect.name)}, {"file", file}, {"met_at", metAt}, {"distance", distance}});
    }

    void printAsJson(const DataSuite& suite, const DataFiles& files) const
    {
        Value coverage = Value::map();
        for (std::size_t type = 0; type < aspectTypeNames.size(); ++type) {
            const auto [covered, total] = suite.tally(static_cast<Aspect::Type>(type));
            setJsonField(coverage, aspectTypeNames[type],
                         Value::record(
                             {{"covered", Value::unsignedInteger(covered)}, {"total", Value::unsignedInteger(total)}}));
        }
        std::vector<Value> specifications;
        std::vector<Value> unmet;
        std::vector<Value> impossible;
        for (const DataSuite::Item& item : suite.coverage) {
            if (item.aspect.type == Aspect::Type::Specification) {
                specifications.push_back(specificationJson(item, files));
            }
            if (!item.instance) {
                (item.aspect.obstacle.empty() ? unmet : impossible)
                    .push_back(
                        Value::record({{"kind", jsonText(aspectTypeNames[static_cast<std::size_t>(item.aspect.type)])},
                                       {"name", jsonText(item.aspect.name)},
                                       {"why", jsonText(item.why.text())}}));
            }
        }
        std::vector<Value> misses;
        misses.reserve(files.nearMisses.size());
        for (std::size_t index = 0; index < files.nearMisses.size(); ++index) {
            misses.push_back(Value::record(
                {{"file", jsonText(files.nearMisses[index])}, {"rule", jsonText(suite.nearMisses[index].brokenRule)}}));
        }
        const auto sizeOf = [](const DataSuite::Member& member) { return Value::unsignedInteger(member.size); };
        printJson(Value::record(
            {{"files", jsonList(files.instances, jsonText)},
             {"sizes", jsonList(suite.instances, sizeOf)},
             {"seed", Value::unsignedInteger(m_options.seed)},
             {"search", jsonText(searchMethodName(m_options.method))},
             {"evaluations", Value::unsignedInteger(suite.evaluations)},
             {"goal_met", Value::boolean(unmet.empty())},
             {"coverage", coverage},
             {"specifications", Value::list(specifications)},
             {"unmet", Value::list(unmet)},
             {"impossible", Value::list(impossible)},
             {"near_misses", Value::list(misses)},
             {"unbroken_rules", jsonList(suite.unbrokenRules, jsonText)},
             {"warnings", jsonList(suite.warnings, [](const Message& warning) { return jsonText(warning.text()); })}}));
    }

    void print(const DataSuite& suite) const
    {
        const auto [least, most] = std::ranges::minmax(suite.instances, {}, &DataSuite::Member::size);
        const auto [instanceNoun, sizeNoun]
            = suite.areModels ? std::pair("model", "object") : std::pair("document", "value");
        printLine(fmt::format("{} of {}{} in {} {}", styled(counted(suite.instances.size(), instanceNoun), Style::Bold),
                              least.size < most.size ? grouped(least.size) + " to " : "", counted(most.size, sizeNoun),
                              printable(*out), styled(fmt::format("(seed {})", m_options.seed), Style::Faint)));
        std::vector<std::vector<std::string>> rows;
        for (std::size_t type = 0; type < aspectTypeNames.size(); ++type) {
            if (const auto [covered, total] = suite.tally(static_cast<Aspect::Type>(type)); total > 0) {
                rows.push_back({replaceAll(aspectTypeNames[type], "_", " "),
                                styled(grouped(covered) + " of " + grouped(total),
                                       covered == total ? Style::Good : Style::Warning),
                                type == 0 ? fmt::format("{} search, {}", searchMethodName(m_options.method),
                                                        counted(suite.evaluations, "evaluation"))
                                          : ""});
            }
        }
        if (nearMisses) {
            rows.push_back({"near misses",
                            grouped(suite.nearMisses.size()) + " of "
                                + grouped(suite.nearMisses.size() + suite.unbrokenRules.size()),
                            "see near-misses/rules.txt"});
        }
        printTable(rows, "  ");
        printMissing(suite, "Not met", true);
        printMissing(suite, "Cannot occur", false);
    }

    static void printMissing(const DataSuite& suite, std::string_view heading, bool arePossible)
    {
        constexpr std::size_t mostShown = 20;
        std::vector<std::vector<std::string>> rows;
        for (const DataSuite::Item& item : suite.coverage) {
            if (!item.instance && item.aspect.obstacle.empty() == arePossible) {
                rows.push_back(
                    {printable(elide(item.aspect.name, 100)), styled(printable(item.why.text()), Style::Faint)});
            }
        }
        if (rows.size() > mostShown) {
            rows[mostShown - 1]
                = {fmt::format("and {} more, which --json lists", grouped(rows.size() - mostShown + 1))};
            rows.resize(mostShown);
        }
        if (!rows.empty()) {
            printLine(styled(heading, arePossible ? Style::Warning : Style::Bold));
            printTable(rows, "  ");
        }
    }

    DataOptions m_options;
    std::chrono::steady_clock::time_point m_nextProgress;
};

} // namespace

Subcommand generateCommand()
{
    const auto it = std::make_shared<GenerateData>();
    return {.name = "generate",
            .help = "Write well-formed test data that covers a JSON Schema or an Ecore metamodel",
            .options
            = {{"METAMODEL", "A JSON Schema or an .ecore file; after a #, a pointer or the root class", &it->metamodel,
                "FILE", true},
               {"-o,--out", "Where the files go", &it->out, "FOLDER", true},
               {"--count", "How many (as few as cover everything)", &it->count, "N"},
               {"--objects", "Objects in each model, or about how many values in each document", &it->objects, "N"},
               {"--spec", "Specifications to meet, rules to keep, and transformations", &it->specification, "FILE"},
               {"--search", "hill (the default), annealing, tabu, genetic, evolution, swarm, nsga2 or random",
                &it->search, "NAME"},
               {"--evaluations", "The most that the search for specifications may take (20000)", &it->evaluations, "N"},
               {"--near-misses", "Also write instances that break exactly one rule each", &it->nearMisses},
               {"--require-goal", "Exit with 1 if anything that can occur is not covered", &it->requireGoal},
               {"--seed", "The same seed gives the same files", &it->seed, "N"},
               jsonOption(it->json)},
            .run = [it] { return it->run(); }};
}

} // namespace covey
