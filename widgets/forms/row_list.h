#pragma once

#include "widgets/forms/field.h"

namespace covey {

struct RowListSpec {
    /// An array or an object.
    JsonPath container;
    /// Shown while there is no row.
    QString advice;
    QString addText;
    QString removeText;
    std::function<void(JsonEditor&)> add;
    std::function<QWidget*(std::size_t position)> makeRow;
    /// A row is made anew when this changes for its value.
    std::function<std::string(const Json&)> shapeOf;
    /// Above the rows, with the stretches of their columns.
    std::vector<std::pair<QString, int>> headings;
    bool ruled = false;
};

/// A row for each child of a container, with buttons to add and remove one.
QWidget* makeRowList(AgentDocument& document, RowListSpec spec);

} // namespace covey
