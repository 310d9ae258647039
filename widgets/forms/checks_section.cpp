#include "core/features/author/agent_edits.h"
#include "widgets/document/agent_document.h"
#include "widgets/forms/row_list.h"
#include "widgets/forms/sections.h"
#include "widgets/forms/text_fields.h"

#include <QFormLayout>

namespace covey {
namespace {

QWidget* makeCommitmentRow(AgentDocument& document, std::size_t index)
{
    const JsonPath commitment = JsonPath("commitments") / index;
    auto* row = new QWidget;
    QFormLayout* form = makeForm(row);
    Field* name = makeTextField(document, commitment / "name", Field::tr("Commitment name"), {});
    row->setFocusProxy(name);
    addToForm(form, Field::tr("Name"), name);
    addToForm(form, makeCodeField(document, commitment / "when", Field::tr("Once"), "mode == 'queued'", Lines::Needed));
    addToForm(form, makeCodeField(document, commitment / "then", Field::tr("Then"), "mode == 'done'", Lines::Needed));
    Field* within = makeNumberField(document, commitment / "within", Field::tr("Within steps"), {});
    within->setMaximumWidth(120);
    addToForm(form, Field::tr("Within"), sideBySide({{within, 0}, {makeFieldCaption(Field::tr("steps")), 1}}));
    addToForm(form,
              makeCodeField(document, commitment / "unless", Field::tr("Unless"),
                            Field::tr("What releases it, if anything")));
    return row;
}

void addCommitment(JsonEditor& editor)
{
    editor.append("commitments",
                  Value::record({{"name", Value::string(unusedName("commitment", namesOf(editor.find("commitments"))))},
                                 {"when", Value::string("")},
                                 {"then", Value::string("")},
                                 {"within", Value::integer(10)}}));
}

} // namespace

QWidget* makeChecksSection(AgentDocument& document)
{
    QWidget* commitments
        = makeRowList(document,
                      {.container = "commitments",
                       .addText = Field::tr("Add commitment"),
                       .removeText = Field::tr("Remove commitment"),
                       .add = addCommitment,
                       .makeRow = [&document](std::size_t index) { return makeCommitmentRow(document, index); },
                       .ruled = true});
    return stackGroups({
        makeGroup(Field::tr("Invariants"), Field::tr("True after the reset and after every step; one on each line"),
                  makeCodeField(document, "invariants", Field::tr("Invariants"), "data(stack) == items", Lines::List)),
        makeGroup(Field::tr("Commitments"), Field::tr("Once one thing holds, another must within so many steps"),
                  commitments),
        makeGroup(Field::tr("View"), Field::tr("Tells states apart, beyond the mode and the enabled commands"),
                  makeCodeField(document, "view", Field::tr("View"), "size(items)", Lines::List)),
        makeGroup(Field::tr("Afterwards"), Field::tr("True of the run as a whole"),
                  makeCodeField(document, "afterwards", Field::tr("Afterwards"), "percentile(millis('push'), 95) < 2",
                                Lines::List)),
    });
}

} // namespace covey
