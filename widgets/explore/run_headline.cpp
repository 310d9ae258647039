#include "widgets/explore/run_headline.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <QPaintEvent>
#include <QPainter>

namespace covey {
namespace {

constexpr int figuresHeight = 48;
constexpr int sentenceHeight = 26;
constexpr int lifecycleWidth = 214;

QString scopeName(const GoalProgress& goal)
{
    const QString scope = toQt(goal.expression);
    return scope.section(scope.contains(':') ? ':' : '/', -1, -1, QString::SectionSkipEmpty);
}

QString goalName(const GoalProgress& goal)
{
    switch (goal.type) {
    case Goal::Type::Commands: return RunHeadline::tr("Commands");
    case Goal::Type::Pairs: return RunHeadline::tr("Pairs");
    case Goal::Type::Triples: return RunHeadline::tr("Triples");
    case Goal::Type::States: return RunHeadline::tr("States");
    case Goal::Type::Transitions: return RunHeadline::tr("Transitions");
    case Goal::Type::Requirements: return RunHeadline::tr("Requirements");
    case Goal::Type::Lines: return RunHeadline::tr("Lines of %1").arg(scopeName(goal));
    case Goal::Type::Branches: return RunHeadline::tr("Branches of %1").arg(scopeName(goal));
    default: return toQt(goal.expression.empty() ? goalTypeName(goal.type) : goal.expression);
    }
}

QString goalValue(const GoalProgress& goal)
{
    if (goal.type == Goal::Type::Reach) {
        return goal.met ? RunHeadline::tr("Reached") : RunHeadline::tr("Not yet");
    }
    return RunHeadline::tr("%1 of %2").arg(groupedNumber(goal.covered), groupedNumber(goal.total));
}

} // namespace

/// Opaque and without labels, so that a figure that changes each frame costs neither a layout nor the card behind it.
class RunHeadline::Canvas final : public QWidget {
public:
    explicit Canvas(RunHeadline& summary)
        : m_summary(summary)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        painter.fillRect(event->rect(), colors().surface);
        painter.setRenderHint(QPainter::Antialiasing);
        if (event->rect().left() < lifecycleWidth) {
            m_summary.paintLifecycle(painter);
            painter.fillRect(0, figuresHeight + 1, width(), 1, colors().border);
            const QRect line(space::huge, figuresHeight + 3, width() - space::huge, sentenceHeight - 3);
            icon(m_summary.m_sentenceIcon, Tone::Accent)
                .paint(&painter, QRect(space::small, line.center().y() - 7, 16, 16));
            paintText(painter, line, m_summary.m_sentence, textFont(12), colors().text);
        }
        m_summary.paintFigures(painter, width());
    }

    bool event(QEvent* event) override
    {
        const auto tipAt
            = [this](QPoint at) { return at.y() > figuresHeight ? m_summary.m_sentence : m_summary.m_goalsTip; };
        return answerToolTip(this, event, tipAt) || QWidget::event(event);
    }

private:
    RunHeadline& m_summary;
};

