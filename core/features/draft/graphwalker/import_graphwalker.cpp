#include "core/features/draft/graphwalker/import_graphwalker.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/features/draft/graphwalker/model.h"
#include "core/features/draft/graphwalker/script.h"
#include "core/model/agent/agent.h"
#include "core/model/value/json_values.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

namespace covey::graphwalker {
namespace {

/// Gives a repeated name a suffix that no element has as its own name.
struct UniqueNames {
    std::set<std::string> reserved;
    std::map<std::string, int> usesByName;

    std::string claim(const std::string& name)
    {
        int& uses = usesByName[name];
        std::string unique = name;
        for (++uses; uses > 1; ++uses) {
            unique = name + "_" + std::to_string(uses);
            if (!reserved.contains(unique)) {
                break;
            }
        }
        reserved.insert(unique);
        return unique;
    }
};

void addOnce(std::vector<std::string>& list, const std::vector<std::string>& more)
{
    std::ranges::copy_if(more, std::back_inserter(list),
                         [&](const auto& one) { return std::ranges::count(list, one) == 0; });
}

Value countsOf(const std::vector<Model>& models)
{
    std::int64_t vertices = 0, edges = 0, guards = 0, withActions = 0, withoutSource = 0, blocked = 0;
    std::set<std::string> shared;
    std::set<std::string> requirements;
    for (const Model& model : models) {
        for (const Vertex& vertex : model.vertices) {
            ++vertices;
            blocked += vertex.blocked;
            shared.insert(vertex.sharedState);
            requirements.insert(vertex.requirements.begin(), vertex.requirements.end());
        }
        for (const Edge& edge : model.edges) {
            ++edges;
            blocked += edge.blocked;
            guards += !edge.guard.empty();
            withActions += !edge.actions.empty();
            withoutSource += edge.source.empty();
            requirements.insert(edge.requirements.begin(), edge.requirements.end());
        }
    }
    shared.erase("");
    return Value::record({{"models", Value::integer(std::ssize(models))},
                          {"vertices", Value::integer(vertices)},
                          {"edges", Value::integer(edges)},
                          {"guards", Value::integer(guards)},
                          {"edges_with_actions", Value::integer(withActions)},
                          {"edges_without_source", Value::integer(withoutSource)},
                          {"shared_states", Value::integer(std::ssize(shared))},
                          {"requirements", Value::integer(std::ssize(requirements))},
                          {"blocked", Value::integer(blocked)}});
}

class Converter {
public:
    explicit Converter(const std::vector<Model>& models)
        : m_models(models)
    {
    }

    Result<Discovery> convert(const std::string& fileStem)
    {
        learnTypes();
        makeModes();
        if (const Result<> sound = checkEdges(); !sound) {
            return fail(sound.error());
        }
        findStart();
        Value commands = Value::list();
        for (std::size_t model = 0; model < m_models.size(); ++model) {
            for (const Edge& edge : m_models[model].edges) {
                commands.editList().append(makeCommand(edge, model));
            }
        }
        const std::string name = m_models.size() == 1 && !m_models[0].name.empty() ? m_models[0].name : fileStem;
        Value agent = Value::record({{"name", Value::string(name)}, {"modes", modes()}, {"commands", commands}});
        putState(agent);
        setJsonField(agent, "purpose", purpose(name));
        return Discovery{.agent = agent, .notes = m_notes, .counts = countsOf(m_models)};
    }

private:
    /// Vertices with one shared state are one mode.
    struct Place {
        std::string name;
        std::vector<std::pair<const Vertex*, std::size_t>> vertices;
    };

    void note(Message what, Span place)
    {
        const Problem problem{.message = std::move(what), .span = place, .severity = Severity::Warning};
        if (m_noted.insert(std::to_string(place.offset) + problem.message.text()).second) {
            m_notes.push_back(problem);
        }
    }

