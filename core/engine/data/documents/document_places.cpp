#include "core/engine/data/documents/document_places.h"

namespace covey {

std::vector<DocumentPlace> placesIn(const Schema& schema, const Value& document)
{
    SchemaValidator validator(schema);
    std::vector<DocumentPlace> places{{.value = document, .asked = {schema.root}}};
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Value value = places[index].value;
        SchemaNodes nodes = validator.applying(places[index].asked, value);
        if (value.is(Kind::Map)) {
            for (const auto& [name, member] : value.asMap()) {
                places.push_back({index, name, member, memberNodes(nodes, name)});
            }
        }
        for (std::size_t item = 0; value.is(Kind::List) && item < value.asList().size(); ++item) {
            const Value& part = value.asList()[item];
            SchemaNodes counting;
            std::ranges::copy_if(nodes, std::back_inserter(counting), [&](const SchemaNode* node) {
                return node->contains != nullptr && validator.accepts(*node->contains, part);
            });
            places.push_back(
                {index, Value::integer(static_cast<std::int64_t>(item)), part, itemNodes(nodes, item, counting)});
        }
        places[index].applying = std::move(nodes);
    }
    return places;
}

Value withChange(const std::vector<DocumentPlace>& places, std::size_t place, std::optional<Value> value)
{
    for (; place != 0; place = places[place].parent) {
        const Value& key = places[place].key;
        Value container = places[places[place].parent].value;
        if (container.is(Kind::Map)) {
            value ? static_cast<void>(container.editMap().set(key, std::move(*value))) : container.editMap().erase(key);
        } else if (value) {
            container.editList()[key.asUint()] = std::move(*value);
        } else {
            std::vector<Value> items(container.asList().begin(), container.asList().end());
            items.erase(items.begin() + key.asInt());
            container = Value::list(std::move(items));
        }
        value = std::move(container);
    }
    return std::move(*value);
}

} // namespace covey