RunHeadline::RunHeadline()
    : m_canvas(new Canvas(*this))
{
    setRole(this, "panel");
    setAccessibleName(tr("Run", "noun"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    makeColumn(this, space::tiny)->addWidget(m_canvas);
}

void RunHeadline::setRecord(const RunRecord& record)
{
    const QString words = m_headline + m_sentence;
    const Snapshot& now = record.snapshot;
    const auto orDash = [&](const QString& value) { return record.started ? value : QString("–"); };
    m_figures = {{tr("Steps"), orDash(groupedNumber(now.counts.steps))},
                 {tr("Steps a second"), orDash(compactNumber(record.stepsPerSecond))},
                 {tr("Episodes"), orDash(groupedNumber(now.counts.episodes))}};
    m_suiteDone.reset();
    if (record.hasTests) {
        countTests(record);
    }
    QStringList tip;
    for (const GoalProgress& goal : now.goals) {
        const double progress
            = goal.met ? 1 : static_cast<double>(goal.covered) / std::max<std::uint64_t>(goal.total, 1);
        m_figures.push_back({goalName(goal), goalValue(goal), progress, goal.met});
        tip << goalName(goal) + ": " + goalValue(goal);
        if (!goal.met && !goal.missing.empty() && goal.type != Goal::Type::Reach) {
            tip << tr("    Missing: %1").arg(toQt(join(goal.missing, "; ")));
        }
    }
    m_goalsTip = tip.join('\n');
    m_moving = record.isRunning();
    if (record.report) {
        describeOutcome(record);
    } else {
        describePhase(record);
    }
    if (record.hasTests && record.started) {
        describeSuite(record);
    }
    m_canvas->setFixedHeight(figuresHeight + (m_sentence.isEmpty() ? 0 : sentenceHeight));
    if (words != m_headline + m_sentence || m_suiteDone) {
        setAccessibleDescription(m_headline + ". " + m_sentence);
        m_canvas->update();
    }
    m_canvas->update(lifecycleWidth, 0, width(), figuresHeight);
}

void RunHeadline::describePhase(const RunRecord& record)
{
    const Snapshot& now = record.snapshot;
    const auto say
        = [&](int stage, const QString& headline, const QString& iconName, Tone tone, const QString& sentence) {
              std::tie(m_stage, m_headline, m_iconName, m_tone, m_sentence)
                  = std::tie(stage, headline, iconName, tone, sentence);
          };
    m_sentenceIcon = record.started ? "target" : "flag";
    const QString usualAim = record.options.explore.strategy == StrategyKind::Random
        ? tr("Choosing among the enabled commands at random")
        : tr("Looking for something new to cover");
    const QString aim = now.aim.empty() ? usualAim : translated(now.aim);
    if (!record.started) {
        say(0, tr("Ready"), "circle", Tone::Neutral, record.agent ? translatedData(record.agent->summary) : QString());
        return;
    }
    switch (now.phase) {
    case RunPhase::Starting:
        say(1, tr("Starting"), "play", Tone::Accent, tr("Starting the target and searching the model"));
        break;
    case RunPhase::Exploring: say(2, tr("Exploring"), "explore", Tone::Accent, aim); break;
    case RunPhase::Paused:
        say(2, tr("Paused"), "pause", Tone::Warning,
            now.aim.empty()
                ? tr("Click an enabled command to take the next step yourself, or press F10 and the agent takes it.")
                : tr("Click an enabled command to take over, or press F10 for the agent's next step. %1").arg(aim));
        m_sentenceIcon = "pointer";
        break;
    case RunPhase::Shrinking: say(3, tr("Shrinking"), "shrink", Tone::Bad, {}); break;
    case RunPhase::Confirming: say(4, tr("Confirming"), "refresh", Tone::Bad, {}); break;
    }
}

void RunHeadline::describeOutcome(const RunRecord& record)
{
    const RunReport& report = *record.report;
    m_sentenceIcon = "flag";
    m_sentence.clear();
    const StatusLook look = statusLook(report.verdict);
    m_headline = look.name;
    m_iconName = look.iconName;
    m_tone = look.tone;
    m_stage = report.counts.steps > 0 ? 2 : 1;
    switch (report.verdict) {
    case Verdict::Failed: m_stage = 4; return;
    case Verdict::OutOfOrder: return;
    case Verdict::Inconclusive: m_sentence = translated(report.why); return;
    default: break;
    }
    m_sentence
        = tr("Nothing failed in %1 and %2.").arg(stepCount(report.counts.steps), shortDuration(report.seconds * 1e9))
        + ' ';
    const auto unmet = std::ranges::find(report.goals, false, &GoalProgress::met);
    if (unmet == report.goals.end()) {
        m_sentence += tr("Every goal is met.");
    } else {
        m_sentence += tr("Never reached: %1")
                          .arg(unmet->missing.empty() ? goalName(*unmet) : toQt(join(unmet->missing, "; ")));
    }
}

void RunHeadline::countTests(const RunRecord& record)
{
    const std::shared_ptr<const SuiteRun> run = record.suite();
    if (!run) {
        m_figures = {{tr("Passed"), "–"}, {tr("Failed"), "–"}, {tr("Skipped"), "–"}, {tr("Time"), "–"}};
        m_suiteDone.emplace(0, 0);
        return;
    }
    m_figures = {{tr("Passed"), groupedNumber(run->count(TestVerdict::Passed))},
                 {tr("Failed"), groupedNumber(run->failures())},
                 {tr("Skipped"), groupedNumber(run->count(TestVerdict::Skipped))},
                 {tr("Time"), shortDuration(1e9 * (record.report ? record.report->seconds : record.snapshot.seconds))}};
    m_suiteDone.emplace(run->results.size(), run->planned->size());
}

void RunHeadline::describeSuite(const RunRecord& record)
{
    const SuiteRun* run = record.snapshot.suite.get();
    if (!record.report) {
        m_headline = run != nullptr ? tr("Running") : m_headline;
        m_iconName = "play";
        m_sentence = run != nullptr ? toQt(run->planned->at(run->results.size())) : tr("Listing the tests");
    } else {
        m_sentence.clear();
    }
}

void RunHeadline::paintLifecycle(QPainter& painter) const
{
    icon(m_iconName, m_tone).paint(&painter, QRect(space::small - 1, 4, 18, 18));
    paintText(painter, QRect(space::huge, 2, lifecycleWidth - space::huge, 22), m_headline,
              textFont(15, QFont::DemiBold), m_tone == Tone::Neutral ? colors().text : toneColor(m_tone));
    if (m_suiteDone) {
        const auto [done, planned] = *m_suiteDone;
        const QRectF bar(space::small, 27, 189, 3);
        painter.setFont(textFont(10, QFont::Medium));
        painter.setPen(colors().muted);
        painter.drawText(bar.bottomLeft() + QPointF(0, 13),
                         planned > 0
                             ? tr("%1 of %Ln test(s)", nullptr, static_cast<int>(planned)).arg(groupedNumber(done))
                             : QString());
        painter.fillRect(bar, colors().hover);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(planned > 0 ? bar.width() * done / planned : 0, 3)),
                         toneColor(m_tone));
        return;
    }
    const std::array names{tr("Start"), tr("Explore"), tr("Shrink"), tr("Confirm")};
    painter.setFont(textFont(10, QFont::Medium));
    // Each stage gets its name's width, and an equal part of what is left.
    const double spare = (lifecycleWidth - 22.0
                          - painter.fontMetrics().horizontalAdvance(QStringList(names.begin(), names.end()).join("")))
        / names.size();
    double left = space::small;
    for (int stage = 0; stage < std::ssize(names); ++stage) {
        const QRectF bar(left, 27, painter.fontMetrics().horizontalAdvance(names.at(stage)) + spare - 3, 3);
        left = bar.right() + 3;
        const bool present = m_moving && stage + 1 == m_stage;
        const QColor begun = withAlpha(toneColor(m_tone), present || !m_moving ? 1 : 0.4);
        paintBox(painter, bar, 1.5, stage < m_stage ? begun : colors().hover);
        const QColor quiet = stage < m_stage ? colors().muted : colors().faint;
        painter.setPen(present ? colors().text : quiet);
        painter.drawText(bar.bottomLeft() + QPointF(0, 13), names.at(stage));
    }
}

void RunHeadline::paintFigures(QPainter& painter, int width) const
{
    const int count = std::clamp<int>((width - lifecycleWidth) / 112, 1, m_figures.size());
    const int each = std::min((width - lifecycleWidth) / count, 190);
    for (int index = 0; index < count; ++index) {
        const Figure& figure = m_figures[index];
        const QRect cell(lifecycleWidth + index * each + space::large, 3, each - space::large - space::medium, 16);
        painter.fillRect(cell.left() - space::large, 6, 1, figuresHeight - 12, colors().border);
        paintText(painter, cell, figure.name, textFont(11), colors().muted);
        paintText(painter, QRect(cell.left(), 19, cell.width() + space::small, figure.progress ? 19 : 25), figure.value,
                  textFont(figure.progress ? 14 : 18, QFont::DemiBold), figure.met ? colors().good : colors().text);
        if (figure.progress) {
            paintBox(painter, QRectF(cell.left(), 40, cell.width(), 3), 1.5, colors().hover);
            paintBox(painter, QRectF(cell.left(), 40, cell.width() * *figure.progress, 3), 1.5,
                     figure.met ? colors().good : colors().accent);
        }
    }
}

} // namespace covey
