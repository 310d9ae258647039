// Qt is not built with ThreadSanitizer, which therefore does not see it hand work from one thread to another.
// These stand in for Qt's functions, tell the sanitizer, and call the real ones.
#ifdef __SANITIZE_THREAD__

#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

char postedCalls = 0;

template <typename Function> Function* realOne(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

struct CallReceiver final : QObject {
    using QObject::QObject;
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall) {
            __tsan_acquire(&postedCalls);
        }
        return false;
    }
};

void receiveCalls()
{
    qApp->installEventFilter(new CallReceiver(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(receiveCalls)

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result)
{
    __tsan_release(&postedCalls);
    return realOne<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, result);
}

void QThreadPool::start(std::function<void()> work, int priority)
{
    auto* held = new std::function<void()>(std::move(work));
    struct Job final : QRunnable {
        [[gnu::no_sanitize_thread]] ~Job() override = default;
        [[gnu::no_sanitize_thread]] void run() override
        {
            __tsan_acquire(work);
            (*work)();
            delete work;
            __tsan_release(pool);
        }
        std::function<void()>* work = nullptr;
        QThreadPool* pool = nullptr;
    };
    auto* job = new Job;
    job->work = held;
    job->pool = this;
    __tsan_release(held);
    start(job, priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool done = realOne<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(this);
    return done;
}

#endif
