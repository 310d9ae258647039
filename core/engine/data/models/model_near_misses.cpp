#include "core/engine/data/models/model_space.h"
#include "core/engine/data/schema/scalars.h"
#include "core/engine/data/schema/violation.h"

#include <algorithm>

namespace covey {
namespace {

/// Just past a bound of its type, or else a word that is no value of the type.
Value unfittingValue(const ClassModel& model, const Feature& feature, Random& random)
{
    DocumentMaker maker(*model.types, random);
    for (const SchemaViolation& violation : violationsOf(*feature.values)) {
        if (violation.keyword > SchemaViolation::Keyword::Enum) {
            const SchemaNode typed{.types = feature.values->types};
            const std::optional<Value> value = maker.make({&typed, violation.breaking(maker.arena(), random)}, 0);
            if (value && !(value->is(Kind::Double) && typeOf(*value) == jsonType::integer)) {
                return *value;
            }
        }
    }
    return Value::string("no_" + drawWord(random, 6));
}

std::optional<ObjectGraph> withAbstractObject(GraphEditor& editor, ClassId type)
{
    std::vector<FeatureId> homes;
    for (FeatureId id = 0; id < editor.model().features.size(); ++id) {
        if (const Feature& feature = editor.model().features[id];
            feature.role == Feature::Role::Containment && editor.model().admits(feature, type)) {
            homes.push_back(id);
        }
    }
    const FeatureId home = homes.empty() ? noId : pickFrom(homes, editor.random());
    const ObjectId container = home != noId ? obtainObject(editor, editor.model().features[home].holders, false) : noId;
    if (container == noId || !setCount(editor, container, home, {0, editor.model().features[home].count.high - 1})) {
        return std::nullopt;
    }
    editor.link(container, home, editor.create(type));
    return editor.finish();
}

/// Breaks the rule in one value of the object's feature, which has some.
void spoilValue(ObjectGraph& graph, ObjectId object, const StructureRule& rule, Random& random)
{
    const ClassModel& model = *graph.model;
    const Feature& feature = model.features[rule.subject];
    std::vector<Value>& values = graph.values(object, rule.subject);
    if (rule.type == StructureRule::Type::Unique) {
        values.back() = values.front();
    } else if (rule.type == StructureRule::Type::Opposite) {
        values.pop_back();
    } else if (rule.type == StructureRule::Type::ValueType && feature.role == Feature::Role::Attribute) {
        values.back() = unfittingValue(model, feature, random);
    } else {
        for (ObjectId other = 0; other < graph.objects.size(); ++other) {
            if (rule.type == StructureRule::Type::ValueType && !model.admits(feature, graph.objects[other].type)) {
                values.back() = Value::integer(other);
            } else if (rule.type == StructureRule::Type::Id && other != object
                       && graph.classOf(other).isA(feature.owner)) {
                graph.values(other, rule.subject) = values;
                return;
            }
        }
    }
}

std::optional<ObjectGraph> withBrokenFeature(GraphEditor& editor, const StructureRule& rule)
{
    using enum StructureRule::Type;
    const Feature& feature = editor.model().features[rule.subject];
    const auto [low, high] = feature.count;
    const ObjectId object = obtainObject(editor, feature.holders, rule.type == Id || editor.random().chance(0.5));
    if (object == noId) {
        return std::nullopt;
    }
    if (rule.type == LowerBound) {
        return setCount(editor, object, rule.subject, {0, low - 1}) && !editor.isRemoved(0)
            ? std::optional(editor.takeGraph())
            : std::nullopt;
    }
    std::size_t least = 1;
    switch (rule.type) {
    case UpperBound: least = high + 1; break;
    case Unique: least = 2; break;
    // One end of a link will be taken out, and the lower bound must still hold.
    case Opposite: least = low + 1; break;
    default: break;
    }
    std::optional<ObjectGraph> graph = setCount(editor, object, rule.subject, {least}) ? editor.finish() : std::nullopt;
    if (graph && rule.type != UpperBound) {
        spoilValue(*graph, object, rule, editor.random());
    }
    return graph;
}

} // namespace

void ModelSpace::findRules()
{
    using enum StructureRule::Type;
    const auto add = [this](bool canBreak, StructureRule::Type type, std::uint32_t subject) {
        if (canBreak) {
            m_rules.push_back({type, subject});
        }
    };
    for (FeatureId id = 0; id < m_model->features.size(); ++id) {
        const Feature& feature = m_model->features[id];
        if (feature.holders.empty() || !feature.isWritten || feature.role == Feature::Role::Container) {
            continue;
        }
        const bool isLink = feature.role == Feature::Role::Link;
        const bool isOneWay = feature.values != nullptr || (isLink && feature.opposite == noId);
        const bool isAnyText = feature.values != nullptr && feature.values->types == jsonType::string
            && violationsOf(*feature.values).size() == 1;
        // Left out of a file, an attribute that has a default has that.
        add(feature.count.low > 0 && feature.fallback.isNull(), LowerBound, id);
        add(feature.isMany() && feature.count.high <= greatestBoundary, UpperBound, id);
        add(isOneWay && !isAnyText, ValueType, id);
        add(isOneWay && feature.isMany() && feature.isUnique, Unique, id);
        add(feature.isId, Id, id);
        add(isLink && feature.opposite != noId && id <= feature.opposite
                && m_model->features[feature.opposite].isWritten,
            Opposite, id);
    }
    for (ClassId id = 0; id < m_model->classes.size(); ++id) {
        add(m_model->classes[id].isAbstract, Abstract, id);
    }
}

std::vector<std::string> ModelSpace::rules() const
{
    std::vector<std::string> names;
    std::ranges::transform(m_rules, std::back_inserter(names),
                           [this](const StructureRule& rule) { return rule.name(*m_model); });
    return names;
}

std::optional<Instance> ModelSpace::breakRule(std::size_t rule, const Instance& instance, Random& random) const
{
    const StructureRule& broken = m_rules[rule];
    GraphEditor editor(*instance.graph, random);
    std::optional<ObjectGraph> graph = broken.type == StructureRule::Type::Abstract
        ? withAbstractObject(editor, broken.subject)
        : withBrokenFeature(editor, broken);
    return graph && brokenRules(*graph) == std::vector{broken} ? instanceOf(std::move(graph)) : std::nullopt;
}

} // namespace covey
