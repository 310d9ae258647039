#include "core/engine/data/documents/document_space.h"

#include "core/model/value/value_text.h"

#include <algorithm>
#include <set>

namespace covey {
namespace {

class DocumentHost final : public InstanceHost {
public:
    DocumentHost(const DocumentSpace& space, const std::vector<std::string>& names, Value document, Random* random)
        : InstanceHost(random)
        , m_space(space)
        , m_names(names)
        , m_document(std::move(document))
    {
    }

    Value variable(std::size_t index) override
    {
        if (index == 0) {
            return m_document;
        }
        const Value* member = m_document.is(Kind::Map) ? m_document.asMap().find(m_names[index]) : nullptr;
        return member != nullptr ? *member : Value();
    }
    std::optional<Instance> finish(const Value& self) override
    {
        // What JSON cannot hold, such as bytes or a key that is a number, becomes text.
        const Result<Json> plain = parseJson(toJson(self));
        return plain ? m_space.repair(fromJson(*plain), *m_random) : std::nullopt;
    }

private:
    const DocumentSpace& m_space;
    const std::vector<std::string>& m_names;
    Value m_document;
};

std::size_t countValues(const Value& value)
{
    std::size_t count = 1;
    if (value.is(Kind::List)) {
        std::ranges::for_each(value.asList(), [&](const Value& item) { count += countValues(item); });
    } else if (value.is(Kind::Map)) {
        std::ranges::for_each(value.asMap(), [&](const Map::Entry& member) { count += countValues(member.value); });
    }
    return count;
}

/// With the items and the members of `more` added.
Value extended(Value value, const Value& more)
{
    if (value.is(Kind::List) && more.is(Kind::List)) {
        std::ranges::for_each(more.asList(), [&](const Value& item) { value.editList().append(item); });
    } else if (value.is(Kind::Map) && more.is(Kind::Map)) {
        for (const auto& [name, member] : more.asMap()) {
            const Value* own = value.asMap().find(name);
            Value both = own != nullptr ? extended(*own, member) : member;
            value.editMap().set(name, std::move(both));
        }
    }
    return value;
}

} // namespace

DocumentSpace::DocumentSpace(std::shared_ptr<const Schema> schema)
    : m_schema(std::move(schema))
    , m_variables{"self"}
{
    std::set<const SchemaNode*> seen;
    for (SchemaNodes waiting{m_schema->root}; !waiting.empty();) {
        const SchemaNode* node = waiting.back();
        waiting.pop_back();
        if (seen.insert(node).second) {
            std::ranges::copy(node->inPlace(), std::back_inserter(waiting));
            for (const SchemaNode::Member& property : node->properties) {
                m_variables.emplace_back(property.name.asText());
            }
        }
    }
    findAspects();
}

Result<Instance> DocumentSpace::create(Random& random, std::size_t size) const
{
    if (m_schema->root->possibleTypes() == 0) {
        return fail(explainUnsatisfiable(*m_schema));
    }
    DocumentMaker maker(*m_schema, random);
    for (const std::size_t tried : {size, size, size / 4, std::size_t{4}, std::size_t{0}}) {
        if (std::optional<Value> document = maker.make({m_schema->root}, tried - std::min<std::size_t>(tried, 1))) {
            return Instance{std::move(*document)};
        }
        if (maker.wasTooLarge()) {
            return fail(m_schema->problemAt(
                *m_schema->root, message("a document would have more than the limit of %1 values", instanceSizeLimit)));
        }
    }
    const SchemaNode& obstacle = maker.obstacle() != nullptr ? *maker.obstacle() : *m_schema->root;
    return fail(m_schema->problemAt(
        obstacle, message("the schema seems unsatisfiable: no value was found that meets '%1'", obstacle.place)));
}

std::optional<Instance> DocumentSpace::repair(const Value& draft, Random& random) const
{
    return instanceOf(DocumentMaker(*m_schema, random).make({m_schema->root}, 0, &draft));
}

Instance DocumentSpace::grow(const Instance& instance, Random& random, std::size_t size) const
{
    DocumentMaker maker(*m_schema, random);
    maker.setFilling(true);
    const auto base = static_cast<double>(sizeOf(instance));
    const auto wanted = static_cast<double>(size);
    Instance best = instance;
    double miss = wanted - base;
    // How much a budget yields depends on the schema, so it is learned.
    double budget = miss;
    for (int round = 0; round < 8 && miss > wanted / 20; ++round) {
        const std::optional<Value> more
            = maker.make({m_schema->root}, static_cast<std::size_t>(std::min(budget, 100 * wanted)));
        const std::optional<Instance> grown = more ? repair(extended(instance.document, *more), random) : std::nullopt;
        const double reached = grown ? static_cast<double>(sizeOf(*grown)) : base;
        if (std::abs(wanted - reached) < miss) {
            miss = std::abs(wanted - reached);
            best = *grown;
        }
        budget *= std::clamp((wanted - base) / std::max(reached - base, 1.0), 0.25, 4.0);
    }
    return best;
}

bool DocumentSpace::isWellFormed(const Instance& instance) const
{
    return SchemaValidator(*m_schema).accepts(*m_schema->root, instance.document);
}

std::size_t DocumentSpace::sizeOf(const Instance& instance) const
{
    return countValues(instance.document);
}

std::size_t DocumentSpace::usualSize() const
{
    return std::clamp<std::size_t>(2 * m_schema->nodes.size(), 60, 600);
}

std::optional<Instance> DocumentSpace::fromData(const Value& data) const
{
    return isWellFormed({data}) ? std::optional(Instance{data}) : std::nullopt;
}

std::string DocumentSpace::toText(const Instance& instance) const
{
    return toJson(instance.document, 2) + "\n";
}

std::unique_ptr<InstanceHost> DocumentSpace::hostFor(const Instance& instance, Random* random) const
{
    return std::make_unique<DocumentHost>(*this, m_variables, instance.document, random);
}

} // namespace covey
