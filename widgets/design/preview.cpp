#include "widgets/design/preview.h"

#include "core/features/verify/preview.h"
#include "widgets/code/problem_line.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"

namespace covey {
namespace {

constexpr std::size_t previewStateLimit = 20'000;
constexpr std::size_t mostListedProblems = 50;

QString namesOfCommands(const Agent& agent, const std::vector<CommandId>& commands, const QString& separator)
{
    constexpr qsizetype enoughCharacters = 60;
    QString names;
    std::size_t named = 0;
    for (; named < commands.size() && names.size() < enoughCharacters; ++named) {
        names += (named > 0 ? separator : QString()) + elidedName(agent.commands[commands[named]].name, 30);
    }
    return names + (named < commands.size() ? Preview::tr(" and %1 more").arg(commands.size() - named) : QString());
}

QString startWords(const Agent& agent, const Feasibility& found)
{
    if (found.enabledAtStart.empty()) {
        return Preview::tr("None, so the agent cannot start");
    }
    return found.enabledAtStart.size() == agent.commands.size() ? Preview::tr("Every command")
                                                                : namesOfCommands(agent, found.enabledAtStart, ", ");
}

QString deadEndWords(const Agent& agent, const Feasibility& found)
{
    return found.wayToDeadEnd.empty()
        ? Preview::tr("The start is one")
        : Preview::tr("%1; the nearest is after %2")
              .arg(groupedNumber(found.deadEnds), namesOfCommands(agent, found.wayToDeadEnd, " → "));
}

/// "push › act" for a place within a command.
QString nameOfPlace(const AgentDocument& document, const Problem& problem)
{
    if (!document.isStructured()) {
        return Preview::tr("line %1").arg(problem.line);
    }
    const JsonPath path = JsonPath::at(document.root(), problem.span.offset);
    const std::string name = path.key(1).empty() ? stringOf(document.find(path.first(2) / "name")) : "";
    QStringList parts{toQt(name.empty() ? path.key(0) : name), toQt(path.key(1).empty() ? path.key(2) : path.key(1))};
    parts.removeAll(QString());
    return parts.join(" › ");
}

} // namespace

Preview::Preview(AgentDocument& document)
    : m_document(document)
{
    m_problems->setWordWrap(true);
    m_problems->setTextElideMode(Qt::ElideNone);
    m_problems->setResizeMode(QListView::Adjust);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problems->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_problemPanel->setEmptyState(new EmptyState("passed", {}, tr("None. The agent is ready to run.")));
    m_problemPanel->setFixedHeight(168);
    const auto choose = [this](const QListWidgetItem* item) {
        Q_EMIT placeChosen(m_document.check().problems.at(m_problems->row(item)).span);
    };
    connect(m_problems, &QListWidget::itemClicked, this, choose);
    connect(m_problems, &QListWidget::itemActivated, this, choose);

    auto* findings = new QWidget;
    QVBoxLayout* facts = makeColumn(findings, space::small, 2);
    const auto addFact = [&](const QString& title) {
        QLabel* fact = makeParagraph();
        fact->setAccessibleName(title);
        addParts(facts, {makeLabel(title, "section"), fact});
        facts->addSpacing(space::small - 2);
        return fact;
    };
    m_atStart = addFact(tr("Enabled at the start"));
    m_neverRun = addFact(tr("Can never run"));
    m_deadEnds = addFact(tr("Dead ends"));
    m_pairCount = addFact(tr("Pairs: a row, then a column"));
    addParts(facts, {{m_pairs, 1}, spareRoom()});
    m_modelPanel = new Panel(tr("From the model"), findings);
    m_modelPanel->setEmptyState(
        new EmptyState("graph", {}, tr("With a command and no errors, this shows what can run, and in what order.")));
    m_modelPanel->setEmpty(true);

    addParts(makeColumn(this), {{m_modelPanel, 1}, m_problemPanel});

    m_pause.startOn(&document, &AgentDocument::changed);
    connect(&document, &AgentDocument::changed, this, &Preview::showProblems);
    showProblems();
    search();
}

void Preview::showProblems()
{
    const std::vector<Problem>& problems = m_document.check().problems;
    const int count = static_cast<int>(std::min(problems.size(), mostListedProblems));
    while (m_problems->count() > count) {
        delete m_problems->item(count);
    }
    for (int row = 0; row < count; ++row) {
        const Problem& problem = problems[row];
        const QString place = nameOfPlace(m_document, problem);
        const QString words
            = place.isEmpty() ? sentenceOf(problem.message) : place + ": " + translated(problem.message);
        QListWidgetItem* item = row < m_problems->count() ? m_problems->item(row) : new QListWidgetItem(m_problems);
        if (item->text() != words) {
            item->setText(words);
            item->setIcon(problem.severity == Severity::Error ? icon("failed", Tone::Bad)
                                                              : icon("warning", Tone::Warning));
        }
    }
    m_problemPanel->setCaption(problems.empty() ? QString() : groupedNumber(problems.size()));
    m_problemPanel->setEmpty(problems.empty());
}

void Preview::search()
{
    if (m_document.isCheckedInPart()) {
        return;
    }
    const std::shared_ptr<const Agent> agent = m_document.check().agent;
    if (!agent) {
        m_search.cancel();
        m_modelPanel->setCaption(m_atStart->text().isEmpty() ? QString() : tr("before the error"));
    } else if (agent->commands.empty()) {
        m_search.cancel();
        m_modelPanel->setCaption({});
        m_modelPanel->setEmpty(true);
    } else if (m_search.isBusy()) {
        // A search cannot be cut short, so they take turns.
        m_pause.start();
    } else {
        m_search.start([agent] { return previewFeasibility(*agent, previewStateLimit); },
                       [this, agent](const Feasibility& found) { showFindings(*agent, found); });
    }
}

void Preview::showFindings(const Agent& agent, const Feasibility& found)
{
    const auto state = [](QLabel* fact, const QString& words, bool isAlarming) {
        fact->setText(words);
        setTone(fact, isAlarming ? Tone::Warning : Tone::Neutral);
    };
    const QString none = found.exact ? tr("None") : tr("None found");
    state(m_atStart, startWords(agent, found), found.enabledAtStart.empty());
    state(m_neverRun, found.deadCommands.empty() ? none : namesOfCommands(agent, found.deadCommands, ", "),
          !found.deadCommands.empty());
    state(m_deadEnds, found.deadEnds == 0 ? none : deadEndWords(agent, found), found.deadEnds > 0);
    const std::size_t all = agent.commands.size() * agent.commands.size();
    const std::size_t possible = all - std::count(found.infeasiblePairs.begin(), found.infeasiblePairs.end(), true);
    m_pairCount->setText((found.exact ? tr("%1 of %2 are possible") : tr("At most %1 of %2 are possible"))
                             .arg(groupedNumber(possible), groupedNumber(all)));
    QStringList commands;
    for (const Command& command : agent.commands) {
        commands << toQt(command.name);
    }
    m_pairs->setPairs(commands, found.infeasiblePairs);
    m_pairs->setVisible(possible < all);
    m_modelPanel->setCaption(!found.exact ? tr("searched in part")
                                          : tr("%Ln state(s)", nullptr, static_cast<int>(found.searchedStates)));
    m_modelPanel->setEmpty(false);
    std::set<std::string> names;
    for (const CommandId command : found.deadCommands) {
        names.insert(agent.commands[command].name);
    }
    Q_EMIT neverRunFound(names);
}

} // namespace covey
