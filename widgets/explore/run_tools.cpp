#include "widgets/explore/run_tools.h"

#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>
#include <QSettings>
#include <QSlider>
#include <QToolButton>
#include <QWidgetAction>

#include <cmath>

namespace covey {
namespace {

constexpr std::array<double, 11> speedNotches{1, 2, 4, 8, 15, 30, 60, 150, 400, 1000, 0};
constexpr int fullSpeedNotch = speedNotches.size() - 1;

/// An empty field is no limit.
template <typename Number> Result<> readLimit(const QLineEdit& field, std::optional<Number>& limit)
{
    const QString text = field.text().remove(' ').remove('_');
    if (text.isEmpty()) {
        return {};
    }
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    bool valid = false;
    const double number = locale.toDouble(text, &valid);
    if (!valid || !(number >= 0 && number < 1e18)
        || (std::is_integral_v<Number> && (number < 1 || number != std::floor(number)))) {
        return fail(message("The run option “%1” takes a number above 0, and “%2” is not one",
                            field.accessibleName().toStdString(), field.text().toStdString()));
    }
    limit = static_cast<Number>(number);
    return {};
}

} // namespace

RunTools::RunTools(QWidget* views, const QList<QAction*>& buttons)
    : m_speed(new QSlider(Qt::Horizontal))
    , m_speedText(makeLabel({}, "caption"))
    , m_strategy(new QComboBox)
    , m_seed(makeLineEdit(tr("Seed"), tr("Any seed")))
{
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Steps a second"));
    m_speed->setRange(0, fullSpeedNotch);
    m_speed->setPageStep(1);
    m_speed->setFixedWidth(96);
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speedText->setFixedWidth(m_speedText->fontMetrics().horizontalAdvance(tr("Full speed")));
    connect(m_speed, &QSlider::valueChanged, this, [this] {
        m_speedText->setText(speed() == 0 ? tr("Full speed") : tr("%1 / s").arg(groupedNumber(speed())));
        Q_EMIT speedChanged(speed());
    });
    connect(m_speed, &QSlider::actionTriggered, &m_ramp, &QTimer::stop);
    m_speed->setValue(fullSpeedNotch);
    m_ramp.setInterval(550);
    connect(&m_ramp, &QTimer::timeout, this, [this] {
        m_speed->setValue(m_speed->value() + 1);
        if (speed() == 0) {
            m_ramp.stop();
        }
    });

    m_strategy->setAccessibleName(tr("Strategy"));
    m_strategy->setToolTip(tr("Adaptive aims at what is not yet covered. Random walks blindly."));
    m_strategy->addItems({tr("Adaptive"), tr("Random")});
    m_strategy->setFocusPolicy(Qt::TabFocus);
    m_seed->setToolTip(tr("Seed. Leave it empty for a new one each run."));
    m_seed->addAction(icon("dice"), QLineEdit::LeadingPosition);
    m_seed->setFixedWidth(116);

    QToolButton* more = makeToolButton("settings", tr("Run options"));
    auto* holder = new QWidgetAction(more);
    holder->setDefaultWidget(makeOptions());
    more->setMenu(new QMenu(more));
    more->menu()->addAction(holder);
    m_optionsAction = makeAction(this, tr("Run &Options…"), "settings", {}, [more] { more->showMenu(); });

    QHBoxLayout* row = makeRow(this, 0, space::tiny);
    row->addWidget(views);
    row->addSpacing(space::tiny);
    m_forSteps = {m_speed, m_speedText, m_strategy, m_seed};
    for (QAction* action : buttons) {
        QToolButton* button = makeToolButton(action);
        button->setIconSize({20, 20});
        row->addWidget(button);
        m_forSteps << button;
    }
    more->setIconSize({20, 20});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_speed, m_speedText, m_strategy, m_seed, more}) {
        row->addSpacing(space::tiny);
        row->addWidget(widget);
    }
}

