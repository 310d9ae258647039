#include "core/features/author/rename.h"
#include "widgets/code/problem_line.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"
#include "widgets/document/follow_document.h"
#include "widgets/forms/choice_fields.h"
#include "widgets/forms/sections.h"
#include "widgets/forms/text_fields.h"

#include <QFormLayout>

namespace covey {
namespace {

Field* makeExpectationField(AgentDocument& document, const JsonPath& timing)
{
    const auto shapes = [] {
        return std::vector<Alternative>{{"", Field::tr("Any")},
                                        {"constant", Field::tr("Stays constant")},
                                        {"proportional", Field::tr("Proportional")},
                                        {"learned", Field::tr("As in earlier runs")}};
    };
    return makeChoiceField(document, timing / "expect", Field::tr("Timing"),
                           {shapes, {}, [timing](JsonEditor& editor, const std::string& shape) {
                                editor.setLines(timing / "expect",
                                                shape.empty() ? std::vector<std::string>() : std::vector{shape});
                                if (shape != "proportional") {
                                    editor.prune(timing / "to");
                                } else if (editor.find(timing / "to") == nullptr) {
                                    editor.set(timing / "to", Value::string(""));
                                }
                            }});
}

QWidget* makeTransitionRow(AgentDocument& document, const JsonPath& command)
{
    const auto destinations = [&document] {
        std::vector<Alternative> choices = {{"", Field::tr("the same mode")}};
        for (const std::string& mode : namesOf(document.find("modes"))) {
            choices.push_back({mode, toQt(mode)});
        }
        return choices;
    };
    return sideBySide({{makeModesField(document, command / "from", Field::tr("From")), 1},
                       {makeFieldCaption(Field::tr("to")), 0},
                       {makeChoiceField(document, command / "to", Field::tr("To"), {destinations}), 1}});
}

/// Those that no field shows, such as an unknown key.
std::vector<Problem> problemsWithoutField(const AgentDocument& document, const QWidget& form, const JsonPath& item)
{
    std::vector<Problem> problems;
    std::ranges::copy_if(document.problemsIn(document.find(item)), std::back_inserter(problems),
                         [&](const Problem& problem) {
                             const JsonPath path = JsonPath::at(document.root(), problem.span.offset);
                             return path != item / "name" && Field::nearest(form, path) == nullptr;
                         });
    return problems;
}

} // namespace

Field* makeCommandNameField(AgentDocument& document, std::size_t index)
{
    return makeNameField(
        document, JsonPath("commands") / index / "name", Field::tr("Command name"), false,
        [index](JsonEditor& editor, const std::string& name) { return renameCommand(editor, index, name); });
}

QWidget* makeCommandForm(AgentDocument& document, std::size_t index, bool narrow)
{
    const JsonPath command = JsonPath("commands") / index;
    auto* content = new QWidget;
    QFormLayout* form = makeForm(content, narrow);
    QWidget* transition = makeTransitionRow(document, command);
    addToForm(form, Field::tr("From"), transition);
    const auto addCode = [&](const char* key, const QString& name, const QString& help) {
        addToForm(form, name, makeCodeField(document, command / key, name, help), help);
    };
    addCode("condition", Field::tr("Condition"), Field::tr("When it may run; empty is always"));
    addCode("arrange", Field::tr("Arrange"), Field::tr("Draw inputs: x = any.int(0, 9)"));
    addCode("act", Field::tr("Act"), Field::tr("Call the target: got = sut.f(x)"));
    addCode("assert", Field::tr("Assert"), Field::tr("What must be true: got == x"));
    addCode("adapt", Field::tr("Adapt"), Field::tr("Update the state: items += [x]"));

    Field* expectation = makeExpectationField(document, command / "timing");
    Field* limit = makeNumberField(document, command / "timing" / "limit_ms", Field::tr("Limit in milliseconds"),
                                   Field::tr("none"));
    Field* weight = makeNumberField(document, command / "weight", Field::tr("Weight"), "1");
    limit->setMaximumWidth(narrow ? 60 : 76);
    weight->setMaximumWidth(narrow ? 60 : 76);
    QWidget* timing = sideBySide({{expectation, 1}, {makeFieldCaption(Field::tr("limit, ms")), 0}, {limit, 0}});
    addToForm(form, Field::tr("Timing"), timing, Field::tr("How the time that Act takes should behave"));
    Field* proportion = makeCodeField(document, command / "timing" / "to", Field::tr("Proportional to"), "size(items)",
                                      Lines::Needed);
    addToForm(form, Field::tr("Time grows as"), proportion);
    Field* requirements = makeTextField(document, command / "requirements", Field::tr("Requirements covered"),
                                        Field::tr("Requirement ids"), Lines::List);
    addToForm(
        form, Field::tr("Covers"),
        sideBySide({{requirements, 1}, {makeFieldCaption(Field::tr("weight")), 0}, {weight, 0}}),
        Field::tr(
            "The requirements that it covers, one on each line. A command of weight 2 is chosen twice as often."));
    addToForm(
        form, Field::tr("Notes"),
        makeTextField(document, command / "description", Field::tr("Command notes"), Field::tr("Why it is here")));
    auto* others = new ProblemLine;
    form->addRow(others);

    followDocument(content, document, [=, &document] {
        const auto showRow = [form](QWidget* field, bool isWanted) {
            if (form->isRowVisible(field) != isWanted) {
                form->setRowVisible(field, isWanted);
            }
        };
        showRow(transition,
                document.find("modes") != nullptr || document.find(command / "from") != nullptr
                    || document.find(command / "to") != nullptr);
        showRow(proportion, document.find(command / "timing" / "to") != nullptr);
        others->showProblems(problemsWithoutField(document, *content, command));
    });
    return content;
}

QWidget* makeModeForm(AgentDocument& document, std::size_t index)
{
    const JsonPath mode = JsonPath("modes") / index;
    auto* content = new QWidget;
    QFormLayout* form = makeForm(content, true);
    Field* name = makeNameField(
        document, mode / "name", Field::tr("Mode name"), false,
        [index](JsonEditor& editor, const std::string& typed) { return renameMode(editor, index, typed); });
    content->setFocusProxy(name);
    addToForm(form, Field::tr("Name"), name);
    addToForm(form,
              makeCodeField(document, mode / "assert", Field::tr("Assert on arrival"),
                            Field::tr("What must be true in this mode")));
    addToForm(
        form, Field::tr("Notes"),
        makeTextField(document, mode / "description", Field::tr("Mode notes"), Field::tr("What this mode stands for")));
    return content;
}

} // namespace covey
