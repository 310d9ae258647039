#include "widgets/history/filter_bar.h"

#include "widgets/common/controls.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>
#include <QPushButton>

namespace covey {
namespace {

/// In place of a number of days.
constexpr int betweenDates = -1;

QComboBox* makeChoice(const QString& name, const QString& any)
{
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setMaximumWidth(200);
    choice->addItem(any);
    return choice;
}

QDateEdit* makeDay(const QString& name, QDate day)
{
    auto* edit = new QDateEdit(day);
    edit->setAccessibleName(name);
    edit->setDisplayFormat("yyyy-MM-dd");
    edit->setKeyboardTracking(false);
    edit->hide();
    return edit;
}

std::optional<std::string> chosenName(const QComboBox* choice)
{
    return choice->currentIndex() > 0 ? std::optional(choice->currentText().toStdString()) : std::nullopt;
}

void offerNames(QComboBox* choice, const std::vector<std::string>& names)
{
    QStringList wanted{choice->itemText(0)};
    std::ranges::transform(names, std::back_inserter(wanted), toQt);
    const QString chosen = choice->currentIndex() > 0 ? choice->currentText() : QString();
    if (!chosen.isEmpty() && !wanted.contains(chosen)) {
        wanted << chosen;
    }
    QStringList present;
    for (int row = 0; row < choice->count(); ++row) {
        present << choice->itemText(row);
    }
    // Filling it anew would disturb a list that is open.
    if (present != wanted) {
        choice->clear();
        choice->addItems(wanted);
        choice->setCurrentIndex(std::max<int>(wanted.lastIndexOf(chosen), 0));
    }
}

} // namespace

FilterBar::FilterBar()
    : m_agent(makeChoice(tr("Agent"), tr("All agents")))
    , m_others(new QWidget)
    , m_verdict(makeChoice(tr("Verdict"), tr("Any verdict")))
    , m_period(makeChoice(tr("Period"), tr("Any time")))
    , m_from(makeDay(tr("From"), QDate::currentDate().addDays(-7)))
    , m_to(makeDay(tr("To"), QDate::currentDate()))
    , m_tag(makeChoice(tr("Tag"), tr("Any tag")))
    , m_commit(makeLineEdit(tr("Commit"), tr("Commit")))
    , m_chip(makeButton({}, "close", "chip"))
{
    for (const RunStatus status : runStatuses) {
        const StatusLook look = statusLook(status);
        m_verdict->addItem(icon(look.iconName, look.tone), look.name);
    }
    m_period->addItem(tr("Today"), 1);
    m_period->addItem(tr("Last 7 days"), 7);
    m_period->addItem(tr("Last 30 days"), 30);
    m_period->addItem(tr("Between…"), betweenDates);
    m_commit->setClearButtonEnabled(true);
    m_commit->setFixedWidth(120);
    m_chip->setAccessibleName(tr("Show all runs"));
    m_chip->hide();
    for (QComboBox* choice : {m_agent, m_verdict, m_period, m_tag}) {
        connect(choice, &QComboBox::activated, this, &FilterBar::announce);
    }
    for (QDateEdit* day : {m_from, m_to}) {
        connect(day, &QDateEdit::dateChanged, this, &FilterBar::announce);
    }
    m_typing.startOn(m_commit, &QLineEdit::textChanged);
    connect(m_chip, &QPushButton::clicked, this, &FilterBar::clear);

    addParts(makeRow(m_others), {m_verdict, m_period, m_from, m_to, m_tag, m_commit, m_chip});
    addParts(makeRow(this), {m_agent, m_others, spareRoom()});
}

RunFilter FilterBar::filter() const
{
    RunFilter filter = m_narrowed.value_or(RunFilter());
    filter.agent = chosenName(m_agent);
    filter.tag = chosenName(m_tag);
    if (m_verdict->currentIndex() > 0) {
        filter.status = runStatuses.at(m_verdict->currentIndex() - 1);
    }
    if (const int days = m_period->currentData().toInt(); days == betweenDates) {
        filter.since = std::min(m_from->date(), m_to->date()).startOfDay().toMSecsSinceEpoch();
        filter.until = std::max(m_from->date(), m_to->date()).addDays(1).startOfDay().toMSecsSinceEpoch();
    } else if (days > 0) {
        filter.since = QDate::currentDate().addDays(1 - days).startOfDay().toMSecsSinceEpoch();
    }
    if (const QString commit = m_commit->text().trimmed(); !commit.isEmpty()) {
        filter.commit = commit.toStdString();
    }
    return filter;
}

bool FilterBar::isNarrowed() const
{
    const RunFilter now = filter();
    return m_narrowed || now.agent || now.status || now.since || now.tag || now.commit;
}

void FilterBar::setChoices(const std::vector<std::string>& agents, const std::vector<std::string>& tags)
{
    offerNames(m_agent, agents);
    offerNames(m_tag, tags);
    m_tag->setVisible(m_tag->count() > 1);
}

void FilterBar::setAgentOnly(bool agentOnly)
{
    m_others->setHidden(agentOnly);
}

void FilterBar::clear()
{
    narrowTo({}, {});
}

void FilterBar::narrowTo(const RunFilter& some, const QString& caption)
{
    for (QComboBox* choice : {m_agent, m_verdict, m_period, m_tag}) {
        choice->setCurrentIndex(0);
    }
    m_commit->clear();
    m_narrowed = caption.isEmpty() ? std::nullopt : std::optional(some);
    m_chip->setText(plainCaption(m_chip->fontMetrics().elidedText(caption, Qt::ElideRight, 280)));
    m_chip->setVisible(m_narrowed.has_value());
    announce();
}

void FilterBar::announce()
{
    m_typing.stop();
    for (QDateEdit* day : {m_from, m_to}) {
        day->setVisible(m_period->currentData().toInt() == betweenDates);
    }
    Q_EMIT changed();
}

} // namespace covey
