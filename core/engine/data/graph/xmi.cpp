#include "core/engine/data/graph/object_graph.h"
#include "core/model/value/value_text.h"

namespace covey {
namespace {

/// Writes as EMF does: links are paths from the top, and stand at both of their ends.
class XmiWriter {
public:
    explicit XmiWriter(const ObjectGraph& graph)
        : m_graph(graph)
        , m_model(*graph.model)
        , m_roots(graph.roots())
        , m_positions(graph.objects.size())
    {
        for (std::size_t index = 0; index < m_roots.size(); ++index) {
            m_positions[m_roots[index]] = index;
        }
        for (ObjectId object = 0; object < graph.objects.size(); ++object) {
            forEachValue(
                object, Feature::Role::Containment,
                [&](const Feature&, const Value& child, std::size_t index) { m_positions[idIn(child)] = index; });
        }
    }

    std::string write()
    {
        m_out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        const bool isWrapped = m_roots.size() > 1;
        if (isWrapped) {
            m_out += "<xmi:XMI";
            writeNamespaces();
            m_out += ">\n";
        }
        for (const ObjectId root : m_roots) {
            writeObject(root, qualifiedName(root), isWrapped ? 1 : 0);
        }
        m_out += isWrapped ? "</xmi:XMI>\n" : "";
        return std::move(m_out);
    }

private:
    template <typename Visit> void forEachValue(ObjectId object, Feature::Role role, const Visit& visit)
    {
        const std::vector<FeatureId>& features = m_graph.classOf(object).features;
        for (std::size_t slot = 0; slot < features.size(); ++slot) {
            const Feature& feature = m_model.features[features[slot]];
            const std::vector<Value>& values = m_graph.objects[object].slots[slot];
            for (std::size_t index = 0; feature.role == role && feature.isWritten && index < values.size(); ++index) {
                visit(feature, values[index], index);
            }
        }
    }

    std::string qualifiedName(ObjectId object) const
    {
        const MetaClass& type = m_graph.classOf(object);
        const std::string& prefix = m_model.packages[type.package].prefix;
        return prefix.empty() ? type.xmlName : prefix + ":" + type.xmlName;
    }

    void writeNamespaces()
    {
        m_out += R"( xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI")"
                 R"( xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance")";
        for (const auto& [prefix, uri] : m_model.packages) {
            writeAttribute(prefix.empty() ? "xmlns" : "xmlns:" + prefix, uri);
        }
    }

    void writeEscaped(std::string_view text)
    {
        for (const char character : text) {
            switch (character) {
            case '&': m_out += "&amp;"; break;
            case '<': m_out += "&lt;"; break;
            case '>': m_out += "&gt;"; break;
            case '"': m_out += "&quot;"; break;
            case '\t': m_out += "&#9;"; break;
            case '\n': m_out += "&#10;"; break;
            case '\r': m_out += "&#13;"; break;
            default: m_out += character;
            }
        }
    }

    void writeAttribute(std::string_view name, std::string_view text)
    {
        m_out.append(" ").append(name).append("=\"");
        writeEscaped(text);
        m_out += '"';
    }

    void writePath(ObjectId id)
    {
        const GraphObject& object = m_graph.objects[id];
        if (object.container == noId) {
            m_out += m_roots.size() > 1 ? "/" + std::to_string(m_positions[id]) : "/";
            return;
        }
        writePath(object.container);
        const Feature& home = m_model.features[object.home];
        m_out.append("/@").append(home.name);
        if (home.isMany()) {
            m_out.append(".").append(std::to_string(m_positions[id]));
        }
    }

    void writeObject(ObjectId id, const std::string& tag, std::size_t depth)
    {
        const GraphObject& object = m_graph.objects[id];
        m_out.append(2 * depth, ' ').append("<").append(tag);
        if (depth == 0) {
            writeNamespaces();
        }
        if (object.container != noId ? m_model.features[object.home].type != object.type
                                     : m_model.packages[m_graph.classOf(id).package].prefix.empty()) {
            writeAttribute("xsi:type", qualifiedName(id));
        }
        forEachValue(id, Feature::Role::Attribute, [&](const Feature& feature, const Value& value, std::size_t) {
            if (!feature.isMany()) {
                writeAttribute(feature.name, literalText(feature, value));
            }
        });
        forEachValue(id, Feature::Role::Link, [&](const Feature& feature, const Value& target, std::size_t index) {
            if (index == 0) {
                m_out.append(" ").append(feature.name).append("=\"");
            } else {
                m_out.back() = ' ';
            }
            writePath(idIn(target));
            m_out += '"';
        });
        m_out += ">\n";
        const std::size_t opened = m_out.size();
        forEachValue(id, Feature::Role::Attribute, [&](const Feature& feature, const Value& value, std::size_t) {
            if (feature.isMany()) {
                m_out.append(2 * depth + 2, ' ').append("<").append(feature.name).append(">");
                writeEscaped(literalText(feature, value));
                m_out.append("</").append(feature.name).append(">\n");
            }
        });
        forEachValue(id, Feature::Role::Containment, [&](const Feature& feature, const Value& child, std::size_t) {
            writeObject(idIn(child), feature.name, depth + 1);
        });
        if (m_out.size() == opened) {
            m_out.replace(opened - 2, 2, "/>\n");
        } else {
            m_out.append(2 * depth, ' ').append("</").append(tag).append(">\n");
        }
    }

    const ObjectGraph& m_graph;
    const ClassModel& m_model;
    std::vector<ObjectId> m_roots;
    /// Of each object, among the roots or in its home.
    std::vector<std::size_t> m_positions;
    std::string m_out;
};

} // namespace

std::string literalText(const Feature& feature, const Value& value)
{
    const Value* literal = feature.literals.isNull() ? nullptr : feature.literals.asMap().find(value);
    const Value& written = literal != nullptr ? *literal : value;
    return written.isText() ? std::string(written.asText()) : toJson(written);
}

std::string toXmi(const ObjectGraph& graph)
{
    return XmiWriter(graph).write();
}

} // namespace covey
