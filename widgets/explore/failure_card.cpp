#include "widgets/explore/failure_card.h"

#include "core/base/text.h"
#include "core/results/broken_law.h"
#include "widgets/common/controls.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace covey {

FailureCard::FailureCard(const QList<QAction*>& actions)
    : m_title(new ElidedLabel({}, "heading"))
    , m_findings(new QComboBox)
    , m_facts(new ElidedLabel({}, "caption"))
    , m_law(new ElidedLabel({}, "strong"))
    , m_message(new ElidedLabel({}, "code"))
    , m_evidence(new ElidedLabel({}, "caption"))
    , m_progress(new QProgressBar)
    , m_buttons(new QWidget)
{
    setRole(this, "alert");
    setAccessibleName(tr("Failure"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_findings->setAccessibleName(tr("Failures"));
    m_progress->setAccessibleName(tr("Shrinking"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(200);
    for (QLabel* label : {m_facts, m_law, m_message, m_evidence}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    connect(m_findings, &QComboBox::activated, this, [this] {
        showFinding();
        Q_EMIT chosenChanged();
    });

    QHBoxLayout* buttons = makeRow(m_buttons, 0, space::tiny);
    for (QAction* action : actions.mid(1)) {
        QToolButton* button = makeToolButton(action);
        button->setIconSize({18, 18});
        buttons->addWidget(button);
    }
    buttons->addSpacing(space::tiny);
    buttons->addWidget(makeButton(actions.first()));
    QBoxLayout* heading = addParts(makeRow(nullptr, 0, space::medium), {m_title, {m_facts, 1}});
    QBoxLayout* words = addParts(makeColumn(nullptr, 0, 2), {heading, m_law, m_message, m_evidence});
    QHBoxLayout* row = makeRow(this, 0, space::medium);
    row->setContentsMargins(space::medium, space::small, space::medium, space::small);
    addParts(row, {makeIconLabel("bug", Tone::Bad, 24), {words, 1}, m_findings, m_progress, m_buttons});
    hide();
}

void FailureCard::setRecord(const RunRecord& record)
{
    const Snapshot& now = record.snapshot;
    const bool shrinking = record.isRunning() && now.failure && now.phase >= RunPhase::Shrinking;
    const bool found = record.report && !record.hasTests && !record.report->findings.empty();
    setVisible(shrinking || found);
    m_progress->setVisible(shrinking);
    m_buttons->setVisible(found);
    if (shrinking) {
        showFailure(*now.failure);
        m_facts->setText(tr("%1 → %2 · %Ln trace(s) tried", nullptr, static_cast<int>(now.attempts))
                             .arg(groupedNumber(now.originalSteps), stepCount(now.shrunkSteps)));
        m_progress->setRange(0, static_cast<int>(std::max<std::size_t>(now.originalSteps, 1)));
        m_progress->setValue(static_cast<int>(now.originalSteps - now.shrunkSteps));
    }
    if (std::exchange(m_report, record.report) != record.report && found) {
        m_findings->clear();
        m_groups = groupFindings(*m_report->agent, m_report->findings);
        for (const FindingGroup& group : m_groups) {
            m_findings->addItem(tr("Failure %1 of %2").arg(m_findings->count() + 1).arg(m_groups.size()),
                                static_cast<int>(group.shown));
        }
        showFinding();
    }
    m_findings->setVisible(found && m_groups.size() > 1);
}

int FailureCard::chosen() const
{
    return m_findings->currentData().toInt();
}

void FailureCard::showFailure(const Failure& failure)
{
    m_title->setText(failureTitle(failure.kind, failure.command.value_or("")));
    m_message->setText(retranslated(failure.message).left(2000));
    m_law->hide();
    m_evidence->hide();
}

void FailureCard::showFinding()
{
    const Finding& finding = m_report->findings[chosen()];
    showFailure(finding.failure);
    if (const std::optional<BrokenLaw> law = brokenLawOf(finding)) {
        m_law->setText(translated(message("Broken law: %1", law->claim)));
        m_law->show();
    }
    QStringList evidence;
    const auto digits = [](std::uint64_t number) { return std::to_string(number); };
    if (const Message held = whereItHeld(*m_report->agent, finding, digits); !held.empty()) {
        evidence << translated(held);
    }
    if (const auto others = alsoShowsIn(m_groups[m_findings->currentIndex()], m_report->findings); !others.empty()) {
        evidence << translated(message("Also shows in %1.", join(others, ", ")));
    }
    m_evidence->setText(evidence.join(' '));
    m_evidence->setVisible(!evidence.isEmpty());
    const std::size_t steps = finding.trace.steps.size();
    QStringList facts;
    if (finding.failure.kind != FailureKind::Timing && finding.failure.kind != FailureKind::Statistic) {
        facts << (steps < finding.originalSteps
                      ? tr("Shrunk from %1 to %2").arg(groupedNumber(finding.originalSteps), stepCount(steps))
                      : stepCount(steps));
        if (finding.shrinkingCutShort) {
            facts << tr("shrinking was cut short");
        }
        if (finding.replays > 0) {
            facts << tr("repeats %1 of %2 times").arg(finding.repeats).arg(finding.replays);
            if (!finding.trace.earlier.empty()) {
                facts << tr("needs %Ln earlier episode(s)", nullptr, static_cast<int>(finding.trace.earlier.size()));
            }
        }
        facts << tr("found at step %1").arg(groupedNumber(finding.foundAtStep));
    }
    m_facts->setText(facts.join(" · "));
}

} // namespace covey
