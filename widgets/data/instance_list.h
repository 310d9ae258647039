#pragma once

#include "core/model/data/data_suite.h"

#include <QAbstractListModel>

#include <memory>

namespace covey {

/// A suite's instances, and then its near misses.
class InstanceListModel final : public QAbstractListModel {
    Q_OBJECT
public:
    using QAbstractListModel::QAbstractListModel;

    void setSuite(std::shared_ptr<const DataSuite> suite);
    /// Null if there is no such row.
    const DataSuite::Member* memberAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const DataSuite> m_suite;
};

} // namespace covey
