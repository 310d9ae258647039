#include "core/base/parse_number.h"
#include "core/base/sort_unique.h"
#include "core/base/text.h"
#include "core/features/plan/pddl/expression.h"
#include "core/features/plan/pddl/pddl.h"

#include <algorithm>
#include <unordered_map>

namespace covey::pddl {
namespace {

constexpr double greatestCost = 1e9;

/// What the keywords of fuller PDDL are called.
constexpr std::pair<std::string_view, const char*> beyondStrips[] = {
    {"or", "disjunctive conditions"},
    {"imply", "disjunctive conditions"},
    {"exists", "existential quantifiers"},
    {"forall", "universal quantifiers"},
    {"when", "conditional effects"},
    {"preference", "preferences"},
    {"oneof", "non-deterministic effects"},
    {"probabilistic", "probabilistic effects"},
    {":derived", "derived predicates"},
    {":axiom", "derived predicates"},
    {":durative-action", "durative actions"},
    {":constraints", "trajectory constraints"},
    {":process", "processes"},
    {":event", "events"},
    {":task", "task hierarchies"},
    {":method", "task hierarchies"},
    {":htn", "task hierarchies"},
};
constexpr std::string_view numericWords[]
    = {"<", ">", "<=", ">=", "+", "-", "*", "/", "increase", "decrease", "assign", "scale-up", "scale-down"};

[[noreturn]] void reject(const Expression& where, Message why)
{
    throw Problem{.message = std::move(why), .span = where.span};
}

[[noreturn]] void refuseFeature(const Expression& where, const char* feature)
{
    reject(where,
           message("'%1' is not supported (%2); Covey reads STRIPS with types, constants, negative conditions, "
                   "equality and action costs",
                   where.isList() ? where.head() : where.word, feature));
}

void refuseIfBeyondStrips(const Expression& list)
{
    for (const auto& [keyword, feature] : beyondStrips) {
        if (list.head() == keyword) {
            refuseFeature(list, feature);
        }
    }
    if (std::ranges::find(numericWords, list.head()) != std::end(numericWords)) {
        refuseFeature(list, "numeric fluents");
    }
}

class Names {
public:
    /// Its number, and whether it is new.
    std::pair<std::uint32_t, bool> add(const std::string& name)
    {
        const auto [entry, isNew] = m_numbers.try_emplace(name, m_names.size());
        if (isNew) {
            m_names.push_back(name);
        }
        return {entry->second, isNew};
    }
    bool has(const std::string& name) const { return m_numbers.contains(name); }
    std::uint32_t at(const Expression& word, const char* kind) const
    {
        if (const auto found = m_numbers.find(word.word); found != m_numbers.end()) {
            return found->second;
        }
        if (word.isList()) {
            reject(word, message("expected the name of a %1 here", kind));
        }
        const auto nearest = nearestName(word.word, m_names);
        reject(word,
               nearest ? message("unknown %1 '%2'; did you mean '%3'?", kind, word.word, *nearest)
                       : message("unknown %1 '%2'", kind, word.word));
    }
    const std::vector<std::string>& all() const { return m_names; }

private:
    std::unordered_map<std::string, std::uint32_t> m_numbers;
    std::vector<std::string> m_names;
};

struct TypedName {
    const Expression* name;
    /// Empty: any object.
    std::span<const Expression> types;
};

/// `a b - t c - (either u v) d`
std::vector<TypedName> typedNames(std::span<const Expression> items)
{
    std::vector<TypedName> names;
    std::size_t untyped = 0;
    for (auto item = items.begin(); item != items.end(); ++item) {
        if (item->isList()) {
            reject(*item, message("expected a name here"));
        }
        if (item->word != "-") {
            names.push_back({&*item, {}});
            continue;
        }
        ++item;
        if (item == items.end() || (item->isList() && item->head() != "either")) {
            reject(item[-1], message("a type must follow '-'"));
        }
        for (; untyped < names.size(); ++untyped) {
            names[untyped].types = item->isList() ? item->rest() : std::span(&*item, 1);
        }
    }
    return names;
}

double costIn(const Expression& word)
{
    const double number = parseNumber<double>(word.word).value_or(-1);
    if (!(number >= 0 && number <= greatestCost)) {
        reject(word, message("a cost must be a number from 0 to 1,000,000,000"));
    }
    return number;
}

const Expression& definitionIn(const Expression& file, std::string_view kind)
{
    const auto found = std::ranges::find_if(file.items, [&](const Expression& item) {
        return item.head() == "define" && item.items.size() > 1 && item.items[1].head() == kind;
    });
    if (found == file.items.end()) {
        reject(file.items.empty() ? file : file.items.front(),
               message("expected (define (%1 NAME) ...); the domain's file comes first, then the problem's", kind));
    }
    return *found;
}

/// Throws a Problem, which readPddl() places in its file.
class Reader {
public:
    Reader()
    {
        m_types.add("object");
        m_predicates.add("=");
        m_read.predicates.push_back({"=", 2});
    }

