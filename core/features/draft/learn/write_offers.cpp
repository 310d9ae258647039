#include "core/features/draft/learn/write_offers.h"

#include "core/base/text.h"
#include "core/model/agent/confinement.h"
#include "core/model/language/lexer.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

namespace covey {
namespace {

using Names = std::map<std::string, std::string>;

std::string nameOfDefinition(const std::string& head)
{
    return head.substr(0, head.find('('));
}

std::string snakeCased(std::string_view name)
{
    std::string snake;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const auto isUpper
            = [&](std::size_t place) { return place < name.size() && name[place] >= 'A' && name[place] <= 'Z'; };
        if (at > 0 && isUpper(at) && !snake.ends_with('_')
            && (!isUpper(at - 1) || (at + 1 < name.size() && !isUpper(at + 1)))) {
            snake += '_';
        }
        snake += isWordCharacter(name[at]) ? name[at] : '_';
    }
    return lowerCased(snake);
}

/// Every string in a command or a frame, but for names, is code.
Value withCodeChanged(const Value& json, const std::function<std::string(std::string_view)>& change)
{
    if (json.is(Kind::List)) {
        return jsonList(json.asList(), [&](const Value& item) { return withCodeChanged(item, change); });
    }
    return json.is(Kind::String) ? jsonText(change(json.asText())) : json;
}

class OfferWriter {
public:
    OfferWriter(const LearnedModel& learned, const Lines& turns, std::set<std::string>& taken, const Names& shared)
        : m_learned(learned)
        , m_model(learned.model)
        , m_names(shared)
    {
        const auto claim = [&](std::string name) {
            while (!isValidName(name) || taken.contains(name) || mentions(m_code, name)
                   || isOneOf(name,
                              {"list", "map", "string", "bytes", "int", "bool", "type", "any", "math", "mode", "sut",
                               "self"})) {
                name = fmt::format("the_{}{}", name, isValidName(name) ? "" : "_");
            }
            return *taken.insert(name).first;
        };
        m_code = codeOf(m_model);
        m_names["self"] = claim(snakeCased(learned.name));
        for (const auto& [own, ending] :
             {std::pair("contents", "entries"), {"observed", "state"}, {"filled", "with"}}) {
            m_names[own] = claim(fmt::format("{}_{}", m_names["self"], ending));
        }
        if (turns.size() > 1 && !m_model.state.empty()) {
            m_turn = fmt::format("{} == {}", m_names["subject"], textLiteral(learned.name));
            m_drawTurn = fmt::format("{} = any.of([{}])", m_names["subject"], join(turns, ", "));
        }
    }

    LearnedSubject write(std::vector<Offer>& offers) const
    {
        LearnedSubject subject{m_learned.name, m_model.kind};
        for (const std::size_t index : m_learned.offers) {
            Offer& offer = offers[index];
            offer.callable.reset();
            std::vector<DraftCommand> commands;
            std::ranges::copy_if(m_model.commands, std::back_inserter(commands),
                                 [&](const DraftCommand& one) { return one.offer == index && one.whyDropped.empty(); });
            offer.remark = commands.empty() ? whyLeftOut(index) : "";
            if (!commands.empty()) {
                writePart(commands, offer);
            }
            const auto isChecked = [](const DraftCommand& one) {
                return one.ownName.empty() && !std::ranges::all_of(one.checks, &DraftCheck::isSlight);
            };
            if (!commands.empty() && std::ranges::none_of(commands, isChecked) && !isInvariant(commands[0], offer)) {
                subject.unchecked.push_back(offer.name);
            }
        }
        return subject;
    }

private:
    static std::string codeOf(const DraftModel& model)
    {
        Lines code = model.reset;
        for (const DraftCommand& command : model.commands) {
            code = code + command.arrange + Lines{command.call};
        }
        return join(code, "\n") + "\nmodel now got r";
    }

    bool isInvariant(const DraftCommand& command, const Offer& offer) const
    {
        const std::string observer = "model." + offer.name.substr(offer.name.rfind('.') + 1) + " ";
        return std::ranges::any_of(m_model.invariants, [&](const DraftCheck& check) {
            return check.test.starts_with(command.call + " ")
                || (check.test.find(" == ") != std::string::npos
                    && (check.test + " ").find(observer) != std::string::npos);
        });
    }

