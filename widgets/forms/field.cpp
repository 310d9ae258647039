#include "widgets/forms/field.h"

#include "widgets/code/problem_line.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"
#include "widgets/document/follow_document.h"

#include <QFormLayout>

namespace covey {

FieldPath::FieldPath(const AgentDocument& document, const JsonPath& object, std::size_t position)
    : m_path([&document, object, position] {
        const std::span<const Json> members = membersOf(document.find(object));
        return position < members.size() ? object / members[position].key : object / position;
    })
{
}

Field::Field(AgentDocument& document, FieldPath where, QWidget* control, const QString& name)
    : m_document(document)
    , m_where(std::move(where))
    , m_control(control)
    , m_row(makeRow(nullptr, 0, space::tiny))
    , m_problems(new ProblemLine)
{
    control->setAccessibleName(name);
    setFocusProxy(control);
    leaveUndoToDocument(control);
    m_row->addWidget(control, 1);
    addParts(makeColumn(this, 0, 2), {m_row, m_problems})->setAlignment(Qt::AlignTop);
}

const Json* Field::value() const
{
    return m_document.find(path());
}

Field* Field::withHint(const QString& hint)
{
    m_hint = hint;
    refresh();
    return this;
}

void Field::follow(std::function<void(const Json*)> show)
{
    m_show = std::move(show);
    followDocument(this, m_document, [this] { refresh(); });
    // Its marks hold the colours of the appearance that they were made in.
    onAppearanceChanged(this, [this] { refresh(); });
}

void Field::refresh()
{
    const Json* shown = value();
    m_show(shown);
    std::span<const Problem> problems = m_document.problemsIn(shown);
    if (m_isKey && shown != nullptr) {
        problems = problems.first(
            std::ranges::count_if(problems, [&](const Problem& one) { return one.span.offset < shown->span.offset; }));
    }
    m_problems->showProblems(problems, m_control, m_hint);
}

void Field::change(const std::function<void(JsonEditor&)>& change)
{
    // The row of a field may be gone before the field is.
    for (JsonPath outer = path(); outer.size() > 0; outer = outer.parent()) {
        if (outer.endsInIndex() && m_document.find(outer) == nullptr) {
            return;
        }
    }
    m_document.edit(tr("Edit %1").arg(m_control->accessibleName()), change, path().text());
    refresh();
}

void Field::refuse(const Problem& why)
{
    m_problems->showProblems(std::span(&why, 1), m_control);
}

Field* Field::nearest(const QWidget& form, const JsonPath& path)
{
    Field* best = nullptr;
    for (QWidget* widget : form.findChildren<QWidget*>()) {
        auto* field = dynamic_cast<Field*>(widget);
        if (field != nullptr && field->isVisibleTo(&form) && path.first(field->path().size()) == field->path()
            && (best == nullptr || field->path().size() >= best->path().size())) {
            best = field;
        }
    }
    return best;
}

QFormLayout* makeForm(QWidget* owner, bool narrow)
{
    auto* form = new QFormLayout(owner);
    form->setContentsMargins(0, 0, 0, 0);
    form->setHorizontalSpacing(space::small);
    form->setVerticalSpacing(narrow ? space::tiny : space::small - 2);
    form->setRowWrapPolicy(narrow ? QFormLayout::WrapAllRows : QFormLayout::DontWrapRows);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignTop);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QWidget* makeFieldCaption(const QString& text)
{
    constexpr int controlHeight = 30;
    QLabel* label = makeLabel(text, "caption");
    label->setFixedHeight(controlHeight);
    return label;
}

void addToForm(QFormLayout* form, const QString& label, QWidget* field, const QString& help)
{
    constexpr int labelWidth = 84;
    QWidget* caption = makeFieldCaption(label);
    caption->setToolTip(plainTip(help));
    caption->setMinimumWidth(std::max(labelWidth, caption->sizeHint().width()));
    if (form->rowWrapPolicy() == QFormLayout::WrapAllRows) {
        caption->setFixedHeight(20);
    }
    form->addRow(caption, field);
}

void addToForm(QFormLayout* form, Field* field)
{
    addToForm(form, field->focusProxy()->accessibleName(), field);
}

QWidget* sideBySide(std::initializer_list<std::pair<QWidget*, int>> parts)
{
    auto* together = new QWidget;
    QHBoxLayout* row = makeRow(together);
    for (const auto& [part, stretch] : parts) {
        if (part == nullptr) {
            row->addStretch(stretch);
            continue;
        }
        row->addWidget(part, stretch, dynamic_cast<Field*>(part) != nullptr ? Qt::Alignment() : Qt::AlignTop);
        if (together->focusProxy() == nullptr && part->focusProxy() != nullptr) {
            together->setFocusProxy(part);
        }
    }
    return together;
}

} // namespace covey
