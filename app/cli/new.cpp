#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/features/draft/draft_sources.h"
#include "core/features/draft/learn/learn_draft.h"
#include "core/features/workspace/load_agent.h"
#include "core/features/workspace/save_file.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

struct NewOptions {
    std::map<std::string, std::string> inputs;
    std::map<std::string, std::vector<std::string>> repeatedInputs;
    std::map<std::string, bool> flags;
    std::string output;
    std::string name;
    std::string driver;
    std::vector<std::string> only;
    std::vector<std::string> without;
    bool list = false;
    bool force = false;
    bool unconfined = false;
    bool json = false;
};

Result<const DraftSource*> namedSource(const NewOptions& options)
{
    std::vector<const DraftSource*> named;
    std::vector<std::string> flags;
    for (const DraftSource& source : draftSources()) {
        flags.push_back("--" + source.name());
        if (!options.inputs.at(source.name()).empty()) {
            named.push_back(&source);
        }
    }
    if (named.size() != 1) {
        return fail(message("name one source for the agent: %1", join(flags, ", ")));
    }
    for (const auto& [name, value] : options.inputs) {
        if (!value.empty() && std::ranges::count(named[0]->inputs, name, &DraftInput::name) == 0) {
            return fail(message("--%1 does not go with --%2", name, named[0]->name()));
        }
    }
    return named[0];
}

bool offerMatches(const Offer& offer, const std::string& pattern)
{
    return pattern == offer.name || pattern == offer.group || fnmatch(pattern.c_str(), offer.name.c_str(), 0) == 0;
}

/// The group of the suggested offers on a class's objects; empty if there are none.
std::string groupOfClass(const Discovery& discovery, const std::string& className)
{
    const auto found = std::ranges::find_if(discovery.offers, [&](const Offer& offer) {
        return offer.isSuggested() && !offer.group.empty() && offer.callable && offer.callable->owner == className;
    });
    return found != discovery.offers.end() ? found->group : std::string();
}

/// Lets a class's other name, or a function that makes it, stand for the class. Such a function is then tried first.
void resolveClassNames(Discovery& discovery, std::vector<std::string>& only)
{
    std::vector<std::string> resolved;
    for (const std::string& name : only) {
        const auto member = std::ranges::find_if(
            discovery.offers, [&](const Offer& offer) { return offer.group == name && offer.callable; });
        if (member != discovery.offers.end()) {
            const std::string group = groupOfClass(discovery, member->callable->owner);
            resolved.push_back(group.empty() ? name : group);
            continue;
        }
        const auto isFactory = [&](const ApiCallable& maker) { return maker.call.starts_with("sut." + name + "("); };
        const auto offer = std::ranges::find(discovery.offers, name, &Offer::name);
        const bool isListed = offer != discovery.offers.end();
        const auto made = std::ranges::find_if(discovery.api.classes, [&](const ApiClass& one) {
            return std::ranges::any_of(one.constructors, isFactory);
        });
        const bool standsForClass = made != discovery.api.classes.end() && (!isListed || offer->group.empty());
        const std::string group = standsForClass ? groupOfClass(discovery, made->name) : std::string();
        if (!group.empty()) {
            std::ranges::stable_partition(made->constructors, isFactory);
            resolved.push_back(group);
        }
        if (group.empty() || isListed) {
            resolved.push_back(name);
        }
    }
    only = std::move(resolved);
}

/// Sorts the offers into those that are taken and those that are passed over for a reason.
Result<> chooseOffers(const Discovery& discovery, const NewOptions& options, std::vector<Offer>& chosen,
                      std::vector<Offer>& skipped)
{
    for (const std::string& pattern : options.only) {
        if (std::ranges::none_of(discovery.offers, [&](const Offer& offer) { return offerMatches(offer, pattern); })) {
            return fail(message("nothing is named '%1'; --list shows what there is", pattern));
        }
    }
    for (const Offer& offer : discovery.offers) {
        const auto matches = [&](const std::string& pattern) { return offerMatches(offer, pattern); };
        if (std::ranges::none_of(options.without, matches)
            && (options.only.empty() || std::ranges::any_of(options.only, matches))) {
            const bool insisted = offer.isUsable() && std::ranges::count(options.only, offer.name) > 0;
            (offer.isSuggested() || insisted ? chosen : skipped).push_back(offer);
        }
    }
    return {};
}

