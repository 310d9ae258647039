#include "core/base/text.h"
#include "core/engine/data/documents/document_space.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <map>

namespace covey {
namespace {

using DataArrow = DataDiagram::Arrow;

/// A box for each node that has properties or branches that do. Whatever else it holds is a line in it.
class SchemaDrawing {
public:
    DataDiagram draw(const SchemaNode& root)
    {
        boxFor(bare(root));
        for (std::size_t box = 0; box < m_diagram.boxes.size(); ++box) {
            fill(box, *m_nodes[box]);
        }
        m_diagram.leftOut = m_nodes.size() - m_diagram.boxes.size();
        return std::move(m_diagram);
    }

private:
    /// Past any `$ref`.
    static const SchemaNode& bare(const SchemaNode& node)
    {
        return node.allOf.size() == 1 && node.inPlace().size() == 1 && node.describedTypes() == 0 ? bare(*node.allOf[0])
                                                                                                  : node;
    }

    static bool needsBox(const SchemaNode& node, int depth = 0)
    {
        const auto needs
            = [&](const SchemaNode* part) { return part != nullptr && depth < 3 && needsBox(bare(*part), depth + 1); };
        return !node.properties.empty() || !node.patternProperties.empty() || needs(node.items)
            || needs(node.additionalProperties) || std::ranges::any_of(node.allOf, needs)
            || std::ranges::any_of(node.anyOf, needs) || std::ranges::any_of(node.oneOf, needs);
    }

    static std::string typeText(const SchemaNode& node)
    {
        if (!node.choices.isNull()) {
            return node.choices.asList().size() == 1 ? toDisplay(node.choices.asList()[0], 24) : "enum";
        }
        std::vector<std::string> names;
        const TypeSet types = node.possibleTypes();
        for (const auto& [type, name] : namedTypes(types)) {
            names.emplace_back(name);
        }
        return types == jsonType::any ? "*" : join(names, " | ");
    }

    static std::string titleOf(const std::string& place)
    {
        const std::size_t slash = place.rfind('/');
        const std::string last = place.substr(slash + 1);
        const std::string above = place.substr(0, slash);
        if (slash == std::string::npos || above.ends_with("/properties")) {
            return last == "#" ? "self" : last;
        }
        if (last == "items" || last == "additionalProperties" || above.ends_with("/patternProperties")) {
            return titleOf(above.ends_with("/patternProperties") ? above.substr(0, above.rfind('/')) : above) + "[]";
        }
        return above.ends_with("Of") ? titleOf(above.substr(0, above.rfind('/'))) + " " + last : last;
    }

    std::size_t boxFor(const SchemaNode& node)
    {
        const auto [entry, isNew] = m_boxes.emplace(&node, m_nodes.size());
        if (isNew) {
            m_nodes.push_back(&node);
        }
        if (isNew && m_diagram.boxes.size() < DataDiagram::mostBoxes) {
            m_diagram.boxes.push_back(
                {titleOf(node.place), {}, node.properties.empty() && !node.inPlace().empty(), node.place});
        }
        return entry->second;
    }

    void addPart(std::size_t box, const std::string& name, const SchemaNode& given)
    {
        const SchemaNode& node = bare(given);
        const bool isList = node.items != nullptr && node.properties.empty();
        const SchemaNode& part = isList ? bare(*node.items) : node;
        const std::size_t other = needsBox(part) ? boxFor(part) : DataDiagram::mostBoxes;
        if (other < DataDiagram::mostBoxes) {
            m_diagram.arrows.push_back({box, other, DataArrow::Type::Contains, name + (isList ? " *" : "")});
        } else if (part.types != 0) {
            m_diagram.boxes[box].lines.push_back(name + ": " + typeText(part) + (isList ? "[]" : ""));
        }
    }

    void fill(std::size_t box, const SchemaNode& node)
    {
        for (const auto& [name, property] : node.properties) {
            addPart(box, std::string(name.asText()) + (std::ranges::count(node.required, name) > 0 ? "" : "?"),
                    *property);
        }
        for (const auto& [pattern, member] : node.patternProperties) {
            addPart(box, "/" + elide(pattern->source(), 16) + "/", *member);
        }
        for (const SchemaNode* part : {node.additionalProperties, node.items}) {
            if (part != nullptr) {
                addPart(box, "*", *part);
            }
        }
        for (const SchemaNodes* parts : {&node.allOf, &node.anyOf, &node.oneOf}) {
            for (const SchemaNode* given : *parts) {
                const SchemaNode& part = bare(*given);
                const bool isAll = parts == &node.allOf;
                if (const std::size_t other = needsBox(part) ? boxFor(part) : DataDiagram::mostBoxes;
                    other < DataDiagram::mostBoxes) {
                    m_diagram.arrows.push_back(
                        {isAll ? box : other, isAll ? other : box, DataArrow::Type::Specialises});
                } else if (!isAll && part.possibleTypes() != jsonType::any) {
                    m_diagram.boxes[box].lines.push_back("| " + typeText(part));
                }
            }
        }
        if (m_diagram.arrows.empty() && m_diagram.boxes[box].lines.empty()) {
            m_diagram.boxes[box].lines.push_back(typeText(node));
        }
    }

    DataDiagram m_diagram;
    SchemaNodes m_nodes;
    std::map<const SchemaNode*, std::size_t> m_boxes;
};

bool holdsContainers(const Value& value)
{
    const auto isContainer = [](const Value& part) { return part.kind() > Kind::Bytes; };
    return value.is(Kind::Map) ? !value.asMap().empty()
                               : value.is(Kind::List) && std::ranges::any_of(value.asList(), isContainer);
}

} // namespace

DataDiagram DocumentSpace::diagram() const
{
    return SchemaDrawing().draw(*m_schema->root);
}

DataDiagram DocumentSpace::diagramOf(const Instance& instance) const
{
    DataDiagram diagram{.boxes = {{.title = "self"}}};
    std::vector<Value> values{instance.document};
    for (std::size_t box = 0; box < values.size(); ++box) {
        const auto addPart = [&](const std::string& name, const Value& part) {
            if (holdsContainers(part) && values.size() < DataDiagram::mostBoxes) {
                diagram.arrows.push_back({box, values.size()});
                diagram.boxes.push_back({.title = name});
                values.push_back(part);
            } else {
                diagram.leftOut += holdsContainers(part) ? 1 : 0;
                diagram.boxes[box].lines.push_back(name + " = " + toDisplay(part, 40));
            }
        };
        const Value value = values[box];
        if (value.is(Kind::Map)) {
            std::ranges::for_each(value.asMap(), [&](const Map::Entry& member) {
                addPart(std::string(member.key.asText()), member.value);
            });
        } else if (!value.is(Kind::List)) {
            diagram.boxes[box].lines.push_back(toDisplay(value, 40));
        }
        for (std::size_t index = 0; value.is(Kind::List) && index < value.asList().size(); ++index) {
            addPart("[" + std::to_string(index) + "]", value.asList()[index]);
        }
    }
    return diagram;
}

} // namespace covey
