#include "widgets/replay/find_bar.h"

#include "core/model/agent/read_agent.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace covey {

FindBar::FindBar()
    : m_command(new QComboBox)
    , m_expression(makeLineEdit(tr("Find by state")))
    , m_count(makeLabel({}, "caption"))
    , m_find(makeAction(this, tr("Find Steps"), "search", QKeySequence::Find, [this] { startTypingIn(m_expression); }))
    , m_next(makeAction(this, tr("Next Match"), "chevron-down", QKeySequence("F3"), [this] { go(true); }))
    , m_previous(makeAction(this, tr("Previous Match"), "chevron-up", QKeySequence("Shift+F3"), [this] { go(false); }))
{
    m_command->setAccessibleName(tr("Find by command"));
    m_command->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_command->setMinimumContentsLength(10);
    m_expression->setFont(codeFont());
    m_expression->setClearButtonEnabled(true);
    m_expression->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_expression->setMinimumWidth(160);
    m_count->setObjectName("matches");
    m_typing.startOn(m_expression, &QLineEdit::textChanged);
    connect(m_expression, &QLineEdit::returnPressed, this, [this] { go(true); });
    connect(m_command, &QComboBox::activated, this, &FindBar::search);
    addParts(makeRow(this, 0, space::tiny),
             {m_command, {m_expression, 1}, m_count, makeToolButton(m_previous), makeToolButton(m_next)});
}

void FindBar::setRecording(std::shared_ptr<const Recording> recording)
{
    if (m_recording && m_recording->agent()->name != recording->agent()->name) {
        m_expression->clear();
    }
    m_recording = std::move(recording);
    const Agent& agent = *m_recording->agent();
    const QString chosenCommand = m_command->currentText();
    m_command->clear();
    m_command->addItem(tr("Any command"));
    for (const Command& command : agent.commands) {
        m_command->addItem(toQt(command.name));
    }
    m_command->setCurrentIndex(std::max(m_command->findText(chosenCommand), 0));
    const auto example = std::ranges::find_if(agent.state, [](const NamedValue& variable) {
        return variable.value.isNumber() || variable.value.is(Kind::List) || variable.value.is(Kind::Map);
    });
    m_expression->setPlaceholderText(
        example == agent.state.end()
            ? tr("Find by state")
            : tr("Find: %1")
                  .arg(QString(example->value.isNumber() ? "%1 > 2" : "size(%1) > 2").arg(toQt(example->name))));
    search();
}

void FindBar::setCurrent(std::size_t index)
{
    m_current = index;
    updateCount();
}

void FindBar::search()
{
    m_typing.stop();
    m_job.cancel();
    StepQuery query;
    if (m_command->currentIndex() > 0) {
        query.command = m_command->currentIndex() - 1;
    }
    if (const QString text = m_expression->text().trimmed(); !text.isEmpty()) {
        Result<Line> line = compileQuery(*m_recording->agent(), text.toStdString());
        if (!line) {
            return showMatches({}, translated(line.error().message));
        }
        query.condition = std::move(*line);
    }
    if (!query.command && !query.condition) {
        return showMatches({});
    }
    m_job.start(
        [recording = m_recording, query](const Voided& voided) {
            return recording->find(query, [&](double) { return !voided; }).map([&](const std::vector<Position>& found) {
                std::vector<std::size_t> indexes(found.size());
                std::ranges::transform(found, indexes.begin(), [&](Position at) { return recording->indexOf(at); });
                return indexes;
            });
        },
        [this](Result<std::vector<std::size_t>> found) {
            found ? showMatches(std::move(*found)) : showMatches({}, translated(found.error().message));
        });
    updateCount();
}

void FindBar::showMatches(std::vector<std::size_t> matches, const QString& problem)
{
    m_matches = std::move(matches);
    setTone(m_expression, problem.isEmpty() ? Tone::Neutral : Tone::Bad);
    m_next->setEnabled(!m_matches.empty());
    m_previous->setEnabled(!m_matches.empty());
    updateCount();
    Q_EMIT matchesChanged(m_matches);
    Q_EMIT problemChanged(problem);
    if (std::exchange(m_goWhenFound, false)) {
        go(true);
    }
}

void FindBar::go(bool forward)
{
    if (m_typing.isActive()) {
        search();
    }
    m_goWhenFound = m_job.isBusy();
    if (m_goWhenFound || m_matches.empty()) {
        return;
    }
    if (forward) {
        const auto next = std::ranges::upper_bound(m_matches, m_current);
        Q_EMIT chosen(next == m_matches.end() ? m_matches.front() : *next);
    } else {
        const auto here = std::ranges::lower_bound(m_matches, m_current);
        Q_EMIT chosen(here == m_matches.begin() ? m_matches.back() : *std::prev(here));
    }
}

void FindBar::updateCount()
{
    const auto here = std::ranges::lower_bound(m_matches, m_current);
    const QString all = groupedNumber(m_matches.size());
    const bool asked = m_command->currentIndex() > 0 || !m_expression->text().trimmed().isEmpty();
    m_count->setVisible(asked);
    if (m_job.isBusy()) {
        m_count->setText(tr("Searching…"));
    } else if (here != m_matches.end() && *here == m_current) {
        m_count->setText(tr("%1 of %2").arg(groupedNumber(here - m_matches.begin() + 1), all));
    } else {
        m_count->setText(tr("%1 found").arg(all));
    }
}

} // namespace covey
