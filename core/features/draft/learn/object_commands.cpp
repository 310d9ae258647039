#include "core/features/draft/learn/object_commands.h"

#include "core/base/text.h"
#include "core/features/draft/learn/calls.h"
#include "core/model/agent/confinement.h"
#include "core/model/language/lexer.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr std::uint32_t samplesPerGuess = 12;
constexpr std::size_t mostLaterCalls = 10;
constexpr double slowSeconds = 0.005;

/// Draws for a member's parameters, and how it took them.
struct ArgumentGuess {
    const Member* member = nullptr;
    Lines draws;
    bool hasOptional = false;
    Samples samples;
    /// The greater, the better they fit.
    std::array<bool, 6> merit{};
};

std::string localFor(const ApiParameter& parameter, std::size_t index)
{
    const std::string name = lowerCased(parameter.name);
    const bool isTaken = isOneOf(
        name, {"self", "model",  "now",      "got",      "r",      "sut",  "settings", "capacity", "steps", "subject",
               "ids",  "peers",  "before",   "alike",    "thrown", "mode", "any",      "math",     "lists", "strings",
               "cel",  "after",  "observed", "contents", "sorted", "rest", "minus",    "merged",   "type",  "int",
               "uint", "double", "bool",     "string",   "bytes",  "list", "map"});
    return isValidName(name) && !isTaken && name == parameter.name
        ? name
        : fmt::format("{}_{}", isValidName(name) ? name : "argument", index + 1);
}

class CommandFinder {
public:
    CommandFinder(Prober& prober, const ProbeSubject& subject, const Lines& opening, const std::string& intDraw)
        : m_prober(prober)
        , m_subject(subject)
        , m_language(subject.api.language)
        , m_opening(opening)
        , m_intDraw(intDraw)
    {
    }

    DraftModel find() &&
    {
        // Those without parameters come first, since they show what the others' arguments do to the object.
        for (const bool takesArguments : {false, true}) {
            std::vector<ArgumentGuess> guesses;
            for (const Member& member : m_subject.members) {
                if (takesArguments == (countToGive(member) > 0)) {
                    addGuesses({&member, likeliest(member, countToGive(member))}, guesses);
                }
            }
            keepBest(std::move(guesses));
            for (const auto& [offer, guess] : m_best) {
                if (!takesArguments && !m_opening.empty() && guess.samples.share(&Sample::isOk) == 1
                    && m_laterCalls.size() < mostLaterCalls) {
                    m_laterCalls.push_back("attempt(" + on(callText(*guess.member, {}, m_language)) + ")");
                }
            }
        }
        findMakers();
        guessAgain();
        addCommands();
        passHandlesBack();
        return std::move(m_model);
    }

private:
    static std::size_t countToGive(const Member& member)
    {
        const std::size_t required = requiredCount(member);
        const bool goesOn = required < member.parameters.size() && member.parameters[required].isVariadic
            && member.parameters[required].type != ApiParameter::Type::Options;
        return required + (goesOn ? 1 : 0);
    }

    Lines drawsFor(const ApiParameter& parameter) const
    {
        Lines draws;
        for (const auto& [label, call] : m_objectMakers) {
            if (parameter.className == label
                || (!parameter.isDeclared && parameter.name.size() > 2
                    && lowerCased(label).find(lowerCased(parameter.name)) != std::string::npos)) {
                draws.push_back(call);
            }
        }
        if (!m_opening.empty()
            && (parameter.type == ApiParameter::Type::Self
                || (!parameter.isDeclared && isNamed(parameter.name, "other|that|rhs")))) {
            draws.push_back(m_opening.back().substr(m_opening.back().find('=') + 2));
        }
        for (const std::string& draw : likelyDraws(parameter, m_language)) {
            // A function keeps nothing, so its words need not recur. Runs and blanks are where text goes wrong.
            if (m_opening.empty() && parameter.isDeclared && draw == "any.string(0, 8)") {
                draws.insert(draws.begin(),
                             "any.bool() ? any.string(0, 8) : any.string(0, 30, any.of(['a', 'aA', 'a 1']))");
            }
            const bool isPlace = !m_intDraw.empty() && isFoundIn(draw, R"(any\.int\([01], 20\)$)");
            draws.push_back(isPlace ? m_intDraw : draw);
        }
        return draws;
    }