    std::string whyLeftOut(std::size_t offer) const
    {
        if (const auto dropped = std::ranges::find(m_model.commands, offer, &DraftCommand::offer);
            dropped != m_model.commands.end()) {
            return dropped->whyDropped;
        }
        const auto found = m_model.leftOut.find(offer);
        if (found == m_model.leftOut.end() || found->second.empty()) {
            return "no call of it was found that the draft can follow";
        }
        if (tellsOfRefusal(found->second)) {
            return "it changes something outside the scratch folder; --unconfined allows that";
        }
        const std::string why = elide(replaceAll(found->second, "\n", " "), 120);
        return why.find(": ") < why.find(' ') ? "it refused all that it was given (" + why + ")" : why;
    }

    std::string code(std::string_view text) const { return renamed(text, m_names); }

    Value commandOf(DraftCommand command, const std::string& name, const std::string& summary) const
    {
        if (!m_turn.empty()) {
            command.condition.insert(command.condition.begin(), m_turn);
        }
        Value json = commandJson(command, name, false);
        for (const char* field : {"condition", "arrange", "act", "assert", "adapt"}) {
            if (Value* lines = json.editMap().find(Value::string(field))) {
                *lines = withCodeChanged(*lines, [this](std::string_view line) { return code(line); });
            }
        }
        if (!summary.empty()) {
            setJsonField(json, "description", jsonText(summary));
        }
        return json;
    }

    void writePart(const std::vector<DraftCommand>& commands, Offer& offer) const
    {
        Value part = Value::map();
        Value state = m_turn.empty() ? Value::map() : Value::record({{m_names.at("subject"), Value::string("")}});
        for (const auto& [name, value] : m_model.state) {
            setJsonField(state, code(name), value);
        }
        Lines reset = m_turn.empty() ? Lines() : Lines{m_drawTurn};
        // Another class may start a variable of the same name in another way.
        for (const auto& [name, value] : m_model.state) {
            if (!m_turn.empty() && name == "model" && value.is(Kind::List)) {
                reset.push_back(fmt::format("if {}: {} = []", m_turn, code(name)));
            }
        }
        for (const std::string& line : m_model.reset) {
            reset.push_back(m_turn.empty() ? code(line) : fmt::format("if {}: {}", m_turn, code(line)));
        }
        Lines invariants;
        for (DraftCheck check : m_model.invariants) {
            check.guard = allOf({m_turn, check.guard});
            invariants.push_back(code(invariantOf(check)));
            offer.laws.push_back({check.claim, invariants.back(), check.held, check.tried, true});
        }
        Value written = Value::list();
        for (const DraftCommand& command : commands) {
            const bool isPlainName = &command == &*std::ranges::min_element(commands, {}, [](const DraftCommand& one) {
                return std::tuple(!one.ownName.empty(), one.weight < 1, one.variant.size());
            });
            std::string name = isPlainName ? offer.name : fmt::format("{} ({})", offer.name, command.variant);
            name = command.ownName.empty() ? name : fmt::format("{} ({})", m_learned.name, command.ownName);
            written.editList().append(
                commandOf(command, name, isPlainName && command.ownName.empty() ? offer.summary : ""));
            for (const DraftCheck& check : command.checks) {
                offer.laws.push_back({check.claim, code(assertionOf(check, command)), check.held, check.tried});
            }
        }
        if (!m_model.state.empty()) {
            setJsonField(part, "state", state);
        }
        setJsonLines(part, "reset", reset, true);
        setJsonField(part, "commands", written);
        setJsonLines(part, "invariants", invariants, true);
        if (!m_model.view.empty()) {
            setJsonLines(part, "view",
                         {m_turn.empty() ? code(m_model.view)
                                         : fmt::format("{} ? {} + ({}) : ''", m_turn,
                                                       textLiteral(m_learned.name + ": "), code(m_model.view))},
                         true);
        }
        addDefinitions(part);
        offer.part = std::move(part);
    }