    void learnTypes()
    {
        // A variable may take its type from one that is assigned further down.
        for (int pass = 0; pass < 4; ++pass) {
            for (std::size_t model = 0; model < m_models.size(); ++model) {
                const auto learn = [&](const std::vector<std::string>& scripts) {
                    for (const std::string& script : scripts) {
                        std::ignore = m_scripts.actions(script, model);
                    }
                };
                learn(m_models[model].actions);
                std::ranges::for_each(m_models[model].edges, learn, &Edge::actions);
                std::ranges::for_each(m_models[model].vertices, learn, &Vertex::actions);
            }
        }
    }

    void makeModes()
    {
        for (const Model& model : m_models) {
            std::ranges::for_each(model.vertices,
                                  [&](const Vertex& vertex) { m_modeNames.reserved.insert(vertex.name); });
            std::ranges::for_each(model.edges, [&](const Edge& edge) { m_commandNames.reserved.insert(edge.name); });
        }
        std::map<std::string, std::size_t> bySharedState;
        for (std::size_t model = 0; model < m_models.size(); ++model) {
            for (const Vertex& vertex : m_models[model].vertices) {
                const std::size_t place = vertex.sharedState.empty() || vertex.blocked
                    ? m_places.size()
                    : bySharedState.try_emplace(vertex.sharedState, m_places.size()).first->second;
                if (place == m_places.size()) {
                    m_places.push_back({m_modeNames.claim(vertex.name.empty() ? "vertex" : vertex.name)});
                }
                m_places[place].vertices.emplace_back(&vertex, model);
                m_vertices[{model, vertex.id}] = {&vertex, place};
                if (vertex.blocked) {
                    note(message("the vertex '%1' is blocked, so the edges into it are switched off", vertex.name),
                         vertex.place);
                }
            }
        }
    }

    Result<> checkEdges() const
    {
        std::size_t count = 0;
        for (std::size_t model = 0; model < m_models.size(); ++model) {
            for (const Edge& edge : m_models[model].edges) {
                for (const std::string& id : {edge.source, edge.target}) {
                    if (!id.empty() && !m_vertices.contains({model, id})) {
                        return fail(
                            message("the edge '%1' joins '%2', which is not a vertex of its model", edge.name, id),
                            edge.place);
                    }
                }
                if (++count > commandLimit) {
                    return fail(message("an agent has at most %1 commands; split the model", commandLimit), edge.place);
                }
            }
        }
        return count > 0 ? Result<>() : fail(message("the model has no edges, so there is nothing to walk"));
    }

    void findStart()
    {
        // An id means the model's own element if it has one; Studio also writes another model's.
        for (const bool ownOnly : {true, false}) {
            for (std::size_t naming = 0; naming < m_models.size(); ++naming) {
                const std::string& id = m_models[naming].startId;
                for (std::size_t model = 0; model < m_models.size() && !id.empty(); ++model) {
                    if (ownOnly && model != naming) {
                        continue;
                    }
                    if (const auto vertex = m_vertices.find({model, id}); vertex != m_vertices.end()) {
                        m_startPlace = vertex->second.second;
                        return;
                    }
                    if (const auto edge = std::ranges::find(m_models[model].edges, id, &Edge::id);
                        edge != m_models[model].edges.end()) {
                        m_startEdge = &*edge;
                        return;
                    }
                }
            }
        }
        const auto hasStartEdge
            = [](const Model& model) { return std::ranges::count(model.edges, "", &Edge::source) > 0; };
        if (std::ranges::none_of(m_models, hasStartEdge)) {
            m_startPlace = 0;
            note(message("the model names no start, so the agent starts at '%1'", m_places[0].name), m_models[0].place);
        }
    }

    const std::string& startMode()
    {
        if (m_startMode.empty()) {
            m_modeNames.claim("Start");
            m_startMode
                = std::ranges::count(m_places, "Start", &Place::name) > 0 ? m_modeNames.claim("Start") : "Start";
        }
        return m_startMode;
    }

    void translate(const std::vector<std::string>& scripts, std::size_t model, const std::string& owner, Span place,
                   std::vector<std::string>& lines, std::vector<std::string>& remarks)
    {
        for (const std::string& script : scripts) {
            if (const auto translated = m_scripts.actions(script, model)) {
                lines.insert(lines.end(), translated->begin(), translated->end());
            } else {
                note(message("the action '%1' of '%2' is left out: %3", script, owner, translated.error().message),
                     place);
                remarks.push_back("Action not translated: " + script);
            }
        }
    }

