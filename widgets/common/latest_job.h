#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>
#include <type_traits>

namespace covey {

/// Turns true when a job's result is no longer wanted. Long work should look at it now and then.
using Voided = std::atomic<bool>;

/// Does work on another thread and hands its result back on this one. A newer job voids an older one, whose result is
/// dropped; so does destruction, which does not wait. The work must therefore own all that it uses: capture by value.
class LatestJob {
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;

    /// `work` takes nothing or a `const Voided&`, and returns what `done` takes.
    template <typename Work, typename Done> void start(Work work, Done done)
    {
        const auto produce = [work = std::move(work)]([[maybe_unused]] const Voided& voided) {
            if constexpr (std::is_invocable_v<Work, const Voided&>) {
                return work(voided);
            } else {
                return work();
            }
        };
        using Product = std::invoke_result_t<decltype(produce), const Voided&>;
        launch([produce, done = std::move(done)](const Voided& voided) -> std::function<void()> {
            return [done, product = std::make_shared<Product>(produce(voided))] { done(std::move(*product)); };
        });
    }
    void cancel();
    bool isBusy() const { return m_voided != nullptr; }

private:
    void launch(std::function<std::function<void()>(const Voided&)> work);

    std::shared_ptr<Voided> m_voided;
};

} // namespace covey
