// The transformations that a schema implies, and the ways to make a document simpler.
#include "core/engine/data/documents/document_places.h"
#include "core/engine/data/documents/document_space.h"
#include "core/engine/data/space/simpler_scalars.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t roomForNewParts = 8;

class DocumentChange {
public:
    DocumentChange(const Schema& schema, const Value& document, Random& random, const MutationHints& hints)
        : m_places(placesIn(schema, document))
        , m_maker(schema, random)
        , m_random(random)
        , m_hints(hints)
    {
        for (std::size_t index = 0; index < m_places.size(); ++index) {
            const DocumentPlace& place = m_places[index];
            if (index == 0 || isMentioned(place.key.is(Kind::Int) ? m_places[place.parent].key : place.key)
                || (place.key.is(Kind::Int) && place.parent == 0)) {
                m_favoured.push_back(index);
            }
        }
    }

    /// The whole document, which may need repair.
    std::optional<Value> make()
    {
        const std::size_t index = !m_hints.names.empty() && m_random.chance(0.8) ? pickFrom(m_favoured, m_random)
                                                                                 : m_random.below(m_places.size());
        const DocumentPlace& place = m_places[index];
        const double roll = m_random.unit();
        if (roll < 0.1 && index > 0) {
            // The parts of a container are next to each other among the places.
            const auto first
                = std::ranges::find(m_places.begin() + 1, m_places.end(), place.parent, &DocumentPlace::parent);
            const std::size_t position = index - (first - m_places.begin());
            return withChange(m_places, place.parent,
                              withoutParts(m_places[place.parent].value, position, position + 1));
        }
        std::optional<Value> value;
        if (roll < 0.15 && index > 0) {
            value = likeAnother(place);
        } else if (roll > (index > 0 ? 0.75 : 0.95)) {
            value = m_maker.make(place.asked, roomForNewParts);
        } else if (place.value.is(Kind::Map)) {
            value = withMember(place);
        } else {
            value = place.value.is(Kind::List) ? withItem(place) : m_hints.valueNear(place.value, m_random);
        }
        return value ? std::optional(withChange(m_places, index, *value)) : std::nullopt;
    }

private:
    bool isMentioned(const Value& name) const { return name.isText() && m_hints.mentions(name.asText()); }

    /// Copies a value from elsewhere in the document, since equal values are how documents refer to things.
    std::optional<Value> likeAnother(const DocumentPlace& place)
    {
        for (int tries = 0; tries < 20; ++tries) {
            const Value& other
                = m_places[m_random.chance(0.5) ? pickFrom(m_favoured, m_random) : m_random.below(m_places.size())]
                      .value;
            if (other.kind() == place.value.kind() && other != place.value
                && m_maker.validator().acceptsAll(place.asked, other)) {
                return other;
            }
        }
        return std::nullopt;
    }

    std::optional<Value> withMember(const DocumentPlace& place)
    {
        std::vector<Value> missing;
        bool isDeclared = false;
        for (const SchemaNode* node : place.applying) {
            std::ranges::transform(node->properties, std::back_inserter(missing), &SchemaNode::Member::name);
            isDeclared = isDeclared || !node->properties.empty();
        }
        if (!isDeclared && !m_hints.names.empty() && m_random.chance(0.5)) {
            missing.push_back(Value::string(pickFrom(m_hints.names, m_random)));
        }
        std::erase_if(missing, [&](const Value& name) { return place.value.asMap().find(name) != nullptr; });
        if (std::ranges::any_of(missing, [this](const Value& name) { return isMentioned(name); })
            && m_random.chance(0.8)) {
            std::erase_if(missing, [this](const Value& name) { return !isMentioned(name); });
        }
        SchemaNode larger{.memberCount = {place.value.asMap().size() + 1}};
        if (!missing.empty()) {
            larger.required = {pickFrom(missing, m_random)};
        }
        SchemaNodes nodes = place.asked;
        nodes.push_back(&larger);
        return m_maker.make(nodes, roomForNewParts + place.value.asMap().size(), &place.value);
    }

