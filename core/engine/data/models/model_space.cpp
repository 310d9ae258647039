#include "core/engine/data/models/model_space.h"

#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

std::string multiplicityText(CountRange count)
{
    const std::string high = count.high == unbounded ? "*" : std::to_string(count.high);
    return count.low == count.high || (count.low == 0 && count.high == unbounded)
        ? high
        : std::to_string(count.low) + ".." + high;
}

/// Of two opposites, only one is drawn.
bool isDrawn(const Feature& feature, FeatureId id)
{
    return feature.role == Feature::Role::Containment
        || (feature.role == Feature::Role::Link && id <= feature.opposite);
}

DataDiagram::Arrow::Type arrowType(const Feature& feature)
{
    return feature.role == Feature::Role::Containment ? DataDiagram::Arrow::Type::Contains
                                                      : DataDiagram::Arrow::Type::Refers;
}

} // namespace

ModelSpace::ModelSpace(std::shared_ptr<const ClassModel> model)
    : m_model(std::move(model))
{
    findAspects();
    findRules();
}

Result<Instance> ModelSpace::create(Random& random, std::size_t size) const
{
    return createGraph(*m_model, random, size).map([](ObjectGraph graph) { return *instanceOf(std::move(graph)); });
}

Instance ModelSpace::grow(const Instance& instance, Random& random, std::size_t size) const
{
    GraphEditor editor(*instance.graph, random);
    editor.grow(size, true);
    return *instanceOf(editor.takeGraph());
}

std::size_t ModelSpace::usualSize() const
{
    return std::clamp<std::size_t>(2 * std::ranges::count_if(m_model->classes, &MetaClass::canOccur), 20, 200);
}

std::uint64_t ModelSpace::fingerprint(const Instance& instance) const
{
    std::uint64_t print = 0;
    for (const GraphObject& object : instance.graph->objects) {
        print = mix(print + object.type + 1);
        for (const std::vector<Value>& slot : object.slots) {
            print = 31 * print + slot.size();
            std::ranges::for_each(slot, [&](const Value& value) { print = mix(print + value.hash()); });
        }
    }
    return print;
}

std::optional<Instance> ModelSpace::fromData(const Value& data) const
{
    const std::optional<Instance> instance = instanceOf(fromPlainData(*m_model, data));
    return instance && isWellFormed(*instance) ? instance : std::nullopt;
}

DataDiagram ModelSpace::diagram() const
{
    const std::size_t shown = std::min(m_model->classes.size(), DataDiagram::mostBoxes);
    DataDiagram diagram{.leftOut = m_model->classes.size() - shown};
    for (ClassId id = 0; id < shown; ++id) {
        const MetaClass& type = m_model->classes[id];
        diagram.boxes.push_back({type.name, {}, type.isAbstract, type.name});
        for (const ClassId super : type.supers) {
            if (super < shown) {
                diagram.arrows.push_back({id, super, DataDiagram::Arrow::Type::Specialises});
            }
        }
    }
    for (FeatureId id = 0; id < m_model->features.size(); ++id) {
        const Feature& feature = m_model->features[id];
        const std::string count = multiplicityText(feature.count);
        if (feature.owner < shown && feature.type >= shown) {
            diagram.boxes[feature.owner].lines.push_back(feature.name + ": " + feature.typeName
                                                         + (count == "1" ? "" : " [" + count + "]"));
        } else if (feature.owner < shown && isDrawn(feature, id)) {
            diagram.arrows.push_back({feature.owner, feature.type, arrowType(feature), feature.name + " " + count});
        }
    }
    return diagram;
}

DataDiagram ModelSpace::diagramOf(const Instance& instance) const
{
    const ObjectGraph& graph = *instance.graph;
    std::vector<ObjectId> shown;
    std::ranges::for_each(graph.roots(),
                          [&](ObjectId root) { std::ranges::copy(graph.subtree(root), std::back_inserter(shown)); });
    shown.resize(std::min(shown.size(), DataDiagram::mostBoxes));
    const std::vector<std::string> labels = graph.labels();
    DataDiagram diagram{.leftOut = graph.objects.size() - shown.size()};
    for (std::size_t box = 0; box < shown.size(); ++box) {
        diagram.boxes.push_back({.title = labels[shown[box]]});
        for (const FeatureId id : graph.classOf(shown[box]).features) {
            const Feature& feature = m_model->features[id];
            const std::vector<Value>& values = graph.values(shown[box], id);
            if (feature.role == Feature::Role::Attribute && !values.empty()) {
                diagram.boxes[box].lines.push_back(feature.name + " = " + toDisplay(feature.asOneValue(values), 40));
            }
            for (const Value& target : isDrawn(feature, id) ? std::span(values) : std::span<const Value>()) {
                const std::size_t other = std::ranges::find(shown, idIn(target)) - shown.begin();
                if (other < shown.size() && (feature.opposite != id || box <= other)) {
                    diagram.arrows.push_back({box, other, arrowType(feature), feature.name});
                }
            }
        }
    }
    return diagram;
}

} // namespace covey