    /// What arriving at a mode does and shows, whichever of its vertices the edge leads to.
    void arrive(std::size_t place, std::vector<std::string>& lines, std::vector<std::string>& requirements,
                std::vector<std::string>& remarks)
    {
        for (const auto& [vertex, model] : m_places[place].vertices) {
            translate(vertex->actions, model, vertex->name, vertex->place, lines, remarks);
            addOnce(requirements, vertex->requirements);
        }
    }

    double weightOf(const Edge& edge, const Model& model) const
    {
        double given = 0;
        int siblings = 0;
        int sharing = 0;
        for (const Edge& other : model.edges) {
            if (other.source == edge.source) {
                given += other.weight;
                ++siblings;
                sharing += other.weight <= 0 ? 1 : 0;
            }
        }
        // Scaled to a mean of 1, so that edges of other models at a shared state keep their share.
        const double chance = edge.weight > 0 ? edge.weight : std::max((1 - given) / sharing, 0.001);
        return std::max(std::round(chance * siblings * 1e4), 1.0) / 1e4;
    }

    Value makeCommand(const Edge& edge, std::size_t model)
    {
        std::vector<std::string> from, condition, adapt, remarks;
        std::vector<std::string> requirements;
        addOnce(requirements, edge.requirements);
        bool blocked = edge.blocked;
        if (edge.source.empty() || &edge == m_startEdge) {
            from.push_back(startMode());
        }
        if (!edge.source.empty()) {
            from.push_back(m_places[m_vertices.at({model, edge.source}).second].name);
        }
        Value command = Value::map();
        std::string to = from.back();
        translate(edge.actions, model, edge.name, edge.place, adapt, remarks);
        if (edge.target.empty()) {
            note(message("the edge '%1' leads nowhere, so its command stays in its mode", edge.name), edge.place);
        } else {
            const auto& [vertex, place] = m_vertices.at({model, edge.target});
            to = m_places[place].name;
            blocked = blocked || vertex->blocked;
            arrive(place, adapt, requirements, remarks);
        }
        const std::string name = m_commandNames.claim(edge.name.empty() ? from.back() + " to " + to : edge.name);
        if (blocked) {
            condition.emplace_back("false");
            remarks.emplace_back("Blocked in the GraphWalker model.");
        }
        if (edge.blocked) {
            note(message("the edge '%1' is blocked, so its condition is false", name), edge.place);
        }
        if (!edge.guard.empty()) {
            const Result<std::string> guard = m_scripts.guard(edge.guard, model);
            addOnce(condition, {guard.value_or("false")});
            if (!guard) {
                note(message("the guard '%1' is not translated, and '%2' is off until you write its condition: %3",
                             edge.guard, name, guard.error().message),
                     edge.place);
                remarks.push_back("Guard not translated: " + edge.guard);
            }
        }
        if (edge.dependency != 0) {
            note(message("the dependency %1 of '%2' has no counterpart", edge.dependency, name), edge.place);
        }
        if (!edge.description.empty()) {
            remarks.insert(remarks.begin(), edge.description);
        }
        setJsonLines(command, "name", {name});
        if (!remarks.empty()) {
            setJsonLines(command, "description", {join(remarks, " ")});
        }
        setJsonLines(command, "from", from);
        setJsonLines(command, "to", {to});
        if (const double weight = weightOf(edge, m_models[model]); weight != 1) {
            setJsonField(command, "weight", Value::real(weight));
        }
        setJsonLines(command, "requirements", requirements, true);
        setJsonLines(command, "condition", condition);
        setJsonLines(command, "adapt", adapt);
        addOnce(m_requirements, requirements);
        return command;
    }

