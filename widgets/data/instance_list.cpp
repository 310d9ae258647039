#include "widgets/data/instance_list.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

namespace covey {

void InstanceListModel::setSuite(std::shared_ptr<const DataSuite> suite)
{
    beginResetModel();
    m_suite = std::move(suite);
    endResetModel();
}

const DataSuite::Member* InstanceListModel::memberAt(int row) const
{
    if (row < 0 || row >= rowCount()) {
        return nullptr;
    }
    const std::size_t valid = m_suite->instances.size();
    return std::cmp_less(row, valid) ? &m_suite->instances[row] : &m_suite->nearMisses[row - valid];
}

int InstanceListModel::rowCount(const QModelIndex& parent) const
{
    return m_suite && !parent.isValid() ? static_cast<int>(m_suite->instances.size() + m_suite->nearMisses.size()) : 0;
}

QVariant InstanceListModel::data(const QModelIndex& index, int role) const
{
    const DataSuite::Member* member = memberAt(index.row());
    if (member == nullptr) {
        return {};
    }
    const auto size = static_cast<int>(member->size);
    const QString rule = toQt(member->brokenRule);
    switch (role) {
    case Qt::DisplayRole:
        if (!rule.isEmpty()) {
            return QString(rule).replace("#/", "").replace("properties/", "");
        }
        return QString("#%1  ·  %2")
            .arg(index.row() + 1)
            .arg(m_suite->areModels ? tr("%Ln object(s)", nullptr, size) : tr("%Ln value(s)", nullptr, size));
    case Qt::DecorationRole: return rule.isEmpty() ? icon("file") : icon("bug", Tone::Bad);
    case Qt::ToolTipRole: return rule.isEmpty() ? QString() : plainTip(tr("Breaks %1").arg(rule));
    default: return {};
    }
}

} // namespace covey
