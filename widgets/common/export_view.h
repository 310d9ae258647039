#pragma once

#include "core/base/problem.h"

#include <QList>
#include <QSize>
#include <QStringList>

class QAction;
class QPainter;
class QWidget;

namespace covey {

/// A view that can be saved as a picture or as a table.
class Exportable {
public:
    virtual ~Exportable() = default;
    virtual QSize pictureSize() const = 0;
    virtual void paintPicture(QPainter& painter) = 0;
    /// The first row names the columns.
    virtual QList<QStringList> table() const = 0;
};

/// As PNG, SVG or CSV, by the suffix.
Result<> exportView(Exportable& view, const QString& path);
/// Asks where to. `stem` is the file name that it suggests.
QAction* makeExportAction(QWidget* owner, Exportable& view, const QString& text, const QString& stem);

} // namespace covey
