#include "core/features/author/agent_edits.h"
#include "core/features/draft/discovery/discovery.h"
#include "widgets/code/problem_line.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"
#include "widgets/document/follow_document.h"
#include "widgets/forms/choice_fields.h"
#include "widgets/forms/row_list.h"
#include "widgets/forms/sections.h"
#include "widgets/forms/text_fields.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QToolButton>

namespace covey {
namespace {

QString titleOfSetting(const Json& schema)
{
    return schema.find("title") != nullptr ? translatedData(stringOf(schema.find("title"))) : toQt(schema.key);
}

QString exampleOfSetting(const Json& schema)
{
    const Json* example = schema.find("default") != nullptr ? schema.find("default")
                                                            : (JsonPath("examples") / std::size_t{0}).in(schema);
    if (example != nullptr && example->isNumber()) {
        return QString::number(example->number);
    }
    return linesOf(example).empty() ? QString() : toQt(linesOf(example).front()->string);
}

QWidget* makeStringTable(AgentDocument& document, const JsonPath& table, const QString& title)
{
    const auto makeEntry = [&document, table, title](std::size_t position) {
        const FieldPath where(document, table, position);
        const auto rename = [table, position](JsonEditor& editor, const std::string& name) -> Result<> {
            const std::string old = membersOf(editor.find(table))[position].key;
            if (name != old && editor.find(table / name) != nullptr) {
                return fail(message("the name '%1' is taken", name));
            }
            editor.renameKey(table / old, name);
            return {};
        };
        return sideBySide(
            {{makeNameField(document, where, Field::tr("%1: name").arg(title), true, rename), 1},
             {makeTextField(document, where, Field::tr("%1: value").arg(title), {}, Lines::Needed, true), 2}});
    };
    return makeRowList(document,
                       {.container = table,
                        .addText = Field::tr("Add to %1").arg(plainCaption(title)),
                        .removeText = Field::tr("Remove from %1").arg(title),
                        .add =
                            [table](JsonEditor& editor) {
                                editor.set(table / unusedName("NAME", keysOf(editor.find(table))), Value::string(""));
                            },
                        .makeRow = makeEntry});
}

void addBrowseButton(Field* field, const QString& title, bool forFolder)
{
    QToolButton* browse = makeToolButton("folder", Field::tr("Browse for %1").arg(title));
    field->row()->addWidget(browse);
    QObject::connect(browse, &QToolButton::clicked, field, [=] {
        const QString folder = QFileInfo(field->document().path()).path();
        const QString chosen = forFolder ? QFileDialog::getExistingDirectory(field, title, folder)
                                         : QFileDialog::getOpenFileName(field, title, folder);
        if (!chosen.isEmpty()) {
            const std::string path = DiscoveryRequest{.folder = folder.toStdString()}.fromAgent(chosen.toStdString());
            field->change([&](JsonEditor& editor) { editor.set(field->path(), Value::string(path)); });
        }
    });
}

Field* makeBooleanField(AgentDocument& document, const JsonPath& path, const QString& title)
{
    const auto choices = [] {
        return std::vector<Alternative>{
            {"", Field::tr("As by default")}, {"true", Field::tr("Yes")}, {"false", Field::tr("No")}};
    };
    const auto read
        = [&document](const Json* value) { return std::string(value != nullptr ? document.spelling(*value) : ""); };
    const auto write = [path](JsonEditor& editor, const std::string& chosen) {
        if (chosen.empty()) {
            editor.remove(path);
        } else {
            editor.set(path, Value::boolean(chosen == "true"));
        }
    };
    return makeChoiceField(document, path, title, {choices, read, write});
}

/// The control that fits a property of a plugin's JSON Schema.
QWidget* makeSettingField(AgentDocument& document, const Json& schema)
{
    const JsonPath path = JsonPath("target") / schema.key;
    const QString title = titleOfSetting(schema);
    const std::vector<std::string> types = stringsOf(schema.find("type"));
    const std::string type = types.empty() ? "" : types.front();
    const std::string format = stringOf(schema.find("format"));
    const auto holdsStrings
        = [&](const char* key) { return stringOf((JsonPath(key) / "type").in(schema)) == "string"; };
    Field* field = nullptr;
    if (type == "object" && holdsStrings("additionalProperties")) {
        return makeStringTable(document, path, title);
    }
    if (type == "boolean") {
        field = makeBooleanField(document, path, title);
    } else if (!linesOf(schema.find("enum")).empty()) {
        std::vector<Alternative> choices;
        for (const std::string& choice : stringsOf(schema.find("enum"))) {
            choices.push_back({choice, toQt(choice)});
        }
        field = makeChoiceField(document, path, title,
                                {[choices] { return choices; },
                                 [byDefault = stringOf(schema.find("default"))](const Json* value) {
                                     return value != nullptr ? value->string : byDefault;
                                 }});
    } else if (type == "number" || type == "integer") {
        field = makeNumberField(document, path, title, exampleOfSetting(schema));
    } else if (type == "string" || (type == "array" && holdsStrings("items"))) {
        field = makeTextField(document, path, title, exampleOfSetting(schema),
                              type == "array" ? Lines::List : Lines::One, true);
    } else {
        field = makeValueField(document, path, title);
    }
    if (format.ends_with("-path")) {
        addBrowseButton(field, title, format == "directory-path");
    }
    return field->withHint(translatedData(stringOf(schema.find("description"))));
}

QWidget* makeSettingsForm(AgentDocument& document, const Json& schema)
{
    auto* settings = new QWidget;
    QFormLayout* form = makeForm(settings);
    form->setVerticalSpacing(space::small);
    for (const Json& property : membersOf(schema.find("properties"))) {
        addToForm(form, titleOfSetting(property), makeSettingField(document, property),
                  translatedData(stringOf(property.find("description"))));
    }
    return settings;
}

} // namespace

QWidget* makeTargetSection(AgentDocument& document, QWidget* trial)
{
    const JsonPath driverPath = JsonPath("target") / "driver";
    const auto drivers = [&document] {
        std::vector<Alternative> choices = {{"", Field::tr("None: a pure model")}};
        for (const Plugin& plugin : document.drivers().plugins()) {
            choices.push_back({plugin.name, translatedData(plugin.title)});
        }
        return choices;
    };
    Field* driver = makeChoiceField(document, driverPath, Field::tr("Driver"), {drivers, {}, setDriver});
    QFormLayout* form = makeForm(nullptr);
    addToForm(form, driver);
    QVBoxLayout* own = makeColumn();
    auto* missing = new ProblemLine;
    QWidget* target = makeColumnWidget({form, own, missing, trial});
    QWidget* common = makeGroup(Field::tr("Its process"), Field::tr("The same for every driver"),
                                makeSettingsForm(document, document.drivers().commonSettings()));
    QWidget* section = stackGroups(
        {makeGroup(Field::tr("Target"), Field::tr("The software under test; code calls it sut"), target), common});

    followDocument(section, document, [=, &document, shown = std::make_shared<std::optional<std::string>>()] {
        const std::string name = stringOf(document.find(driverPath));
        const auto plugin = std::ranges::find(document.drivers().plugins(), name, &Plugin::name);
        if (std::exchange(*shown, name) != name) {
            clearLayout(own);
            const bool isKnown = plugin != document.drivers().plugins().end();
            if (isKnown) {
                own->addWidget(makeSettingsForm(document, plugin->settings));
            }
            driver->withHint(isKnown ? translatedData(plugin->summary)
                                     : Field::tr("The agent explores its own state and calls nothing."));
            common->setVisible(!name.empty());
        }
        missing->showProblems(document.problemsAt(document.find("target")));
    });
    return section;
}

} // namespace covey