Value offersJson(std::span<const Offer> offers)
{
    return jsonList(offers, [](const Offer& offer) {
        return Value::record({{"name", jsonText(offer.name)},
                              {"signature", jsonText(offer.signature)},
                              {"callable", Value::boolean(offer.isUsable())},
                              {"why", jsonTextOrNull(offer.remark)}});
    });
}

void printOffers(std::span<const Offer> offers)
{
    std::vector<std::vector<std::string>> rows;
    for (const Offer& offer : offers) {
        const std::string remark = (offer.isUsable() ? "only on request: " : "skipped: ") + offer.remark;
        const std::string detail = offer.remark.empty() ? elide(offer.signature, 100) : remark;
        rows.push_back(
            {printable(offer.name), styled(printable(detail), offer.remark.empty() ? Style::Faint : Style::Warning)});
    }
    printTable(rows, "  ");
}

std::string agentNameFor(const NewOptions& options)
{
    const std::string file = std::filesystem::path(options.output).filename();
    return toValidUtf8(options.name.empty() ? file.substr(0, std::min(file.rfind(".agent."), file.rfind('.')))
                                            : options.name);
}

Value subjectsJson(const Discovery& discovery)
{
    return jsonList(discovery.subjects, [](const LearnedSubject& subject) {
        return Value::record({{"name", jsonTextOrNull(subject.name)},
                              {"kind", jsonText(subject.kind)},
                              {"unchecked", jsonList(subject.unchecked, jsonText)}});
    });
}

/// By their lines, since the offers of a class share its invariants.
std::map<std::string, LearnedLaw> lawsAmong(std::span<const Offer> offers)
{
    std::map<std::string, LearnedLaw> laws;
    for (const Offer& offer : offers) {
        for (const LearnedLaw& law : offer.laws) {
            laws.emplace(law.isShared ? law.line : offer.name + law.line, law);
        }
    }
    return laws;
}

void printWhatIsChecked(const Discovery& discovery)
{
    std::vector<std::string> unchecked;
    for (const LearnedSubject& subject : discovery.subjects) {
        if (!subject.name.empty()) {
            printLine(fmt::format("{} behaves as {}.", styled(printable(subject.name), Style::Bold), subject.kind));
        }
        unchecked.insert(unchecked.end(), subject.unchecked.begin(), subject.unchecked.end());
    }
    const std::size_t laws = lawsAmong(discovery.offers).size();
    printLine(fmt::format("The draft checks {} that nothing crashes, hangs or throws by accident.",
                          laws > 0 ? counted(laws, "law") + ", and" : "only"));
    if (!unchecked.empty()) {
        printLine(styled("It does not check the results of " + printable(elide(join(unchecked, ", "), 600)) + ".",
                         Style::Warning));
    }
}

Result<ExitStatus> writeDraft(Discovery found, const DiscoveryRequest& request, NewOptions options)
{
    resolveClassNames(found, options.only);
    std::vector<Offer> chosen;
    std::vector<Offer> skipped;
    const Result<Discovery> learned
        = chooseOffers(found, options, chosen, skipped).and_then([&] { return learnDraft(found, chosen, request); });
    if (!learned) {
        return fail(learned.error());
    }
    const Discovery& discovery = *learned;
    chosen.clear();
    std::ranges::partition_copy(discovery.offers, std::back_inserter(chosen), std::back_inserter(skipped),
                                &Offer::isUsable);
    if (!options.json) {
        printOffers(skipped);
        std::ranges::for_each(discovery.notes, printProblem);
    }
    if (chosen.empty() && discovery.agent.asMap().find("commands") == nullptr) {
        return fail(message("there is nothing to make a command of; --list shows what was found"));
    }
    const std::string text = draftAgent(discovery, chosen, agentNameFor(options));
    const AgentCheck check = checkAgentText(text, options.output);
    if (const Result<> written = saveFile(options.output, text, Output::Agent); !written) {
        return fail(written.error());
    }
    if (!check.agent) {
        refuse(check.problems, options.json);
        return ExitStatus::OutOfOrder;
    }
    const Agent& agent = *check.agent;
    if (options.json) {
        printJson(Value::record({{"agent", Value::string(agent.name)},
                                 {"file", Value::string(toValidUtf8(options.output))},
                                 {"commands", Value::integer(std::ssize(agent.commands))},
                                 {"modes", Value::integer(std::ssize(agent.modes))},
                                 {"counts", discovery.counts},
                                 {"subjects", subjectsJson(discovery)},
                                 {"laws", Value::integer(std::ssize(lawsAmong(chosen)))},
                                 {"skipped", offersJson(skipped)},
                                 {"notes", problemsJson(discovery.notes)}}));
    } else {
        if (!discovery.subjects.empty()) {
            printWhatIsChecked(discovery);
        }
        const Json* framework = agent.target.settings.find("framework");
        const std::string binding = std::filesystem::path(discovery.bindingPath).filename();
        printLine("Wrote " + styled(printable(options.output), Style::Bold)
                  + (binding.empty() ? "" : " and " + printable(binding) + ",")
                  + (framework == nullptr ? " with " + counted(agent.commands.size(), "command")
                                          : " for the tests of " + framework->string)
                  + (agent.modes.empty() ? "" : " and " + counted(agent.modes.size(), "mode")) + ".");
        printLine(styled(
            fmt::format("Next: covey run {0}\nOr, in the workbench: covey {0}", printable(shellQuoted(options.output))),
            Style::Faint));
    }
    return ExitStatus::Fine;
}