    Value modes()
    {
        // Each model has a drawing of its own, so only a lone one can be kept.
        const bool drawn = m_models.size() == 1 && std::ranges::all_of(m_models[0].vertices, [](const Vertex& vertex) {
                               return vertex.position.has_value();
                           });
        std::vector<Value> modes;
        for (const Place& place : m_places) {
            const Vertex& vertex = *place.vertices.front().first;
            Value& mode = modes.emplace_back(Value::record({{"name", Value::string(place.name)}}));
            if (!vertex.description.empty()) {
                setJsonLines(mode, "description", {vertex.description});
            }
            if (drawn) {
                // Our modes are larger than GraphWalker's vertices.
                const auto spread
                    = [](double at) { return Value::integer(std::llround(std::clamp(at * 1.6, -1e7, 1e7))); };
                setJsonField(mode, "at",
                             Value::list({spread(vertex.position->first), spread(vertex.position->second)}));
            }
            addOnce(m_requirements, vertex.requirements);
        }
        if (!m_startMode.empty()) {
            modes.push_back(Value::record({{"name", Value::string(m_startMode)}}));
        }
        const auto start = modes.begin() + m_startPlace.value_or(modes.size() - 1);
        std::rotate(modes.begin(), start, start + 1);
        return Value::list(std::move(modes));
    }

    void putState(Value& agent)
    {
        std::vector<std::string> reset, remarks;
        for (std::size_t model = 0; model < m_models.size(); ++model) {
            translate(m_models[model].actions, model, m_models[model].name, m_models[model].place, reset, remarks);
        }
        if (m_startPlace) {
            arrive(*m_startPlace, reset, m_requirements, remarks);
        }
        Value state = Value::map();
        for (const ScriptVariable& variable : m_scripts.variables()) {
            if (variable.assigned) {
                setJsonField(state, variable.name, variable.initialValue());
            }
        }
        if (!state.asMap().empty()) {
            setJsonField(agent, "state", state);
        }
        setJsonLines(agent, "reset", reset);
    }

    Value purpose(const std::string& name)
    {
        const auto cover = [](const char* what) { return Value::record({{"cover", Value::string(what)}}); };
        Value goals = Value::list({cover("commands")});
        if (!m_requirements.empty()) {
            goals.editList().append(cover("requirements"));
        }
        for (const Model& model : m_models) {
            std::string plain;
            for (const char letter : model.generator) {
                plain += letter == '_' || letter == ' ' ? "" : std::string(1, char(std::tolower(letter & 0xFF)));
            }
            if (!plain.empty() && (!plain.ends_with("(edgecoverage(100))") || std::ranges::count(plain, '(') != 2)) {
                note(message("the generator '%1' has no counterpart; the agent's goal is to walk every edge",
                             model.generator),
                     model.place);
            }
        }
        Value purpose = Value::record(
            {{"summary", Value::string("Walks every edge of the model " + name + ".")}, {"goals", goals}});
        setJsonLines(purpose, "requirements", m_requirements, true);
        return purpose;
    }

    const std::vector<Model>& m_models;
    ScriptTranslator m_scripts;
    UniqueNames m_modeNames;
    UniqueNames m_commandNames;
    std::vector<Place> m_places;
    std::map<std::pair<std::size_t, std::string>, std::pair<const Vertex*, std::size_t>> m_vertices;
    std::optional<std::size_t> m_startPlace;
    const Edge* m_startEdge = nullptr;
    /// Where edges without a source start; empty until one needs it.
    std::string m_startMode;
    std::vector<std::string> m_requirements;
    std::vector<Problem> m_notes;
    std::set<std::string> m_noted;
};

} // namespace
} // namespace covey::graphwalker

namespace covey {

Result<Discovery> importGraphWalker(const std::string& path)
{
    const Result<std::string> text = readFile(path, 4 * agentSizeLimit);
    if (!text) {
        return fail(located(text.error(), path, ""));
    }
    const bool isJson = text->find_first_of("{/") <= text->find('<');
    Result<Discovery> discovery = (isJson ? graphwalker::readJsonModels(*text) : graphwalker::readGraphml(*text))
                                      .and_then([&](const auto& models) {
                                          return graphwalker::Converter(models).convert(
                                              toValidUtf8(std::filesystem::path(path).stem().string()));
                                      });
    if (!discovery) {
        return fail(located(discovery.error(), path, *text));
    }
    locate(discovery->notes, path, *text);
    return discovery;
}

} // namespace covey
