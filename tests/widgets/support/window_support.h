#pragma once

#include "tests/support/support.h"

#include <QWidget>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <functional>

class QAbstractButton;

template <> struct Catch::StringMaker<QString> {
    static std::string convert(const QString& text) { return '"' + text.toStdString() + '"'; }
};

/// A test program that uses this has a QApplication, and each of its tests starts light, with no settings and no data.
namespace covey::test {

/// Runs the event loop until the condition holds; false if it never does. The limit only ends a broken test.
bool waitUntil(const std::function<bool()>& condition, int seconds = 60);
/// Shows it and gives it the keyboard.
void showWindow(QWidget& window, QSize size = {1280, 720});

/// The visible widget with this accessible name, object name or button text; null if there is none.
QWidget* findNamed(const QWidget& within, const QString& name, const std::function<bool(QWidget*)>& accept);

/// Waits for it to appear, and fails the test if it does not.
template <typename Type = QWidget> Type& named(const QWidget& within, const QString& name)
{
    QWidget* found = nullptr;
    const auto isType = [](QWidget* widget) { return dynamic_cast<Type*>(widget) != nullptr; };
    INFO("Looking for " << name.toStdString());
    REQUIRE(waitUntil([&] { return (found = findNamed(within, name, isType)) != nullptr; }));
    return *dynamic_cast<Type*>(found);
}

/// Waits for a visible, enabled button of that name, and clicks it with the mouse.
void click(const QWidget& within, const QString& name);
/// Whether a visible label holds these words.
bool showsText(const QWidget& within, const QString& words);

/// If COVEY_SCREENSHOTS names a folder, saves NAME.png (light) and NAME-dark.png there.
void screenshot(QWidget& widget, const QString& name);

} // namespace covey::test
