#include "widgets/explore/draw_editor.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>

namespace covey {
namespace {

QString drawRange(const DrawDetail& draw)
{
    const QString low = toQt(toDisplay(draw.low));
    const QString high = toQt(toDisplay(draw.high));
    switch (draw.choice.kind) {
    case DrawKind::Bool:
    case DrawKind::Of: return {};
    case DrawKind::String: return DrawEditor::tr("%1 to %2 characters").arg(low, high);
    case DrawKind::Bytes: return DrawEditor::tr("%1 to %2 bytes, in hexadecimal").arg(low, high);
    case DrawKind::Length: return DrawEditor::tr("%1 to %2 items").arg(low, high);
    case DrawKind::Instance: return "JSON";
    default: return DrawEditor::tr("%1 to %2").arg(low, high);
    }
}

QWidget* makeDrawField(const DrawDetail& draw)
{
    const auto& [kind, value, item] = draw.choice;
    if (kind == DrawKind::Bool || (kind == DrawKind::Of && draw.options.is(Kind::List))) {
        auto* box = new QComboBox;
        const Value options
            = kind == DrawKind::Of ? draw.options : Value::list({Value::boolean(false), Value::boolean(true)});
        for (const Value& option : options.asList()) {
            box->addItem(toQt(toDisplay(option, 48)));
        }
        box->setCurrentIndex(static_cast<int>(value.asInt()));
        return box;
    }
    auto* edit = new QLineEdit;
    edit->setMaxLength(INT_MAX);
    switch (kind) {
    case DrawKind::String: edit->setText(toQt(value.asText())); break;
    case DrawKind::Bytes: edit->setText(QByteArray(value.asText().data(), value.asText().size()).toHex(' ')); break;
    case DrawKind::Instance: edit->setText(toQt(toJson(value))); break;
    default: edit->setText(toQt(toDisplay(value)));
    }
    edit->selectAll();
    return edit;
}

/// Absent if it is not what the draw allows.
std::optional<Value> readDrawField(const DrawDetail& draw, const QWidget& field)
{
    const DrawKind kind = draw.choice.kind;
    if (const auto* box = qobject_cast<const QComboBox*>(&field)) {
        return draw.choice.value.is(Kind::Bool) ? Value::boolean(box->currentIndex() != 0)
                                                : Value::integer(box->currentIndex());
    }
    const auto& edit = static_cast<const QLineEdit&>(field);
    if (!edit.isModified()) {
        return draw.choice.value;
    }
    if (kind == DrawKind::Instance) {
        const Result<Json> typed = parseJson(edit.text().toStdString());
        return typed ? std::optional(fromJson(*typed)) : std::nullopt;
    }
    bool valid = true;
    Value value;
    Value measure;
    if (kind == DrawKind::String) {
        value = Value::string(edit.text().toStdString());
        measure = Value::integer(edit.text().toUcs4().size());
        const QString alphabet = draw.options.is(Kind::String) ? toQt(draw.options.asText()) : edit.text();
        valid = std::ranges::all_of(edit.text(), [&](QChar each) { return alphabet.contains(each); });
    } else if (kind == DrawKind::Bytes) {
        const QByteArray digits = edit.text().remove(' ').toLower().toUtf8();
        value = Value::bytes(QByteArray::fromHex(digits).toStdString());
        measure = Value::integer(value.asText().size());
        valid = QByteArray::fromHex(digits).toHex() == digits;
    } else {
        measure = value = kind == DrawKind::Double ? Value::real(edit.text().toDouble(&valid))
                                                   : Value::integer(edit.text().toLongLong(&valid));
    }
    return valid && std::is_gteq(compare(measure, draw.low)) && std::is_lteq(compare(measure, draw.high))
        ? std::optional(value)
        : std::nullopt;
}

} // namespace

DrawEditor::DrawEditor(const Agent& agent, Proposal proposal, std::function<void(std::vector<Choice>)> perform)
    : m_proposal(std::move(proposal))
    , m_perform(std::move(perform))
    , m_problem(makeParagraph({}, "caption"))
{
    setAccessibleName(tr("Values"));
    auto* sheet = new QWidget;
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins({});
    for (const DrawDetail& draw : m_proposal.draws) {
        const DrawSite& site = agent.drawSites.at(draw.site);
        const QString name = toQt(elide(site.variable.empty() ? site.source : site.variable, 24));
        QWidget* field = m_fields.emplace_back(makeDrawField(draw));
        field->setAccessibleName(name);
        field->setToolTip(plainTip(toQt(site.source)));
        field->setFont(codeFont());
        QBoxLayout* row = addParts(makeRow(), {{field, 1}, makeLabel(drawRange(draw), "caption")});
        form->addRow(makeLabel(name, "code"), row);
    }
    setFocusProxy(m_fields.front());
    setTone(m_problem, Tone::Bad);
    QPushButton* go = makeButton(tr("Take this step"), "step", "primary");
    connect(go, &QPushButton::clicked, this, &DrawEditor::submit);
    auto* enter = new QShortcut(this);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetWithChildrenShortcut);
    connect(enter, &QShortcut::activated, this, &DrawEditor::submit);

    QBoxLayout* footer = addParts(makeRow(), {{m_problem, 1}, go});
    addParts(makeColumn(this, 0, space::medium),
             {new ElidedLabel(toQt(agent.commands[m_proposal.command].name), "heading"),
              m_fields.size() > 8 ? makeScrollArea(sheet) : sheet, footer});
    setMinimumWidth(300);
}

void DrawEditor::submit()
{
    std::vector<Choice> choices;
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        const DrawDetail& draw = m_proposal.draws[index];
        const std::optional<Value> value = readDrawField(draw, *m_fields[index]);
        setTone(m_fields[index], value ? Tone::Neutral : Tone::Bad);
        if (!value) {
            const QString alphabet = draw.options.is(Kind::String)
                ? ' ' + tr("of %1", "taken from an alphabet").arg(toQt(toDisplay(draw.options, 30)))
                : QString();
            m_problem->setText(tr("%1 takes %2").arg(m_fields[index]->accessibleName(), drawRange(draw) + alphabet));
            m_fields[index]->setFocus();
            return;
        }
        choices.push_back({.kind = draw.choice.kind, .value = *value});
        // After a list of another length, the later fields would answer the wrong draws.
        if (draw.choice.kind == DrawKind::Length && !(*value == draw.choice.value)) {
            break;
        }
    }
    m_perform(std::move(choices));
}

} // namespace covey
