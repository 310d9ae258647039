#include "widgets/history/selection_view.h"

#include "core/features/ranking/change.h"
#include "core/features/suite/runner_arguments.h"
#include "widgets/common/list_table.h"
#include "widgets/common/words.h"
#include "widgets/history/facts.h"
#include "widgets/history/selection_runner.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QSplitter>
#include <QTableView>

namespace covey {
namespace {

constexpr auto budgetSetting = "history/budget";

struct LoadedSelector {
    Result<Selector> selector;
    Result<std::vector<std::string>> changedFiles;
};

LoadedSelector loadSelector(const std::string& path, const std::string& since, const std::string& folder)
{
    const std::vector<std::string> none;
    const Result<std::vector<std::string>> changed = since.empty() ? none : filesChangedSince(since, folder);
    return {Selector::load(path, {.changedFiles = changed.value_or(none)}), changed};
}

} // namespace

SelectionView::SelectionView(WorkbenchContext& context, Banner& banner, QAction* import)
    : m_context(context)
    , m_bar(new QWidget)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_amount(makeLabel({}, "strong"))
    , m_since(makeLineEdit(tr("Changed since"), tr("a git branch or commit")))
    , m_model(new SelectionModel(this))
    , m_facts(new Facts)
    , m_backtest(new BacktestPanel)
    , m_side(new QWidget)
    , m_runner(new SelectionRunner(context, banner, this))
    , m_run(makeAction(this, tr("Run selection"), "play", QKeySequence("Ctrl+R"),
                       [this] { m_runner->start(budget(), m_changedFiles); }))
{
    makeBar();
    auto* table = new QTableView;
    table->setAccessibleName(tr("Selected tests"));
    table->setModel(m_model);
    table->setSelectionMode(QTableView::SingleSelection);
    table->setTextElideMode(Qt::ElideMiddle);
    dressTable(*table, 44, {56, 0, 116, 84});
    m_listPanel = new Panel(tr("What to run"), table);
    auto* empty = new EmptyState("target", tr("No tests yet"),
                                 tr("Drop JUnit XML or CSV reports on this window, or run an agent."));
    empty->addButton(tr("Import…"), "import", [import] { import->trigger(); });
    m_listPanel->setEmptyState(empty);
    m_listPanel->setEmpty(true);
    addParts(makeColumn(m_side), {new Panel(tr("This selection"), makeSummary()), {m_backtest, 1}});
    m_side->setMinimumWidth(340);
    m_side->hide();
    makeColumn(this)->addWidget(makeSplitter("history-selection", Qt::Horizontal, {{m_listPanel, 62}, {m_side, 38}}));

    connect(m_slider, &QSlider::valueChanged, this, &SelectionView::moveBudget);
    connect(m_since, &QLineEdit::editingFinished, this, &SelectionView::reload);
    connect(m_runner, &SelectionRunner::selected, this, [this](const Selection& selection) {
        m_showsOutcomes = true;
        showSelection(selection);
    });
    connect(m_runner, &SelectionRunner::progressed, m_model, &SelectionModel::setOutcomes);
    connect(m_runner, &SelectionRunner::started, this, [this] { m_run->setEnabled(false); });
    connect(m_runner, &SelectionRunner::finished, this, [this] { m_run->setEnabled(true); });
}

void SelectionView::makeBar()
{
    m_slider->setAccessibleName(tr("Budget"));
    m_slider->setRange(1, 100);
    m_slider->setValue(QSettings().value(budgetSetting, 25).toInt());
    m_amount->setMinimumWidth(120);
    m_since->setFixedWidth(170);
    addParts(
        makeRow(m_bar),
        {makeLabel(tr("Budget"), "muted"), {m_slider, 1}, m_amount, makeLabel(tr("Changed since"), "muted"), m_since});
}

QWidget* SelectionView::makeSummary()
{
    for (const auto& [runner, arguments] :
         {std::pair(QString("CTest"), &ctestArguments), std::pair(QString("pytest"), &pytestArguments),
          std::pair(QString("GoogleTest"), &gtestArguments)}) {
        m_copies << makeAction(this, tr("Copy the Arguments for %1").arg(runner), "copy", {},
                               [this, chosen = arguments] { copy(chosen); });
    }
    QPushButton* copies = makeButton(tr("Copy"), "copy");
    copies->setMenu(new QMenu(copies));
    copies->menu()->addActions(m_copies);
    QLayout* buttons = addParts(makeRow(nullptr, 0, space::tiny), {spareRoom(), copies, makeButton(m_run, "primary")});
    return makeColumnWidget({m_facts, buttons}, space::small);
}

TimeBudget SelectionView::budget() const
{
    return {m_slider->value() / 100.0};
}

void SelectionView::load(const std::string& path)
{
    m_showsOutcomes = m_showsOutcomes && path == m_path;
    m_path = path;
    m_loading.start(
        [path, since = m_since->text().trimmed().toStdString(), folder = m_context.workspace().toStdString()] {
            return loadSelector(path, since, folder);
        },
        [this, isAsked = !m_since->text().trimmed().isEmpty()](LoadedSelector loaded) {
            setTone(m_since, loaded.changedFiles ? Tone::Neutral : Tone::Bad);
            if (!loaded.selector || !loaded.changedFiles) {
                m_context.showProblem(loaded.selector ? loaded.changedFiles.error() : loaded.selector.error());
            }
            m_changedFiles = loaded.changedFiles && isAsked ? std::optional(*loaded.changedFiles) : std::nullopt;
            m_selector = std::make_shared<Selector>(std::move(loaded.selector).value_or(Selector()));
            select();
        });
    m_rest.start();
}

void SelectionView::hideEvent(QHideEvent* /*event*/)
{
    m_showsOutcomes = m_showsOutcomes && m_runner->isRunning();
}

void SelectionView::reload()
{
    m_showsOutcomes = m_runner->isRunning();
    load(m_path);
}

void SelectionView::moveBudget()
{
    QSettings().setValue(budgetSetting, m_slider->value());
    m_showsOutcomes = m_runner->isRunning();
    m_rest.start();
    select();
}

void SelectionView::select()
{
    // A drag moves the slider faster than a large suite is ranked, so the last position follows when this one is done.
    if (!m_selector || m_showsOutcomes || m_selecting.isBusy()) {
        return;
    }
    m_selecting.start([selector = m_selector, limit = budget()] { return selector->select(limit); },
                      [this, selector = m_selector, share = budget().amount](Selection selection) {
                          if (!m_showsOutcomes) {
                              showSelection(std::move(selection));
                          }
                          if (selector != m_selector || share != budget().amount) {
                              QTimer::singleShot(0, this, &SelectionView::select);
                          }
                      });
}

void SelectionView::showSelection(Selection selection)
{
    const std::size_t all = selection.countPresent();
    const auto time
        = [&](double seconds) { return selection.isTimed && all > 0 ? shortDuration(seconds * 1e9) : QString(); };
    const QString share = tr("%1%").arg(m_slider->value());
    m_amount->setText(time(1).isEmpty() ? share : share + " · " + time(selection.budgetSeconds));
    m_listPanel->setEmpty(all == 0);
    m_listPanel->setCaption(
        all == 0 ? QString() : tr("%1 of %2").arg(groupedNumber(selection.selected.size()), groupedNumber(all)));
    m_side->setHidden(all == 0);
    m_facts->setRows(
        {{tr("Time"),
          selection.isTimed ? tr("%1 of %2").arg(time(selection.seconds), time(selection.totalSeconds)) : QString()},
         {tr("Expected to catch"), tr("%1% of failures").arg(qRound(100 * selection.expectedShare))},
         {tr("Changed files"), m_changedFiles ? groupedNumber(m_changedFiles->size()) : QString()},
         {tr("Every test runs within"), tr("%Ln cycle(s)", nullptr, static_cast<int>(selection.within))}});
    m_model->setSelection(std::move(selection));
}

void SelectionView::copy(Result<std::string> (*arguments)(std::span<const std::string>))
{
    std::vector<std::string> names;
    for (const RankedTest& test : m_model->selection().selected) {
        if (!test.isAgent) {
            names.push_back(test.name);
        }
    }
    const Result<std::string> text = arguments(names);
    if (!text) {
        return m_context.showProblem(text.error());
    }
    // It will be pasted after a command, so each argument is quoted for the shell.
    QStringList words = toQt(*text).split(arguments == pytestArguments ? '\n' : ' ');
    for (QString& word : words) {
        word = '\'' + word.replace('\'', R"('\'')") + '\'';
    }
    QGuiApplication::clipboard()->setText(words.join(' '));
    m_context.showStatus(tr("Copied the arguments for %Ln test(s)", nullptr, static_cast<int>(names.size())));
}

} // namespace covey
