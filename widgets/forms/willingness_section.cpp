#include "widgets/document/agent_document.h"
#include "widgets/forms/choice_fields.h"
#include "widgets/forms/sections.h"
#include "widgets/forms/text_fields.h"

#include <QFormLayout>

namespace covey {

QWidget* makeWillingnessSection(AgentDocument& document, std::function<QStringList()> others)
{
    const JsonPath willingness = "willingness";
    const Willingness usual;
    auto* sliders = new QWidget;
    QFormLayout* form = makeForm(sliders);
    form->setVerticalSpacing(12);
    const auto addSlider = [&](const char* key, const QString& name, double byDefault, const QString& effect) {
        addToForm(form, name, makeSliderField(document, willingness / key, name, byDefault)->withHint(effect));
    };
    addSlider("ask", Field::tr("Ask"), usual.ask,
              Field::tr("How readily it asks other agents for help when it is stuck or short of time."));
    addSlider("give", Field::tr("Give"), usual.give,
              Field::tr("How readily it spends its own time on another agent's request."));
    addSlider("urgency", Field::tr("Urgency"), usual.urgency,
              Field::tr("How soon it wants to run when the team shares a budget."));
    addSlider("dedication", Field::tr("Dedication"), usual.dedication,
              Field::tr("How long it keeps to its own goal before it gives way."));

    auto* rules = new QWidget;
    form = makeForm(rules);
    addToForm(form,
              makeCodeField(document, willingness / "ask_when", Field::tr("Ask when"),
                            Field::tr("Whenever the slider says")));
    addToForm(form,
              makeCodeField(document, willingness / "give_when", Field::tr("Give when"),
                            Field::tr("Whenever the slider says")));
    const auto superiors = [others = std::move(others)] {
        std::vector<Alternative> choices = {{"", Field::tr("No other agent")}};
        for (const QString& name : others()) {
            choices.push_back({name.toStdString(), name});
        }
        return choices;
    };
    addToForm(form, makeChoiceField(document, willingness / "reports_to", Field::tr("Reports to"), {superiors}));
    return stackGroups(
        {makeGroup(Field::tr("Willingness"), Field::tr("How it behaves in a team; a run on its own does not use these"),
                   sliders),
         makeGroup(Field::tr("Rules"),
                   Field::tr("Conditions such as team.budget_left > 0.2, and to whom its requests escalate"), rules)});
}

} // namespace covey
