#include "app/workbench/workbench.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/examples.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/shell/language.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QDateTime>
#include <QMenuBar>
#include <QPointer>
#include <QToolButton>

namespace covey::test {
namespace {

struct InLanguage {
    static void speak(const QString& code)
    {
        setChosenLanguage(code);
        applyChosenLanguage();
    }
    ~InLanguage()
    {
        speak("en");
        QLocale::setDefault(QLocale::English);
    }
};

QList<QToolButton*> railButtons(const QWidget& window)
{
    QList<QToolButton*> buttons = window.findChildren<QToolButton*>();
    buttons.removeIf([](const QToolButton* button) { return button->property("role") != "rail"; });
    return buttons;
}

/// So that the pages have something to show.
void runAnExample(Shell& shell)
{
    REQUIRE(copyExamples());
    shell.context().openPath(examplesWorkspace() + "/stack/stack.agent.json");
    showWindow(shell);
    QTest::keyClick(&shell, Qt::Key_F5);
    REQUIRE(waitUntil([&] { return shell.context().lastVerdict(shell.context().currentAgent()).has_value(); }));
}

/// Qt trims its caches of fonts and pictures every ten seconds or more, which does not count.
bool hasTimer(const QPointer<QObject>& object)
{
    return object
        && std::ranges::any_of(QAbstractEventDispatcher::instance()->registeredTimers(object),
                               [](const auto& timer) { return timer.interval < 10'000; });
}

struct WakeUpCounter final : QObject {
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Timer && !tickers.contains(watched)) {
            tickers << watched;
        }
        count += event->type() == QEvent::Timer || event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
    int count = 0;
    QList<QPointer<QObject>> tickers;
};

} // namespace

TEST_CASE_METHOD(InLanguage, "picking a language remakes the window in it, at the same place")
{
    std::unique_ptr<Shell> shell = makeWorkbench();
    followLanguage(shell);
    REQUIRE(copyExamples());
    const QString agent = examplesWorkspace() + "/deque/deque.agent.json";
    shell->context().openPath(agent);
    showWindow(*shell);

    QTest::keyClick(shell.get(), Qt::Key_V, Qt::AltModifier);
    REQUIRE(waitUntil([] { return QApplication::activePopupWidget() != nullptr; }));
    const QWidget* view = QApplication::activePopupWidget();
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_G);
    REQUIRE(waitUntil([&] { return QApplication::activePopupWidget() != view; }));
    auto* languages = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(languages->actions().size() == 4);
    CHECK(languages->actions()[2]->text() == "Deutsch (von einem Sprachmodell übersetzt)");
    languages->setActiveAction(languages->actions()[2]);
    QTest::keyClick(languages, Qt::Key_Return);

    REQUIRE(waitUntil([&] { return shell->menuBar()->actions()[0]->text() == "&Datei"; }));
    CHECK(shell->isVisible());
    CHECK(shell->currentPageId() == "explore");
    CHECK(shell->context().currentAgent() == agent);
    CHECK(waitUntil([&] { return showsText(*shell, "Noch nichts erkundet"); }));
    CHECK(chosenLanguage() == "de");
}

TEST_CASE("the list of agents is in the order of their names, and remembers their verdicts from the history")
{
    runAnExample(*makeWorkbench());
    const std::unique_ptr<Shell> shell = makeWorkbench();
    WorkbenchContext& context = shell->context();
    context.setWorkspace(examplesWorkspace());
    CHECK(waitUntil([&] { return context.lastVerdict(examplesWorkspace() + '/' + firstExample) == Verdict::Failed; }));
    CHECK_FALSE(context.lastVerdict(context.agents().first()));
    CHECK(std::ranges::is_sorted(context.agents(), {}, WorkbenchContext::agentTitle));
}

TEST_CASE("a long name loses its class before its method")
{
    CHECK(elidedName("ConfigParser.add_section", 18) == "…add_section");
    CHECK(elidedName("Cache.get", 18) == "Cache.get");
    CHECK(elidedName("remove_every_section", 8) == "remove_…");
}

TEST_CASE_METHOD(InLanguage, "counts, numbers and dates follow the language")
{
    const std::int64_t may = QDateTime(QDate(2020, 5, 17), QTime(9, 30)).toMSecsSinceEpoch();
    const auto words
        = [may] { return QStringList{runCount(1), runCount(2000), shortDuration(1.5e6), whenText(may)}.join(" | "); };
    CHECK(words() == "1 run | 2,000 runs | 1.5 ms | 17 May 2020");
    speak("de");
    CHECK(words() == "1 Lauf | 2.000 Läufe | 1,5 ms | 17. Mai 2020");
    speak("sv");
    CHECK(words() == "1 körning | 2\u00a0000 körningar | 1,5 ms | 17 maj 2020");
}

TEST_CASE_METHOD(InLanguage, "the engine's messages are translated, also nested or stored, and users' words are not")
{
    const Message calls = message("it made %n call(s); it had made %1", 5'000'000'000, 1);
    const Message nested = message("in the definition of '%1': %2", "a list", message("division by zero"));
    const Message stored = message("the target does not start: %1%2", "", message("the call did not return"));
    CHECK(translated(message("it made %n call(s); it had made %1", 1, 2)) == "it made 1 call; it had made 2");
    speak("de");
    CHECK(translated(calls) == "er machte 5.000.000.000 Aufrufe; zuvor waren es 1");
    CHECK(translated(nested) == "in der Definition von „a list“: Division durch null");
    CHECK(translated(message("the call did not return within %1 s", 0.5)).endsWith("von 0,5 s zurück"));
    CHECK(nested.text() == "in the definition of 'a list': division by zero");

    CHECK(retranslated(calls.text()) == translated(calls));
    CHECK(retranslated(nested.text()) == translated(nested));
    CHECK(retranslated(stored.text()) == "das Testobjekt startet nicht: der Aufruf kehrte nicht zurück");
    for (const char* theirs : {"error in line %1", "salt and pepper", "a list", ""}) {
        CHECK(retranslated(theirs) == theirs);
    }
}

TEST_CASE_METHOD(InLanguage, "every page fits a small screen in every language, and then comes to rest")
{
    const QString code = GENERATE("de", "sv");
    speak(code);
    const std::unique_ptr<Shell> shell = makeWorkbench();
    runAnExample(*shell);
    WakeUpCounter wakeUps;
    qApp->installEventFilter(&wakeUps);
    for (QToolButton* button : railButtons(*shell)) {
        QTest::mouseClick(button, Qt::LeftButton);
        INFO(code.toStdString() << ": " << shell->currentPageId().toStdString());
        CHECK(waitUntil([&] {
            wakeUps.count = 0;
            QTest::qWait(100);
            return wakeUps.count == 0 && std::ranges::none_of(wakeUps.tickers, hasTimer);
        }));
        CHECK(shell->size() == QSize(1280, 720));
        CHECK(button->width() >= button->fontMetrics().horizontalAdvance(button->text()));
        screenshot(*shell, shell->currentPageId() + '-' + code);
    }
}

} // namespace covey::test
