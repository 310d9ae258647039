#include "widgets/common/history_writer.h"

namespace covey {

HistoryWriter::HistoryWriter(WorkbenchContext& context)
    : m_context(context)
{
    m_thread.setMaxThreadCount(1);
}

void HistoryWriter::write(const std::string& path, std::function<Result<>(History&)> change, std::function<void()> done)
{
    m_thread.start([this, path, change = std::move(change), done = std::move(done)] {
        Result<History> history = History::open(path, HistoryAccess::Write);
        const Result<> changed = history ? change(*history) : fail(history.error());
        QMetaObject::invokeMethod(this, [this, changed, done] {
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
