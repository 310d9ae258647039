#include "widgets/common/history_writer.h"

namespace covey {

HistoryWriter::HistoryWriter(WorkbenchContext& context)
    : m_context(context)
{
    m_thread.setMaxThreadCount(1);
}

void HistoryWriter::write(std::function<Result<>()> change, std::function<void()> done)
{
    m_thread.start([this, change = std::move(change), done = std::move(done)] {
        QMetaObject::invokeMethod(this, [this, changed = change(), done] {
            if (!changed) {
                m_context.showProblem(changed.error());
            }
            if (done) {
                done();
            }
        });
    });
}

} // namespace covey
