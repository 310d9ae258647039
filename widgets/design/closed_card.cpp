#include "widgets/design/closed_card.h"

#include "core/base/text.h"
#include "widgets/code/highlighting.h"
#include "widgets/code/problem_line.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"
#include "widgets/forms/field.h"

namespace covey {
namespace {

constexpr int headingHeight = 36;
constexpr int codeLineHeight = 19;
constexpr int codeLeft = 110;
constexpr int nameLeft = 32;
constexpr std::size_t mostLinesOfField = 4;
constexpr std::array<std::string_view, 5> phaseKeys{"condition", "arrange", "act", "assert", "adapt"};

int shownLinesOf(const Json& command, std::string_view key)
{
    return static_cast<int>(std::min(linesOf(command.find(key)).size(), mostLinesOfField));
}

void paintCode(QPainter& painter, const QRect& room, const QString& line, const Json& agent, bool hasProblem)
{
    const QString shown
        = QFontMetrics(codeFont()).elidedText(line.left(400).simplified(), Qt::ElideRight, room.width());
    Formats formats = codeFormats(shown, agent);
    if (hasProblem) {
        formats.append({0, static_cast<int>(shown.size()), problemFormat(true)});
    }
    QTextLayout layout(shown, codeFont());
    layout.setFormats(formats);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const qreal height = layout.lineAt(0).height();
    painter.setPen(colors().text);
    layout.draw(&painter, {static_cast<qreal>(room.left()), room.top() + (room.height() - height) / 2});
}

/// From the right; `room` shrinks.
void paintCardBadge(QPainter& painter, QRect& room, const QString& words, Tone tone)
{
    painter.setFont(textFont(11, QFont::DemiBold));
    const QString shown = painter.fontMetrics().elidedText(words, Qt::ElideRight, room.width() * 2 / 3);
    const int width = painter.fontMetrics().horizontalAdvance(shown) + space::large;
    const QRect badge(room.right() - width, room.center().y() - 9, width, 19);
    paintBox(painter, badge, 9, softToneColor(tone));
    paintText(painter, badge, shown, painter.font(), toneColor(tone), Qt::AlignHCenter);
    room.setRight(badge.left() - space::tiny);
}

void paintHeading(QPainter& painter, QRect room, const AgentDocument& document, const Json& command, bool neverRuns)
{
    if (const std::span<const Problem> problems = document.problemsIn(&command); !problems.empty()) {
        paintCardBadge(painter, room, sentenceOf(problems.front().message),
                       hasErrors(problems) ? Tone::Bad : Tone::Warning);
    } else if (neverRuns) {
        paintCardBadge(painter, room, Field::tr("can never run"), Tone::Warning);
    }
    if (const Json* weight = command.find("weight")) {
        paintCardBadge(painter, room, Field::tr("weight %1").arg(QLocale().toString(weight->number)), Tone::Neutral);
    }
    if (command.find("timing") != nullptr) {
        paintCardBadge(painter, room, Field::tr("timed"), Tone::Neutral);
    }
    const auto write = [&](const QString& words, const QFont& font, const QColor& ink) {
        painter.setFont(font);
        painter.setPen(ink);
        const QString shown = painter.fontMetrics().elidedText(words.simplified(), Qt::ElideRight, room.width());
        painter.drawText(room, Qt::AlignVCenter, shown);
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(shown)
                     + (shown.isEmpty() ? 0 : space::medium));
    };
    write(toQt(stringOf(command.find("name"))), codeFont(13, QFont::DemiBold), colors().text);
    const std::string from = join(stringsOf(command.find("from")), ", ");
    const std::string to = stringOf(command.find("to"));
    write(toQt(to.empty() ? from : from + " → " + to), textFont(12), colors().accentText);
    write(toQt(stringOf(command.find("description"))), textFont(12), colors().muted);
}

} // namespace

int heightOfClosedCard(const Json& command)
{
    int lines = 0;
    for (const std::string_view key : phaseKeys) {
        lines += shownLinesOf(command, key);
    }
    return headingHeight + lines * codeLineHeight + (lines > 0 ? space::small : 0);
}

std::string_view fieldOfClosedCard(const Json& command, int y)
{
    int bottom = headingHeight;
    for (const std::string_view key : phaseKeys) {
        bottom += shownLinesOf(command, key) * codeLineHeight;
        if (y >= headingHeight && y < bottom) {
            return key;
        }
    }
    return {};
}

void paintClosedCard(QPainter& painter, const QRect& rect, const AgentDocument& document, const Json& command,
                     bool isHovered, bool neverRuns)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor border = isHovered ? colors().strongBorder : colors().border;
    paintBox(painter, QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 10,
             isHovered ? blend(colors().surface, colors().hover, 0.4) : colors().surface,
             hasErrors(document.problemsIn(&command)) ? colors().bad : border);
    icon("grip", isHovered ? &Colors::text : &Colors::faint)
        .paint(&painter, rect.left() + space::medium - 1, rect.top() + 10, 16, 16);
    paintHeading(painter, {rect.left() + nameLeft, rect.top(), rect.width() - nameLeft - space::small, headingHeight},
                 document, command, neverRuns);

    const std::array titles{Field::tr("Condition"), Field::tr("Arrange"), Field::tr("Act"), Field::tr("Assert"),
                            Field::tr("Adapt")};
    QRect row(rect.left() + codeLeft, rect.top() + headingHeight - 2, rect.width() - codeLeft - space::medium,
              codeLineHeight);
    for (std::size_t phase = 0; phase < phaseKeys.size(); ++phase) {
        const std::vector<const Json*> lines = linesOf(command.find(phaseKeys.at(phase)));
        for (std::size_t line = 0; line < std::min(lines.size(), mostLinesOfField);
             ++line, row.translate(0, codeLineHeight)) {
            painter.setFont(textFont(12));
            painter.setPen(colors().muted);
            painter.drawText(row.translated(nameLeft - codeLeft, 0), Qt::AlignVCenter,
                             line == 0 ? titles.at(phase) : QString());
            if (line + 1 == mostLinesOfField && lines.size() > mostLinesOfField) {
                painter.drawText(row, Qt::AlignVCenter, Field::tr("and %1 more lines").arg(lines.size() - line));
            } else {
                paintCode(painter, row, toQt(lines[line]->string), document.root(),
                          hasErrors(document.problemsIn(lines[line])));
            }
        }
    }
}

} // namespace covey
