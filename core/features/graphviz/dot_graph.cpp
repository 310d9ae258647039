#include "core/features/graphviz/dot_graph.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace covey {
namespace {

/// Escapes what both kinds of label interpret, and blanks out what XML forbids.
std::string labelText(std::string_view text)
{
    std::u32string points = toCodePoints(toValidUtf8(text));
    for (char32_t& point : points) {
        if ((point < ' ' && point != '\n') || point == 0xFFFE || point == 0xFFFF) {
            point = ' ';
        }
    }
    return replaceAll(replaceAll(toUtf8(points), "&", "&amp;"), "\\", "\\\\");
}

std::string quotedDot(std::string_view text)
{
    return '"' + replaceAll(replaceAll(labelText(text), "\"", "\\\""), "\n", "\\n") + '"';
}

std::string markupDot(std::string_view text)
{
    const std::string escaped = replaceAll(replaceAll(labelText(text), "<", "&lt;"), ">", "&gt;");
    // Graphviz refuses an empty element.
    return text.empty() ? " " : replaceAll(escaped, "\n", "<br/>");
}

std::string nodeName(std::size_t node)
{
    return node == DotGraph::start ? "start" : fmt::format("s{}", node);
}

} // namespace

DotLabel DotLabel::plain(std::string_view text)
{
    return DotLabel(quotedDot(text));
}

DotLabel DotLabel::titled(std::string_view title, std::string_view text)
{
    return DotLabel(
        fmt::format(R"(<<b>{}</b><br/><font point-size="10">{}</font>>)", markupDot(title), markupDot(text)));
}

DotLabel DotLabel::blank(int width, int height)
{
    return DotLabel(fmt::format(
        R"(<<table border="0" fixedsize="true" width="{}" height="{}"><tr><td></td></tr></table>>)", width, height));
}

DotGraph::DotGraph(std::string_view name, std::string_view settings)
    : m_text(fmt::format("digraph {} {{\n  {}\n", quotedDot(name), settings))
{
}

void DotGraph::addNode(std::size_t node, const DotLabel& label, std::string_view attributes)
{
    addStatement(nodeName(node), label, attributes);
}

void DotGraph::addEdge(std::size_t from, std::size_t to, const DotLabel& label, std::string_view attributes)
{
    addStatement(nodeName(from) + " -> " + nodeName(to), label, attributes);
}

void DotGraph::addStatement(const std::string& subject, const DotLabel& label, std::string_view attributes)
{
    std::vector<std::string> parts;
    if (!label.source().empty()) {
        parts.push_back("label=" + label.source());
    }
    if (!attributes.empty()) {
        parts.emplace_back(attributes);
    }
    m_text += "  " + subject + (parts.empty() ? "" : " [" + join(parts, ", ") + "]") + ";\n";
}

} // namespace covey
