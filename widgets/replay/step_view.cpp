#include "widgets/replay/step_view.h"

#include "core/base/text.h"
#include "core/features/replay/differences.h"
#include "core/model/value/value_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"

namespace covey {
namespace {

constexpr std::size_t longestValue = 400;
constexpr std::size_t longestPassage = 8000;
constexpr std::size_t callsShown = 12;

/// Rows of a heading and its lines. All text is escaped on its way in.
class StepSheet {
public:
    static QString span(const QString& text, const QColor& color, bool strong = false)
    {
        return QString("<span style='color:%1;%2'>%3</span>")
            .arg(color.name(), strong ? "font-weight:600" : "", text.toHtmlEscaped().replace('\n', "<br>"));
    }
    static QString value(const Value& shown, const QColor& color)
    {
        return span(toQt(toDisplay(shown, longestValue)), color, true);
    }

    void section(const QString& heading, const QStringList& lines, Tone tone = Tone::Neutral)
    {
        if (lines.isEmpty()) {
            return;
        }
        const QString fill = tone == Tone::Neutral ? QString() : " bgcolor='" + softToneColor(tone).name() + "'";
        m_html += QString("<tr%1><td width='72' style=\"font-family:'%2';font-size:12px;white-space:pre\">%3</td>"
                          "<td style='white-space:pre-wrap'>%4</td></tr>")
                      .arg(fill, textFont().family(), span(heading, toneColor(tone), true), lines.join("<br>"));
    }
    QString html() const { return "<table width='100%' cellspacing='0' cellpadding='4'>" + m_html + "</table>"; }

private:
    QString m_html;
};

QString callLine(const CallDetail& call)
{
    const QString made = StepSheet::span("  " + toQt(call.text()) + " → ", colors().muted);
    if (!call.fault) {
        return made + StepSheet::value(call.result, call.result.isNull() ? colors().muted : colors().accentText);
    }
    return made + StepSheet::span(toQt(faultText(*call.fault)), colors().warning);
}

QStringList statementLines(const StepDetail& step, std::size_t index)
{
    const LineDetail& line = step.lines[index];
    const bool checks = (line.phase == Phase::Assert || line.phase == Phase::Invariant) && line.variable.empty();
    const bool holds = line.passed && (!checks || (line.value.is(Kind::Bool) && line.value.asBool()));
    QString text = StepSheet::span(toQt(line.source), holds ? colors().text : colors().bad);
    const auto isItsResult
        = [&](const CallDetail& call) { return call.line == index && !call.fault && call.result == line.value; };
    if (!holds || checks) {
        text += StepSheet::span(holds ? "  ✓" : "  ✕", holds ? colors().good : colors().bad, true);
    } else if (!line.variable.empty() && std::ranges::none_of(step.calls, isItsResult)) {
        text += StepSheet::span("  ⇒ ", colors().faint) + StepSheet::value(line.value, colors().accentText);
    }
    QStringList lines{text};
    std::size_t calls = 0;
    for (const CallDetail& call : step.calls) {
        if (call.line == index && (++calls <= callsShown || call.fault)) {
            lines << callLine(call);
        }
    }
    if (calls > callsShown) {
        lines << StepSheet::span("  " + StepView::tr("%1 calls in all").arg(groupedNumber(calls)), colors().faint);
    }
    return lines;
}

QString phaseHeading(Phase phase)
{
    const QStringList names{StepView::tr("Reset"),   StepView::tr("Arrange"), StepView::tr("Act"),
                            StepView::tr("Assert"),  StepView::tr("Adapt"),   StepView::tr("Invariants"),
                            StepView::tr("Teardown")};
    return names.value(static_cast<int>(phase));
}

QStringList sourceLines(const Code& code)
{
    QStringList lines;
    for (const Line& line : code) {
        lines << StepSheet::span(toQt(line.source), colors().faint);
    }
    return lines;
}

/// A step shows all four As: those that it did not come to are faint, and an empty one is a dash.
void addPhases(StepSheet& sheet, const Agent& agent, const StepDetail& step)
{
    std::size_t next = 0;
    const auto take = [&](Phase phase) {
        QStringList lines;
        for (; next < step.lines.size() && step.lines[next].phase == phase; ++next) {
            lines << statementLines(step, next);
        }
        return lines;
    };
    if (step.type == StepDetail::Type::Step) {
        const Command& command = agent.commands[step.command];
        const std::array parts
            = {std::pair(Phase::Arrange, &command.arrange), std::pair(Phase::Act, &command.act),
               std::pair(Phase::Assert, &command.assertions), std::pair(Phase::Adapt, &command.adapt)};
        for (const auto& [phase, code] : parts) {
            QStringList lines = code->empty() ? QStringList{StepSheet::span("–", colors().faint)} : take(phase);
            sheet.section(phaseHeading(phase), lines.isEmpty() ? sourceLines(*code) : lines);
        }
    } else if (step.type == StepDetail::Type::Reset) {
        const QStringList lines = take(Phase::Reset);
        sheet.section(phaseHeading(Phase::Reset), lines.isEmpty() ? sourceLines(agent.reset.code) : lines);
    }
    while (next < step.lines.size()) {
        const Phase phase = step.lines[next].phase;
        sheet.section(phaseHeading(phase), take(phase));
    }
}

QStringList changeLines(const Agent& agent, const Moment& moment)
{
    QStringList lines;
    for (const VariableChange& change : stateChanges(agent, moment.before, moment.detail.state)) {
        lines << StepSheet::span(toQt(change.name) + "  ", colors().text)
                + StepSheet::span(toQt(toDisplay(change.before, longestValue)) + " → ", colors().muted)
                + StepSheet::value(change.after, colors().accentText);
    }
    return lines;
}

QStringList passage(const std::string& text, const QColor& color)
{
    const QString shown = toQt(elide(toValidUtf8(text), longestPassage)).trimmed();
    return shown.isEmpty() ? QStringList() : QStringList{StepSheet::span(shown, color)};
}

} // namespace

StepView::StepView()
{
    setAccessibleName(tr("This step"));
    setRole(this, "plain");
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    onAppearanceChanged(this, [this] { render(); });
}

void StepView::setMoment(std::shared_ptr<const Recording> recording, std::shared_ptr<const Moment> moment,
                         QString remark)
{
    m_recording = std::move(recording);
    m_moment = std::move(moment);
    m_remark = std::move(remark);
    render();
}

void StepView::render()
{
    if (!m_moment) {
        return clear();
    }
    const Agent& agent = *m_recording->agent();
    const StepDetail& step = m_moment->detail;
    const std::optional<Failure>& failure = m_moment->failure;
    StepSheet sheet;
    if (failure) {
        sheet.section(failure->kind == FailureKind::OutOfOrder ? tr("Out of order") : tr("Failed"),
                      passage(failure->message, colors().bad), Tone::Bad);
    }
    sheet.section(tr("Differs"), passage(m_remark.toStdString(), colors().text), Tone::Warning);
    if (!m_recording->hasResults()) {
        QStringList drawn;
        for (const DrawDetail& draw : step.draws) {
            drawn << StepSheet::value(draw.choice.item.value_or(draw.choice.value), colors().accentText);
        }
        sheet.section(tr("Drawn"), drawn);
    }
    addPhases(sheet, agent, step);
    sheet.section(tr("Changed"), changeLines(agent, *m_moment));
    if (m_moment->teardown) {
        addPhases(sheet, agent, *m_moment->teardown);
    }
    sheet.section(tr("Output"), passage(step.output, colors().text));
    sheet.section(tr("Stack"), passage(failure ? failure->stack : "", colors().muted));
    document()->setDefaultFont(codeFont());
    setHtml(sheet.html());
}

} // namespace covey
