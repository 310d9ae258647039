#pragma once

#include "app/workbench/workbench.h"
#include "core/features/run/run_agent.h"
#include "core/features/workspace/load_agent.h"
#include "tests/widgets/support/window_support.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTimer>

namespace covey::test {

/// A workspace with a small Python target, runs of it in the history, and the workbench open on it.
struct StoredRuns {
    Folder folder;
    std::string history = folder / ".covey/history.db";
    std::unique_ptr<Shell> window;

    StoredRuns()
    {
        folder.write("tally.agent.json", R"json({
            "covey": 1, "name": "tally", "target": {"driver": "python", "module": "tally.py"},
            "state": {"t": null, "n": 0}, "reset": "t = sut.Tally()",
            "commands": [
                {"name": "add", "condition": "n < 5", "act": "got = t.add()", "assert": "got == n + 1", "adapt": "n += 1"},
                {"name": "look", "arrange": "x = any.int(0, 9)", "act": "seen = t.count", "assert": "seen == n"}
            ]})json");
        setFaulty(false);
    }

    /// The faulty target is wrong at its third `add`.
    void setFaulty(bool faulty) const
    {
        folder.write("tally.py",
                     std::string("class Tally:\n    count = 0\n    def add(self):\n        self.count += 1\n"
                                 "        print('<b>now</b>', self.count)\n        return self.count")
                         + (faulty ? " % 3\n" : "\n"));
    }

    RunReport run(const ExploreOptions& options, const std::string& agentFile = "tally.agent.json") const
    {
        RunObserver nobody;
        RunControl control;
        const AgentCheck check = loadAgent(folder / agentFile);
        REQUIRE(check.agent);
        RunReport report = runAgent(check.agent, {options}, history, nobody, control);
        REQUIRE(report.runId);
        return report;
    }

    Shell& open(const QString& page, QSize size = {1280, 720})
    {
        window = makeWorkbench();
        window->context().setWorkspace(QString::fromStdString(folder.path()));
        showWindow(*window, size);
        click(*window, page);
        return *window;
    }
};

inline void typeAndEnter(QLineEdit& field, const QString& text)
{
    QTest::mouseClick(&field, Qt::LeftButton);
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

/// Does what opens a file dialog, and types the path into it.
inline void withFileChosen(const std::string& path, const std::function<void()>& opens)
{
    QTimer poll;
    bool isChosen = false;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(QString::fromStdString(path));
            QTest::keyClick(name, Qt::Key_Return);
            isChosen = true;
        }
    });
    poll.start(20);
    QWidget* window = QApplication::activeWindow();
    opens();
    REQUIRE(waitUntil([&] { return isChosen && QApplication::activeModalWidget() == nullptr; }));
    // There is no window manager to give the keyboard back.
    REQUIRE(window != nullptr);
    showWindow(*window, window->size());
}

/// Picks it from the window's menus.
inline void trigger(const QWidget& window, const QString& text)
{
    const auto actions = window.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    REQUIRE(found != actions.end());
    REQUIRE((*found)->isEnabled());
    (*found)->trigger();
}

} // namespace covey::test
