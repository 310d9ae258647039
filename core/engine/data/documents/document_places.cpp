#include "core/engine/data/documents/document_places.h"

#include <algorithm>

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

Value withoutParts(const Value& container, std::size_t from, std::size_t to)
{
    if (container.is(Kind::List)) {
        std::vector<Value> items(container.asList().begin(), container.asList().begin() + from);
        items.insert(items.end(), container.asList().begin() + to, container.asList().end());
        return Value::list(std::move(items));
    }
    Value rest = container;
    std::for_each(container.asMap().begin() + from, container.asMap().begin() + to,
                  [&](const Map::Entry& member) { rest.editMap().erase(member.key); });
    return rest;
}

Value withChange(const std::vector<DocumentPlace>& places, std::size_t place, Value value)
{
    for (; place != 0; place = places[place].parent) {
        Value container = places[places[place].parent].value;
        if (container.is(Kind::Map)) {
            container.editMap().set(places[place].key, std::move(value));
        } else {
            container.editList()[places[place].key.asUint()] = std::move(value);
        }
        value = std::move(container);
    }
    return value;
}

} // namespace covey
