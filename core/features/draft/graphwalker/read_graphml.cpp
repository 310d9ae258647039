#include "core/features/draft/graphwalker/model.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <set>

namespace covey::graphwalker {
namespace {

/// A node or an edge, before its label is understood.
struct Drawn {
    QXmlStreamAttributes attributes;
    bool isEdge = false;
    bool isGroup = false;
    QString label;
    QString description;
    std::optional<std::pair<double, double>> centre;
    Span place;

    std::string attribute(const char* name) const { return attributes.value(name).toString().toStdString(); }
};

/// Cuts each match out of the label, and gives what the pattern's group matched. What is left in the end is the name.
std::vector<std::string> takeAll(QString& label, const QRegularExpression& pattern)
{
    std::vector<std::string> taken;
    for (QRegularExpressionMatch match; (match = pattern.match(label)).hasMatch();) {
        taken.push_back(match.captured(1).trimmed().toStdString());
        label.replace(match.capturedStart(), match.capturedLength(), "\n");
    }
    return taken;
}

std::string takeOne(QString& label, const QRegularExpression& pattern)
{
    const std::vector<std::string> taken = takeAll(label, pattern);
    return taken.empty() ? "" : taken.front();
}

QRegularExpression labelPattern(const QString& pattern)
{
    const QString nextKeyword = R"(\s+(?:BLOCKED\b|(?:SHARED|INIT|REQTAG)\s*[:=]))";
    return QRegularExpression(QString(pattern).replace("<next>", nextKeyword),
                              QRegularExpression::DotMatchesEverythingOption);
}

Element takeCommonParts(QString& label, const Drawn& drawn)
{
    static const auto tags = labelPattern(R"((?i:\bREQTAG)\s*[:=]([^\n]*?)(?=<next>|\n|$))");
    static const auto blocked = labelPattern(R"((?<!\S)(BLOCKED)(?!\S))");
    Element element{
        .id = drawn.attribute("id"), .description = drawn.description.simplified().toStdString(), .place = drawn.place};
    for (const std::string& list : takeAll(label, tags)) {
        for (const QString& tag : QString::fromStdString(list).split(',', Qt::SkipEmptyParts)) {
            element.requirements.push_back(tag.trimmed().toStdString());
        }
    }
    element.blocked = !takeAll(label, blocked).empty();
    return element;
}

void addVertex(Model& model, const Drawn& drawn)
{
    static const auto shared = labelPattern(R"((?i:\bSHARED)\s*:\s*(\S+))");
    static const auto initial = labelPattern(R"((?i:\bINIT)\s*:(.*?)(?=<next>|$))");
    static const auto actions = labelPattern("/(.*)");
    QString label = drawn.label;
    Vertex vertex{takeCommonParts(label, drawn), takeOne(label, shared), drawn.centre};
    std::ranges::copy(takeAll(label, initial), std::back_inserter(model.actions));
    vertex.actions = takeAll(label, actions);
    vertex.name = label.simplified().toStdString();
    model.vertices.push_back(std::move(vertex));
}

void addEdge(Model& model, const Drawn& drawn, const std::set<std::string>& starts)
{
    static const auto weight = labelPattern(R"((?<!\S)(?i:weight)\s*=\s*([\d.]+)(?![\d.]*[ \t]*[;\]]))");
    static const auto dependency = labelPattern(R"((?<!\S)(?i:dependency)\s*=\s*([\d.]+)(?![\d.]*[ \t]*[;\]]))");
    // The guard is the first bracket, if no slash comes before it; it may hold brackets and slashes itself.
    static const auto guard = labelPattern(R"(^[^/\[]*\K\[((?:[^\[\]]++|\[(?1)\])*)\])");
    static const auto actions = labelPattern("/(.*)");
    QString label = drawn.label;
    Edge edge{takeCommonParts(label, drawn), drawn.attribute("source"), drawn.attribute("target")};
    edge.weight = QString::fromStdString(takeOne(label, weight)).toDouble();
    edge.dependency = QString::fromStdString(takeOne(label, dependency)).toDouble();
    edge.guard = takeOne(label, guard);
    edge.actions = takeAll(label, actions);
    edge.name = label.simplified().toStdString();
    if (starts.contains(edge.source)) {
        edge.source.clear();
        model.startId = edge.id;
    }
    model.edges.push_back(std::move(edge));
}

Result<std::vector<Drawn>> readDrawing(std::string_view text)
{
    std::vector<std::size_t> lineStarts = {0, 0};
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;) {
        lineStarts.push_back(++at);
    }
    QXmlStreamReader xml(QByteArrayView(text).toByteArray());
    const auto place = [&] { return Span{lineStarts[std::min<std::size_t>(xml.lineNumber(), lineStarts.size() - 1)]}; };
    QStringList descriptionKeys;
    std::vector<Drawn> open;
    std::vector<Drawn> done;
    while (!xml.atEnd()) {
        const auto token = xml.readNext();
        const QString name = xml.name().toString();
        const bool isElement = name == "node" || name == "edge";
        if (token == QXmlStreamReader::EndElement && isElement) {
            done.push_back(std::move(open.back()));
            open.pop_back();
        }
        if (token != QXmlStreamReader::StartElement) {
            continue;
        }
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto number = [&](const char* key) { return attributes.value(key).toDouble(); };
        if (isElement) {
            open.push_back({.attributes = attributes, .isEdge = name == "edge", .place = place()});
        } else if (name == "key" && attributes.value("attr.name") == u"description") {
            descriptionKeys << attributes.value("id").toString();
        } else if (open.empty()) {
            continue;
        } else if (name == "graph" || name == "UMLNoteNode") {
            open.back().isGroup = true;
        } else if (name == "Geometry") {
            open.back().centre = {number("x") + number("width") / 2, number("y") + number("height") / 2};
        } else if (name == "NodeLabel" || name == "EdgeLabel") {
            open.back().label += xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed() + "\n";
        } else if (name == "data" && descriptionKeys.contains(attributes.value("key"))) {
            open.back().description = xml.readElementText(QXmlStreamReader::SkipChildElements);
        }
    }
    if (xml.hasError()) {
        return fail(message("not valid XML: %1", xml.errorString().toStdString()), place());
    }
    return done;
}

} // namespace

Result<std::vector<Model>> readGraphml(std::string_view text)
{
    const Result<std::vector<Drawn>> drawing = readDrawing(text);
    if (!drawing) {
        return fail(drawing.error());
    }
    Model model;
    for (const Drawn& drawn : *drawing) {
        if (!drawn.isEdge && !drawn.isGroup) {
            addVertex(model, drawn);
        }
    }
    std::set<std::string> starts;
    std::erase_if(model.vertices, [&](const Vertex& vertex) {
        return QString::fromStdString(vertex.name).toLower() == "start" && starts.insert(vertex.id).second;
    });
    for (const Drawn& drawn : *drawing) {
        if (drawn.isEdge) {
            addEdge(model, drawn, starts);
        }
    }
    return std::vector{std::move(model)};
}

} // namespace covey::graphwalker
