// What holds for each view of each page, whatever it shows.
#include "app/workbench/workbench.h"
#include "tests/widgets/support/window_support.h"
#include "widgets/common/controls.h"
#include "widgets/common/examples.h"
#include "widgets/shell/language.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSlider>
#include <QTabBar>
#include <QThreadPool>
#include <QToolButton>

namespace covey::test {
namespace {

template <typename Type> QList<Type*> visibleOnes(const QWidget& window)
{
    QList<Type*> found = window.findChildren<Type*>();
    found.removeIf([](const QWidget* each) { return !each->isVisible() || each->size().isEmpty(); });
    return found;
}

std::string labelOfWidget(const QWidget& widget)
{
    return std::string(widget.metaObject()->className()) + " '" + widget.accessibleName().toStdString()
        + widget.property("text").toString().left(40).toStdString() + "'";
}

bool isControl(const QWidget* widget)
{
    const QWidget* parent = widget->parentWidget();
    const bool isPart = qobject_cast<const QLineEdit*>(parent) || qobject_cast<const QComboBox*>(parent)
        || qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QHeaderView*>(widget);
    return !isPart && widget->isEnabled()
        && std::ranges::any_of(std::array{"QAbstractButton", "QAbstractItemView", "QAbstractSpinBox", "QComboBox",
                                          "QLineEdit", "QPlainTextEdit", "QSlider", "QTabBar"},
                               [&](const char* kind) { return widget->inherits(kind); });
}

/// A widget that is shown before it has a parent flashes up as a window, and takes the keyboard.
struct WindowWatch final : QObject {
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* widget = qobject_cast<QWidget*>(watched);
        if (event->type() == QEvent::Show && widget != nullptr && widget->isWindow()
            && !widget->inherits("QMainWindow")) {
            shown.push_back(labelOfWidget(*widget));
        }
        return false;
    }
    std::vector<std::string> shown;
};

void letSettle()
{
    for (int round = 0; round < 3; ++round) {
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(20);
    }
}

/// Presses Tab until it comes round, and gives the controls that it never reached.
std::vector<std::string> outOfReachOfTab(QWidget& window)
{
    QList<QPointer<QWidget>> missed;
    for (QWidget* widget : visibleOnes<QWidget>(window)) {
        if (isControl(widget)) {
            missed << widget;
        }
    }
    QSet<QWidget*> visited;
    for (int repeats = 0; repeats < 8;) {
        QWidget* focused = QApplication::focusWidget();
        repeats += visited.contains(focused) ? 1 : 0;
        visited << focused;
        // The arrow keys move among segments.
        missed.removeIf([&](const QWidget* each) {
            return each == nullptr || each == focused
                || (focused != nullptr && qobject_cast<Segments*>(each->parent())
                    && each->parent() == focused->parent());
        });
        QTest::keyClick(focused != nullptr ? focused : &window, Qt::Key_Tab);
    }
    std::vector<std::string> names;
    for (const QWidget* widget : missed) {
        if (widget != nullptr && widget->isVisible()) {
            names.push_back(labelOfWidget(*widget));
        }
    }
    return names;
}

std::vector<std::string> unnamedOrClipped(const QWidget& window)
{
    std::vector<std::string> faults;
    for (const QWidget* widget : visibleOnes<QWidget>(window)) {
        if (isControl(widget) && widget->accessibleName().isEmpty()
            && !(widget->inherits("QAbstractButton") && !widget->property("text").toString().isEmpty())) {
            faults.push_back("unnamed " + labelOfWidget(*widget));
        }
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool isPlainLabel = label != nullptr && dynamic_cast<const ElidedLabel*>(label) == nullptr;
        const bool isClipped = isPlainLabel && label->wordWrap()
            ? label->height() < label->heightForWidth(label->width())
            : (isPlainLabel || widget->inherits("QPushButton")) && widget->width() < widget->sizeHint().width() - 4;
        if (isClipped) {
            faults.push_back("clipped " + labelOfWidget(*widget));
        }
    }
    for (const QComboBox* box : visibleOnes<QComboBox>(window)) {
        constexpr int frameAndArrow = 44;
        if (box->fontMetrics().horizontalAdvance(box->currentText()) + frameAndArrow > box->width()) {
            faults.push_back("clipped " + labelOfWidget(*box));
        }
    }
    for (const QHeaderView* header : visibleOnes<QHeaderView>(window)) {
        for (int section = 0; header->orientation() == Qt::Horizontal && section < header->count(); ++section) {
            const QString title = header->model()->headerData(section, Qt::Horizontal).toString();
            if (!header->isSectionHidden(section)
                && header->sectionSize(section) < header->fontMetrics().horizontalAdvance(title)) {
                faults.push_back("clipped column '" + title.toStdString() + "'");
            }
        }
    }
    return faults;
}

/// Visits the page as it is, and then with each segment and each tab chosen, also those that appear meanwhile.
void visitViews(QWidget& window, const QString& name, QSet<QObject*>& seen,
                const std::function<void(const QString&)>& visit)
{
    letSettle();
    visit(name);
    QList<QPointer<QWidget>> choosers;
    for (QWidget* widget : visibleOnes<QWidget>(window)) {
        if ((qobject_cast<Segments*>(widget) || qobject_cast<QTabBar*>(widget)) && !seen.contains(widget)) {
            seen << widget;
            choosers << widget;
        }
    }
    for (const QPointer<QWidget>& chooser : choosers) {
        auto* segments = qobject_cast<Segments*>(chooser);
        auto* tabs = qobject_cast<QTabBar*>(chooser);
        if (!chooser || !chooser->isVisible()) {
            continue;
        }
        const int first = segments != nullptr ? segments->current() : tabs->currentIndex();
        const auto count = segments != nullptr ? segments->findChildren<QToolButton*>().size() : tabs->count();
        for (int step = 1; step <= count && chooser; ++step) {
            const int index = static_cast<int>((first + step) % count);
            segments != nullptr ? segments->setCurrent(index) : tabs->setCurrentIndex(index);
            if (index != first) {
                visitViews(window,
                           name + '-' + (segments != nullptr ? segments->button(index)->text() : tabs->tabText(index)),
                           seen, visit);
            }
        }
    }
}

} // namespace

