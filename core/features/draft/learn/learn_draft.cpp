#include "core/features/draft/learn/learn_draft.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/base/write_file.h"
#include "core/features/draft/c_calls/c_commands.h"
#include "core/features/draft/learn/c_draft.h"
#include "core/features/draft/learn/container_model.h"
#include "core/features/draft/learn/copy_commands.h"
#include "core/features/draft/learn/dress_rehearsal.h"
#include "core/features/draft/learn/find_container.h"
#include "core/features/draft/learn/object_model.h"
#include "core/features/draft/learn/rehearsal.h"
#include "core/features/draft/learn/write_offers.h"
#include "core/model/agent/read_agent.h"
#include "core/model/value/json_values.h"

#include <cmath>
#include <filesystem>

namespace covey {
namespace {

/// Each class with its members, static ones too if it has others, and then the free functions.
std::vector<ProbeSubject> subjectsAmong(const Discovery& discovery)
{
    const auto needsObject
        = [](const Offer& offer) { return offer.callable && offer.callable->call.find("$self") != std::string::npos; };
    std::vector<ProbeSubject> subjects;
    ProbeSubject functions{discovery.api};
    for (std::size_t index = 0; index < discovery.offers.size(); ++index) {
        const std::optional<ApiCallable>& callable = discovery.offers[index].callable;
        if (!callable) {
            continue;
        }
        const auto owner = std::ranges::find(discovery.api.classes, callable->owner, &ApiClass::name);
        const bool isMethod
            = owner != discovery.api.classes.end() && std::ranges::any_of(discovery.offers, [&](const Offer& other) {
                  return needsObject(other) && other.callable->owner == callable->owner;
              });
        if (isMethod && std::ranges::count(subjects, &*owner, &ProbeSubject::ownClass) == 0) {
            const std::string& group = discovery.offers[index].group;
            const bool isOwnName = !group.empty() && std::ranges::count(subjects, group, &ProbeSubject::name) == 0;
            subjects.push_back({discovery.api, &*owner, isOwnName ? group : owner->name});
        }
        (isMethod ? *std::ranges::find(subjects, &*owner, &ProbeSubject::ownClass) : functions)
            .members.push_back({*callable, index});
    }
    if (!functions.members.empty()) {
        subjects.push_back(std::move(functions));
    }
    return subjects;
}

void defineRefusals(Prober& prober, const ApiLanguage& language)
{
    prober.define("thrown(r)", "r.ok ? null : r.error + ': ' + r.message");
    for (const auto& [head, pattern] :
         {std::pair("by_accident(r)", language.accidents), std::pair("by_lookup(r)", language.lookups),
          std::pair("by_type(r)", language.misfits)}) {
        prober.define(head, pattern.empty() ? "false" : "thrown(r).matches(" + textLiteral(pattern) + ")");
    }
}

/// One class should be drafted within four seconds, and many within a minute.
double rehearsalSeconds(std::size_t subjects, double spent)
{
    return std::clamp(3.3 - spent, 1.0, 2.0) / std::min(std::sqrt(static_cast<double>(subjects)), 2.5);
}

/// `crashing` gets the commands that there is no point in trying further.
DraftModel modelOf(Prober& prober, ProbeSubject subject, const std::function<void(Message)>& onStage,
                   std::vector<DraftCommand>& crashing)
{
    if (subject.ownClass == nullptr) {
        onStage(message("Finding what each function takes"));
        return modelFunctions(prober, subject);
    }
    onStage(message("Finding what constructs it"));
    std::string thrown;
    const std::vector<Construction> constructions = findConstructions(prober, subject, thrown);
    if (constructions.empty()) {
        DraftModel none;
        for (const Member& member : subject.members) {
            none.leftOut[member.offer]
                = "nothing was found that makes a " + subject.name + (thrown.empty() ? "" : " (" + thrown + ")");
        }
        return none;
    }
    crashing = takeCrashingCopies(prober, constructions[0], subject);
    onStage(message("Finding whether it is a container"));
    const std::optional<Container> container = findContainer(prober, subject, constructions);
    onStage(message("Finding what each method takes and does"));
    if (container) {
        DraftModel model = modelContainer(prober, subject, *container);
        // One that has to be emptied to be read may keep no law that says what it holds.
        if (std::ranges::any_of(model.commands, [&](const DraftCommand& one) {
                return one.offer == container->adder.offer && one.ownName.empty();
            })) {
            return model;
        }
    }
    return modelObject(prober, subject, constructions);
}

/// After a call that ran out of memory, only the invariants are checked.
void failAllocationsIn(DraftModel& model)
{
    for (DraftCommand& command : model.commands) {
        if (command.ownName.empty()) {
            command.arrange.push_back(std::string("sut.fail_allocation(") + allocationDraw + ")");
            command.tolerated[""].insert("std::bad_alloc");
        }
    }
}

Result<Discovery> learnLaws(const Discovery& discovery, std::span<const Offer> chosen, const DiscoveryRequest& request,
                            const std::function<void(const ProbeProgress&)>& onProgress)
{
    Discovery learned = discovery;
    learned.offers.assign(chosen.begin(), chosen.end());
    const std::vector<ProbeSubject> subjects = subjectsAmong(learned);
    if (subjects.empty()) {
        return learned;
    }
    Discovery probed{discovery.agent};
    if (!discovery.binding.empty()) {
        leaveOutStacks(probed);
    }
    const auto empty
        = readAgent({.text = draftAgent(probed, {}, "probe"), .folder = request.absoluteFolder()}).result();
    if (!empty) {
        return fail(empty.error());
    }
    ProbeProgress progress{.total = subjects.size()};
    Prober prober(**empty, [&](std::uint64_t steps) {
        progress.steps = steps;
        if (onProgress) {
            onProgress(progress);
        }
        return !request.isCancelled();
    });
    defineRefusals(prober, learned.api.language);
    std::vector<LearnedModel> models;
    for (const ProbeSubject& subject : subjects) {
        const Stopwatch spent;
        progress.subject = subject.name;
        std::vector<DraftCommand> crashing;
        LearnedModel& one = models.emplace_back(LearnedModel{
            progress.subject,
            modelOf(prober, subject, [&](Message doing) { progress.doing = std::move(doing); }, crashing)});
        progress.doing = message("Trying the laws in long episodes");
        rehearse(prober, learned.api.language, rehearsalSeconds(subjects.size(), spent.seconds()), one.model);
        if (prober.problem()) {
            return fail(*prober.problem());
        }
        std::ranges::move(crashing, std::back_inserter(one.model.commands));
        if (!request.input("fail-allocations").empty()) {
            failAllocationsIn(one.model);
        }
        one.definitions = prober.definitions();
        std::ranges::transform(subject.members, std::back_inserter(one.offers), &Member::offer);
        ++progress.done;
    }
    if (std::ranges::none_of(models, &DraftModel::hasCommands, &LearnedModel::model)) {
        for (LearnedModel& one : models) {
            std::ranges::move(one.model.lastResorts, std::back_inserter(one.model.commands));
        }
    }
    Lines withheld;
    for (const Offer& offer : discovery.offers) {
        if (!offer.isSuggested() && std::ranges::count(chosen, offer.group, &Offer::group) > 0
            && std::ranges::count(chosen, offer.name, &Offer::name) == 0) {
            withheld.push_back(offer.name);
        }
    }
    writeOffers(models, request.takenNames, std::move(withheld), learned);
    if (!learned.binding.empty()) {
        dropAssertingMembers(learned, request);
    }
    return learned;
}

} // namespace

Result<Discovery> learnDraft(const Discovery& discovery, std::span<const Offer> chosen, const DiscoveryRequest& request,
                             const std::function<void(const ProbeProgress&)>& onProgress)
{
    std::error_code ignored;
    const bool isNewBinding
        = !discovery.binding.empty() && !chosen.empty() && !std::filesystem::exists(discovery.bindingPath, ignored);
    Result<Discovery> learned
        = (isNewBinding ? writeFile(discovery.bindingPath, discovery.binding) : Result<>()).and_then([&] {
              return (discovery.cLibrary.isNull() ? learnLaws : learnCDraft)(discovery, chosen, request, onProgress);
          });
    if (isNewBinding && (!learned || std::ranges::none_of(learned->offers, &Offer::isUsable))) {
        std::filesystem::remove(discovery.bindingPath, ignored);
    }
    return learned;
}

void dropLaw(Offer& offer, const std::string& line)
{
    const auto dropFrom = [&](Value& holder, const char* field) {
        const Value* lines = holder.asMap().find(field);
        Lines kept;
        for (const Value& one :
             lines == nullptr ? List({}) : (lines->is(Kind::List) ? lines->asList() : List({*lines}))) {
            if (one.asText() != line) {
                kept.emplace_back(one.asText());
            }
        }
        holder.editMap().erase(Value::string(field));
        setJsonLines(holder, field, kept, true);
    };
    if (std::erase_if(offer.laws, [&](const LearnedLaw& law) { return law.line == line; }) > 0) {
        dropFrom(offer.part, "invariants");
        for (Value& command : offer.part.editMap().find(Value::string("commands"))->editList().items()) {
            dropFrom(command, "assert");
        }
    }
}

} // namespace covey
