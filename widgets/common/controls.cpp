#include "widgets/common/controls.h"

#include "widgets/common/words.h"

#include "widgets/common/painting.h"
#include <QAction>
#include <QButtonGroup>
#include <QEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QStyle>
#include <QToolButton>

namespace covey {
namespace {

void setLookProperty(QWidget* widget, const char* name, const QString& value)
{
    if (widget->property(name).toString() == value) {
        return;
    }
    widget->setProperty(name, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QString tipWithShortcut(const QAction* action)
{
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    return plainTip(keys.isEmpty() ? action->toolTip() : QString("%1 (%2)").arg(action->toolTip(), keys));
}

void dressLabel(QLabel* label, const QString& text, const char* role)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    if (qstrcmp(role, "code") == 0) {
        label->setFont(codeFont());
    }
}

QColor Colors::* iconColorOfButton(std::string_view role)
{
    if (role == "primary") {
        return &Colors::onAccent;
    }
    if (role == "quiet") {
        return &Colors::accentText;
    }
    return role == "danger" ? &Colors::bad : &Colors::muted;
}

template <typename Layout> Layout* makeBox(QWidget* owner, int margin, int spacing)
{
    auto* layout = new Layout(owner);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

void setRole(QWidget* widget, const char* role)
{
    setLookProperty(widget, "role", role);
}

void setTone(QWidget* widget, Tone tone)
{
    constexpr std::array names{"", "accent", "good", "warning", "bad"};
    setLookProperty(widget, "tone", names.at(static_cast<std::size_t>(tone)));
}

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    dressLabel(label, text, role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* makeIconLabel(const QString& iconName, Tone tone, int side)
{
    auto* label = new IconLabel(side);
    label->setIcon(iconName, tone);
    return label;
}

QPushButton* makeButton(const QString& text, const QString& iconName, const char* role)
{
    auto* button = new QPushButton(text);
    setRole(button, role);
    button->setFocusPolicy(Qt::TabFocus);
    // Wider than high, for a gap between the icon and the text.
    button->setIconSize({text.isEmpty() ? 16 : 19, 16});
    button->setCursor(Qt::PointingHandCursor);
    if (!iconName.isEmpty()) {
        button->setIcon(icon(iconName, iconColorOfButton(role)));
    }
    return button;
}

QPushButton* makeButton(QAction* action, const char* role)
{
    QPushButton* button = makeButton(action->text(), {}, role);
    const auto follow = [=] {
        const QString iconName = action->property("iconName").toString();
        const bool onAccent = qstrcmp(role, "primary") == 0 && !iconName.isEmpty();
        button->setIcon(onAccent ? icon(iconName, &Colors::onAccent) : action->icon());
        button->setText(plainCaption(action->iconText()));
        button->setToolTip(tipWithShortcut(action));
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton* makeToolButton(QAction* action)
{
    QToolButton* button = makeToolButton({}, {});
    button->setDefaultAction(action);
    const auto follow = [=] {
        button->setAccessibleName(action->iconText());
        button->setToolTip(tipWithShortcut(action));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    return button;
}

QToolButton* makeToolButton(const QString& iconName, const QString& name)
{
    auto* button = new QToolButton;
    if (!iconName.isEmpty()) {
        button->setIcon(icon(iconName));
    }
    button->setIconSize({16, 16});
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QAction* makeAction(QObject* owner, const QString& text, const QString& iconName, const QKeySequence& shortcut,
                    std::function<void()> triggered)
{
    auto* action = new QAction(text, owner);
    if (!iconName.isEmpty()) {
        action->setIcon(icon(iconName));
        action->setProperty("iconName", iconName);
    }
    action->setShortcut(shortcut);
    if (triggered) {
        QObject::connect(action, &QAction::triggered, owner, std::move(triggered));
    }
    return action;
}

QLineEdit* makeLineEdit(const QString& name, const QString& placeholder)
{
    auto* line = new QLineEdit;
    line->setAccessibleName(name);
    line->setPlaceholderText(placeholder);
    return line;
}

QLineEdit* makeSearchField(const QString& name, const QString& placeholder)
{
    QLineEdit* line = makeLineEdit(name, placeholder);
    line->setObjectName("search");
    line->setClearButtonEnabled(true);
    line->addAction(icon("search"), QLineEdit::LeadingPosition);
    return line;
}

void startTypingIn(QWidget* widget)
{
    while (widget->focusProxy() != nullptr) {
        widget = widget->focusProxy();
    }
    widget->setFocus();
    if (auto* line = qobject_cast<QLineEdit*>(widget)) {
        line->selectAll();
    }
}

QFrame* makeFrame(const char* role)
{
    auto* frame = new QFrame;
    setRole(frame, role);
    return frame;
}

QFrame* makeRule(Qt::Orientation orientation)
{
    QFrame* rule = makeFrame("rule");
    if (orientation == Qt::Horizontal) {
        rule->setFixedHeight(1);
    } else {
        rule->setFixedWidth(1);
    }
    return rule;
}

QScrollArea* makeScrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation,
                        std::initializer_list<std::pair<QWidget*, int>> parts)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(space::small);
    QList<int> sizes;
    int total = 0;
    for (const auto& [widget, weight] : parts) {
        total += weight;
    }
    for (const auto& [widget, weight] : parts) {
        splitter->addWidget(widget);
        sizes << 10'000 * weight / std::max(total, 1);
    }
    splitter->setSizes(sizes);
    const QString key = "layout/" + name;
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [=] { QSettings().setValue(key, splitter->saveState()); });
    return splitter;
}

QHBoxLayout* makeRow(QWidget* owner, int margin, int spacing)
{
    return makeBox<QHBoxLayout>(owner, margin, spacing);
}

QVBoxLayout* makeColumn(QWidget* owner, int margin, int spacing)
{
    return makeBox<QVBoxLayout>(owner, margin, spacing);
}

LayoutPart::LayoutPart(QWidget* widget, int stretch)
    : widget(widget)
    , stretch(stretch)
{
}

LayoutPart::LayoutPart(QLayout* layout, int stretch)
    : layout(layout)
    , stretch(stretch)
{
}

LayoutPart spareRoom(int stretch)
{
    return {static_cast<QWidget*>(nullptr), stretch};
}

QBoxLayout* addParts(QBoxLayout* box, LayoutParts parts)
{
    for (const LayoutPart& part : parts) {
        if (part.widget != nullptr) {
            box->addWidget(part.widget, part.stretch);
        } else if (part.layout != nullptr) {
            box->addLayout(part.layout, part.stretch);
        } else {
            box->addStretch(part.stretch);
        }
    }
    return box;
}

QWidget* makeRowWidget(LayoutParts parts, int margin, int spacing)
{
    return addParts(makeRow(new QWidget, margin, spacing), parts)->parentWidget();
}

QWidget* makeColumnWidget(LayoutParts parts, int margin, int spacing)
{
    return addParts(makeColumn(new QWidget, margin, spacing), parts)->parentWidget();
}

void clearLayout(QLayout* layout)
{
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

IconLabel::IconLabel(int side)
    : m_side(side)
{
    onAppearanceChanged(this, [this] { setPixmap(m_icon.pixmap(m_side)); });
}

void IconLabel::setIcon(const QString& name, Tone tone)
{
    m_icon = icon(name, tone);
    setPixmap(m_icon.pixmap(m_side));
}

ElidedLabel::ElidedLabel(const QString& text, const char* role)
{
    dressLabel(this, text, role);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event)
{
    const bool isCut = event->type() == QEvent::ToolTip && toolTip().isEmpty() && sizeHint().width() > width();
    return isCut ? answerToolTip(this, event, [this](QPoint /*place*/) { return text(); }) : QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QString line = QString(text()).replace('\n', ' ');
    const bool fits = fontMetrics().horizontalAdvance(line) <= contentsRect().width() + 1;
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fits ? line : fontMetrics().elidedText(line, Qt::ElideRight, contentsRect().width()));
}

Segments::Segments(const QString& name, const QStringList& choices)
    : m_buttons(new QButtonGroup(this))
{
    setRole(this, "well");
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QHBoxLayout* row = makeRow(this, 2, 0);
    for (const QString& choice : choices) {
        auto* segment = new QToolButton;
        segment->setText(plainCaption(choice));
        segment->setCheckable(true);
        segment->setChecked(row->count() == 0);
        segment->setFocusPolicy(Qt::TabFocus);
        setRole(segment, "segment");
        m_buttons->addButton(segment, row->count());
        row->addWidget(segment);
    }
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool on) {
        if (on) {
            Q_EMIT currentChanged(index);
        }
    });
}

int Segments::current() const
{
    return m_buttons->checkedId();
}

void Segments::setCurrent(int index)
{
    button(index)->setChecked(true);
}

QToolButton* Segments::button(int index) const
{
    return static_cast<QToolButton*>(m_buttons->button(index));
}

} // namespace covey
