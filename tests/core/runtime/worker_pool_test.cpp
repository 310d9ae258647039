#include "core/runtime/workers/attempt.h"
#include "tests/support/samples.h"

#include <filesystem>

namespace covey {
namespace {

std::shared_ptr<const Agent> agentOfLibc()
{
    return test::agentWith(
        "`target`: {`driver`: `native`, `library`: `libc.so.6`, `confined`: true, `timeout_s`: 600, "
        "`functions`: [`int abs(int n)`, `void abort(void)`, `int pause(void)`]}, "
        "`commands`: [{`name`: `pass`, `assert`: `sut.abs(-1) == 1`}, {`name`: `crash`, `act`: `sut.abort()`}, "
        "{`name`: `hang`, `act`: `sut.pause()`}]");
}

/// Plays one command, and notes what the pool hands it.
class NotingJob final : public WorkerJob {
public:
    explicit NotingJob(std::string command)
        : m_command(std::move(command))
    {
    }

    void onReady(WorkerProcess& worker) override
    {
        process = worker.id();
        folder = worker.folder();
        worker.send(protocol::Try{.trace = {.steps = {{m_command}}}, .awaitsPendingWork = false});
    }
    double onTick(WorkerProcess& worker) override
    {
        if (givesUp) {
            worker.abandon();
        }
        return Process::forever;
    }
    void onMessage(protocol::FromWorker& message, WorkerProcess& /*worker*/) override
    {
        notes += std::holds_alternative<protocol::Done>(message) ? "done " : "";
        notes += std::holds_alternative<protocol::Failed>(message) ? "failed " : "";
    }
    void onDeath(const Death& death, WorkerProcess& /*worker*/) override
    {
        notes += std::string(death.wasAbandoned ? "abandoned" : failureKindName(death.failure.kind)) + " ";
    }
    void onProblem(const Problem& problem) override { notes += problem.message.text(); }
    void onEnd(WorkerProcess& /*worker*/) override { notes += "end"; }

    std::string notes;
    pid_t process = 0;
    std::string folder;
    bool givesUp = false;

private:
    std::string m_command;
};

bool isAlive(pid_t process)
{
    return std::filesystem::exists("/proc/" + std::to_string(process));
}

} // namespace

TEST_CASE("each of several workers' jobs hears of its own end")
{
    const auto agent = agentOfLibc();
    RunControl control;
    WorkerPool pool(*agent, control);
    NotingJob stuck("hang");
    NotingJob hangs("hang");
    NotingJob crashes("crash");
    NotingJob passes("pass");
    pool.submit(stuck);
    pool.submit(hangs, {.timeout = 0.1});
    pool.submit(crashes);
    pool.submit(passes);
    pool.serveUntil([&] {
        return stuck.process != 0 && !pool.isRunning(hangs) && !pool.isRunning(crashes) && !pool.isRunning(passes);
    });
    CHECK(hangs.notes == "hang end");
    CHECK(crashes.notes == "crash end");
    CHECK(passes.notes == "done end");
    CHECK(!isAlive(hangs.process));
    CHECK(!isAlive(passes.process));
    CHECK(stuck.folder != passes.folder);

    const Result<Attempt> meanwhile = attemptTrace(pool, {.trace = {.steps = {{"pass"}, {"crash"}}}});
    REQUIRE((meanwhile && meanwhile->failure));
    CHECK(meanwhile->failure->command == "crash");

    CHECK(stuck.notes.empty());
    CHECK(isAlive(stuck.process));
    stuck.givesUp = true;
    pool.serveUntil([&] { return !pool.isRunning(stuck); });
    CHECK(stuck.notes == "abandoned end");
    CHECK(!isAlive(stuck.process));
}

TEST_CASE("a worker is reused only while it is sound, and nothing outlives the pool")
{
    const auto agent = agentOfLibc();
    RunControl control;
    std::vector<NotingJob> jobs{NotingJob("pass"), NotingJob("crash"), NotingJob("pass")};
    {
        WorkerPool pool(*agent, control);
        for (NotingJob& job : jobs) {
            pool.run(job, {.isReused = true});
        }
        CHECK(jobs[1].process == jobs[0].process);
        CHECK(jobs[2].process != jobs[0].process);
        CHECK(jobs[2].notes == "done end");
        CHECK(isAlive(jobs[2].process));
    }
    CHECK(!isAlive(jobs[2].process));
    CHECK(!std::filesystem::exists(jobs[2].folder));
}

TEST_CASE("a call that hangs in one lane is seen while another lane goes on")
{
    protocol::CallCounters counters{};
    HangWatch watch;
    counters[2] = 1;
    double oldest = 0;
    for (int look = 0; look < 5; ++look) {
        counters[1] = 2 * look + 1;
        oldest = watch.look(counters, 0.125);
    }
    CHECK(oldest == 0.5);
    CHECK(watch.look(counters, 3600) == 0.75);
    counters[1] = 10;
    counters[2] = 2;
    CHECK(watch.look(counters, 0.125) == 0);
    CHECK(watch.longestCallSeconds() == 0.75);
}

} // namespace covey
