"""What a target leaves running: an exception there is a failure, and work that goes well is none."""
import sys

import pytest
from covey import commands_of, covey, covey_json, run, skip_if_sanitized, write_agent
from targets import compile_library, failure_of, holds

PYTHON = """
import _thread, asyncio, concurrent.futures, multiprocessing.pool, threading, time, types
pool, kept = concurrent.futures.ThreadPoolExecutor(2), []
def fail(delay=0):
    time.sleep(delay)
    raise RuntimeError("disk full")
async def fail_later(delay=0):
    await asyncio.sleep(delay)
    fail()
async def forever():
    while True: await asyncio.sleep(0.01)
async def serve():
    try: await asyncio.Queue().get()
    finally: await asyncio.sleep(0)
class Later:
    def __init__(self, coroutine): self.coroutine = coroutine
    def __await__(self): return self.coroutine.__await__()
@types.coroutine
def generator_based(): yield from fail_later()
class Doomed:
    def __init__(self, cyclic=False): self.own = self if cyclic else None
    def __del__(self): fail()
def other_pool():
    kept.append(multiprocessing.pool.ThreadPool(1))
    return kept[-1]
def first_of(*futures): return next(concurrent.futures.as_completed(futures)).result()
def give(source): return eval(source)
def do(source): exec(source)
def poke(n): threading.Timer(0.03, fail if n == 77 else int).start()
"""
NODE = """
const fail = () => { throw new RangeError('disk full'); };
exports.do = source => { eval(source); };
exports.poke = n => { setTimeout(() => n === 77 && fail(), 30); };
"""
CPP = """
#include <covey/target.hpp>
#include <chrono>
#include <future>
#include <stdexcept>
#include <thread>
using namespace std::chrono_literals;
COVEY_TARGET(target)
{
    target.function("poke", [](int n) {
        std::thread([n] { std::this_thread::sleep_for(30ms); if (n == 77) throw std::runtime_error("disk full"); })
            .detach();
    });
    target.function("idle", [] {
        std::thread([] { std::this_thread::sleep_for(1h); throw 1; }).detach();
        std::thread([] { std::promise<void> never; never.get_future().wait(); }).detach();
    });
}
"""


@pytest.fixture(scope="module")
def targets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("background")
    (folder / "sample.py").write_text(PYTHON)
    (folder / "sample.js").write_text(NODE)
    return {"python": (folder, {"driver": "python", "module": "./sample.py", "interpreter": sys.executable}),
            "node": (folder, {"driver": "node", "module": "./sample.js"}),
            "native": (folder, {"driver": "native", "library": compile_library(folder, CPP, "late.cpp")})}


@pytest.mark.parametrize("source", [
    "Later(fail_later())", "generator_based()", "asyncio.ensure_future(fail_later(0.01))",
    "asyncio.gather(fail_later())", "asyncio.get_event_loop().run_in_executor(None, fail, 0.01)",
])
def test_any_awaitable_that_a_call_gives_is_awaited(targets, source):
    holds(*targets["python"], f"attempt(sut.give('{source}')).error == 'RuntimeError'")


def test_what_cannot_be_awaited_yet_stays_a_handle(targets):
    holds(*targets["python"], "f = sut.give('asyncio.Future()')", "!f.done()", "f.set_result(1) == null",
          "data(sut.give('(n for n in [1])')) == [1]", "sut.give('Later(asyncio.sleep(0, 5))') == 5",
          "x = sut.do('global task; task = asyncio.ensure_future(asyncio.sleep(3600))')", "sut.task.cancel()")


@pytest.mark.parametrize("driver, source", [
    ("python", "threading.Thread(target=fail).start()"),
    ("python", "threading.Thread(target=fail, args=[0.1], daemon=True).start()"),
    ("python", "threading.Timer(0.1, fail).start()"),
    ("python", "_thread.start_new_thread(fail, ())"),
    ("python", "pool.submit(fail)"),
    ("python", "pool.submit(fail, 0.1)"),
    ("python", "pool.submit(time.sleep, 0.05).add_done_callback(lambda _: fail())"),
    ("python", "other_pool().apply_async(fail, [0.05])"),
    ("python", "asyncio.ensure_future(fail_later(0.1))"),
    ("python", "kept.append(asyncio.ensure_future(fail_later()))"),
    ("python", "asyncio.get_event_loop().call_later(0.1, fail)"),
    ("python", "loop = asyncio.new_event_loop(); loop.call_soon(fail); loop.run_until_complete(asyncio.sleep(0))"),
    ("python", "Doomed()"),
    ("python", "Doomed(cyclic=True)"),
    ("node", "setTimeout(fail, 100)"),
    ("node", "setTimeout(fail, 50).unref()"),
    ("node", "setInterval(fail, 100)"),
    ("node", "let left = 50; (function next() { left-- ? setImmediate(next) : fail(); })()"),
    ("node", "process.nextTick(fail)"),
    ("node", "require(`timers/promises`).setTimeout(100).then(fail)"),
    ("node", "setTimeout(() => new (require(`events`))().emit(`error`, new Error(`disk full`)), 50)"),
    ("node", "require(`crypto`).pbkdf2(`a`, `b`, 50000, 8, `sha256`, fail)"),
    ("node", "require(`child_process`).execFile(`sleep`, [`0.1`], fail)"),
])
def test_an_exception_that_nothing_catches_is_a_failure_that_repeats(targets, driver, source):
    failure = failure_of(*targets[driver], f"sut.do('{source}') == null")
    assert failure["kind"] == "crash" and "disk full" in failure["message"] and failure["reproducible"]