QWidget* RunTools::makeOptions()
{
    auto* sheet = new QWidget;
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins(space::medium, space::medium, space::medium, space::medium);
    form->setSpacing(space::small);
    const auto field = [&](const QString& name, const QString& key, const QString& usual, const QString& ifEmpty) {
        auto* edit = new QLineEdit(QSettings().value("run/" + key, usual).toString());
        edit->setAccessibleName(name);
        edit->setPlaceholderText(ifEmpty);
        connect(edit, &QLineEdit::textEdited, this,
                [key](const QString& text) { QSettings().setValue("run/" + key, text); });
        form->addRow(name, edit);
        return edit;
    };
    const auto choice = [&](const QString& name, const QString& key, bool usual) {
        auto* box = new QCheckBox(name);
        box->setChecked(QSettings().value("run/" + key, usual).toBool());
        connect(box, &QCheckBox::toggled, this, [key](bool on) { QSettings().setValue("run/" + key, on); });
        form->addRow(box);
        return box;
    };
    m_steps = field(tr("Most steps"), "steps", "1000000", tr("No limit"));
    m_seconds = field(tr("Most seconds"), "seconds", "10", tr("No limit"));
    m_episodeSteps = field(tr("Steps an episode"), "episodeSteps", {}, tr("As the strategy likes"));
    m_shrinkSeconds = field(tr("Seconds to shrink"), "shrinkSeconds", "60", tr("Do not shrink"));
    m_jobs = field(tr("Jobs"), "jobs", {}, tr("One worker"));
    m_jobs->setToolTip(tr("How many workers explore at once. With more than one, a seed does not repeat the run."));
    // It belongs to one agent and one change, so it is not remembered.
    m_against = makeLineEdit(tr("Compare with"), tr("Revision, module or library"));
    m_against->setToolTip(tr("Each call is made on this too, and the run fails if the answers differ."));
    m_against->setMinimumWidth(fontMetrics().horizontalAdvance(m_against->placeholderText()) + 3 * space::medium);
    form->addRow(tr("Compare with"), m_against);
    form->addRow(makeRule());
    m_untilGoal = choice(tr("Stop once the goals are met"), "untilGoal", false);
    m_keepGoing = choice(tr("Keep going after a failure"), "keepGoing", false);
    // It slows the target, so it is not remembered.
    m_coverage = new QCheckBox(tr("Measure which of the target's code runs"));
    form->addRow(m_coverage);
    m_history = choice(tr("Store the run, and start from what earlier ones learned"), "history", true);
    return sheet;
}

Result<RunOptions> RunTools::options() const
{
    RunOptions options{.keepGoing = m_keepGoing->isChecked(), .code = {.measure = m_coverage->isChecked()}};
    ExploreOptions& explore = options.explore;
    explore.strategy = m_strategy->currentIndex() == 0 ? StrategyKind::Adaptive : StrategyKind::Random;
    explore.untilGoal = m_untilGoal->isChecked();
    bool valid = true;
    const QString seed = m_seed->text().trimmed();
    explore.seed = seed.isEmpty() ? QRandomGenerator::global()->bounded(1, 1'000'000) : seed.toULongLong(&valid);
    if (!valid) {
        return fail(message("A seed is a whole number from 0, and “%1” is not one", seed.toStdString()));
    }
    std::optional<double> shrinkSeconds;
    std::optional<std::size_t> jobs;
    for (const Result<>& read : {readLimit(*m_steps, explore.steps), readLimit(*m_seconds, explore.seconds),
                                 readLimit(*m_episodeSteps, explore.episodeSteps),
                                 readLimit(*m_shrinkSeconds, shrinkSeconds), readLimit(*m_jobs, jobs)}) {
        if (!read) {
            return fail(read.error());
        }
    }
    if (jobs > mostJobs) {
        return fail(message("%1 must be from %2 to %3", m_jobs->accessibleName().toStdString(), 1, mostJobs));
    }
    options.jobs = jobs.value_or(1);
    options.shrinkSeconds = shrinkSeconds.value_or(0);
    return options;
}

void RunTools::setForTests(bool hasTests)
{
    for (QWidget* tool : std::as_const(m_forSteps)) {
        tool->setVisible(!hasTests);
    }
    auto* form = static_cast<QFormLayout*>(m_steps->parentWidget()->layout());
    for (QWidget* option : std::initializer_list<QWidget*>{m_steps, m_seconds, m_episodeSteps, m_shrinkSeconds, m_jobs,
                                                           m_against, m_untilGoal, m_keepGoing}) {
        form->setRowVisible(option, !hasTests);
    }
}

void RunTools::setMeasuresCode(bool measures)
{
    m_coverage->setChecked(measures);
}

bool RunTools::usesHistory() const
{
    return m_history->isChecked();
}

std::optional<std::string> RunTools::against() const
{
    const QString name = m_against->text().trimmed();
    return name.isEmpty() ? std::nullopt : std::optional(name.toStdString());
}

void RunTools::showSeed(std::uint64_t seed)
{
    m_seed->setPlaceholderText(QString::number(seed));
}

double RunTools::speed() const
{
    return speedNotches.at(m_speed->value());
}

void RunTools::changeSpeed(int notches)
{
    m_ramp.stop();
    m_speed->setValue(m_speed->value() + notches);
}

void RunTools::rampUp()
{
    m_speed->setValue(2);
    m_ramp.start();
}

void RunTools::endRamp(bool toFullSpeed)
{
    if (m_ramp.isActive() && toFullSpeed) {
        m_speed->setValue(fullSpeedNotch);
    }
    m_ramp.stop();
}

} // namespace covey
