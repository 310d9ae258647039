// How the GraphEditor chooses what to add.
#include "core/engine/data/graph/graph_editor.h"

#include <algorithm>

namespace covey {
namespace {

/// Past this depth only what is required is added.
constexpr std::uint32_t usualDepthLimit = 24;

} // namespace

ObjectId GraphEditor::findOpen(const std::vector<ClassId>& types, FeatureId feature,
                               const std::function<bool(ObjectId)>& suits)
{
    const auto fits = [&](ClassId type, ObjectId object) {
        return !m_isRemoved[object] && m_graph.objects[object].type == type && hasRoom(object, feature)
            && suits(object);
    };
    std::size_t total = 0;
    std::ranges::for_each(types, [&](ClassId type) { total += m_extents[type].size(); });
    for (std::size_t probes = std::min<std::size_t>(total, 6); probes > 0; --probes) {
        std::size_t rank = m_random.below(total);
        auto type = types.begin();
        for (; rank >= m_extents[*type].size(); ++type) {
            rank -= m_extents[*type].size();
        }
        if (fits(*type, m_extents[*type][rank])) {
            return m_extents[*type][rank];
        }
    }
    constexpr std::size_t mostUnsuitable = 50;
    for (const ClassId type : types) {
        const std::vector<ObjectId>& extent = m_extents[type];
        std::uint32_t start = 0;
        std::uint32_t& first
            = feature == noId || extent.empty() ? start : m_firstOpen[type][model().classes[type].slotOf(feature)];
        // A link may be required, so all are tried. Growing asks for a container too often for that.
        const bool isThorough = feature == noId || model().features[feature].role == Feature::Role::Link;
        for (std::size_t rank = first; rank < extent.size() && (isThorough || rank < first + mostUnsuitable); ++rank) {
            if (fits(type, extent[rank])) {
                return extent[rank];
            }
            if (rank == first
                && (!isThorough || m_graph.objects[extent[rank]].type != type || !hasRoom(extent[rank], feature))) {
                ++first;
            }
        }
    }
    return noId;
}

ObjectId GraphEditor::anyOf(const std::vector<ClassId>& types)
{
    return findOpen(types, noId, [](ObjectId) { return true; });
}

ObjectId GraphEditor::createPlaced(ClassId type, bool mayBeRoot, int depth)
{
    const MetaClass& wanted = model().classes[type];
    std::vector<FeatureId> homes = wanted.homes;
    std::erase_if(homes, [this](FeatureId home) { return model().features[home].holders.empty(); });
    shuffle(homes, m_random);
    const auto createIn = [&](ObjectId container, FeatureId home) {
        const ObjectId object = create(type);
        link(container, home, object);
        return object;
    };
    for (const FeatureId home : homes) {
        const ObjectId container = findOpen(model().features[home].holders, home, [this](ObjectId object) {
            return m_graph.depthOf(object) < usualDepthLimit;
        });
        if (container != noId) {
            return createIn(container, home);
        }
    }
    if (wanted.isRoot && type != model().root) {
        return create(type);
    }
    if (!homes.empty() && depth < static_cast<int>(usualDepthLimit)) {
        const ObjectId container
            = createPlaced(pickFrom(model().features[homes[0]].holders, m_random), mayBeRoot, depth + 1);
        if (container != noId) {
            return createIn(container, homes[0]);
        }
    }
    return mayBeRoot && model().requiredContainers(wanted).empty() ? create(type) : noId;
}

/// Required parts are mostly the shallowest, or they might never end.
ClassId GraphEditor::choosePart(const Feature& feature, bool isRequired)
{
    std::vector<ClassId> types = feature.targets;
    if (isRequired && (m_incomplete.size() > 30 || m_random.chance(0.3))) {
        const auto heightOf = [this](ClassId type) { return model().classes[type].height; };
        const std::uint32_t least = heightOf(std::ranges::min(types, {}, heightOf));
        std::erase_if(types, [&](ClassId type) { return heightOf(type) > least; });
    }
    return pickFrom(types, m_random);
}

std::optional<Value> GraphEditor::drawValue(ObjectId object, FeatureId id)
{
    const Feature& feature = model().features[id];
    if (feature.isId) {
        const auto number = static_cast<std::int64_t>(ids().size() + 1 + m_random.below(4) / 3 * m_random.below(1000));
        Value numbered = feature.values->types == jsonType::string
            ? Value::string(m_graph.classOf(object).xmlName + std::to_string(number))
            : Value::integer(number);
        if (m_values.validator().accepts(*feature.values, numbered)) {
            return numbered;
        }
    }
    return m_values.make({feature.values}, 0);
}

bool GraphEditor::addTo(ObjectId object, FeatureId id, bool mayCreate, bool overflows)
{
    const Feature& feature = model().features[id];
    const bool isRequired = m_graph.values(object, id).size() < feature.count.low;
    if (!overflows && !hasRoom(object, id)) {
        return false;
    }
    if (feature.role == Feature::Role::Attribute) {
        for (std::size_t tries = isRequired || overflows ? 40 + 8 * m_graph.values(object, id).size() : 8; tries > 0;
             --tries) {
            const std::optional<Value> value = drawValue(object, id);
            if (value && overflows && std::ranges::count(m_graph.values(object, id), *value) == 0) {
                append(object, id, *value);
                return true;
            }
            if (!value || (!overflows && setValue(object, id, *value))) {
                return value.has_value();
            }
        }
        return false;
    }
    if (feature.targets.empty() || feature.role == Feature::Role::Container) {
        return false;
    }
    ObjectId target = noId;
    if (feature.role == Feature::Role::Link) {
        const bool allowsSelf = m_random.chance(isRequired ? 0.3 : 0.1) || (isRequired && !mayCreate);
        target = findOpen(feature.targets, feature.opposite, [&](ObjectId other) {
            return (allowsSelf || other != object) && !isLinked(object, id, other);
        });
        for (int tries = 0; target == noId && mayCreate && tries < 4; ++tries) {
            target = createPlaced(pickFrom(feature.targets, m_random), tries == 3 && isRequired);
        }
        if (target == noId && mayCreate) {
            target = findOpen(feature.targets, feature.opposite,
                              [&](ObjectId other) { return !isLinked(object, id, other); });
        }
    } else if (mayCreate && m_graph.depthOf(object) < (isRequired ? containmentLimit : usualDepthLimit)) {
        target = create(choosePart(feature, isRequired));
    }
    if (target != noId) {
        link(object, id, target);
    }
    return target != noId;
}

bool GraphEditor::fill(ObjectId object, bool mayCreate)
{
    return std::ranges::all_of(m_graph.classOf(object).features, [&](FeatureId feature) {
        while (m_graph.values(object, feature).size() < model().features[feature].count.low) {
            if (m_graph.objects.size() > instanceSizeLimit || !addTo(object, feature, mayCreate)) {
                m_obstacle = feature;
                return false;
            }
        }
        return true;
    });
}

bool GraphEditor::fillRequired(std::size_t mostNew)
{
    const std::size_t most = m_graph.objects.size() + mostNew;
    // In order, so that what is made for one object is then there for the next to link to.
    for (std::size_t index = 0; index < m_incomplete.size(); ++index) {
        const ObjectId object = m_incomplete[index];
        if (!m_isRemoved[object] && !fill(object, true)) {
            return false;
        }
        if (m_graph.objects.size() > most) {
            m_obstacle = m_appended.back().second;
            return false;
        }
    }
    m_incomplete.clear();
    return true;
}

void GraphEditor::addOptionalValues(ObjectId first)
{
    const double fullness = 0.4 + 0.5 * m_random.unit();
    for (ObjectId object = first; object < m_graph.objects.size(); ++object) {
        for (const FeatureId id : m_graph.classOf(object).features) {
            const Feature& feature = model().features[id];
            bool adds = feature.role != Feature::Role::Containment && !m_isRemoved[object]
                && m_random.chance(feature.opposite == noId ? fullness : fullness / 2);
            while (adds) {
                adds = addTo(object, id, false) && m_random.chance(0.4);
            }
        }
    }
}

void GraphEditor::grow(std::size_t size, bool addsRoots)
{
    const std::vector<ClassId> types = model().occurringClasses();
    const std::size_t mostMisses = 30 + 4 * types.size();
    const auto first = static_cast<ObjectId>(m_graph.objects.size());
    // When no class has had room for long, one more root is the only way to grow.
    for (std::size_t misses = 0, overshoots = 0;
         m_graph.objects.size() < size && misses < mostMisses + 10 && overshoots < mostMisses;) {
        m_appended.clear();
        const std::size_t before = m_graph.objects.size();
        ObjectId added = noId;
        if (misses < mostMisses) {
            added = createPlaced(pickFrom(types, m_random));
        } else if (addsRoots) {
            added = create(model().root);
        }
        const bool isComplete = added != noId && fillRequired(std::min(size, before + 2000));
        if (isComplete && m_graph.objects.size() <= size) {
            misses = 0;
            continue;
        }
        ++(isComplete ? overshoots : misses);
        rollBack(before);
    }
    addOptionalValues(first);
}

Result<ObjectGraph> createGraph(const ClassModel& model, Random& random, std::size_t size)
{
    constexpr int smallTries = 30;
    constexpr std::size_t mostRequired = 200'000;
    FeatureId obstacle = noId;
    for (int tried = 0; tried <= smallTries; ++tried) {
        GraphEditor editor({&model}, random);
        editor.create(model.root);
        if (!editor.fillRequired(tried < smallTries ? 1000 : mostRequired)) {
            obstacle = editor.obstacle();
        } else if (const std::size_t required = editor.graph().objects.size(); required <= size || tried >= 4) {
            editor.addOptionalValues(0);
            editor.grow(size);
            return editor.takeGraph();
        }
    }
    return fail(model.problemAt(model.features[obstacle].owner,
                                message("the metamodel seems unsatisfiable: no model of up to %1 objects was found "
                                        "that meets the bounds of '%2'",
                                        mostRequired, model.nameOf(obstacle))));
}

} // namespace covey
