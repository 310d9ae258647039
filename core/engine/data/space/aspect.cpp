#include "core/engine/data/space/aspect.h"

#include "core/engine/data/schema/scalars.h"
#include "core/engine/data/schema/schema_validator.h"
#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {

std::vector<ValueAspect> valueAspectsOf(const Schema& schema, const SchemaNode& node, const std::string& subject,
                                        SchemaArena& arena)
{
    std::vector<ValueAspect> probes;
    SchemaValidator validator(schema);
    const TypeSet types = node.possibleTypes();
    Map added;
    const auto addValue = [&](Aspect::Type type, const Value& value) {
        if (added.set(value, {}) && validator.accepts(node, value)) {
            probes.push_back({type, subject + " = " + toDisplay(value, 60),
                              &arena.emplace_back(SchemaNode{.choices = Value::list({value})})});
        }
    };
    if (!node.choices.isNull() || node.types == jsonType::boolean) {
        const Value choices
            = !node.choices.isNull() ? node.choices : Value::list({Value::boolean(false), Value::boolean(true)});
        if (choices.asList().size() > 1) {
            std::ranges::for_each(choices.asList(),
                                  [&](const Value& value) { addValue(Aspect::Type::EnumValue, value); });
        }
        return probes;
    }
    const auto named = namedTypes(node.types);
    for (const auto& [type, name] : named) {
        if (named.size() > 1 && node.types != jsonType::any && (types & type) != 0) {
            probes.push_back({Aspect::Type::Alternative, subject + ": " + std::string(name),
                              &arena.emplace_back(SchemaNode{.types = type})});
        }
    }
    for (const bool greatest : {false, true}) {
        if (!(greatest ? node.maximum : node.minimum).value.isNull() && (types & jsonType::number) != 0) {
            addValue(Aspect::Type::Boundary, NumberRange({&node}).end(greatest, types));
        }
    }
    for (const auto& [type, field] :
         {std::pair(jsonType::string, &SchemaNode::length), std::pair(jsonType::array, &SchemaNode::itemCount),
          std::pair(jsonType::object, &SchemaNode::memberCount)}) {
        const auto [low, high] = node.*field;
        for (const std::size_t count : {low, high}) {
            const bool isStated
                = count > 0 || (type == jsonType::array && node.items != nullptr && node.contains == nullptr);
            if (isStated && count <= greatestBoundary && low < high && (types & type) != 0) {
                SchemaNode& probe = arena.emplace_back(SchemaNode{.types = type});
                probe.*field = {count, count};
                probes.push_back({Aspect::Type::Boundary, subject + ": size " + std::to_string(count), &probe});
            }
        }
    }
    return probes;
}

} // namespace covey
