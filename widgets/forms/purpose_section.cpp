#include "widgets/document/agent_document.h"
#include "widgets/forms/choice_fields.h"
#include "widgets/forms/row_list.h"
#include "widgets/forms/sections.h"
#include "widgets/forms/text_fields.h"

#include <QFormLayout>

namespace covey {
namespace {

bool isExpressionGoal(const std::string& type)
{
    return type == "reach" || type == "maximize" || type == "minimize";
}

std::string typeOfGoal(const Json* goal)
{
    for (const Json& member : membersOf(goal)) {
        if (isExpressionGoal(member.key)) {
            return member.key;
        }
    }
    return goal != nullptr ? stringOf(goal->find("cover")) : "";
}

/// Goals of one shape have the same fields.
std::string shapeOfGoal(const std::string& type)
{
    if (isExpressionGoal(type)) {
        return type;
    }
    return type == "lines" || type == "branches" ? "code" : "model";
}

std::vector<Alternative> goalTypes()
{
    return {{"commands", Field::tr("Run every command")},
            {"pairs", Field::tr("Run every pair of commands")},
            {"triples", Field::tr("Run every triple of commands")},
            {"states", Field::tr("Visit every state")},
            {"transitions", Field::tr("Take every transition")},
            {"requirements", Field::tr("Cover every requirement")},
            {"lines", Field::tr("Cover the lines of")},
            {"branches", Field::tr("Cover the branches of")},
            {"reach", Field::tr("Reach a state where")},
            {"maximize", Field::tr("Maximize")},
            {"minimize", Field::tr("Minimize")}};
}

void setGoalType(JsonEditor& editor, const JsonPath& goal, const std::string& type)
{
    const std::string old = typeOfGoal(editor.find(goal));
    if (isExpressionGoal(type) && isExpressionGoal(old)) {
        editor.renameKey(goal / old, type);
        editor.remove(goal / (type == "reach" ? "fail_beyond" : "cover"));
    } else if (isExpressionGoal(type)) {
        editor.set(goal, Value::record({{type, Value::string("")}}));
    } else if (isExpressionGoal(old)) {
        editor.set(goal, Value::record({{"cover", Value::string(type)}}));
    } else {
        editor.set(goal / "cover", Value::string(type));
    }
    if (shapeOfGoal(type) != "code") {
        editor.remove(goal / "of");
    } else if (editor.find(goal / "of") == nullptr) {
        editor.set(goal / "of", Value::string(""));
    }
}

QWidget* makeGoalRow(AgentDocument& document, const JsonPath& goal)
{
    Field* type = makeChoiceField(
        document, goal / "cover", Field::tr("Goal"),
        {goalTypes, [&document, goal](const Json*) { return typeOfGoal(document.find(goal)); },
         [goal](JsonEditor& editor, const std::string& chosen) { setGoalType(editor, goal, chosen); }});
    type->setFixedWidth(264);
    const auto number = [&](const char* key, const QString& name, const QString& placeholder, double scale) {
        Field* field = makeNumberField(document, goal / key, name, placeholder, scale);
        field->setFixedWidth(72);
        return field;
    };
    const std::string shape = shapeOfGoal(typeOfGoal(document.find(goal)));
    if (shape == "reach") {
        return sideBySide(
            {{type, 0},
             {makeCodeField(document, goal / shape, Field::tr("State to reach"), "size(items) == 8", Lines::Needed),
              1}});
    }
    if (isExpressionGoal(shape)) {
        return sideBySide(
            {{type, 0},
             {makeCodeField(document, goal / shape, Field::tr("Quantity"), "size(items)", Lines::Needed), 1},
             {makeFieldCaption(Field::tr("fail beyond")), 0},
             {number("fail_beyond", Field::tr("Fail beyond"), Field::tr("never"), 1), 0}});
    }
    QWidget* file = shape == "code"
        ? makeTextField(document, goal / "of", Field::tr("File or function"), "stack.c:push", Lines::Needed, true)
        : nullptr;
    return sideBySide({{type, 0},
                       {file, file != nullptr ? 1000 : 0},
                       {makeFieldCaption(Field::tr("at least")), 0},
                       {number("at_least", Field::tr("Share to cover"), "100", 100), 0},
                       {makeFieldCaption("%"), 1}});
}

} // namespace

QWidget* makePurposeSection(AgentDocument& document)
{
    const JsonPath purpose = "purpose";
    auto* about = new QWidget;
    QFormLayout* form = makeForm(about);
    addToForm(form, Field::tr("Name"), makeTextField(document, "name", Field::tr("Agent name"), {}, Lines::Needed));
    addToForm(form,
              makeTextField(document, purpose / "summary", Field::tr("Summary"),
                            Field::tr("What holds if this agent passes, in a sentence")));
    addToForm(form,
              makeTextField(document, purpose / "description", Field::tr("Notes"),
                            Field::tr("Anything else that the next reader should know")));
    addToForm(form,
              makeTextField(document, purpose / "requirements", Field::tr("Requirements"),
                            Field::tr("Their ids, one on each line"), Lines::List));
    const JsonPath goals = purpose / "goals";
    QWidget* list = makeRowList(
        document,
        {.container = goals,
         .advice = Field::tr("With no goal of its own, the agent tries to run every pair of commands."),
         .addText = Field::tr("Add goal"),
         .removeText = Field::tr("Remove goal"),
         .add
         = [goals](JsonEditor& editor) { editor.append(goals, Value::record({{"cover", Value::string("pairs")}})); },
         .makeRow = [&document, goals](std::size_t index) { return makeGoalRow(document, goals / index); },
         .shapeOf = [](const Json& goal) { return shapeOfGoal(typeOfGoal(&goal)); }});
    return stackGroups(
        {makeGroup(Field::tr("Purpose"), Field::tr("What this agent is for"), about),
         makeGroup(Field::tr("Goals"), Field::tr("What it steers towards when it chooses a step"), list)});
}

} // namespace covey
