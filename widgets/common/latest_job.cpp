#include "widgets/common/latest_job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace covey {

void LatestJob::cancel()
{
    if (m_voided) {
        *std::exchange(m_voided, nullptr) = true;
    }
}

void LatestJob::launch(std::function<std::function<void()>(const Voided&)> work)
{
    cancel();
    m_voided = std::make_shared<Voided>(false);
    // Jobs wait for targets and databases, so a quick one must not queue behind as many as there are cores.
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), 16));
    pool->start([this, voided = m_voided, work = std::move(work), application = QCoreApplication::instance()] {
        if (*voided) {
            return;
        }
        QMetaObject::invokeMethod(application, [this, voided, deliver = work(*voided)] {
            if (!*voided) {
                m_voided.reset();
                deliver();
            }
        });
    });
}

} // namespace covey
