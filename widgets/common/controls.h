#pragma once

#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>

class QAction;
class QButtonGroup;
class QLineEdit;
class QPushButton;
class QScrollArea;
class QSplitter;
class QToolButton;

namespace covey {

/// Picks a look from resources/themes/workbench.qss.
/// Labels: display, title, heading, strong, section, muted, caption, code, badge. Frames: panel, card, well, rule.
/// Push buttons: primary, quiet, danger, chip. Text edits: plain.
void setRole(QWidget* widget, const char* role);
/// Colours a label, badge or card; Bad also marks an input.
void setTone(QWidget* widget, Tone tone);

/// Shows plain text, whatever it holds.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
/// Wraps its lines, and asks for no width.
QLabel* makeParagraph(const QString& text = {}, const char* role = "");
QLabel* makeIconLabel(const QString& iconName, Tone tone = Tone::Neutral, int side = 16);
QPushButton* makeButton(const QString& text, const QString& iconName = {}, const char* role = "");
/// These follow the action's icon, text and state.
QPushButton* makeButton(QAction* action, const char* role = "");
QToolButton* makeToolButton(QAction* action);
/// `name` is its tooltip and its accessible name.
QToolButton* makeToolButton(const QString& iconName, const QString& name);
QAction* makeAction(QObject* owner, const QString& text, const QString& iconName, const QKeySequence& shortcut,
                    std::function<void()> triggered);
/// `name` is its accessible name.
QLineEdit* makeLineEdit(const QString& name, const QString& placeholder = {});
/// With a magnifying glass, and a button that clears it.
QLineEdit* makeSearchField(const QString& name, const QString& placeholder);
/// Gives the keyboard to the control behind a widget, with a line's text selected.
void startTypingIn(QWidget* widget);
QFrame* makeFrame(const char* role);
QFrame* makeRule(Qt::Orientation orientation = Qt::Horizontal);
QScrollArea* makeScrollArea(QWidget* content);

/// Remembers its sizes under `name`; until then the parts share the room as their weights say.
QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation,
                        std::initializer_list<std::pair<QWidget*, int>> parts);

/// `owner` is null for a layout inside another.
QHBoxLayout* makeRow(QWidget* owner = nullptr, int margin = 0, int spacing = space::small);
QVBoxLayout* makeColumn(QWidget* owner = nullptr, int margin = 0, int spacing = space::small);

/// A widget, a layout, or else empty room that stretches. `stretch` is its share of the spare room.
struct LayoutPart {
    LayoutPart(QWidget* widget, int stretch = 0);
    LayoutPart(QLayout* layout, int stretch = 0);

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};
using LayoutParts = std::initializer_list<LayoutPart>;
LayoutPart spareRoom(int stretch = 0);
/// Appends the parts, and returns `box`.
QBoxLayout* addParts(QBoxLayout* box, LayoutParts parts);
/// A new widget that only lays the parts out.
QWidget* makeRowWidget(LayoutParts parts, int margin = 0, int spacing = space::small);
QWidget* makeColumnWidget(LayoutParts parts, int margin = 0, int spacing = space::small);
/// Deletes all that is in it, once control is back in the event loop.
void clearLayout(QLayout* layout);

/// An icon that follows the appearance.
class IconLabel final : public QLabel {
public:
    explicit IconLabel(int side = 16);
    void setIcon(const QString& name, Tone tone);

private:
    int m_side;
    QIcon m_icon;
};

/// One line that gives way, with an ellipsis and a tooltip, when there is too little room.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const char* role = "");
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A few choices side by side, of which one is on.
class Segments final : public QFrame {
    Q_OBJECT
public:
    Segments(const QString& name, const QStringList& choices);

    int current() const;
    void setCurrent(int index);
    QToolButton* button(int index) const;

Q_SIGNALS:
    void currentChanged(int index);

private:
    QButtonGroup* m_buttons;
};

} // namespace covey
