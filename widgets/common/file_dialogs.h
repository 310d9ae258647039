#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace covey {

/// The dialogs below return at once, and call this if the user chooses a path while their owner lives.
using PathChosen = std::function<void(const QString& path)>;

void askForFile(QWidget* owner, const QString& title, const QString& folder, const QString& filter, PathChosen chosen);
void askForFolder(QWidget* owner, const QString& title, const QString& folder, PathChosen chosen);
/// With several `filters`, a name that has no suffix gets that of the chosen filter, such as "Table (*.csv)".
void askWhereToSave(QWidget* owner, const QString& title, const QString& suggested, const QStringList& filters,
                    PathChosen chosen);

} // namespace covey