@pytest.mark.parametrize("driver, source", [
    ("python", "threading.Thread(target=fail, args=[3600], daemon=True).start()"),
    ("python", "threading.Thread(target=lambda: [time.sleep(0.01) for _ in iter(int, 1)], daemon=True).start()"),
    ("python", "threading.Thread(target=exit).start()"),
    ("python", "threading.excepthook = print; threading.Thread(target=fail).start()"),
    ("python", "pool.submit(fail).exception()"),
    ("python", "kept.append(pool.submit(fail))"),
    ("python", "first_of(pool.submit(int), pool.submit(fail, 0.1))"),
    ("python", "next(pool.map(lambda late: fail(0.2) if late else time.sleep(0.05), [False, True]))"),
    ("python", "other_pool().apply_async(fail, [0.05], error_callback=repr)"),
    ("python", "other_pool().apply_async(fail).wait()"),
    ("python", "asyncio.ensure_future(fail_later(3600))"),
    ("python", "asyncio.ensure_future(fail_later(0.01)).cancel()"),
    ("python", "asyncio.ensure_future(forever())"),
    ("python", "asyncio.ensure_future(serve())"),
    ("python", "asyncio.get_event_loop().close()"),
    ("node", "setTimeout(fail, 3600000)"),
    ("node", "setTimeout(fail, 1900).unref()"),
    ("node", "clearTimeout(setTimeout(fail, 10))"),
    ("node", "setInterval(() => {}, 10)"),
    ("node", "require(`net`).createServer().listen(0, `127.0.0.1`)"),
    ("node", "process.on(`uncaughtException`, () => {}); setTimeout(fail, 10)"),
])
def test_work_that_goes_on_or_is_handled_is_no_failure_and_no_hang(targets, driver, source):
    folder, target = targets[driver]
    holds(folder, {**target, "timeout_s": 1.5}, f"sut.do('{source}') == null")


def test_idle_native_threads_are_no_failure(targets):
    holds(*targets["native"], "sut.idle() == null")


def test_a_timer_that_never_returns_is_a_hang(targets):
    folder, target = targets["node"]
    line = "sut.do('setTimeout(() => { for (;;); }, 20)') == null"
    assert failure_of(folder, {**target, "timeout_s": 0.3}, line)["kind"] == "hang"


@pytest.mark.parametrize("driver", ["python", "node", "native"])
def test_a_late_failure_is_traced_to_its_episode_shrunk_and_replayed(targets, driver, tmp_path):
    folder, target = targets[driver]
    agent = write_agent(folder, "late", target=target, commands=[
        {"name": "poke", "arrange": "n = any.int(70, 90)", "act": "sut.poke(n)"}, {"name": "rest"}])
    status, report = run(agent, "--steps", 200, "--episode-steps", 4, "--trace", tmp_path / "trace.json")
    assert status == 1 and "disk full" in report["failure"]["message"] and report["failure"]["reproducible"]
    assert commands_of(report) == ["poke"]
    assert covey("replay", tmp_path / "trace.json", "--no-history").returncode == 1


def test_a_search_of_the_target_names_the_sequence_that_started_the_work(targets):
    folder, target = targets["node"]
    agent = write_agent(folder, "searched", target=target,
                        commands=[{"name": "save", "act": "sut.do('setTimeout(fail, 300)')"}, {"name": "rest"}])
    status, report = covey_json("verify", agent, "--on", "target", "--depth", 3, "--no-history")
    assert status == 1 and commands_of(report) == ["save"] and report["failure"]["reproducible"]


RACE = """
#include <covey/target.hpp>
#include <mutex>
#include <thread>
static int count;
static std::mutex mutex;
static void bump(bool locks) { std::unique_lock lock(mutex, std::defer_lock); if (locks) lock.lock(); ++count; }
COVEY_TARGET(target)
{
    target.function("bump", [](bool locks) { std::thread a(bump, locks), b(bump, locks); a.join(); b.join(); });
}
"""


def test_a_data_race_that_thread_sanitizer_finds_is_a_failure(tmp_path):
    skip_if_sanitized()
    target = {"driver": "native", "library": compile_library(tmp_path, RACE, "race.cpp", "-fsanitize=thread")}
    holds(tmp_path, target, "sut.bump(true) == null")
    failure = failure_of(tmp_path, target, "sut.bump(false) == null")
    assert "ThreadSanitizer: data race" in failure["message"] and "race.cpp:" in failure["stack"]
