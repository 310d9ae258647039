#pragma once

#include "core/model/data/data_suite.h"

#include <QTreeWidget>

#include <memory>

namespace covey {

/// The specifications, and the metamodel's aspects by kind, each with the instance that covers it. What is not met
/// comes first.
class DataCoverageTree final : public QTreeWidget {
    Q_OBJECT
public:
    DataCoverageTree();

    void showSuite(std::shared_ptr<const DataSuite> suite);

Q_SIGNALS:
    void instanceChosen(std::size_t instance);

private:
    void fill(QTreeWidgetItem* group);

    std::shared_ptr<const DataSuite> m_suite;
};

} // namespace covey