    /// Empty for an optional parameter that is left out, and for one that nothing fits.
    Lines likeliest(const Member& member, std::size_t count) const
    {
        Lines draws;
        for (const ApiParameter& parameter : std::span(member.parameters).first(count)) {
            const Lines all = drawsFor(parameter);
            draws.push_back(all.empty() || (parameter.isOptional && !parameter.isVariadic) ? "" : all[0]);
        }
        return draws;
    }

    /// That guess, and each that differs from it in one argument or has one other draw for all.
    void addGuesses(const ArgumentGuess& base, std::vector<ArgumentGuess>& guesses)
    {
        const std::vector<ApiParameter>& parameters = base.member->parameters;
        for (std::size_t index = 0; index < base.draws.size(); ++index) {
            if (base.draws[index].empty() && !parameters[index].isOptional && !parameters[index].isVariadic) {
                m_model.leftOut[base.member->offer] = "nothing makes its " + parameters[index].name;
                return;
            }
        }
        std::vector<Lines> all{base.draws};
        for (std::size_t index = 0; index < base.draws.size(); ++index) {
            for (const std::string& draw : base.draws[index].empty() ? Lines() : drawsFor(parameters[index])) {
                all.emplace_back(base.draws)[index] = draw;
                if (index == 0 && std::ranges::none_of(parameters, &ApiParameter::isDeclared)) {
                    all.emplace_back(base.draws.size(), draw);
                }
            }
        }
        for (auto draws = all.begin(); draws != all.end(); ++draws) {
            if (std::find(all.begin(), draws, *draws) == draws) {
                guesses.push_back({base.member, *draws, base.hasOptional});
            }
        }
    }

