#include "widgets/common/file_dialogs.h"

#include <QFileDialog>

namespace covey {
namespace {

void openFileDialog(QFileDialog* dialog, PathChosen chosen)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), std::move(chosen));
    dialog->open();
}

} // namespace

void askForFile(QWidget* owner, const QString& title, const QString& folder, const QString& filter, PathChosen chosen)
{
    auto* dialog = new QFileDialog(owner, title, folder, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, std::move(chosen));
}

void askForFolder(QWidget* owner, const QString& title, const QString& folder, PathChosen chosen)
{
    auto* dialog = new QFileDialog(owner, title, folder);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openFileDialog(dialog, std::move(chosen));
}

void askWhereToSave(QWidget* owner, const QString& title, const QString& suggested, const QStringList& filters,
                    PathChosen chosen)
{
    auto* dialog = new QFileDialog(owner, title, suggested, filters.join(";;"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (filters.size() > 1) {
        // The dialog adds the suffix itself, since it must know the whole name to ask before it replaces a file.
        const auto follow = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section("*.", -1).section(')', 0, 0));
        };
        follow(filters.front());
        QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    }
    openFileDialog(dialog, std::move(chosen));
}

} // namespace covey
