// Object graphs as values that an agent can hold and a target can take.
#include "core/engine/data/graph/object_graph.h"

#include <algorithm>

namespace covey {
namespace {

Value plainObject(const ObjectGraph& graph, const std::vector<std::string>& labels, ObjectId object)
{
    const MetaClass& type = graph.classOf(object);
    Value data = Value::record({{"_type", Value::string(type.name)}, {"_id", Value::string(labels[object])}});
    for (std::size_t slot = 0; slot < type.features.size(); ++slot) {
        const Feature& feature = graph.model->features[type.features[slot]];
        if (feature.role == Feature::Role::Container) {
            continue;
        }
        std::vector<Value> values = graph.objects[object].slots[slot];
        for (Value& value : feature.role != Feature::Role::Attribute ? std::span(values) : std::span<Value>()) {
            value = feature.role == Feature::Role::Link ? Value::string(labels[idIn(value)])
                                                        : plainObject(graph, labels, idIn(value));
        }
        data.editMap().set(Value::string(feature.name), feature.asOneValue(std::move(values)));
    }
    return data;
}

class PlainDataReader {
public:
    explicit PlainDataReader(const ClassModel& model)
        : m_graph{&model}
    {
    }

    std::optional<ObjectGraph> read(const Value& data)
    {
        if (!readObject(data, noId, noId) || m_graph.objects[0].type != m_graph.model->root) {
            return std::nullopt;
        }
        const Value* others = data.asMap().find("_others");
        if (others != nullptr
            && (!others->is(Kind::List) || !std::ranges::all_of(others->asList(), [&](const Value& other) {
                   return readObject(other, noId, noId);
               }))) {
            return std::nullopt;
        }
        for (const auto& [object, feature] : m_links) {
            for (Value& link : m_graph.values(object, feature)) {
                const Value* found = m_ids.find(link);
                if (found == nullptr) {
                    return std::nullopt;
                }
                link = *found;
            }
        }
        return std::move(m_graph);
    }

private:
    bool readObject(const Value& data, ObjectId container, FeatureId home)
    {
        const ClassModel& model = *m_graph.model;
        const Value* name = data.is(Kind::Map) ? data.asMap().find("_type") : nullptr;
        const ClassId type = name != nullptr && name->isText() ? model.findClass(name->asText()) : noId;
        if (type == noId) {
            return false;
        }
        const auto object = static_cast<ObjectId>(m_graph.objects.size());
        const std::vector<FeatureId>& features = model.classes[type].features;
        m_graph.objects.push_back({type, container, home, std::vector<std::vector<Value>>(features.size())});
        const Value* label = data.asMap().find("_id");
        return (label == nullptr || m_ids.set(*label, Value::integer(object)))
            && std::ranges::all_of(features, [&](FeatureId feature) {
                   return readFeature(object, feature, data.asMap().find(model.features[feature].name));
               });
    }

    bool readFeature(ObjectId object, FeatureId id, const Value* data)
    {
        const Feature& feature = m_graph.model->features[id];
        if (feature.role == Feature::Role::Container) {
            if (m_graph.objects[object].home == feature.opposite) {
                m_graph.values(object, id) = {Value::integer(m_graph.objects[object].container)};
            }
            return true;
        }
        if (data == nullptr || data->isNull() || (feature.count.low == 0 && *data == feature.fallback)) {
            return true;
        }
        if (data->is(Kind::List) != feature.isMany()) {
            return false;
        }
        const std::span<const Value> values
            = feature.isMany() ? std::span(data->asList().begin(), data->asList().end()) : std::span(data, 1);
        if (feature.role != Feature::Role::Containment) {
            m_graph.values(object, id).assign(values.begin(), values.end());
            if (feature.role == Feature::Role::Link) {
                m_links.emplace_back(object, id);
            }
            return true;
        }
        return std::ranges::all_of(values, [&](const Value& child) {
            m_graph.values(object, id).push_back(Value::integer(std::ssize(m_graph.objects)));
            return readObject(child, object, id);
        });
    }

    ObjectGraph m_graph;
    Map m_ids;
    std::vector<std::pair<ObjectId, FeatureId>> m_links;
};

} // namespace

Value toPlainData(const ObjectGraph& graph)
{
    const std::vector<std::string> labels = graph.labels();
    std::vector<Value> roots;
    std::ranges::transform(graph.roots(), std::back_inserter(roots),
                           [&](ObjectId root) { return plainObject(graph, labels, root); });
    Value data = std::move(roots[0]);
    if (roots.size() > 1 || std::ranges::count(graph.model->classes, true, &MetaClass::isRoot) > 1) {
        data.editMap().set(Value::string("_others"), Value::list({roots.begin() + 1, roots.end()}));
    }
    return data;
}

std::optional<ObjectGraph> fromPlainData(const ClassModel& model, const Value& data)
{
    return PlainDataReader(model).read(data);
}

} // namespace covey
