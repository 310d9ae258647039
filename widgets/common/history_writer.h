#pragma once

#include "widgets/common/workbench_context.h"

#include <QThreadPool>

namespace covey {

/// Makes the user's changes to a history on another thread, in order. None is dropped: destruction waits for them.
class HistoryWriter final : public QObject {
public:
    explicit HistoryWriter(WorkbenchContext& context);

    /// `change` owns all that it uses. If it fails, the window says why; `done` is called either way.
    void write(std::function<Result<>()> change, std::function<void()> done = {});

private:
    WorkbenchContext& m_context;
    QThreadPool m_thread;
};

} // namespace covey