    void readDeclarations(const Expression& domain)
    {
        for (const Expression& section : domain.rest().subspan(1)) {
            if (section.head() == ":types") {
                for (const TypedName& type : typedNames(section.rest())) {
                    const std::uint32_t child = m_types.add(type.name->word).first;
                    for (const Expression& parent : type.types) {
                        m_parents.emplace(child, m_types.add(parent.word).first);
                    }
                }
            }
        }
        for (const Expression& section : domain.rest().subspan(1)) {
            const std::string_view kind = section.head();
            if (kind == ":constants") {
                readObjects(section);
            } else if (kind == ":predicates" || kind == ":functions") {
                readPredicates(section, kind == ":functions");
            } else if (kind != ":types" && kind != ":action" && kind != ":requirements") {
                refuseSection(section);
            }
        }
    }

    /// Before the actions are read, since domains often name a problem's objects as if they were constants.
    void readProblemObjects(const Expression& problem)
    {
        for (const Expression& section : problem.rest()) {
            if (section.head() == ":objects") {
                readObjects(section);
            }
        }
    }

    void readActions(const Expression& domain)
    {
        for (const Expression& section : domain.rest()) {
            if (section.head() == ":action") {
                m_read.actions.push_back(readAction(section));
            }
        }
        m_parameters = {};
    }

    Definition readProblem(const Expression& problem)
    {
        bool hasGoal = false;
        for (const Expression& section : problem.rest().subspan(1)) {
            const std::string_view kind = section.head();
            if (kind == ":init") {
                std::ranges::for_each(section.rest(), [&](const Expression& fact) { readInitial(fact); });
            } else if (kind == ":goal") {
                hasGoal = true;
                std::ranges::for_each(section.rest(), [&](const Expression& part) { readLiterals(part, m_read.goal); });
            } else if (kind == ":metric") {
                if (section.items.size() != 3 || section.items[1].word != "minimize"
                    || section.items[2].head() != "total-cost") {
                    refuseFeature(section, "metrics other than 'minimize (total-cost)'");
                }
                m_read.hasMetric = true;
            } else if (kind != ":domain" && kind != ":objects" && kind != ":requirements" && kind != ":length") {
                refuseSection(section);
            }
        }
        if (!hasGoal) {
            reject(problem, message("the problem has no (:goal ...)"));
        }
        m_read.objects = m_objects.all();
        m_read.objectsOfType.resize(m_types.all().size());
        std::ranges::for_each(m_read.objectsOfType, sortUnique<std::uint32_t>);
        return std::move(m_read);
    }

private:
    [[noreturn]] static void refuseSection(const Expression& section)
    {
        refuseIfBeyondStrips(section);
        reject(section, message("unknown section '%1'", section.isList() ? section.head() : section.word));
    }

    std::vector<std::uint32_t> typesOf(const TypedName& name) const
    {
        std::vector<std::uint32_t> types;
        std::ranges::transform(name.types, std::back_inserter(types),
                               [this](const Expression& type) { return m_types.at(type, "type"); });
        return types.empty() ? std::vector<std::uint32_t>{0} : types;
    }

    void readObjects(const Expression& section)
    {
        m_read.objectsOfType.resize(m_types.all().size());
        for (const TypedName& name : typedNames(section.rest())) {
            const std::uint32_t object = m_objects.add(name.name->word).first;
            std::vector<std::uint32_t> types = typesOf(name);
            types.push_back(0);
            while (!types.empty()) {
                const std::uint32_t type = types.back();
                types.pop_back();
                if (auto& members = m_read.objectsOfType[type]; members.empty() || members.back() != object) {
                    members.push_back(object);
                    const auto [first, last] = m_parents.equal_range(type);
                    std::for_each(first, last, [&](const auto& parent) { types.push_back(parent.second); });
                }
            }
        }
    }

    void readPredicates(const Expression& section, bool areFunctions)
    {
        for (const Expression& item : section.rest()) {
            if (areFunctions && !item.isList()) {
                if (item.word != "-" && item.word != "number") {
                    refuseFeature(item, "object fluents");
                }
                continue;
            }
            if (item.head().empty()) {
                reject(item, message("expected a declaration such as (at ?thing ?place)"));
            }
            if (!m_predicates.add(item.items[0].word).second) {
                reject(item, message("'%1' is declared twice", item.head()));
            }
            const std::vector<TypedName> parameters = typedNames(item.rest());
            std::ranges::for_each(parameters, [&](const TypedName& parameter) { typesOf(parameter); });
            m_read.predicates.push_back({item.items[0].word, parameters.size(), areFunctions});
        }
    }