    /// Those that the part's code uses, and those that they use.
    void addDefinitions(Value& part) const
    {
        Lines used;
        for (const Value& command : part.asMap().find("commands")->asList()) {
            for (const auto& [field, lines] : command.asMap()) {
                withCodeChanged(lines, [&](std::string_view line) { return used.emplace_back(line); });
            }
        }
        for (const auto& [field, lines] : part.asMap()) {
            withCodeChanged(lines, [&](std::string_view line) { return used.emplace_back(line); });
        }
        Value definitions = Value::map();
        for (std::size_t index = 0; index < used.size(); ++index) {
            for (const auto& [head, body] : m_learned.definitions) {
                if (mentions(used[index], code(nameOfDefinition(head)))
                    && definitions.asMap().find(code(head)) == nullptr) {
                    setJsonField(definitions, code(head), jsonText(used.emplace_back(code(body))));
                }
            }
        }
        if (!definitions.asMap().empty()) {
            setJsonField(part, "definitions", definitions);
        }
    }

    const LearnedModel& m_learned;
    const DraftModel& m_model;
    Names m_names;
    std::string m_code;
    /// Where several classes take turns: whether this episode is the class's, and the statement that decides it.
    std::string m_turn;
    std::string m_drawTurn;
};

/// Classes that take turns share their variables, so a name changes only if the agent has it already.
Names sharedNames(const std::vector<LearnedModel>& models, std::set<std::string>& taken)
{
    std::set<std::string> wanted{"subject", "now", "got", "r"};
    for (const LearnedModel& learned : models) {
        for (const NamedValue& variable : learned.model.state) {
            wanted.insert(variable.name);
        }
        for (const auto& [head, body] : learned.definitions) {
            wanted.insert(nameOfDefinition(head));
        }
        for (const DraftCommand& command : learned.model.commands) {
            for (const std::string& line : command.arrange) {
                wanted.insert(line.substr(0, line.find(' ')));
            }
        }
    }
    Names names;
    for (const std::string& name : wanted) {
        std::string& chosen = names[name] = name;
        for (int number = 2; taken.contains(chosen) || (chosen != name && wanted.contains(chosen)); ++number) {
            chosen = fmt::format("{}_{}", name, number);
        }
    }
    for (const auto& [name, chosen] : names) {
        taken.insert(chosen);
    }
    return names;
}

Value purposeOf(const std::vector<LearnedSubject>& subjects, const Lines& uncalled)
{
    Lines kinds;
    Lines unchecked;
    for (const LearnedSubject& subject : subjects) {
        kinds.push_back(subject.name.empty() ? "The functions throw only to refuse a call"
                                             : fmt::format("{} behaves as {}", subject.name, subject.kind));
        unchecked = unchecked + subject.unchecked;
    }
    std::string description = "Each check gives its reason, and how often it held when the target was probed. Also "
                              "checked: no crash, no hang.";
    if (!unchecked.empty()) {
        description += " Not checked: the results of " + join(unchecked, ", ") + ".";
    }
    if (!uncalled.empty()) {
        description += " Never called: " + join(uncalled, ", ") + ".";
    }
    return Value::record({{"summary", jsonText(join(kinds, ". ") + ".")}, {"description", jsonText(description)}});
}

} // namespace

void writeOffers(const std::vector<LearnedModel>& models, const std::set<std::string>& taken, Lines uncalled,
                 Discovery& discovery)
{
    Lines turns;
    for (const LearnedModel& learned : models) {
        if (!learned.model.state.empty() && learned.model.hasCommands()) {
            turns.push_back(textLiteral(learned.name));
        }
    }
    std::set<std::string> names = taken;
    const Names shared = sharedNames(models, names);
    for (const LearnedModel& learned : models) {
        LearnedSubject subject = OfferWriter(learned, turns, names, shared).write(discovery.offers);
        for (const auto& [offer, check] : learned.model.nearMisses) {
            discovery.notes.push_back(
                {.message = message("%1: “%2” held in %3 of %4 probes, so it is not checked; the others may show a bug",
                                    discovery.offers[offer].name, check.claim, check.held, check.tried),
                 .severity = Severity::Warning});
        }
        if (learned.model.hasCommands()) {
            discovery.subjects.push_back(std::move(subject));
        }
    }
    if (!discovery.subjects.empty()) {
        for (const Offer& offer : discovery.offers) {
            if (offer.part.isNull()) {
                uncalled.push_back(offer.name);
            }
        }
        setJsonField(discovery.agent, "purpose", purposeOf(discovery.subjects, uncalled));
        // In probing no call took a sixth of this, and a hang should not use up the run.
        mergeInto(discovery.agent, Value::record({{"target", Value::record({{"timeout_s", Value::integer(3)}})}}));
    }
}

} // namespace covey