    DraftCommand commandOf(const ArgumentGuess& guess) const
    {
        DraftCommand command{.offer = guess.member->offer, .variant = guess.hasOptional ? "with its options" : ""};
        Lines arguments = guess.draws;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            const ApiParameter& parameter = guess.member->parameters[index];
            if (!arguments[index].empty() && !(parameter.type == ApiParameter::Type::Options && parameter.isVariadic)) {
                const std::string local = localFor(parameter, index);
                command.arrange.push_back(fmt::format("{} = {}", local, std::exchange(arguments[index], local)));
            }
        }
        command.call = on(callText(*guess.member, arguments, m_language));
        return command;
    }

    bool isWrongType(const Value& attempt) const
    {
        const Thrown thrown = classifyThrown(Sample{Value::record({{"r", attempt}})}.thrown(), m_language);
        return thrown == Thrown::Misfit || thrown == Thrown::Accident;
    }

    void rate(std::vector<ArgumentGuess>& guesses)
    {
        std::vector<ProbeScript> scripts;
        for (const ArgumentGuess& guess : guesses) {
            const DraftCommand command = commandOf(guess);
            scripts.push_back(
                {m_opening + command.arrange
                 + Lines{"r = attempt(" + command.call + ")", "after = [" + join(m_laterCalls, ", ") + "]"}});
        }
        std::vector<Samples> samples = m_prober.sample(scripts, samplesPerGuess);
        for (std::size_t index = 0; index < guesses.size(); ++index) {
            const Samples& own = guesses[index].samples = std::move(samples[index]);
            const auto shareThat = [&](Thrown sort) {
                return own.share([&](const Sample& one) {
                    return !one.thrown().empty() && classifyThrown(one.thrown(), m_language) == sort;
                });
            };
            const double accepted = own.share([&](const Sample& one) {
                return one.isOk()
                    && !(one.result().is(Kind::Handle) && one.result().asHandle().label() == m_language.declined);
            });
            const double spoiled = own.share([&](const Sample& one) {
                return one["after"].is(Kind::List)
                    && std::ranges::any_of(one["after"].asList(),
                                           [this](const Value& later) { return isWrongType(later); });
            });
            const bool runs
                = !own.empty() && !own.hasDied && own.share([](const Sample& one) { return !one.error.empty(); }) == 0;
            guesses[index].merit = {runs && (accepted > 0 || own.share(&Sample::isOk) == 0),
                                    shareThat(Thrown::Misfit) == 0,
                                    spoiled == 0,
                                    accepted > 0,
                                    shareThat(Thrown::Accident) == 0,
                                    accepted >= 0.4};
        }
    }

    void keepBest(std::vector<ArgumentGuess> guesses)
    {
        rate(guesses);
        for (ArgumentGuess& guess : guesses) {
            const std::pair key{guess.member->offer, guess.hasOptional};
            if (const auto rival = m_best.find(key); rival == m_best.end() || guess.merit > rival->second.merit) {
                m_best[key] = std::move(guess);
            }
        }
    }

    static bool isFlawless(const ArgumentGuess& guess) { return std::ranges::count(guess.merit, false) == 0; }

    /// Members that give a new id at each call, or an object that others may take.
    void findMakers()
    {
        std::vector<const ArgumentGuess*> makers;
        std::vector<ProbeScript> scripts;
        for (const auto& [key, guess] : m_best) {
            if (const DraftCommand command = commandOf(guess); isFlawless(guess) && !m_opening.empty()) {
                makers.push_back(&guess);
                scripts.push_back(
                    {m_opening + command.arrange + Lines{"got = " + command.call, "r = attempt(" + command.call + ")"},
                     {"type(got) in [int, string] && r.ok && r.value != got"}});
            }
        }
        const std::vector<Samples> samples = m_prober.sample(scripts, 4);
        for (std::size_t index = 0; index < makers.size(); ++index) {
            const ArgumentGuess& maker = *makers[index];
            const Value& made = samples[index].empty() ? Value() : samples[index][0]["got"];
            if (samples[index].shareHolding(0) == 1) {
                m_idMakers.insert(maker.member->offer);
            } else if (made.is(Kind::Handle)
                       && made.asHandle().label() != samples[index][0]["self"].asHandle().label()) {
                m_handleMakers.emplace(maker.member->offer, made.asHandle().label());
                m_objectMakers.try_emplace(std::string(made.asHandle().label()),
                                           on(callText(*maker.member, maker.draws, m_language)));
            }
        }
    }

    /// From the best so far, with the objects that members give, and with the optional arguments whose types are known.
    void guessAgain()
    {
        std::vector<ArgumentGuess> guesses;
        for (const Member& member : m_subject.members) {
            const auto best = m_best.find({member.offer, false});
            if (best == m_best.end() || !isFlawless(best->second)) {
                addGuesses(
                    {&member, best == m_best.end() ? likeliest(member, countToGive(member)) : best->second.draws},
                    guesses);
                continue;
            }
            ArgumentGuess full{&member, best->second.draws, true};
            full.draws.resize(member.parameters.size());
            for (std::size_t index = 0; index < member.parameters.size(); ++index) {
                const ApiParameter& parameter = member.parameters[index];
                const Lines draws = drawsFor(parameter);
                if (full.draws[index].empty() && !draws.empty() && !parameter.isVariadic
                    && (parameter.isDeclared || parameter.type == ApiParameter::Type::Bool)) {
                    full.draws[index] = draws[0];
                }
            }
            if (std::ranges::count(full.draws, "") < std::ranges::count(best->second.draws, "") + std::ssize(full.draws)
                    - std::ssize(best->second.draws)) {
                guesses.push_back(std::move(full));
            }
        }
        keepBest(std::move(guesses));
    }

    /// An accident on a fresh object is a finding only if the arguments are of the declared types, and mostly pass.
    void tolerateExceptions(const ArgumentGuess& guess, DraftCommand& command) const
    {
        const bool takesPlace = std::ranges::any_of(guess.member->parameters, [](const ApiParameter& one) {
            return one.type == ApiParameter::Type::Int || one.type == ApiParameter::Type::Map;
        });
        const bool passesMostly = guess.samples.share(&Sample::isOk) >= 0.25;
        command.blamesLookups = command.fits && m_opening.empty() && !takesPlace && passesMostly;
        for (const Sample& sample : guess.samples) {
            const Thrown sort = classifyThrown(sample.thrown(), m_language);
            const std::string type = typeOfError(sample.thrown());
            const bool isFinding = sort == Thrown::Lookup ? command.blamesLookups : command.fits && passesMostly;
            if (sort != Thrown::Refusal && (sort != Thrown::Misfit || mentions(command.refusal, "by_type"))
                && !isFinding) {
                command.tolerated[""].insert(type);
            }
        }
        for (const std::string& type : guess.member->raises) {
            if (isFoundIn(type + ": ", m_language.lookups) || isFoundIn(type + ": ", m_language.accidents)) {
                command.tolerated[""].insert(type);
            }
        }
    }

    /// Ids that came back are drawn again.
    void feedBack(const ArgumentGuess& guess, DraftCommand& command) const
    {
        for (std::string& line : command.arrange) {
            const std::size_t mark = line.find(" = ");
            if (!m_idMakers.empty() && !m_idMakers.contains(command.offer)
                && isNamed(line.substr(0, mark), ".*(id|handle|token|ticket|ref)[0-9]?")) {
                line.insert(mark + 3, "size(ids) > 0 && any.int(0, 3) < 3 ? any.of(ids) : ");
            }
        }
        if (m_idMakers.contains(guess.member->offer)) {
            command.adapt.emplace_back("ids += [$r]");
        }
    }

    /// An object that one method lends goes back to another that takes its class, also twice.
    void passHandlesBack()
    {
        for (const auto& [offer, label] : m_handleMakers) {
            const std::string lent = fmt::format("lent_{}", offer);
            bool isTaken = false;
            for (DraftCommand& command : m_model.commands) {
                const Member& member = *std::ranges::find(m_subject.members, command.offer, &Member::offer);
                if (command.arrange.size() == 1 && member.parameters[0].className == label
                    && !mentions(command.arrange[0], "size")) {
                    command.arrange[0].insert(command.arrange[0].find(" = ") + 3,
                                              fmt::format("size({0}) > 0 && any.int(0, 3) < 3 ? any.of({0}) : ", lent));
                    isTaken = true;
                }
            }
            const auto maker = std::ranges::find(m_model.commands, offer, &DraftCommand::offer);
            if (isTaken && maker != m_model.commands.end()) {
                maker->adapt.push_back(fmt::format("{} += $r == null ? [] : [$r]", lent));
            }
            if (isTaken) {
                m_model.state.push_back({lent, Value::list()});
            }
        }
    }

    static bool hasPlainTypes(const ArgumentGuess& guess)
    {
        return std::ranges::all_of(guess.member->parameters,
                                   [](const ApiParameter& one) { return one.type <= ApiParameter::Type::Bool; });
    }

    void leaveOut(const ArgumentGuess& guess)
    {
        const std::string thrown = guess.samples.empty() || guess.samples.hasDied ? "" : guess.samples[0].thrown();
        m_model.leftOut.try_emplace(guess.member->offer, thrown);
        if (!thrown.empty() && !guess.hasOptional) {
            // A run explains what the confinement has refused.
            DraftCommand& command = m_model.lastResorts.emplace_back(commandOf(guess));
            for (const Sample& sample : guess.samples) {
                if (!mayComeOfConfinement(thrown) && !sample.isOk()) {
                    command.tolerated[""].insert(typeOfError(sample.thrown()));
                }
            }
        }
    }

    void addCommands()
    {
        const auto isDeclared = [](const ArgumentGuess& guess) {
            for (std::size_t index = 0; index < guess.draws.size(); ++index) {
                const ApiParameter& parameter = guess.member->parameters[index];
                if (!guess.draws[index].empty()
                    && (!parameter.isDeclared || parameter.type == ApiParameter::Type::Any
                        || parameter.type == ApiParameter::Type::Function
                        || isNamed(parameter.name, ".*(format|fmt|template|pattern|regex|spec)"))) {
                    return false;
                }
            }
            return true;
        };
        const bool areAllDeclared
            = std::ranges::all_of(m_best, [&](const auto& one) { return isDeclared(one.second); });
        const bool acceptsAny = std::ranges::any_of(m_best, [](const auto& one) { return one.second.merit[3]; });
        for (const auto& [key, guess] : m_best) {
            const bool isBarred
                = !guess.merit[3] && !guess.samples.empty() && mayComeOfConfinement(guess.samples[0].thrown());
            if (!guess.merit[0] || isBarred || !acceptsAny
                || (!guess.merit[3] && (!guess.merit[1] || m_opening.empty()))
                || (guess.hasOptional && !isFlawless(guess))) {
                leaveOut(guess);
                continue;
            }
            DraftCommand command = commandOf(guess);
            command.fits = isDeclared(guess);
            const bool isStrict = command.fits && (areAllDeclared || m_opening.empty()) && !command.arrange.empty()
                && guess.merit[1] && hasPlainTypes(guess);
            // Free text may name a key or a place, as a template does.
            const bool mayLookUp = m_language.lookups.empty()
                || (!command.fits && join(guess.draws, " ").find("any.string") != std::string::npos);
            command.refusal
                = allOf({"!by_accident(r)", mayLookUp ? "" : "!by_lookup(r)", isStrict ? "!by_type(r)" : ""});
            if (isNamed(guess.member->word, "i?(true|floor)?(div|mod|pow).*|inver.*|recip.*")) {
                command.refusal += " || r.error.contains('Zero')";
            }
            // One that waits would take up the whole run.
            if (guess.samples.seconds > slowSeconds * static_cast<double>(guess.samples.size())) {
                command.weight = 0.02;
            }
            command.givesOwnClass = guess.samples.share([](const Sample& one) {
                return one.result().is(Kind::Handle) && one["self"].is(Kind::Handle)
                    && one.result().asHandle().label() == one["self"].asHandle().label()
                    && one.result().asHandle().identity() != one["self"].asHandle().identity();
            }) == guess.samples.share(&Sample::isOk)
                && guess.merit[3];
            const bool takesMadeObject = std::ranges::any_of(
                m_objectMakers, [&](const auto& maker) { return std::ranges::count(guess.draws, maker.second) > 0; });
            command.isDoubtful = (!guess.merit[2] && !command.fits) || takesMadeObject;
            command.fits &= !takesMadeObject;
            tolerateExceptions(guess, command);
            feedBack(guess, command);
            if (!guess.member->returns.empty()) {
                command.checks.push_back(
                    slightCheck({"type(got) == " + guess.member->returns, "gives the type that it declares"}));
            }
            m_model.commands.push_back(std::move(command));
        }
        if (!m_idMakers.empty()) {
            m_model.state.push_back({"ids", Value::list()});
        }
    }

    Prober& m_prober;
    const ProbeSubject& m_subject;
    const ApiLanguage& m_language;
    const Lines& m_opening;
    const std::string& m_intDraw;
    Lines m_laterCalls;
    /// By offer, and whether it has the optional arguments.
    std::map<std::pair<std::size_t, bool>, ArgumentGuess> m_best;
    std::set<std::size_t> m_idMakers;
    /// By offer, the label of the object that it gives.
    std::map<std::size_t, std::string> m_handleMakers;
    /// By the label of what it gives, a call.
    std::map<std::string, std::string> m_objectMakers;
    DraftModel m_model{.isMined = true};
};

} // namespace

DraftModel findCommands(Prober& prober, const ProbeSubject& subject, const Lines& opening, const std::string& intDraw)
{
    return CommandFinder(prober, subject, opening, intDraw).find();
}

std::string warmUpOf(const DraftModel& model)
{
    constexpr std::size_t mostCalls = 40;
    std::map<std::string, std::string> noneYet;
    for (const auto& [name, value] : model.state) {
        if (value.is(Kind::List)) {
            noneYet[name] = "[]";
        }
    }
    std::string choice;
    std::size_t count = 0;
    for (const DraftCommand& command : std::span(model.commands).first(std::min(mostCalls, model.commands.size()))) {
        std::map<std::string, std::string> draws;
        for (const std::string& line : command.arrange) {
            draws[line.substr(0, line.find(" = "))] = "(" + renamed(line.substr(line.find(" = ") + 3), noneYet) + ")";
        }
        choice += fmt::format("c == {} ? attempt({}) : ", count++, renamed(command.call, draws));
    }
    return fmt::format("lists.range(any.int(0, 12)).map(k, cel.bind(c, any.int(0, {}), {}null))", count, choice);
}

} // namespace covey
