#include "widgets/canvas/canvas.h"

#include "core/features/author/agent_edits.h"
#include "widgets/canvas/grid_layout.h"
#include "widgets/canvas/mode_places.h"
#include "widgets/common/theme.h"
#include "widgets/document/agent_document.h"
#include "widgets/document/follow_document.h"

#include <cmath>

namespace covey {
namespace {

constexpr double readableScale = 0.7;
constexpr std::size_t mostRankedModes = 24;

/// All the modes are given their places together, so that none jumps when the file is opened again.
void writePlaces(JsonEditor& editor, const std::vector<QPointF>& centres)
{
    std::vector<std::pair<JsonPath, Value>> places;
    for (std::size_t index = 0; index < std::min(centres.size(), itemsOf(editor.find("modes")).size()); ++index) {
        const auto number
            = [](double at) { return at == std::round(at) ? Value::integer(std::llround(at)) : Value::real(at); };
        places.emplace_back(JsonPath("modes") / index / "at",
                            Value::list({number(centres[index].x()), number(centres[index].y())}));
    }
    editor.setEach(places);
}

QPointF snapped(QPointF point)
{
    return (point / 10).toPoint() * 10;
}

} // namespace

Canvas::Canvas(AgentDocument& document)
    : GraphView(tr("Canvas"), {})
    , m_document(document)
{
    setMinimumSize(200, 160);
    resize(700, 560);
    followDocument(this, document, [this] { refresh(); });
}

void Canvas::refresh()
{
    Sketch sketch = Sketch::of(m_document);
    if (sketch != m_diagram.sketch) {
        m_gesture = Gesture::None;
        m_hovered = {};
        const bool wasEmpty = m_centres.empty();
        const bool keepsItsModes = sketch.modes.size() == m_centres.size();
        for (std::size_t index = 0; keepsItsModes && index < sketch.ownModes; ++index) {
            if (!sketch.modes[index].at && !m_remembered.contains(sketch.modes[index].name)) {
                m_remembered[sketch.modes[index].name] = m_centres[index];
            }
        }
        if (isArranging() && !keepsItsModes) {
            arrange();
        }
        m_centres = placeModes(sketch, m_remembered);
        m_diagram = Diagram::of(std::move(sketch), m_centres);
        if (wasEmpty && m_centres.size() > 1
            && std::ranges::none_of(m_diagram.sketch.modes, [](const auto& mode) { return mode.at.has_value(); })) {
            layOut(false);
        }
        graphChanged();
    }
    Picked left = m_selection;
    left.modes.erase(left.modes.lower_bound(m_diagram.sketch.ownModes), left.modes.end());
    left.commands.erase(left.commands.lower_bound(itemsOf(m_document.find("commands")).size()), left.commands.end());
    select(left);
}

void Canvas::select(Picked picked)
{
    if (picked.modes.size() == 1) {
        m_origin = *picked.modes.begin();
    }
    if (std::exchange(m_selection, std::move(picked)) != m_selection) {
        redraw();
        Q_EMIT selectionChanged();
    }
}

void Canvas::layOut(bool intoDocument)
{
    const GraphShape shape = shapeOfSketch(m_diagram.sketch);
    const QSizeF room = size();
    const auto pack = [=, this](const Result<GraphLayout>& ranked) {
        m_packing.start([=] { return layOutOnGrid(shape, room); },
                        [=, this](const GraphLayout& packed) {
                            adopt(ranked && ranked->scaleIn(room) >= packed.scaleIn(room) ? *ranked : packed,
                                  intoDocument);
                        });
    };
    if (shape.nodes.size() > mostRankedModes) {
        pack(fail(Message()));
    } else {
        m_layouter.start(shape, room, [=, this](const Result<GraphLayout>& ranked) {
            if (ranked && ranked->scaleIn(room) >= readableScale) {
                adopt(*ranked, intoDocument);
            } else {
                pack(ranked);
            }
        });
    }
    Q_EMIT arrangingChanged();
}

void Canvas::adopt(const GraphLayout& layout, bool intoDocument)
{
    if (layout.boxes.size() == m_centres.size()) {
        for (std::size_t index = 0; index < m_centres.size(); ++index) {
            m_centres[index] = snapped(layout.boxes[index].center());
            m_remembered[index < m_diagram.sketch.ownModes ? m_diagram.sketch.modes[index].name : QString()]
                = m_centres[index];
        }
        m_diagram = Diagram::of(m_diagram.sketch, m_centres);
        if (intoDocument) {
            m_document.edit(tr("Arrange", "lay out"), [&](JsonEditor& editor) { writePlaces(editor, m_centres); });
        }
        showAll();
    }
    Q_EMIT arrangingChanged();
}

void Canvas::arrange()
{
    if (isArranging()) {
        m_layouter.cancel();
        m_packing.cancel();
        Q_EMIT arrangingChanged();
    } else if (!m_centres.empty()) {
        layOut(true);
    }
}

void Canvas::addMode()
{
    addModeAt(freePlaceNear(toGraph(QRectF(rect()).center()), m_centres));
    if (!rect().contains(transform().mapRect(m_diagram.bounds).toRect())) {
        showAll();
    }
}

void Canvas::addModeAt(QPointF centre, std::optional<std::size_t> from)
{
    holdCamera();
    std::vector<QPointF> centres = m_centres;
    const std::size_t added = m_diagram.sketch.ownModes;
    centres.insert(centres.begin() + static_cast<std::ptrdiff_t>(added), snapped(centre));
    m_document.edit(tr("Add Mode"), [&](JsonEditor& editor) {
        covey::addMode(editor);
        writePlaces(editor, centres);
        if (const std::vector<std::string> names = namesOf(editor.find("modes")); from) {
            addCommand(editor, names[*from], names[added]);
        }
    });
    select({.modes = {added}});
    Q_EMIT namingWanted();
}

void Canvas::connectModes(std::size_t from, std::size_t to)
{
    std::size_t added = 0;
    m_document.edit(tr("Add Command"), [&](JsonEditor& editor) {
        const std::vector<std::string> names = namesOf(editor.find("modes"));
        added = addCommand(editor, names[from], names[to]);
    });
    select({.commands = {added}});
    Q_EMIT namingWanted();
}

void Canvas::connectSelection()
{
    const std::set<std::size_t>& modes = m_selection.modes;
    if (modes.size() == 1 || modes.size() == 2) {
        const bool isForwards = m_origin != *modes.rbegin();
        connectModes(isForwards ? *modes.begin() : *modes.rbegin(), isForwards ? *modes.rbegin() : *modes.begin());
    }
}

void Canvas::deleteSelection()
{
    const Picked gone = m_selection;
    select({});
    m_document.edit(tr("Delete"),
                    [&](JsonEditor& editor) { removeModesAndCommands(editor, gone.modes, gone.commands); });
}

void Canvas::makeStart()
{
    if (m_selection.modes.size() == 1) {
        m_document.edit(tr("Make the Start"),
                        [&](JsonEditor& editor) { editor.move("modes", *m_selection.modes.begin(), 0); });
        select({.modes = {0}});
    }
}

std::vector<QPointF> Canvas::movedCentres(QPointF by) const
{
    std::vector<QPointF> centres = m_centres;
    for (const std::size_t mode : m_selection.modes) {
        centres[mode] += snapped(by);
    }
    return centres;
}

void Canvas::moveSelection(QPointF by)
{
    holdCamera();
    if (!m_selection.modes.empty() && !snapped(by).isNull()) {
        m_document.edit(
            tr("Move"), [&](JsonEditor& editor) { writePlaces(editor, movedCentres(by)); },
            m_isDragging ? "" : "nudge");
    }
}

std::vector<QRectF> Canvas::nodeBoxes() const
{
    // "any mode" cannot be picked.
    return {m_diagram.boxes.begin(), m_diagram.boxes.begin() + static_cast<std::ptrdiff_t>(m_diagram.sketch.ownModes)};
}

void Canvas::paintBackdrop(QPainter& painter)
{
    double pitch = 20 * camera().scale;
    while (pitch < 16) {
        pitch *= 2;
    }
    const QPointF first(std::fmod(transform().dx(), pitch), std::fmod(transform().dy(), pitch));
    QPolygonF dots;
    for (int column = 0; column <= width() / pitch + 1; ++column) {
        for (int row = 0; row <= height() / pitch + 1; ++row) {
            dots << first + QPointF(column, row) * pitch;
        }
    }
    painter.setPen(colors().strongBorder);
    painter.drawPoints(dots);
    if (m_centres.empty()) {
        painter.setFont(textFont(14, QFont::DemiBold));
        painter.setPen(colors().text);
        painter.drawText(rect().adjusted(0, 0, 0, -height() / 2 - space::tiny), Qt::AlignHCenter | Qt::AlignBottom,
                         tr("Double-click to add a mode"));
        painter.setFont(textFont());
        painter.setPen(colors().muted);
        painter.drawText(rect().adjusted(space::huge, height() / 2, -space::huge, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("Then drag from one mode to another to make a command.\nModes are optional: conditions "
                            "alone can say what may run."));
    }
}

void Canvas::paintGraph(QPainter& painter, const Exposure& exposure) const
{
    paintDiagram(painter, m_diagram, exposure.visible, exposure.isExport ? Picked() : m_selection,
                 exposure.isExport || m_gesture != Gesture::None ? Picked() : m_hovered);
}

QList<QStringList> Canvas::table() const
{
    QList<QStringList> rows = {{tr("from"), tr("command"), tr("to")}};
    const Sketch& sketch = m_diagram.sketch;
    for (const Sketch::Arrow& arrow : sketch.arrows) {
        for (const Sketch::Label& label : arrow.labels) {
            rows.append({sketch.modes[arrow.from].name, label.text, sketch.modes[arrow.to].name});
        }
    }
    return rows;
}

} // namespace covey
