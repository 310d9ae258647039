"""From a key press on the Design page to its diagnostics on the screen, beside the time of one frame."""
import os
import statistics
import subprocess
import tempfile

from covey import BUILD, write_agent

FRAME_MS = 1000 / 60


def command(number):
    return {"name": f"push_{number}", "condition": f"size(model) < capacity && count % 7 != {number % 7}",
            "arrange": ["x = any.int(-9, 9)", "y = any.string(0, 4)"], "act": "q.append([x, y])",
            "assert": "size(q) == size(model) + 1", "adapt": ["model += [[x, y]]", "count += 1"]}


def measure(commands, view):
    with tempfile.TemporaryDirectory() as folder:
        agent = write_agent(folder, target={"driver": "python", "module": "collections"}, constants={"capacity": 8},
                            state={"q": None, "model": [], "count": 0}, reset="q = sut.deque()",
                            commands=[command(number) for number in range(commands)])
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder}
        lines = subprocess.run([BUILD / "test-bin/time_keystrokes", agent, view], env=environment, check=True,
                               capture_output=True, text=True).stdout.splitlines()
    assert {line.split()[1] != "0" for line in lines} == {True, False}, "the keys must make and mend errors"
    return [float(line.split()[0]) for line in lines]


print("| Commands | Typed in | Median, ms | 95th percentile, ms | Slowest, ms | 95th ÷ a frame |")
print("|---|---|---|---|---|---|")
for commands, view in [(200, "form"), (200, "text")]:
    times = measure(commands, view)
    high = statistics.quantiles(times, n=20)[-1]
    print(f"| {commands:,} | {'a card' if view == 'form' else 'the JSON'} | {statistics.median(times):.1f} "
          f"| {high:.1f} | {max(times):.1f} | {high / FRAME_MS:.2f} |", flush=True)
