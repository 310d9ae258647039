#include "widgets/common/panel.h"

#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

namespace covey {

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& advice)
    : m_icon(makeIconLabel(iconName, Tone::Accent, 28))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* middle = new QWidget;
    middle->setMaximumWidth(420);
    QVBoxLayout* column = makeColumn(middle, 0, space::tiny);
    column->addStretch();
    m_icon->setContentsMargins(0, 0, 0, space::tiny);
    for (QLabel* label : {m_icon, m_title, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    m_buttons->setContentsMargins(0, space::small, 0, 0);
    m_buttons->setAlignment(Qt::AlignCenter);
    addParts(column, {m_buttons, spareRoom()});
    addParts(makeRow(this, space::small, 0), {spareRoom(), {middle, 100}, spareRoom()});
    setText(title, advice);
}

void EmptyState::setText(const QString& title, const QString& advice)
{
    m_title->setText(title);
    m_title->setHidden(title.isEmpty());
    m_advice->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text, const QString& iconName, std::function<void()> clicked)
{
    QPushButton* button = makeButton(text, iconName, m_buttons->count() == 0 ? "primary" : "");
    connect(button, &QPushButton::clicked, this, std::move(clicked));
    m_buttons->addWidget(button);
    return button;
}

void EmptyState::resizeEvent(QResizeEvent* /*event*/)
{
    m_icon->setVisible(height() >= 130);
}

Panel::Panel(const QString& title, QWidget* content)
    : m_body(new QStackedLayout)
{
    setRole(this, "panel");
    setTitle(title);
    if (content->accessibleName().isEmpty()) {
        content->setAccessibleName(title);
    }
    m_title->setMinimumHeight(28);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_header->setContentsMargins(space::small, 0, 2, 0);
    m_header->addWidget(m_title);
    m_header->addSpacing(space::small - 2);
    m_header->addWidget(m_caption, 1);
    addParts(makeColumn(this, space::tiny, 0), {m_header, {m_body, 1}});
    // Only now: a stack with no parent would show it as a window of its own.
    m_body->addWidget(content);
}

void Panel::setTitle(const QString& title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void Panel::setCaption(const QString& caption, Tone tone)
{
    setTone(m_caption, tone);
    m_caption->setText(caption);
}

void Panel::addTool(QWidget* tool)
{
    m_header->addWidget(tool);
}

void Panel::setEmptyState(EmptyState* empty)
{
    m_body->addWidget(empty);
}

void Panel::setEmpty(bool empty)
{
    m_body->setCurrentIndex(empty ? m_body->count() - 1 : 0);
}

Banner::Banner()
{
    setRole(this, "banner");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* dismiss = makeToolButton("close", tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    QHBoxLayout* row = makeRow(this);
    row->setContentsMargins(space::medium, space::tiny, space::tiny, space::tiny);
    addParts(row, {m_icon, {m_text, 1}, m_buttons, dismiss});
    hide();
}

void Banner::say(Tone tone, const QString& text)
{
    constexpr std::array icons{"info", "info", "passed", "warning", "failed"};
    clearLayout(m_buttons);
    m_icon->setIcon(icons.at(static_cast<std::size_t>(tone)), tone);
    m_text->setText(text);
    setAccessibleName(text);
    setTone(this, tone);
    show();
}

QPushButton* Banner::addButton(const QString& text, std::function<void()> clicked)
{
    QPushButton* button = makeButton(text, {}, "quiet");
    connect(button, &QPushButton::clicked, this, [this, clicked = std::move(clicked)] {
        hide();
        clicked();
    });
    m_buttons->addWidget(button);
    return button;
}

} // namespace covey