TEST_CASE("in German on a small screen, each control has a name, shows its words, and is reached by Tab")
{
    struct InGerman {
        InGerman() { setChosenLanguage("de"), applyChosenLanguage(); }
        ~InGerman() { setChosenLanguage("en"), applyChosenLanguage(), QLocale::setDefault(QLocale::English); }
    } const german;
    WindowWatch windows;
    qApp->installEventFilter(&windows);
    const std::unique_ptr<Shell> shell = makeWorkbench();
    WorkbenchContext& context = shell->context();
    REQUIRE(copyExamples());
    context.openPath(examplesWorkspace() + '/' + firstExample);
    showWindow(*shell);
    QTest::keyClick(shell.get(), Qt::Key_F5);
    REQUIRE(waitUntil([&] { return context.lastVerdict(context.currentAgent()).has_value(); }));

    const std::vector<std::string> none;
    QSet<QObject*> seen;
    const auto check = [&](const QString& view) {
        INFO(view.toStdString());
        screenshot(*shell, "view-" + view);
        REQUIRE(windows.shown == none);
        CHECK(shell->width() == 1280);
        CHECK(shell->height() == 720);
        CHECK(unnamedOrClipped(*shell) == none);
        CHECK(outOfReachOfTab(*shell) == none);
    };
    QTest::keyClick(shell.get(), Qt::Key_Home, Qt::AltModifier);
    REQUIRE(shell->currentPageId() == "welcome");
    visitViews(*shell, "welcome", seen, check);
    for (const QString page : {"design", "explore", "replay", "history", "timing", "verify", "plan", "data", "team"}) {
        const QStringList numbered{"design", "explore", "replay", "team", "history",
                                   "timing", "verify",  "plan",   "data"};
        QTest::keyClick(shell.get(), static_cast<char>('1' + numbered.indexOf(page)), Qt::ControlModifier);
        REQUIRE(shell->currentPageId() == page);
        if (page == "plan" || page == "data" || page == "team") {
            letSettle();
            check(page + "-empty");
            click(*shell, "Beispiel probieren");
            REQUIRE(waitUntil([&] {
                return findNamed(*shell, "Beispiel probieren", [](QWidget*) { return true; }) == nullptr
                    && findNamed(*shell, "Stopp", [](QWidget*) { return true; }) == nullptr;
            }));
        }
        visitViews(*shell, page, seen, check);
    }
}

} // namespace covey::test
