#include "core/features/draft/learn/several_objects.h"

#include "core/features/draft/learn/calls.h"

#include <fmt/format.h>

namespace covey {
namespace {

/// Each may be as large as two earlier ones together.
constexpr int mostPeers = 6;

class PeerKeeper {
public:
    PeerKeeper(Prober& prober, const ProbeSubject& subject, DraftModel& model)
        : m_prober(prober)
        , m_subject(subject)
        , m_model(model)
        , m_making(" = " + model.reset.back().substr(model.reset.back().find('=') + 2))
    {
    }

    bool isNeeded() const
    {
        return std::ranges::any_of(m_model.commands, [this](const DraftCommand& one) {
            return one.givesOwnClass || (one.arrange.size() == 1 && one.arrange[0].ends_with(m_making));
        });
    }

    void feedBack(DraftCommand& command) const
    {
        const bool takesPeer = command.arrange.size() == 1 && command.arrange[0].ends_with(m_making);
        if (takesPeer) {
            const std::size_t mark = command.arrange[0].find(" = ");
            command.arrange[0].insert(mark + 3, "size(peers) > 0 && any.int(0, 7) < 7 ? any.of(peers) : ");
            if (!m_subject.ownClass->isUnsteady) {
                addLaws(command.arrange[0].substr(0, mark), command);
            }
        }
        // What is made of guessed arguments may be no sound object.
        if (command.givesOwnClass && (command.fits || takesPeer)
            && !isNamed(memberOf(command).word, ".*(pow|exp|fact|shift|shl|repeat).*")) {
            // A sound method may take very long over a large number.
            const std::string isSmall = textCall().empty()
                ? ""
                : fmt::format("!string(attempt({}).value).matches('[0-9]{{7}}')", on(textCall(), "$r"));
            command.adapt.push_back(
                fmt::format("peers += {} ? [$r] : []", allOf({fmt::format("size(peers) < {}", mostPeers), isSmall})));
        }
    }

    void addConstruction(const Construction& construction, std::size_t number)
    {
        // The episode's own settings stay as they are.
        const auto own = [](const std::string& code) { return renamed(code, {{"settings", "given"}}); };
        DraftCommand command{.offer = m_model.commands[0].offer,
                             .ownName = number == 1 ? "new" : fmt::format("new {}", number),
                             .condition = {fmt::format("size(peers) < {}", mostPeers / 2)},
                             .call = own(construction.call(m_subject.api.language)),
                             .adapt = {"peers += [$r]"},
                             .weight = 2};
        std::ranges::transform(construction.setup, std::back_inserter(command.arrange), own);
        // A factory may give something else, such as a subclass with other methods.
        const Samples samples
            = m_prober.sampleOne({m_model.reset + command.arrange + Lines{"got = " + command.call}}, 60);
        if (samples.share([](const Sample& one) {
                return one.error.empty() && one["got"].asHandle().label() == one["self"].asHandle().label();
            })
            == 1) {
            m_model.commands.push_back(std::move(command));
        }
    }

    void addSwitch(bool isObserved)
    {
        m_model.commands.push_back({.offer = m_model.commands[0].offer,
                                    .ownName = "go on with another",
                                    .condition = {"size(peers) > 0"},
                                    .arrange = {"i = any.int(0, size(peers) - 1)"},
                                    .call = "peers[i]",
                                    .now = isObserved ? "observed(peers[i])" : "",
                                    .adapt = {"peers[i] = self", "self = $r"},
                                    .weight = 3});
    }

private:
    const Member& memberOf(const DraftCommand& command) const
    {
        return *std::ranges::find(m_subject.members, command.offer, &Member::offer);
    }

    /// Of `$self`, and of `$1` if it takes that; empty if the draft does not call it.
    std::string callOf(std::string_view word) const
    {
        const auto command
            = std::ranges::find(m_model.commands, word, [this](const DraftCommand& one) { return memberOf(one).word; });
        return command == m_model.commands.end()
            ? ""
            : callText(memberOf(*command), Lines(requiredCount(memberOf(*command)), "$1"), m_subject.api.language);
    }

    std::string textCall() const { return callOf("text").empty() ? callOf("toString") : callOf("text"); }

    void addLaws(const std::string& other, DraftCommand& command) const
    {
        const Member& member = memberOf(command);
        const std::string swapped
            = spliced(callText(member, {"$1"}, m_subject.api.language), {{"self", other}, {"1", "self"}});

        const std::string hash = callOf("hash");
        const std::string text = callOf("text");
        if (member.word == "equals") {
            command.checks.push_back(
                slightCheck({"got == " + swapped, "is the same both ways", "type(got) == bool", Strength::Convention}));
            if (!hash.empty()) {
                command.checks.push_back(
                    slightCheck({fmt::format("attempt({}).value == attempt({}).value", on(hash), on(hash, other)),
                                 "equal objects have one hash", "got == true", Strength::Contract}));
            }
        }
        if (const std::string greater = callOf("__gt__"); member.word == "__lt__" && !greater.empty()) {
            command.checks.push_back(slightCheck(
                {"got == " + spliced(greater, {{"self", other}, {"1", "self"}}), "mirrors >", "type(got) == bool"}));
        }
        // An operator that gives its own operand back builds something up in place, on purpose.
        if (command.givesOwnClass && !text.empty()
            && isFoundIn(member.call, R"(\.__(add|sub|mul|truediv|floordiv|mod|and|or|xor)__\()")) {
            const std::string both = fmt::format("[{}, {}]", on(text), on(text, other));
            command.arrange.push_back("before = " + both);
            command.checks.push_back(
                slightCheck({both + " == before", "leaves its operands as they were", "", Strength::Convention}));
        }
    }

    Prober& m_prober;
    const ProbeSubject& m_subject;
    DraftModel& m_model;
    /// How a line ends that makes a fresh object.
    std::string m_making;
};

} // namespace

void keepSeveralObjects(Prober& prober, const ProbeSubject& subject, std::span<const Construction> constructions,
                        bool isObserved, DraftModel& model)
{
    PeerKeeper keeper(prober, subject, model);
    if (model.commands.empty() || (!keeper.isNeeded() && constructions.size() == 1)) {
        return;
    }
    for (DraftCommand& command : model.commands) {
        keeper.feedBack(command);
    }
    for (std::size_t index = 0; index < constructions.size(); ++index) {
        keeper.addConstruction(constructions[index], index + 1);
    }
    keeper.addSwitch(isObserved);
    model.state.push_back({"peers", Value::list()});
    model.growsValues = true;
}

} // namespace covey
