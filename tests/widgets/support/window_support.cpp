#define CATCH_CONFIG_EXTERNAL_INTERFACES
#include "tests/widgets/support/window_support.h"

#include "widgets/common/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QLabel>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtWidgets/qtestsupport_widgets.h>

namespace covey::test {
namespace {

class WindowSession final : public Catch::TestEventListenerBase {
public:
    using TestEventListenerBase::TestEventListenerBase;

    void testRunStarting(const Catch::TestRunInfo& /*run*/) override
    {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(variable, m_home.path().toUtf8());
        }
        qunsetenv("COVEY_HISTORY");
        if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
        m_application = std::make_unique<QApplication>(m_count, m_arguments.data());
        QApplication::setOrganizationName("covey");
        QApplication::setApplicationName("workbench");
        QLocale::setDefault(QLocale::English);
    }

    void testCaseStarting(const Catch::TestCaseInfo& /*test*/) override { setAppearance(Appearance::Light); }

    void sectionStarting(const Catch::SectionInfo& /*section*/) override
    {
        if (m_openSections++ == 0) {
            QSettings().clear();
            QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
        }
    }

    void sectionEnded(const Catch::SectionStats& /*section*/) override { --m_openSections; }

    void testRunEnded(const Catch::TestRunStats& /*run*/) override { m_application.reset(); }

private:
    QTemporaryDir m_home;
    int m_openSections = 0;
    int m_count = 1;
    std::string m_program = "tests";
    std::array<char*, 2> m_arguments{m_program.data(), nullptr};
    std::unique_ptr<QApplication> m_application;
};

CATCH_REGISTER_LISTENER(WindowSession)

} // namespace

bool waitUntil(const std::function<bool()>& condition, int seconds)
{
    for (const QDeadlineTimer deadline(seconds * 1000); !condition(); QTest::qWait(5)) {
        if (deadline.hasExpired()) {
            return false;
        }
    }
    return true;
}

void showWindow(QWidget& window, QSize size)
{
    window.resize(size);
    window.show();
    REQUIRE(QTest::qWaitForWindowExposed(&window, 60'000));
    window.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&window, 60'000));
}

QWidget* findNamed(const QWidget& within, const QString& name, const std::function<bool(QWidget*)>& accept)
{
    for (QWidget* widget : within.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool matches = widget->accessibleName() == name || widget->objectName() == name
            || (button != nullptr && button->text().remove('&') == name);
        if (matches && widget->isVisible() && accept(widget)) {
            return widget;
        }
    }
    return nullptr;
}

void click(const QWidget& within, const QString& name)
{
    QWidget* button = nullptr;
    const auto clickable = [](QWidget* widget) { return widget->inherits("QAbstractButton") && widget->isEnabled(); };
    INFO("Looking for the button " << name.toStdString());
    REQUIRE(waitUntil([&] { return (button = findNamed(within, name, clickable)) != nullptr; }));
    QTest::mouseClick(button, Qt::LeftButton);
}

bool showsText(const QWidget& within, const QString& words)
{
    return std::ranges::any_of(within.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(words);
    });
}

void screenshot(QWidget& widget, const QString& name)
{
    const QString folder = qEnvironmentVariable("COVEY_SCREENSHOTS");
    if (folder.isEmpty()) {
        return;
    }
    QDir().mkpath(folder);
    for (const Appearance look : {Appearance::Dark, Appearance::Light}) {
        setAppearance(look);
        QTest::qWait(600);
        CHECK(widget.grab().save(folder + '/' + name + (look == Appearance::Dark ? "-dark.png" : ".png")));
    }
}

} // namespace covey::test
