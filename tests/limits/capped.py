"""Runs Covey under caps on memory and processor time, and ties each test to its row in docs/limits.md."""
import json
import os
import resource
import subprocess

from covey import COVEY, is_sanitized

MEMORY = 2 << 30
SECONDS = 20
MB = 1 << 20


def limit(row):
    """Names the test's row, for test_each_stated_limit_has_a_test() to find."""
    return lambda test: test


def set_caps():
    # A sanitizer reserves terabytes, and is many times slower.
    if not is_sanitized():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def capped(*arguments, clock_speed=None):
    """With `clock_speed`, Covey's clock runs so many times faster, so that nobody waits out a limit of time."""
    faster = ["faketime", "-m", "-f", f"+0 x{clock_speed}"] if clock_speed else []
    environment = {**os.environ, "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}
    return subprocess.run([*faster, COVEY, *map(str, arguments)], capture_output=True, text=True, timeout=600,
                          preexec_fn=set_caps, env=environment)


def refusal(*arguments, status=2, **options):
    done = capped(*arguments, **options)
    assert done.returncode == status, done.stdout[-1000:] + done.stderr[-1000:]
    return done.stderr


def report_of(agent, *arguments, **options):
    done = capped("run", agent, "--no-history", "--seed", 1, "--json", *arguments, **options)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def file_of(path, content):
    """`content` is its text, or its size."""
    with open(path, "w") as file:
        file.truncate(content) if isinstance(content, int) else file.write(content)
    return path