    Atom readAtom(const Expression& list, bool isFunction = false) const
    {
        if (list.head().empty()) {
            reject(list, message("expected a fact in brackets, such as (at truck depot)"));
        }
        const bool isNested = std::ranges::any_of(list.rest(), &Expression::isList);
        if (isNested || !m_predicates.has(list.items[0].word)) {
            refuseIfBeyondStrips(list);
        }
        Atom atom{m_predicates.at(list.items[0], isFunction ? "function" : "predicate")};
        const Predicate& predicate = m_read.predicates[atom.predicate];
        if (isNested || predicate.isFunction != isFunction) {
            refuseFeature(list, list.head() == "at" ? "timed initial literals" : "numeric fluents");
        }
        if (list.rest().size() != predicate.arity) {
            reject(list,
                   message("'%1' takes %n argument(s), not %2", predicate.arity, predicate.name, list.rest().size()));
        }
        atom.terms.reserve(predicate.arity);
        for (const Expression& term : list.rest()) {
            atom.terms.push_back(term.word[0] == '?' ? ~m_parameters.at(term, "parameter")
                                                     : m_objects.at(term, "object"));
        }
        return atom;
    }

    /// `costed` is the action whose effect this is.
    void readLiterals(const Expression& formula, std::vector<Atom>& literals, Action* costed = nullptr) const
    {
        const std::string_view head = formula.head();
        if (head == "and" || (formula.isList() && formula.items.empty())) {
            for (const Expression& part : formula.rest()) {
                readLiterals(part, literals, costed);
            }
            return;
        }
        if (costed != nullptr && head == "increase" && formula.items.size() == 3
            && formula.items[1].head() == "total-cost") {
            if (const Expression& amount = formula.items[2]; amount.isList()) {
                costed->costFunctions.push_back(readAtom(amount, true));
            } else {
                costed->fixedCost += costIn(amount);
            }
            return;
        }
        const Expression* inner = &formula;
        bool negated = false;
        for (; inner->head() == "not" && inner->items.size() == 2; inner = &inner->items[1]) {
            negated = !negated;
        }
        if (inner->head() == "and") {
            refuseFeature(formula, "negated conjunctions, which are disjunctive conditions");
        }
        literals.push_back(readAtom(*inner));
        literals.back().negated = negated;
        if (costed != nullptr && literals.back().predicate == Definition::equality) {
            reject(formula, message("an effect cannot change equality"));
        }
    }

    Action readAction(const Expression& section)
    {
        if (section.items.size() % 2 != 0 || section.items[1].isList()) {
            reject(section, message("expected (:action NAME :parameters (...) :precondition (...) :effect (...))"));
        }
        Action action{section.items[1].word};
        if (!m_actions.add(action.name).second) {
            reject(section.items[1], message("'%1' is declared twice", action.name));
        }
        m_parameters = {};
        for (std::size_t index = 2; index < section.items.size(); index += 2) {
            const Expression& key = section.items[index];
            const Expression& value = section.items[index + 1];
            if (key.word == ":parameters") {
                for (const TypedName& parameter : typedNames(value.items)) {
                    if (parameter.name->word[0] != '?' || !m_parameters.add(parameter.name->word).second) {
                        reject(*parameter.name, message("each parameter needs a name of its own that starts with '?'"));
                    }
                    action.parameters.push_back(typesOf(parameter));
                }
            } else if (key.word == ":precondition") {
                readLiterals(value, action.precondition);
            } else if (key.word == ":effect") {
                readLiterals(value, action.effect, &action);
            } else {
                refuseFeature(key, "an action has only :parameters, :precondition and :effect");
            }
        }
        if (!action.parameters.empty() && action.parameters.size() + action.precondition.size() > 1000) {
            reject(section, message("an action may have 1,000 parameters and conditions at most"));
        }
        action.parameterNames = m_parameters.all();
        return action;
    }

    void readInitial(const Expression& fact)
    {
        if (fact.head() == "=" && fact.items.size() == 3 && fact.items[1].isList()) {
            if (fact.items[1].head() != "total-cost") {
                m_read.numbers.emplace_back(readAtom(fact.items[1], true), costIn(fact.items[2]));
            }
        } else if (fact.head() == "at" && fact.items.size() == 3 && fact.items[2].isList()) {
            refuseFeature(fact, "timed initial literals");
        } else {
            readLiterals(fact, m_read.initial);
        }
    }

    Definition m_read;
    Names m_types;
    Names m_predicates;
    Names m_objects;
    Names m_actions;
    Names m_parameters;
    std::multimap<std::uint32_t, std::uint32_t> m_parents;
};

} // namespace

Result<Definition> readPddl(const Source& domain, const Source& problem)
{
    const Source* reading = nullptr;
    const auto parse = [&](const Source& source) {
        reading = &source;
        Result<Expression> file = readExpressions(source.text);
        if (!file) {
            throw Problem(file.error());
        }
        return std::move(*file);
    };
    try {
        Reader reader;
        const Expression domainFile = parse(domain);
        const Expression& domainPart = definitionIn(domainFile, "domain");
        reader.readDeclarations(domainPart);
        const Expression problemFile = parse(problem);
        const Expression& problemPart = definitionIn(problemFile, "problem");
        reader.readProblemObjects(problemPart);
        reading = &domain;
        reader.readActions(domainPart);
        reading = &problem;
        return reader.readProblem(problemPart);
    } catch (const Problem& found) {
        return fail(located(found, reading->file, reading->text));
    }
}

} // namespace covey::pddl
