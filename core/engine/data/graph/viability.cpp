// Which classes can have objects at all, and which stand at the top.
#include "core/base/text.h"
#include "core/engine/data/graph/class_model.h"

#include <algorithm>

namespace covey {
namespace {

/// Sets the features' targets and holders and the classes' homes, from the classes that are not yet ruled out.
void connectClasses(ClassModel& model)
{
    for (Feature& feature : model.features) {
        feature.targets.clear();
        feature.holders.clear();
    }
    for (ClassId id = 0; id < model.classes.size(); ++id) {
        MetaClass& type = model.classes[id];
        type.homes.clear();
        const std::vector<FeatureId> bound = model.requiredContainers(type);
        for (FeatureId index = 0; type.canOccur() && index < model.features.size(); ++index) {
            Feature& feature = model.features[index];
            const bool contains = feature.role == Feature::Role::Containment;
            if (feature.role != Feature::Role::Attribute && feature.count.high > 0 && model.admits(feature, id)
                && (feature.opposite == noId || model.features[feature.opposite].count.high > 0)
                && (!contains || bound.empty() || bound[0] == feature.opposite)) {
                feature.targets.push_back(id);
                if (contains) {
                    type.homes.push_back(index);
                }
            }
        }
        for (const FeatureId feature : type.canOccur() ? type.features : std::vector<FeatureId>()) {
            model.features[feature].holders.push_back(id);
        }
    }
}

/// For each class, how long a chain of required features of that role must be, at the least, before it can end.
std::vector<std::uint32_t> requiredDepths(const ClassModel& model, Feature::Role role)
{
    std::vector<std::uint32_t> depths(model.classes.size(), endless);
    bool changed = true;
    for (std::uint32_t depth = 0; std::exchange(changed, false) && depth < containmentLimit; ++depth) {
        const auto canEnd = [&](FeatureId id) {
            const Feature& feature = model.features[id];
            return feature.role != role || feature.count.low == 0
                || std::ranges::any_of(feature.targets, [&](ClassId target) { return depths[target] < depth; });
        };
        for (ClassId id = 0; id < depths.size(); ++id) {
            if (depths[id] == endless && std::ranges::all_of(model.classes[id].features, canEnd)) {
                depths[id] = depth;
                changed = true;
            }
        }
    }
    return depths;
}

Message whyUnfillable(const ClassModel& model, FeatureId id)
{
    const Feature& feature = model.features[id];
    const std::string name = model.nameOf(id);
    if (feature.count.low > feature.count.high) {
        return message("'%1' has a lower bound above its upper bound", name);
    }
    if (feature.count.low == 0) {
        return {};
    }
    if (feature.role == Feature::Role::Attribute) {
        const SchemaNode& values = *feature.values;
        if (values.types == 0) {
            return message("'%1' is required, and has no type of which Covey can write values", name);
        }
        std::size_t different = values.types == jsonType::boolean ? 2 : unbounded;
        if (values.possibleTypes() == 0) {
            different = 0;
        } else if (!values.choices.isNull()) {
            different = values.choices.asList().size();
        }
        return different < (feature.isUnique ? feature.count.low : 1)
            ? message("'%1' needs more different values than its type '%2' has", name, feature.typeName)
            : Message();
    }
    if (!feature.targets.empty()) {
        return {};
    }
    for (ClassId other = 0; other < model.classes.size(); ++other) {
        if (model.admits(feature, other) && !model.classes[other].obstacle.empty()) {
            return model.classes[other].obstacle;
        }
    }
    return message("'%1' is required, and no concrete class fits its type '%2' there", name, feature.typeName);
}

/// Follows required features among endless classes until one comes round again.
Message whyEndless(const ClassModel& model, ClassId type, Feature::Role role, const std::vector<std::uint32_t>& depths)
{
    std::vector<ClassId> passed;
    std::vector<std::string> steps;
    while (std::ranges::count(passed, type) == 0) {
        passed.push_back(type);
        const std::vector<FeatureId>& features = model.classes[type].features;
        const auto found = std::ranges::find_if(features, [&](FeatureId id) {
            const Feature& feature = model.features[id];
            return feature.role == role && feature.count.low > 0
                && std::ranges::all_of(feature.targets, [&](ClassId target) { return depths[target] == endless; });
        });
        if (found == features.end() || model.features[*found].targets.empty()) {
            return message("'%1' nests more than %2 levels deep", model.classes[passed[0]].name, containmentLimit);
        }
        steps.push_back(model.nameOf(*found));
        type = model.features[*found].targets[0];
    }
    steps.erase(steps.begin(), steps.begin() + (std::ranges::find(passed, type) - passed.begin()));
    return message("'%1' is endlessly recursive: each one requires another, through %2", model.classes[type].name,
                   join(steps, ", "));
}

/// Whether any class was newly ruled out.
bool ruleOut(ClassModel& model)
{
    bool found = false;
    const auto note = [&](MetaClass& type, Message why) {
        if (type.canOccur() && !why.empty()) {
            type.obstacle = std::move(why);
            found = true;
        }
    };
    for (MetaClass& type : model.classes) {
        if (const std::vector<FeatureId> bound = model.requiredContainers(type); bound.size() > 1) {
            note(type,
                 message("'%1' and '%2' are both required, and an object has only one container",
                         model.nameOf(bound[0]), model.nameOf(bound[1])));
        }
        std::ranges::for_each(type.features, [&](FeatureId feature) { note(type, whyUnfillable(model, feature)); });
    }
    for (const Feature::Role role : {Feature::Role::Container, Feature::Role::Containment}) {
        if (found) {
            break;
        }
        const std::vector<std::uint32_t> depths = requiredDepths(model, role);
        for (ClassId id = 0; id < depths.size(); ++id) {
            model.classes[id].height = depths[id];
            note(model.classes[id], depths[id] == endless ? whyEndless(model, id, role, depths) : Message());
        }
    }
    return found;
}

/// The class itself, and all that it can hold at any depth.
std::vector<bool> containedIn(const ClassModel& model, ClassId top)
{
    std::vector<bool> isReached(model.classes.size());
    std::vector<bool> isFollowed(model.features.size());
    isReached[top] = true;
    for (std::vector<ClassId> waiting{top}; !waiting.empty();) {
        const ClassId type = waiting.back();
        waiting.pop_back();
        for (const FeatureId id : model.classes[type].features) {
            if (model.features[id].role == Feature::Role::Containment && !isFollowed[id]) {
                isFollowed[id] = true;
                for (const ClassId target : model.features[id].targets) {
                    if (!isReached[target]) {
                        isReached[target] = true;
                        waiting.push_back(target);
                    }
                }
            }
        }
    }
    return isReached;
}

/// Those that could stand at the top, the likeliest first.
std::vector<ClassId> rankRoots(const ClassModel& model)
{
    std::vector<std::tuple<bool, std::ptrdiff_t, bool, std::ptrdiff_t, ClassId>> ranks;
    for (ClassId id = 0; id < model.classes.size(); ++id) {
        const MetaClass& type = model.classes[id];
        if (type.canOccur()) {
            const auto isReference = [&](FeatureId feature) { return model.features[feature].values == nullptr; };
            ranks.emplace_back(!model.requiredContainers(type).empty(),
                               -std::ranges::count(containedIn(model, id), true), !type.homes.empty(),
                               -std::ranges::count_if(type.features, isReference), id);
        }
    }
    std::ranges::sort(ranks);
    std::vector<ClassId> ids;
    std::ranges::transform(ranks, std::back_inserter(ids), [](const auto& rank) { return std::get<4>(rank); });
    return ids;
}

} // namespace

Result<> analyseViability(ClassModel& model, const std::string& root)
{
    connectClasses(model);
    const std::vector<ClassId> likely = rankRoots(model);
    if (likely.empty()) {
        return fail(
            model.problemAt(0, message("the metamodel is unsatisfiable: %1", message("all its classes are abstract"))));
    }
    model.root = root.empty() ? likely[0] : model.findClass(root);
    if (model.root == noId || model.classes[model.root].isAbstract) {
        return fail(Problem{.message = message("the root '%1' is no concrete class; the likeliest is '%2'", root,
                                               model.classes[likely[0]].name),
                            .file = model.classes[0].file});
    }
    while (ruleOut(model)) {
        connectClasses(model);
    }
    const MetaClass& top = model.classes[model.root];
    if (!top.obstacle.empty()) {
        return fail(model.problemAt(model.root, message("the metamodel is unsatisfiable: %1", top.obstacle)));
    }
    if (const std::vector<FeatureId> bound = model.requiredContainers(top); !bound.empty()) {
        return fail(model.problemAt(
            model.root, message("'%1' cannot be the root, since '%2' is required", top.name, model.nameOf(bound[0]))));
    }
    std::vector<ClassId> candidates = rankRoots(model);
    candidates.insert(candidates.begin(), model.root);
    std::vector<bool> isReached(model.classes.size());
    for (const ClassId id : candidates) {
        if (!isReached[id] && model.requiredContainers(model.classes[id]).empty()) {
            model.classes[id].isRoot = true;
            const std::vector<bool> below = containedIn(model, id);
            std::transform(below.begin(), below.end(), isReached.begin(), isReached.begin(), std::logical_or());
        }
    }
    return {};
}

} // namespace covey
