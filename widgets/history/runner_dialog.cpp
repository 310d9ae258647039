#include "widgets/history/runner_dialog.h"

#include "core/features/author/suite_setup.h"
#include "widgets/common/panel.h"
#include "widgets/common/words.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace covey {

RunnerDialog::RunnerDialog(QString workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(std::move(workspace))
    , m_framework(new QComboBox)
    , m_path(makeLineEdit(tr("Path")))
    , m_banner(new Banner)
{
    setWindowTitle(tr("Set Up a Runner"));
    setAccessibleName(windowTitle());
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(480);
    for (const auto& [title, setting] :
         {std::pair("pytest", "pytest"), {"CTest", "ctest"}, {"GoogleTest", "gtest"}, {"Catch2", "catch2"}}) {
        m_framework->addItem(title, setting);
    }
    const SuiteSetup guess = guessSuite(m_workspace.toStdString());
    m_framework->setCurrentIndex(m_framework->findData(toQt(guess.framework)));
    m_framework->setAccessibleName(tr("Framework"));
    m_path->setText(toQt(guess.path));
    m_path->addAction(makeAction(this, tr("Browse…"), "folder", {}, [this] { browse(); }), QLineEdit::TrailingPosition);
    auto* form = new QFormLayout;
    form->addRow(tr("Framework"), m_framework);
    form->addRow(tr("Path"), m_path);
    form->addRow(QString(), makeLabel(tr("The test folder, build folder or test program."), "caption"));

    QPushButton* cancel = makeButton(tr("Cancel"));
    QPushButton* proceed = makeButton(tr("Create and run"), "play", "primary");
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(proceed, &QPushButton::clicked, this, &RunnerDialog::createAgent);
    QLayout* buttons = addParts(makeRow(), {spareRoom(), cancel, proceed});
    addParts(makeColumn(this, space::large, space::medium),
             {makeLabel(tr("A suite agent in this workspace will list and run your tests."), "muted"), form, m_banner,
              buttons});
    proceed->setDefault(true);
}

void RunnerDialog::browse()
{
    const bool isFolder = m_framework->currentData() == "pytest" || m_framework->currentData() == "ctest";
    const QString chosen = isFolder ? QFileDialog::getExistingDirectory(this, windowTitle(), m_workspace)
                                    : QFileDialog::getOpenFileName(this, windowTitle(), m_workspace);
    if (!chosen.isEmpty()) {
        m_path->setText(QDir(m_workspace).relativeFilePath(chosen));
    }
}

void RunnerDialog::createAgent()
{
    const Result<std::string> file = createSuiteAgent(
        m_workspace.toStdString(),
        {m_framework->currentData().toString().toStdString(), m_path->text().trimmed().toStdString()});
    if (!file) {
        return m_banner->say(Tone::Bad, translated(file.error()));
    }
    accept();
    Q_EMIT created(toQt(*file));
}

} // namespace covey
