#pragma once

#include "app/workbench/workbench.h"
#include "core/base/files.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/words.h"
#include "widgets/design/command_cards.h"
#include "widgets/design/design_page.h"
#include "widgets/document/agent_document.h"
#include "widgets/shell/shell.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QProcess>
#include <QTabBar>

namespace covey::test {

/// The workbench on the Design page of an empty folder, and the user's hands.
struct Designing {
    Folder folder;
    std::unique_ptr<Shell> shell = makeWorkbench();
    DesignPage* page = nullptr;

    Designing()
    {
        shell->context().setWorkspace(toQt(folder.path()));
        showWindow(*shell);
        page = static_cast<DesignPage*>(shell->showPage("design"));
    }

    AgentDocument& document() const { return *page->document(); }
    void openAgent(const std::string& name, const std::string& text) const
    {
        shell->context().setCurrentAgent(toQt(folder.write(name + ".agent.json", text)));
        shell->context().rescanAgents();
    }
    std::string stored(const JsonPath& path) const
    {
        return document().find(path) != nullptr ? std::string(document().spelling(*document().find(path))) : "nothing";
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QApplication::processEvents();
        REQUIRE(waitUntil([] { return QApplication::activeWindow() != nullptr; }));
        QWidget* focused = QApplication::focusWidget();
        QTest::keyClick(focused != nullptr ? focused : QApplication::activeWindow(), key, modifiers);
        QApplication::processEvents();
    }
    /// Wherever the keyboard is.
    static void type(const QString& text)
    {
        for (const QChar letter : text) {
            REQUIRE(waitUntil([] { return QApplication::focusWidget() != nullptr; }));
            QTest::keyClick(QApplication::focusWidget(), letter == '\n' ? '\r' : letter.toLatin1());
        }
        QApplication::processEvents();
    }
    void fill(const QString& name, const QString& text) const
    {
        QWidget& control = named(*shell, name);
        auto* area = qobject_cast<QAbstractScrollArea*>(&control);
        QTest::mouseClick(area != nullptr ? area->viewport() : &control, Qt::LeftButton);
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
    }
    /// In the last box of that name, by the arrow keys.
    void choose(const QString& name, const QString& title) const
    {
        QApplication::processEvents();
        QComboBox* box = nullptr;
        for (QComboBox* each : shell->findChildren<QComboBox*>()) {
            box = each->isVisible() && each->accessibleName() == name ? each : box;
        }
        REQUIRE((box != nullptr && box->findText(title) >= 0));
        QTest::mouseClick(box, Qt::LeftButton);
        QAbstractItemView* list = box->view();
        while (list->currentIndex().row() != box->findText(title)) {
            QTest::keyClick(list, list->currentIndex().row() < box->findText(title) ? Qt::Key_Down : Qt::Key_Up);
        }
        QTest::keyClick(list, Qt::Key_Return);
        shell->activateWindow();
        REQUIRE(waitUntil([&] { return QApplication::activeWindow() == shell.get(); }));
    }
    void pickItem(const QString& list, const QString& text) const
    {
        auto& items = named<QListWidget>(*shell, list);
        REQUIRE(waitUntil([&] { return !items.findItems(text, Qt::MatchContains).isEmpty(); }));
        QTest::mouseClick(items.viewport(), Qt::LeftButton, {},
                          items.visualItemRect(items.findItems(text, Qt::MatchContains).front()).center());
    }
    void showTab(const QString& title) const
    {
        auto& tabs = named<QTabBar>(*shell, "Parts of the agent");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.tabText(tab) == title) {
                QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
            }
        }
        QApplication::processEvents();
    }
    void openCard(std::size_t index) const
    {
        auto& cards = named<CommandCards>(*shell, "Command cards");
        QTest::mouseClick(&cards, Qt::LeftButton, {}, cards.cardRect(index).topLeft() + QPoint(200, 5));
        QApplication::processEvents();
    }
    static void drag(QWidget& widget, QPoint from, QPoint to)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(&widget, (from + to) / 2);
        QTest::mouseMove(&widget, to);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
        QApplication::processEvents();
    }
    void finishWizard(const QString& button = "Create") const
    {
        click(*shell, button);
        shell->activateWindow();
        REQUIRE(waitUntil([&] { return QApplication::activeWindow() == shell.get(); }));
    }
    void makeBlankAgent(const QString& name) const
    {
        press(Qt::Key_N, Qt::ControlModifier);
        pickItem("Start from", "Blank agent");
        REQUIRE(waitUntil([&] { return QApplication::activeWindow() == &named(*shell, "New Agent"); }));
        fill("Name of the new agent", name);
        finishWizard();
    }
    /// Saves with the keyboard, and gives the report of `covey run`.
    Json saveAndRun() const
    {
        press(Qt::Key_S, Qt::ControlModifier);
        QProcess covey;
        covey.start(QString(buildRoot()) + "/bin/covey",
                    {"run", document().path(), "--steps", "2000", "--seed", "1", "--no-history", "--json"});
        REQUIRE(covey.waitForFinished(120'000));
        return parseJson(covey.readAllStandardOutput().toStdString()).value();
    }
};

} // namespace covey::test
