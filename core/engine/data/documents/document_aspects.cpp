// What there is to cover in a schema and what there is to break, and how a document is steered there.
#include "core/engine/data/documents/document_places.h"
#include "core/engine/data/documents/document_space.h"
#include "core/engine/data/schema/scalars.h"

#include <algorithm>

namespace covey {
namespace {

/// How many values a document may gain when it is steered to an aspect.
constexpr std::size_t roomWhenSteering = 6;

} // namespace

TypeSet DocumentSpace::Route::parentTypes() const
{
    if (way >= Way::Position) {
        return jsonType::array;
    }
    return way >= Way::Dependent ? jsonType::object : jsonType::any;
}

void DocumentSpace::findAspects()
{
    using enum Route::Way;
    SchemaNodes order{m_schema->root};
    m_routes[m_schema->root] = {};
    for (std::size_t next = 0; next < order.size(); ++next) {
        const SchemaNode& node = *order[next];
        const auto reach = [&](const SchemaNode* child, Route::Way way, std::size_t index = 0) {
            const Route route{&node, way, index};
            const TypeSet own = node.possibleTypes() & route.parentTypes();
            if (child != nullptr && own != 0 && (child->possibleTypes() & (way <= Dependent ? own : jsonType::any)) != 0
                && m_routes.emplace(child, route).second) {
                order.push_back(child);
            }
        };
        const auto reachAll = [&](const auto& children, Route::Way way, const auto& nodeOf) {
            for (std::size_t index = 0; index < children.size(); ++index) {
                reach(std::invoke(nodeOf, children[index]), way, index);
            }
        };
        reachAll(node.allOf, Part, std::identity());
        reachAll(node.anyOf, Branch, std::identity());
        reachAll(node.oneOf, Branch, std::identity());
        reach(node.whenTrue, Then);
        reach(node.whenFalse, Else);
        reachAll(node.dependents, Dependent, &SchemaNode::Member::node);
        reachAll(node.properties, Property, &SchemaNode::Member::node);
        reachAll(node.patternProperties, Pattern, &SchemaNode::PatternMember::node);
        reach(node.additionalProperties, Other);
        reachAll(node.prefixItems, Position, std::identity());
        reach(node.items, Item);
        reach(node.contains, Item);
        addAspects(node, next);
        std::ranges::copy_if(
            violationsOf(node), std::back_inserter(m_violations), [&](const SchemaViolation& violation) {
                return violation.isOwn()
                    && (violation.keyword == SchemaViolation::Keyword::Type ? node.choices.isNull()
                                                                            : (violation.types & node.types) != 0);
            });
    }
}

void DocumentSpace::addAspects(const SchemaNode& node, std::size_t group)
{
    NodeGoals& goals = m_goalsOf[&node];
    goals.first = m_goals.size();
    const auto add
        = [&](Aspect::Type type, std::string name, const SchemaNode* probe = nullptr, const Value& absent = {}) {
              m_aspects.push_back(
                  {type, std::move(name), absent.isNull() ? group : m_aspects.size() + m_schema->nodes.size()});
              m_goals.push_back({&node, probe, absent});
          };
    const auto isRequired = [](const SchemaNode& object, const Value& name) {
        const auto lists = [&](const SchemaNode* part) { return std::ranges::count(part->required, name) > 0; };
        return lists(&object) || std::ranges::any_of(object.allOf, lists);
    };
    const Route& route = m_routes.at(&node);
    const bool isProperty = route.way == Route::Way::Property;
    if (route.way >= Route::Way::Branch && route.way <= Route::Way::Else) {
        add(Aspect::Type::Alternative, node.place);
    } else if (isProperty ? !isRequired(*route.parent, route.parent->properties[route.index].name)
                          : route.way != Route::Way::Part) {
        add(Aspect::Type::Optional, node.place);
    }
    // Under a condition or in a branch, a property is often required by what surrounds it.
    const auto isRequiredAbove = [&](const Value& name) {
        for (const SchemaNode* above = &node;; above = m_routes.at(above).parent) {
            const Route& up = m_routes.at(above);
            if (isRequired(*above, name) || up.parent == nullptr || up.way > Route::Way::Dependent) {
                return isRequired(*above, name);
            }
        }
    };
    for (const auto& [name, property] : node.properties) {
        if (m_routes.contains(property) && !isRequiredAbove(name)) {
            SchemaNode& probe = m_probes.emplace_back(SchemaNode{.types = jsonType::object});
            probe.addProperty(name, nothingNode());
            add(Aspect::Type::Optional, "!" + property->place, &probe, name);
        }
    }
    for (ValueAspect& probe : valueAspectsOf(*m_schema, node, node.place, m_probes)) {
        if (probe.type == Aspect::Type::EnumValue) {
            goals.byValue.set(probe.node->choices.asList()[0], Value::unsignedInteger(m_goals.size()));
        }
        add(probe.type, std::move(probe.name), probe.node);
    }
    goals.end = m_goals.size() - goals.byValue.size();
}

std::vector<std::size_t> DocumentSpace::cover(const Instance& instance, const std::vector<bool>& wanted) const
{
    SchemaValidator validator(*m_schema);
    std::vector<bool> isOpen = wanted;
    std::vector<std::size_t> found;
    for (const DocumentPlace& place : placesIn(*m_schema, instance.document)) {
        for (const SchemaNode* node : place.applying) {
            const auto goals = m_goalsOf.find(node);
            if (goals == m_goalsOf.end()) {
                continue;
            }
            const auto& [first, end, byValue] = goals->second;
            if (const Value* index = byValue.empty() ? nullptr : byValue.find(place.value);
                index != nullptr && isOpen[index->asUint()]) {
                isOpen[index->asUint()] = false;
                found.push_back(index->asUint());
            }
            for (std::size_t index = first; index < end; ++index) {
                const Goal& goal = m_goals[index];
                if (isOpen[index]
                    && (!goal.absent.isNull()
                            ? place.value.is(Kind::Map) && place.value.asMap().find(goal.absent) == nullptr
                            : goal.probe == nullptr || validator.accepts(*goal.probe, place.value))) {
                    isOpen[index] = false;
                    found.push_back(index);
                }
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

const SchemaNode* DocumentSpace::steerTo(const SchemaNode* node, const SchemaNode* wanted, DocumentMaker& maker,
                                         Random& random) const
{
    using enum Route::Way;
    SchemaArena& arena = maker.arena();
    const SchemaNode* anything = &arena.emplace_back();
    wanted = wanted != nullptr ? wanted : anything;
    for (; node != m_schema->root; node = m_routes.at(node).parent) {
        const auto& [parent, way, index] = m_routes.at(node);
        SchemaNode& step = arena.emplace_back(SchemaNode{.types = m_routes.at(node).parentTypes()});
        if (way <= Dependent) {
            step.allOf = {wanted, node, anything};
            if (way == Then || way == Else) {
                step.allOf.back() = way == Then ? parent->condition : negationOf(parent->condition, arena);
            } else if (way == Dependent) {
                step.required = {parent->dependents[index].name};
            }
        } else if (way < Position) {
            const SchemaNode shape{.types = jsonType::string,
                                   .pattern = way == Pattern ? parent->patternProperties[index].pattern : nullptr};
            const SchemaNode* names = parent->propertyNames != nullptr ? parent->propertyNames : anything;
            const Value word = Value::string(drawWord(random, 6));
            step.required = {way == Property ? parent->properties[index].name
                                             : maker.make({&shape, names}, 0, &word).value_or(word)};
            step.addProperty(step.required[0], wanted);
        } else if (way == Position) {
            step.prefixItems.resize(index, anything);
            step.prefixItems.push_back(wanted);
            step.itemCount.low = index + 1;
        } else {
            step.contains = &arena.emplace_back(SchemaNode{.allOf = {wanted, node}});
            step.itemCount.low = parent->prefixItems.size() + 1;
        }
        wanted = &step;
    }
    return wanted;
}

std::optional<Instance> DocumentSpace::aim(std::size_t aspect, const Instance& instance, Random& random) const
{
    DocumentMaker maker(*m_schema, random);
    const Goal& goal = m_goals[aspect];
    return instanceOf(maker.make({steerTo(goal.node, goal.probe, maker, random), m_schema->root}, roomWhenSteering,
                                 &instance.document));
}

std::vector<std::string> DocumentSpace::rules() const
{
    std::vector<std::string> names;
    std::ranges::transform(m_violations, std::back_inserter(names), &SchemaViolation::rule);
    return names;
}

/// A near miss is valid against the schema without the rule, and invalid against the schema itself.
std::optional<Instance> DocumentSpace::breakRule(std::size_t rule, const Instance& instance, Random& random) const
{
    DocumentMaker maker(*m_schema, random);
    const SchemaViolation& violation = m_violations[rule];
    maker.validator().replace(violation.node, violation.relaxed(maker.arena()));
    const SchemaNode* steering = steerTo(violation.node, violation.breaking(maker.arena(), random), maker, random);
    std::optional<Value> document = maker.make({steering, m_schema->root}, roomWhenSteering, &instance.document);
    const bool isInvalid = document && SchemaValidator(*m_schema).fit(*m_schema->root, *document) == Fit::No;
    return isInvalid ? instanceOf(std::move(document)) : std::nullopt;
}

} // namespace covey
