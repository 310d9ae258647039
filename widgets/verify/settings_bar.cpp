#include "widgets/verify/settings_bar.h"

#include "core/base/search/search.h"
#include "core/model/language/compiler.h"
#include "core/model/step/quality.h"
#include "core/model/value/value_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/popover.h"
#include "widgets/common/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSpinBox>

namespace covey {

SettingsBar::SettingsBar(QWidget* page)
    : m_method(new QComboBox)
    , m_keepGoing(new QCheckBox(tr("Keep going")))
    , m_everySequence(new QCheckBox(tr("Every sequence")))
    , m_constants(makeButton(tr("Constants"), "settings"))
    , m_popover(new Popover(page))
{
    using enum VerifyTask;
    QHBoxLayout* row = makeRow(this, 0, space::large);
    m_method->addItems({tr("Hill climbing"), tr("Simulated annealing"), tr("Tabu search"), tr("Genetic algorithm"),
                        tr("Evolution strategy"), tr("Particle swarm"), tr("NSGA-II"), tr("Random search")});
    add(tr("Search", "noun"), m_method, {Evolve});
    m_evaluations = addNumber(tr("Tests"), {Evolve}, 1, 99'999'999, static_cast<int>(EvolveOptions().evaluations));
    m_population = addNumber(tr("Population"), {Evolve}, 2, 9999, static_cast<int>(EvolveOptions().population));
    m_depth = addNumber(tr("Depth"), {Model, Code}, 0, 999'999, 0, tr("No limit"));
    m_seconds = addNumber(tr("Seconds"), {Model, Code}, 0, 999'999, 0, tr("No limit"));
    m_megabytes
        = addNumber(tr("Megabytes"), {Model, Code}, 1, 999'999, static_cast<int>(SearchScope().memoryBytes >> 20));
    const BridgeOptions usual;
    m_scope = addNumber(tr("Scope in steps"), {Bridge}, 1, 9999, usualBridgeDepth);
    m_testSteps = addNumber(tr("Test steps"), {Bridge}, 1, 999'999'999, static_cast<int>(*usual.tests.steps));
    m_secondsEach = addNumber(tr("Seconds a check"), {Bridge}, 1, 99'999, static_cast<int>(usualBridgeSeconds));
    m_seed = addNumber(tr("Seed"), {Bridge, Evolve}, 0, 999'999, 0, tr("Any"));
    m_keepGoing->setToolTip(tr("Go on after a failure, and collect those that differ"));
    m_everySequence->setToolTip(
        tr("Go on even from a state that was seen before, in case the code remembers more than the agent"));
    add({}, m_keepGoing, {Model, Code, Evolve});
    add({}, m_everySequence, {Code});
    connect(m_depth, &QSpinBox::valueChanged, this, [this](int depth) {
        if (m_everySequence->isEnabled() == (depth > 0)) {
            m_everySequence->setChecked(depth > 0);
            m_everySequence->setEnabled(depth == 0);
        }
    });
    row->addStretch();
    m_constants->setAccessibleName(tr("Constants"));
    row->addWidget(m_constants);
    connect(m_constants, &QPushButton::clicked, this, &SettingsBar::editConstants);
    showConstants();
}

void SettingsBar::add(const QString& name, QWidget* field, std::initializer_list<VerifyTask> tasks)
{
    auto* holder = new QWidget;
    QHBoxLayout* row = makeRow(holder);
    if (!name.isEmpty()) {
        field->setAccessibleName(name);
        row->addWidget(makeLabel(name, "muted"));
    }
    row->addWidget(field);
    layout()->addWidget(holder);
    m_fields.emplace_back(holder, tasks);
}

QSpinBox* SettingsBar::addNumber(const QString& name, std::initializer_list<VerifyTask> tasks, int least, int most,
                                 int value, const QString& ifLeast)
{
    auto* field = new QSpinBox;
    field->setRange(least, most);
    field->setValue(value);
    field->setSpecialValueText(ifLeast);
    field->setGroupSeparatorShown(true);
    field->setStepType(QSpinBox::AdaptiveDecimalStepType);
    add(name, field, tasks);
    return field;
}

void SettingsBar::setTask(VerifyTask task)
{
    m_task = task;
    // All go first, or the window would grow to hold the old and the new.
    for (const auto& [holder, tasks] : m_fields) {
        holder->hide();
    }
    for (const auto& [holder, tasks] : m_fields) {
        holder->setVisible(std::ranges::count(tasks, task) > 0);
    }
}

void SettingsBar::setAgent(std::shared_ptr<const Agent> agent)
{
    if (agent && (!m_agent || agent->source.file != m_agent->source.file)) {
        m_overrides.clear();
        m_method->setCurrentIndex(
            static_cast<int>(qualityGoalsOf(*agent).size() > 1 ? SearchMethod::Nsga2 : SearchMethod::Genetic));
    }
    m_agent = std::move(agent);
    std::erase_if(m_overrides, [this](const NamedValue& each) {
        return !m_agent || std::ranges::count(m_agent->constants, each.name, &NamedValue::name) == 0;
    });
    showConstants();
}

SearchScope SettingsBar::scope() const
{
    const auto unlessZero
        = [](const QSpinBox* field) { return field->value() > 0 ? std::optional(field->value()) : std::nullopt; };
    return {unlessZero(m_depth), unlessZero(m_seconds), static_cast<std::uint64_t>(m_megabytes->value()) << 20,
            m_keepGoing->isChecked(), m_task == VerifyTask::Code && m_everySequence->isChecked()};
}

std::uint64_t SettingsBar::seed() const
{
    return m_seed->value() > 0 ? m_seed->value() : QRandomGenerator::global()->bounded(1, m_seed->maximum());
}

BridgeOptions SettingsBar::bridgeOptions() const
{
    return {.scope = {m_scope->value(), m_secondsEach->value()},
            .tests = {.seed = seed(), .steps = m_testSteps->value()}};
}

RunOptions SettingsBar::evolveOptions() const
{
    const EvolveOptions evolve{static_cast<SearchMethod>(m_method->currentIndex()),
                               static_cast<std::uint64_t>(m_evaluations->value()),
                               static_cast<std::uint64_t>(m_population->value())};
    return {.explore = {.seed = seed(), .strategy = StrategyKind::Evolve, .evolve = evolve},
            .keepGoing = m_keepGoing->isChecked()};
}

void SettingsBar::editConstants()
{
    constexpr int widthOfField = 220;
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins(0, 0, 0, 0);
    for (const NamedValue& constant : m_agent->constants) {
        const auto changed = std::ranges::find(m_overrides, constant.name, &NamedValue::name);
        const Value& value = changed != m_overrides.end() ? changed->value : constant.value;
        QWidget* field = nullptr;
        if (constant.value.is(Kind::Bool)) {
            auto* box = new QCheckBox;
            box->setChecked(value.asBool());
            connect(box, &QCheckBox::toggled, this,
                    [this, constant](bool on) { setConstant(constant, Value::boolean(on)); });
            field = box;
        } else {
            auto* edit = new QLineEdit(toQt(toDisplay(value, INT16_MAX)));
            edit->setFont(codeFont());
            edit->setMinimumWidth(widthOfField);
            edit->setCursorPosition(0);
            connect(edit, &QLineEdit::textEdited, this, [this, constant, edit](const QString& text) {
                const Result<Value> typed = evaluateExpression(text.toStdString());
                setTone(edit, typed ? Tone::Neutral : Tone::Bad);
                edit->setToolTip(typed ? QString() : plainTip(translated(typed.error().message)));
                setConstant(constant, typed.value_or(constant.value));
            });
            field = edit;
        }
        field->setAccessibleName(toQt(constant.name));
        rows->addRow(makeLabel(toQt(constant.name), "code"), field);
    }
    QScrollArea* scrolling = makeScrollArea(form);
    scrolling->setAccessibleName(tr("Constants"));
    scrolling->setMinimumWidth(form->sizeHint().width() + space::medium);
    m_popover->open(scrolling, *m_constants, m_constants->rect());
}

void SettingsBar::setConstant(const NamedValue& original, const Value& value)
{
    std::erase_if(m_overrides, [&](const NamedValue& each) { return each.name == original.name; });
    if (value != original.value) {
        m_overrides.push_back({original.name, value});
    }
    showConstants();
}

void SettingsBar::showConstants()
{
    constexpr int widestCaption = 200;
    QStringList changes;
    for (const auto& [name, value] : m_overrides) {
        changes << toQt(name + " = " + toDisplay(value, 40));
    }
    m_constants->setText(
        changes.isEmpty() ? tr("Constants")
                          : plainCaption(fontMetrics().elidedText(changes.join(", "), Qt::ElideRight, widestCaption)));
    m_constants->setToolTip(tr("Other values for this page alone. The agent's file stays as it is."));
    m_constants->setVisible(m_agent && !m_agent->constants.empty());
}

} // namespace covey
