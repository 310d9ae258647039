#pragma once

#include "widgets/team/playhead.h"

#include <QTemporaryDir>
#include <QWidget>

namespace covey {

class Banner;
class Panel;
class PlayBar;
class WillingnessPanel;
class WorkbenchContext;

/// All the views of one cycle, at one moment of it.
class CycleView final : public QWidget {
public:
    CycleView(Playhead& playhead, WorkbenchContext& context);

    WillingnessPanel& willingness() const { return *m_willingness; }
    const QList<QAction*>& exportActions() const { return m_exports; }
    QList<QAction*> playActions() const;

private:
    void showMoment();
    void showNews();
    void replayEvidence();

    Playhead& m_playhead;
    WorkbenchContext& m_context;
    PlayBar* m_playBar;
    Banner* m_news;
    Panel* m_mapPanel = nullptr;
    Panel* m_reasonsPanel = nullptr;
    WillingnessPanel* m_willingness;
    QAction* m_replayEvidence;
    QList<QAction*> m_exports;
    /// Replay opens files.
    std::optional<QTemporaryDir> m_evidenceFolder;
};

} // namespace covey
