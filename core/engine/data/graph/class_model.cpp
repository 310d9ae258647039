#include "core/engine/data/graph/class_model.h"

#include <algorithm>

namespace covey {
namespace {

const Value& described(const Value& record, std::string_view name)
{
    static const Value absent;
    const Value* found = record.asMap().find(name);
    return found != nullptr ? *found : absent;
}

std::string describedText(const Value& record, std::string_view name)
{
    return std::string(described(record, name).asText());
}

std::uint32_t describedId(const Value& record, std::string_view name)
{
    return static_cast<std::uint32_t>(described(record, name).asInt());
}

Feature featureFrom(const Value& record)
{
    const std::int64_t upper = described(record, "upper").asInt();
    const Feature::Role ifReference
        = described(record, "containment").asBool() ? Feature::Role::Containment : Feature::Role::Link;
    return {.name = describedText(record, "name"),
            .owner = describedId(record, "owner"),
            .role = described(record, "values").isNull() ? ifReference : Feature::Role::Attribute,
            .count = {described(record, "lower").asUint(), upper < 0 ? unbounded : static_cast<std::size_t>(upper)},
            .isUnique = described(record, "unique").asBool(),
            .isWritten = described(record, "written").asBool(),
            .typeName = describedText(record, "typeName"),
            .type = describedId(record, "type"),
            .opposite = describedId(record, "opposite"),
            .literals = described(record, "literals"),
            .fallback = described(record, "fallback"),
            .isId = described(record, "id").asBool()};
}

Result<> inherit(ClassModel& model, ClassId id)
{
    MetaClass& type = model.classes[id];
    std::vector<bool> isKind(model.classes.size());
    type.kinds = {id};
    for (std::size_t index = 0; index < type.kinds.size(); ++index) {
        for (const ClassId super : model.classes[type.kinds[index]].supers) {
            if (super == id) {
                return fail(model.problemAt(id, message("the class '%1' inherits from itself", type.name)));
            }
            if (!isKind[super]) {
                isKind[super] = true;
                type.kinds.push_back(super);
            }
        }
    }
    isKind[id] = true;
    std::ranges::sort(type.kinds);
    std::vector<std::string_view> names;
    for (FeatureId feature = 0; feature < model.features.size(); ++feature) {
        if (isKind[model.features[feature].owner]) {
            type.features.push_back(feature);
            names.emplace_back(model.features[feature].name);
        }
    }
    std::ranges::sort(names);
    if (const auto twice = std::ranges::adjacent_find(names); twice != names.end()) {
        return fail(model.problemAt(id, message("the class '%1' has two features named '%2'", type.name, *twice)));
    }
    return {};
}

} // namespace

Value Feature::asOneValue(std::vector<Value> held) const
{
    if (isMany()) {
        return Value::list(std::move(held));
    }
    return held.empty() ? fallback : held[0];
}

bool MetaClass::isA(ClassId kind) const
{
    return std::ranges::binary_search(kinds, kind);
}

std::uint32_t MetaClass::slotOf(FeatureId feature) const
{
    const FeatureId* first = features.data();
    const FeatureId* found = std::lower_bound(first, first + features.size(), feature);
    return found != first + features.size() && *found == feature ? static_cast<std::uint32_t>(found - first) : noId;
}

ClassId ClassModel::findClass(std::string_view name) const
{
    const auto found = std::ranges::find(classes, name, &MetaClass::name);
    return found != classes.end() ? static_cast<ClassId>(found - classes.begin()) : noId;
}

FeatureId ClassModel::findFeature(ClassId type, std::string_view name) const
{
    for (const FeatureId feature : classes[type].features) {
        if (features[feature].name == name) {
            return feature;
        }
    }
    return noId;
}

bool ClassModel::admits(const Feature& feature, ClassId type) const
{
    return (feature.type == noId || classes[type].isA(feature.type))
        && (feature.opposite == noId || classes[type].isA(features[feature.opposite].owner));
}

std::vector<ClassId> ClassModel::occurringClasses(ClassId kind) const
{
    std::vector<ClassId> found;
    for (ClassId type = 0; type < classes.size(); ++type) {
        if (classes[type].canOccur() && (kind == noId || classes[type].isA(kind))) {
            found.push_back(type);
        }
    }
    return found;
}

std::vector<FeatureId> ClassModel::requiredContainers(const MetaClass& type) const
{
    std::vector<FeatureId> found;
    std::ranges::copy_if(type.features, std::back_inserter(found), [this](FeatureId feature) {
        return features[feature].role == Feature::Role::Container && features[feature].count.low > 0;
    });
    return found;
}

std::string ClassModel::nameOf(FeatureId feature) const
{
    return classes[features[feature].owner].name + "." + features[feature].name;
}

Problem ClassModel::problemAt(ClassId type, Message why) const
{
    return {.message = std::move(why),
            .file = classes[type].file,
            .line = classes[type].line,
            .column = classes[type].column};
}

Result<std::shared_ptr<const ClassModel>> compileClassModel(const Value& description, const std::string& root)
{
    const auto model = std::make_shared<ClassModel>();
    for (const Value& record : described(description, "packages").asList()) {
        model->packages.push_back({describedText(record, "prefix"), describedText(record, "uri")});
    }
    for (const Value& name : described(description, "constraints").asList()) {
        model->constraints.emplace_back(name.asText());
    }
    for (const Value& record : described(description, "classes").asList()) {
        MetaClass& type
            = model->classes.emplace_back(MetaClass{.name = describedText(record, "name"),
                                                    .xmlName = describedText(record, "xmlName"),
                                                    .package = describedId(record, "package"),
                                                    .isAbstract = described(record, "abstract").asBool(),
                                                    .file = describedText(record, "file"),
                                                    .line = static_cast<int>(describedId(record, "line")),
                                                    .column = static_cast<int>(describedId(record, "column"))});
        std::ranges::transform(described(record, "supers").asList(), std::back_inserter(type.supers), &Value::asUint);
    }
    const List& features = described(description, "features").asList();
    std::ranges::transform(features, std::back_inserter(model->features), featureFrom);
    const Result<std::shared_ptr<Schema>> types = compileSchema({"", describedText(description, "types")});
    if (!types) {
        return fail(Problem{.message = types.error().message, .file = model->classes[0].file});
    }
    model->types = *types;
    for (std::size_t index = 0; index < features.size(); ++index) {
        Feature& feature = model->features[index];
        if (feature.role == Feature::Role::Attribute) {
            feature.values = model->types->root->prefixItems[describedId(features[index], "values")];
        } else if (feature.opposite != noId && model->features[feature.opposite].role == Feature::Role::Containment) {
            feature.role = Feature::Role::Container;
        }
    }
    for (ClassId type = 0; type < model->classes.size(); ++type) {
        if (const Result<> inherited = inherit(*model, type); !inherited) {
            return fail(inherited.error());
        }
    }
    return analyseViability(*model, root).map([&] { return std::shared_ptr<const ClassModel>(model); });
}

} // namespace covey