Result<ExitStatus> makeAgent(const NewOptions& options)
{
    const Result<const DraftSource*> source = namedSource(options);
    if (!source) {
        return fail(source.error());
    }
    if (options.output.empty() && !options.list) {
        return fail(message("say where to write the agent, as in -o NAME.agent.json"));
    }
    std::error_code ignored;
    if (!options.list && !options.force && std::filesystem::exists(options.output, ignored)) {
        return fail({.message = message("it exists already; --force replaces it"), .file = options.output});
    }
    const std::string folder = std::filesystem::path(options.output).parent_path();
    const DiscoveryRequest request{.inputs = options.inputs,
                                   .folder = folder.empty() ? "." : folder,
                                   .isConfined = !options.unconfined,
                                   .driver = options.driver};
    const Result<Discovery> discovery = discover(**source, request);
    if (!discovery) {
        return fail(discovery.error());
    }
    if (!options.list) {
        return writeDraft(*discovery, request, options);
    }
    if (options.json) {
        printJson(Value::record({{"offers", offersJson(discovery->offers)}, {"counts", discovery->counts}}));
    } else {
        printOffers(discovery->offers);
    }
    return ExitStatus::Fine;
}

} // namespace

Subcommand newCommand()
{
    const auto options = std::make_shared<NewOptions>();
    Subcommand command{.name = "new", .help = "Draft an agent from real code, or convert a model", .run = [options] {
                           for (const auto& [name, values] : options->repeatedInputs) {
                               options->inputs[name] = join(values, "\n");
                           }
                           for (const auto& [name, isSet] : options->flags) {
                               options->inputs[name] = isSet ? "true" : "";
                           }
                           return makeAgent(*options);
                       }};
    for (const DraftSource& source : draftSources()) {
        for (const DraftInput& input : source.inputs) {
            if (const auto [entry, isNew] = options->inputs.try_emplace(input.name); isNew) {
                command.options.push_back({"--" + input.name, input.help.text(), &entry->second, input.placeholder});
                if (input.isRepeatable) {
                    command.options.back().variable = &options->repeatedInputs[input.name];
                    command.options.back().help += "; may be repeated";
                } else if (input.isFlag) {
                    command.options.back().variable = &options->flags[input.name];
                }
            }
        }
    }
    command.options.insert(
        command.options.end(),
        {{"-o,--output", "The agent's file", &options->output, "AGENT"},
         {"--name", "The agent's name, if not that of its file", &options->name, "NAME"},
         {"--driver", "A plugin to use in place of Covey's own driver", &options->driver, "NAME"},
         {"--only", "Take just this function, class or pattern; may be repeated", &options->only, "NAME"},
         {"--without", "Leave out this function, class or pattern; may be repeated", &options->without, "NAME"},
         {"--list", "List what was found, and write nothing", &options->list},
         {"--unconfined", "Load and run the target in the agent's folder, free to write anywhere",
          &options->unconfined},
         {"--force", "Replace the file if it exists", &options->force},
         jsonOption(options->json)});
    return command;
}

} // namespace covey
