#pragma once

#include "core/features/verify/verification.h"
#include "widgets/common/workbench_context.h"

#include "widgets/common/run_words.h"
#include <QWidget>

class QTreeWidget;

namespace covey {

class Chart;
class Panel;
class VerdictCard;
class WayPanel;

/// One exhaustive search, of the model or of the code: what it says of each property, and the ways that show it.
class SearchView final : public QWidget {
    Q_OBJECT
public:
    SearchView(WorkbenchContext& context, Subject subject);

    /// Before any search: lists what would be checked.
    void showAgent(std::shared_ptr<const Agent> agent);
    void showProgress(const SearchStatistics& soFar, double seconds);
    void showResult(Result<Verification> result);

private:
    struct Row {
        QString kind;
        std::string source;
        StatusLook look{{}, "circle"};
        const Finding* finding = nullptr;
        const Trace* way = nullptr;
    };

    void showStatistics(const SearchStatistics& statistics, double seconds);
    Row checkedRow(const QString& kind, const std::string& source, std::optional<FailureKind> failure,
                   const Line* line) const;
    std::vector<Row> propertyRows() const;
    void addDiscoveries(std::vector<Row>& rows) const;
    void listProperties();
    void showWayOf(int row);

    Subject m_subject;
    VerdictCard* m_card;
    QTreeWidget* m_properties;
    Chart* m_chart;
    Panel* m_chartPanel;
    WayPanel* m_way;
    std::shared_ptr<const Agent> m_agent;
    std::optional<Verification> m_result;
    std::vector<Row> m_rows;
    LatestJob m_playing;
};

} // namespace covey
