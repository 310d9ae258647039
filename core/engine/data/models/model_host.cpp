// A model as code sees it: objects are handles, so links can be followed round any cycle.
#include "core/engine/data/models/model_space.h"
#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

/// Its variables are `self`, a list for each class, and the features of the root.
class ModelHost final : public InstanceHost {
public:
    ModelHost(const ObjectGraph& graph, Random* random)
        : InstanceHost(random)
        , m_editor(random != nullptr ? std::make_unique<GraphEditor>(graph, *random) : nullptr)
        , m_graph(m_editor ? m_editor->graph() : graph)
        , m_model(*graph.model)
    {
    }

    Value variable(std::size_t index) override
    {
        if (index == 0 || index > m_model.classes.size()) {
            return index == 0 ? handle(0) : read(0, rootFeature(index));
        }
        std::vector<Value> objects;
        for (ObjectId object = 0; object < m_graph.objects.size(); ++object) {
            if (m_graph.classOf(object).isA(index - 1) && !(m_editor && m_editor->isRemoved(object))) {
                objects.push_back(handle(object));
            }
        }
        return Value::list(std::move(objects));
    }

    void noteVariable(std::size_t index) override
    {
        if (index > 0) {
            reads.push_back(index <= m_model.classes.size() ? FeatureRead{noId, static_cast<ClassId>(index - 1)}
                                                            : FeatureRead{0, rootFeature(index)});
        }
    }

    std::optional<Instance> finish(const Value& /*self*/) override
    {
        return m_fits ? instanceOf(m_editor->finish()) : std::nullopt;
    }

    Reply perform(const Request& request) override
    {
        if (request.receiver == nullptr) {
            return InstanceHost::perform(request);
        }
        const auto object = static_cast<ObjectId>(request.receiver->asHandle().identity());
        const bool gets = request.operation == Operation::GetField;
        if (gets && request.name == "_type") {
            return Value::string(m_graph.classOf(object).name);
        }
        if (gets && request.name == "_container") {
            return m_graph.objects[object].container != noId ? handle(m_graph.objects[object].container) : Value();
        }
        if (request.operation == Operation::HasField) {
            const FeatureId id = m_model.findFeature(m_graph.objects[object].type, request.name);
            return Value::boolean(id != noId && isSet(object, id));
        }
        if (gets) {
            const FeatureId id = featureOf(object, request.name);
            reads.push_back({object, id});
            return read(object, id);
        }
        return m_editor ? edit(object, request) : InstanceHost::perform(request);
    }

private:
    FeatureId rootFeature(std::size_t variable) const
    {
        return m_model.classes[m_model.root].features[variable - 1 - m_model.classes.size()];
    }

    const Value& handle(ObjectId object)
    {
        m_handles.resize(m_graph.objects.size());
        if (m_handles[object].isNull()) {
            m_handles[object] = Value::recordedHandle(m_graph.classOf(object).name, object);
        }
        return m_handles[object];
    }

    FeatureId featureOf(ObjectId object, std::string_view name) const
    {
        const FeatureId id = m_model.findFeature(m_graph.objects[object].type, name);
        if (id == noId) {
            throw EvaluationError{message("the class '%1' has no feature '%2'", m_graph.classOf(object).name, name)};
        }
        return id;
    }

    bool isSet(ObjectId object, FeatureId id)
    {
        reads.push_back({object, id});
        const Feature& feature = m_model.features[id];
        const std::vector<Value>& values = m_graph.values(object, id);
        return !values.empty() && (feature.count.low > 0 || values[0] != feature.fallback);
    }

    Value read(ObjectId object, FeatureId id)
    {
        const Feature& feature = m_model.features[id];
        const std::vector<Value>& stored = m_graph.values(object, id);
        const auto shown = [&](const Value& value) { return feature.values != nullptr ? value : handle(idIn(value)); };
        if (!feature.isMany()) {
            return stored.empty() ? feature.fallback : shown(stored[0]);
        }
        std::vector<Value> values(stored.size());
        std::ranges::transform(stored, values.begin(), shown);
        return Value::list(std::move(values));
    }

