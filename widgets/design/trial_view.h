#pragma once

#include "core/features/draft/try_out.h"
#include "widgets/common/latest_job.h"
#include "widgets/common/theme.h"

#include <QFrame>

class QVBoxLayout;

namespace covey {

class AgentDocument;

/// Tries the document as it stands, saved or not, against its target, and shows what came of it.
class TrialView final : public QFrame {
    Q_OBJECT
public:
    explicit TrialView(AgentDocument& document);
    ~TrialView() override;

    /// With no command, the target alone.
    void start(std::optional<CommandId> command);
    void stop();

private:
    void say(const QString& iconName, Tone tone, const QString& words);
    void showTrial(const Trial& trial, const Agent& agent, std::optional<CommandId> command);
    void learnFunctions();

    AgentDocument& m_document;
    QVBoxLayout* m_column;
    std::shared_ptr<TrialControl> m_control = std::make_shared<TrialControl>();
    LatestJob m_trial;
    LatestJob m_discovery;
};

} // namespace covey
