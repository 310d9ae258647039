#include "widgets/forms/choice_fields.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/document/agent_document.h"

#include <QComboBox>
#include <QMenu>
#include <QSlider>
#include <QWheelEvent>

namespace covey {
namespace {

/// A wheel that scrolls the form must not change what it passes over.
template <typename Control> class WheelProof : public Control {
public:
    WheelProof() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class Dropdown : public WheelProof<QComboBox> {
public:
    Dropdown()
    {
        setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        setMinimumWidth(80);
        setMaxVisibleItems(16);
    }
    std::function<void()> popUp;

    void showPopup() override { popUp ? popUp() : QComboBox::showPopup(); }
};

} // namespace

Field* makeChoiceField(AgentDocument& document, FieldPath where, const QString& name, const ChoiceBinding& binding)
{
    auto* box = new Dropdown;
    auto* field = new Field(document, std::move(where), box, name);
    const auto shown = std::make_shared<std::vector<Alternative>>();
    field->follow([=](const Json* value) {
        const std::string current = binding.read ? binding.read(value) : stringOf(value);
        std::vector<Alternative> alternatives = binding.alternatives();
        if (std::ranges::count(alternatives, current, &Alternative::value) == 0) {
            alternatives.push_back({current, toQt(current)});
        }
        if (alternatives != *shown) {
            *shown = std::move(alternatives);
            box->clear();
            for (const Alternative& alternative : *shown) {
                box->addItem(alternative.title);
            }
        }
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(*shown, current, &Alternative::value) - shown->begin()));
    });
    QObject::connect(box, &QComboBox::activated, field, [=, write = binding.write](int index) {
        const std::string chosen = shown->at(index).value;
        field->document().endMerging();
        field->change([&](JsonEditor& editor) {
            if (write) {
                write(editor, chosen);
            } else {
                editor.setLines(field->path(), chosen.empty() ? std::vector<std::string>() : std::vector{chosen});
            }
        });
    });
    return field;
}

Field* makeModesField(AgentDocument& document, FieldPath where, const QString& name)
{
    auto* box = new Dropdown;
    box->addItem({});
    auto* field = new Field(document, std::move(where), box, name);
    field->follow([=](const Json* value) {
        box->setItemText(0, linesOf(value).empty() ? Field::tr("any mode") : toQt(join(stringsOf(value), ", ")));
    });
    box->popUp = [=] {
        auto* menu = new QMenu(box);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const std::vector<std::string> chosen = stringsOf(field->value());
        const auto offer = [&](const QString& title, bool isOn, const std::vector<std::string>& then) {
            QAction* action = menu->addAction(title, field, [=] {
                field->change([&](JsonEditor& editor) { editor.setLines(field->path(), then); });
            });
            action->setCheckable(true);
            action->setChecked(isOn);
        };
        offer(Field::tr("any mode"), chosen.empty(), {});
        menu->addSeparator();
        for (const std::string& mode : namesOf(field->document().find("modes"))) {
            std::vector<std::string> toggled = chosen;
            const bool isOn = std::erase(toggled, mode) > 0;
            toggled.insert(toggled.end(), isOn ? 0 : 1, mode);
            offer(plainCaption(toQt(mode)), isOn, toggled);
        }
        menu->popup(box->mapToGlobal(box->rect().bottomLeft()));
    };
    return field;
}

Field* makeSliderField(AgentDocument& document, FieldPath where, const QString& name, double byDefault)
{
    auto* slider = new WheelProof<QSlider>;
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);

    QLabel* number = makeLabel({}, "code");
    number->setFixedSize(44, 30);
    number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* field = new Field(document, std::move(where), slider, name);
    field->row()->addWidget(number);
    field->follow([=](const Json* value) {
        const double share = value != nullptr ? value->number : byDefault;
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(std::clamp(share, 0.0, 1.0) * 100));
        number->setText(decimalNumber(share, 2));
    });
    QObject::connect(slider, &QSlider::valueChanged, field, [=](int percent) {
        field->change([&](JsonEditor& editor) { editor.set(field->path(), Value::real(percent / 100.0)); });
    });
    return field;
}

} // namespace covey