    Reply edit(ObjectId object, const Request& request)
    {
        const std::span<const Value> arguments = request.arguments;
        const bool calls = request.operation == Operation::CallMethod;
        m_fits = m_fits && !m_editor->isRemoved(object);
        if (request.operation == Operation::SetField) {
            assign(object, featureOf(object, request.name), arguments[0]);
            return Value();
        }
        if (calls && request.name == "remove" && arguments.empty()) {
            m_editor->remove(object);
            return Value();
        }
        if (calls && request.name == "add" && !arguments.empty() && arguments.size() <= 2
            && std::ranges::all_of(arguments, &Value::isText)) {
            return add(object, featureOf(object, arguments[0].asText()),
                       arguments.size() > 1 ? arguments[1].asText() : "");
        }
        return misuse(message("an object has only the methods add(feature), add(feature, class) and remove()"));
    }

    Reply add(ObjectId object, FeatureId id, std::string_view className)
    {
        const Feature& feature = m_model.features[id];
        const ClassId type = className.empty() && !feature.targets.empty() ? pickFrom(feature.targets, *m_random)
                                                                           : m_model.findClass(className);
        if (feature.role != Feature::Role::Containment || std::ranges::count(feature.targets, type) == 0) {
            return misuse(message("'%1' cannot contain a '%2'", m_model.nameOf(id),
                                  className.empty() ? feature.typeName : className));
        }
        const ObjectId child = m_editor->create(type);
        m_fits = m_editor->put(object, id, child) && m_editor->fillRequired() && m_fits;
        return handle(child);
    }

    void assign(ObjectId object, FeatureId id, const Value& value)
    {
        const Feature& feature = m_model.features[id];
        const bool isAttribute = feature.role == Feature::Role::Attribute;
        std::vector<Value> wanted;
        if (value.is(Kind::List)) {
            wanted.assign(value.asList().begin(), value.asList().end());
        } else if (!value.isNull()) {
            wanted = {value};
        }
        for (Value& each : wanted) {
            if (each.is(Kind::Handle) == isAttribute) {
                throw EvaluationError{message("'%1' cannot hold %2", m_model.nameOf(id), toDisplay(each, 40))};
            }
            each = isAttribute ? each : Value::integer(static_cast<std::int64_t>(each.asHandle().identity()));
        }
        for (std::size_t index = m_graph.values(object, id).size();
             index-- > 0 && (feature.role != Feature::Role::Container || wanted.empty());) {
            if (index < m_graph.values(object, id).size()
                && std::ranges::count(wanted, m_graph.values(object, id)[index]) == 0) {
                m_editor->take(object, id, index);
            }
        }
        for (const Value& each : wanted) {
            m_fits = m_fits
                && (std::ranges::count(m_graph.values(object, id), each) > 0
                    || (isAttribute ? m_editor->setValue(object, id, each) : m_editor->put(object, id, idIn(each))));
        }
    }

    std::unique_ptr<GraphEditor> m_editor;
    const ObjectGraph& m_graph;
    const ClassModel& m_model;
    std::vector<Value> m_handles;
    /// No change so far was refused.
    bool m_fits = true;
};

} // namespace

std::vector<std::string> ModelSpace::variables() const
{
    std::vector<std::string> names{"self"};
    std::ranges::transform(m_model->classes, std::back_inserter(names), &MetaClass::name);
    for (const FeatureId feature : m_model->classes[m_model->root].features) {
        names.push_back(m_model->features[feature].name);
    }
    return names;
}

std::vector<std::string> ModelSpace::fields() const
{
    std::vector<std::string> names{"_type", "_container"};
    std::ranges::transform(m_model->features, std::back_inserter(names), &Feature::name);
    return names;
}

std::unique_ptr<InstanceHost> ModelSpace::hostFor(const Instance& instance, Random* random) const
{
    return std::make_unique<ModelHost>(*instance.graph, random);
}

} // namespace covey
