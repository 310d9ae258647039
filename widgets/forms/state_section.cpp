#include "core/features/author/code_places.h"
#include "core/features/author/rename.h"
#include "widgets/document/agent_document.h"
#include "widgets/forms/row_list.h"
#include "widgets/forms/sections.h"
#include "widgets/forms/text_fields.h"

#include <QFormLayout>

namespace covey {
namespace {

struct VariableTable {
    JsonPath path;
    /// A new row's.
    std::string name;
    Value value;
    QString nameTitle;
    QString valueTitle;
    QString addText;
    QString removeText;
    QString advice;
};

/// A definition's key also holds its parameters, which its own expression must follow by hand.
Result<> renameInTable(JsonEditor& editor, const JsonPath& table, std::size_t position, const std::string& typed)
{
    const std::string key = membersOf(editor.find(table))[position].key;
    const std::size_t bracket = table == "definitions" ? typed.find('(') : std::string::npos;
    const std::string name = key.ends_with(')') ? partsOfDefinition(key)[0] : key;
    if (bracket != std::string::npos && !typed.ends_with(')')) {
        return fail(message("close the bracket, as in has_key(k)"));
    }
    return renameVariable(editor, name, typed.substr(0, bracket)).map([&] {
        editor.renameKey(table / membersOf(editor.find(table))[position].key, typed);
    });
}

QWidget* makeVariableTable(AgentDocument& document, const VariableTable& table)
{
    const auto add = [table](JsonEditor& editor) {
        std::string name = table.name;
        for (int suffix = 2; !checkNewVariable(editor.root(), name) || mentionsName(editor.root(), name); ++suffix) {
            name = table.name + "_" + std::to_string(suffix);
        }
        editor.set(table.path / name, table.value);
    };
    const auto makeEntry = [&document, table](std::size_t position) {
        const FieldPath where(document, table.path, position);
        Field* name = makeNameField(document, where, table.nameTitle, true,
                                    [path = table.path, position](JsonEditor& editor, const std::string& typed) {
                                        return renameInTable(editor, path, position, typed);
                                    });
        Field* value = table.path == "definitions"
            ? makeCodeField(document, where, table.valueTitle, "size(items) == capacity", Lines::Needed)
            : makeValueField(document, where, table.valueTitle);
        for (Field* field : {name, value}) {
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        return sideBySide({{name, 1}, {value, 2}});
    };
    return makeRowList(document,
                       {.container = table.path,
                        .advice = table.advice,
                        .addText = table.addText,
                        .removeText = table.removeText,
                        .add = add,
                        .makeRow = makeEntry,
                        .headings = {{table.nameTitle, 1}, {table.valueTitle, 2}}});
}

} // namespace

QWidget* makeStateSection(AgentDocument& document)
{
    QWidget* state = makeVariableTable(
        document,
        {"state",
         "variable",
         {},
         Field::tr("Variable"),
         Field::tr("Initial value"),
         Field::tr("Add variable"),
         Field::tr("Remove variable"),
         Field::tr(
             "Keep here what the target should hold, such as a list of items, and the objects that it gives you.")});
    QWidget* constants = makeVariableTable(document,
                                           {"constants",
                                            "constant",
                                            Value::integer(0),
                                            Field::tr("Constant"),
                                            Field::tr("Value"),
                                            Field::tr("Add constant"),
                                            Field::tr("Remove constant"),
                                            {}});
    QWidget* definitions = makeVariableTable(document,
                                             {"definitions",
                                              "definition",
                                              Value::string("true"),
                                              Field::tr("Definition"),
                                              Field::tr("Expression"),
                                              Field::tr("Add definition"),
                                              Field::tr("Remove definition"),
                                              {}});
    auto* episode = new QWidget;
    QFormLayout* form = makeForm(episode);
    addToForm(form,
              makeCodeField(document, "reset", Field::tr("Reset"),
                            Field::tr("Make what the commands work on: stack = sut.Stack()")));
    addToForm(form,
              makeCodeField(document, "teardown", Field::tr("Teardown"), Field::tr("Let go of it: stack.close()")));
    return stackGroups(
        {makeGroup(Field::tr("State"), Field::tr("The agent's model, restored before each episode"), state),
         makeGroup(Field::tr("Each episode"), Field::tr("What opens and closes it"), episode),
         makeGroup(Field::tr("Constants"), Field::tr("Named values, which a run can override"), constants),
         makeGroup(Field::tr("Definitions"), Field::tr("Named expressions, such as full or has_key(k)"), definitions)});
}

} // namespace covey