    std::optional<Value> withItem(const DocumentPlace& place)
    {
        Value list = place.value;
        const std::size_t size = list.asList().size();
        if (size > 1 && m_random.chance(0.15)) {
            const std::size_t first = m_random.below(size - 1);
            std::swap(list.editList()[first], list.editList()[first + 1 + m_random.below(size - first - 1)]);
            return list;
        }
        const std::optional<Value> item = size > 0 && m_random.chance(0.25)
            ? pickFrom(place.value.asList(), m_random)
            : m_maker.make(itemNodes(place.applying, size), roomForNewParts);
        if (item) {
            list.editList().append(*item);
        }
        return list;
    }

    std::vector<DocumentPlace> m_places;
    std::vector<std::size_t> m_favoured;
    DocumentMaker m_maker;
    Random& m_random;
    const MutationHints& m_hints;
};

Value blended(const Value& own, const Value& other, double share, Random& random)
{
    if (own.is(Kind::Map) && other.is(Kind::Map)) {
        Value both = Value::map();
        for (const auto& [name, member] : own.asMap()) {
            if (const Value* twin = other.asMap().find(name); twin != nullptr || !random.chance(share)) {
                both.editMap().set(name, twin != nullptr ? blended(member, *twin, share, random) : member);
            }
        }
        for (const auto& [name, member] : other.asMap()) {
            if (own.asMap().find(name) == nullptr && random.chance(share)) {
                both.editMap().set(name, member);
            }
        }
        return both;
    }
    if (own.is(Kind::List) && other.is(Kind::List)) {
        std::vector<Value> items;
        for (std::size_t index = 0; index < std::max(own.asList().size(), other.asList().size()); ++index) {
            if (const List& source = (random.chance(share) ? other : own).asList(); index < source.size()) {
                items.push_back(source[index]);
            }
        }
        return Value::list(std::move(items));
    }
    return random.chance(share) ? other : own;
}

} // namespace

std::optional<Instance> DocumentSpace::transform(const Instance& instance, Random& random,
                                                 const MutationHints& hints) const
{
    DocumentChange change(*m_schema, instance.document, random, hints);
    for (int tries = 0; tries < 10; ++tries) {
        const std::optional<Value> draft = change.make();
        if (std::optional<Instance> repaired = draft ? repair(*draft, random) : std::nullopt;
            repaired && repaired->document != instance.document) {
            return repaired;
        }
    }
    return std::nullopt;
}

std::optional<Instance> DocumentSpace::cross(const Instance& instance, const Instance& other, double share,
                                             Random& random) const
{
    return repair(blended(instance.document, other.document, share, random), random);
}

bool DocumentSpace::simplify(const Instance& instance, const std::function<bool(const Instance&)>& take) const
{
    const std::vector<DocumentPlace> places = placesIn(*m_schema, instance.document);
    Random random(0);
    DocumentMaker maker(*m_schema, random);
    const auto offer = [&](std::size_t place, const Value& value) {
        if (value == places[place].value) {
            return false;
        }
        const Instance changed{withChange(places, place, value)};
        return isWellFormed(changed) && take(changed);
    };
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Value& value = places[index].value;
        const std::size_t parts = partCount(value);
        for (std::size_t width = std::bit_ceil(parts); width > 0; width /= 2) {
            for (std::size_t from = 0; from < parts; from += width) {
                if (offer(index, withoutParts(value, from, std::min(from + width, parts)))) {
                    return true;
                }
            }
        }
        // In a recursive schema a part may do for the whole; and another branch may be smaller.
        std::size_t above = index;
        for (int level = 0; level < 3 && above != 0 && parts > 0; ++level) {
            above = places[above].parent;
            if (offer(above, value)) {
                return true;
            }
        }
        for (int tries = parts > 0 ? 3 : 0; tries > 0; --tries) {
            const std::optional<Value> least = maker.make(places[index].asked, 0);
            if (least && sizeOf({*least}) < sizeOf({value}) && offer(index, *least)) {
                return true;
            }
        }
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (std::ranges::any_of(simplerScalars(places[index].value, places[index].applying),
                                [&](const Value& value) { return offer(index, value); })) {
            return true;
        }
    }
    return false;
}

} // namespace covey
