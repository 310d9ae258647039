#pragma once

#include "widgets/common/controls.h"

class QStackedLayout;

namespace covey {

/// What a view shows while it has nothing: why, and what to do next.
class EmptyState final : public QWidget {
public:
    EmptyState(const QString& iconName, const QString& title, const QString& advice);

    void setText(const QString& title, const QString& advice);
    /// The first is the primary one.
    QPushButton* addButton(const QString& text, const QString& iconName, std::function<void()> clicked);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* m_icon;
    QLabel* m_title = makeLabel({}, "heading");
    QLabel* m_advice = makeLabel({}, "muted");
    QHBoxLayout* m_buttons = makeRow();
};

/// A titled card around one view.
class Panel : public QFrame {
public:
    Panel(const QString& title, QWidget* content);

    void setTitle(const QString& title);
    /// Beside the title: a count, a unit.
    void setCaption(const QString& caption, Tone tone = Tone::Neutral);
    /// At the right of the title.
    void addTool(QWidget* tool);
    void setEmptyState(EmptyState* empty);
    /// Shows the empty state in place of the content.
    void setEmpty(bool empty);

private:
    QLabel* m_title = makeLabel({}, "strong");
    ElidedLabel* m_caption = new ElidedLabel({}, "caption");
    QHBoxLayout* m_header = makeRow(nullptr, 0, 2);
    QStackedLayout* m_body;
};

/// A line of news within a page, in place of a modal box. It is hidden until it has something to say.
class Banner final : public QFrame {
    Q_OBJECT
public:
    Banner();

    /// Drops the buttons of what it said before.
    void say(Tone tone, const QString& text);
    /// A click also hides the banner.
    QPushButton* addButton(const QString& text, std::function<void()> clicked);
    QString text() const { return m_text->text(); }

private:
    IconLabel* m_icon = new IconLabel;
    QLabel* m_text = makeLabel();
    QHBoxLayout* m_buttons = makeRow(nullptr, 0, space::tiny);
};

} // namespace covey
