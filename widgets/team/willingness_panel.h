#pragma once

#include "widgets/common/panel.h"
#include "widgets/team/playhead.h"

namespace covey {

class Chart;

/// One member's willingness to ask and to give: through the cycle, or at the end of each stored one.
class WillingnessPanel final : public Panel {
public:
    explicit WillingnessPanel(Playhead& playhead);

    /// Oldest first.
    void setStoredCycles(std::shared_ptr<const std::vector<team::Cycle>> cycles);
    QAction* exportAction() const { return m_export; }

private:
    WillingnessPanel(Playhead& playhead, Chart* chart);
    void plot();

    Playhead& m_playhead;
    Chart* m_chart;
    Segments* m_span;
    QAction* m_export;
    std::shared_ptr<const std::vector<team::Cycle>> m_stored = std::make_shared<std::vector<team::Cycle>>();
};

} // namespace covey
