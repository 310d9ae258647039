"""How soon the real window is usable, and what it costs while nobody touches it."""
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from covey import BUILD
from Xlib import XK, X, display
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

ROUNDS = int(os.environ.get("COVEY_ROUNDS", 7))
IDLE_SECONDS = 3
WORKBENCH = BUILD / "bin" / "covey-workbench"
PEER = shutil.which("linguist", path="/usr/lib/qt6/bin")


@contextmanager
def started(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def next_event(screen, accept):
    while not accept(event := screen.next_event()):
        pass
    return event


def wait_until_usable(screen):
    """Usable: it is on the screen, it is painted, and its event loop answers."""
    window = next_event(screen, lambda event: event.type == X.MapNotify and not event.override).window
    protocols, ping = screen.intern_atom("WM_PROTOCOLS"), screen.intern_atom("_NET_WM_PING")
    painted = False
    while not painted:
        painted = len(set(window.get_image(0, 0, 200, 200, X.ZPixmap, 0xFFFFFF).data)) > 8
        window.send_event(ClientMessage(window=window, client_type=protocols, data=(32, [ping, 0, window.id, 0, 0])))
        screen.flush()
        next_event(screen, lambda event: event.type == X.ClientMessage)
    return window


def usage(process):
    """Milliseconds on a processor, and how often it was put on one."""
    threads = [path.read_text().split() for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat")]
    return sum(int(each[0]) for each in threads) / 1e6, sum(int(each[2]) for each in threads)


def environment(screen, home, language):
    return {"DISPLAY": screen.get_display_name(), "HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8",
            "LANGUAGE": language, "PATH": os.environ["PATH"], "XDG_CACHE_HOME": str(BUILD / "font-cache")}


def launch(screen, program, home, language="en"):
    start = time.perf_counter()
    with started(program, env=environment(screen, home, language)) as process:
        wait_until_usable(screen)
        return 1000 * (time.perf_counter() - start), usage(process)[0]


def first_launch(screen):
    with tempfile.TemporaryDirectory() as home:
        return launch(screen, WORKBENCH, home)


def press(screen, *names):
    keys = [screen.keysym_to_keycode(XK.string_to_keysym(name)) for name in names]
    for kind, order in ((X.KeyPress, keys), (X.KeyRelease, reversed(keys))):
        for key in order:
            xtest.fake_input(screen, kind, key)
    screen.sync()


def idle_on_each_page(screen, home):
    """After a run, so that the pages have something to show."""
    with started(WORKBENCH, env=environment(screen, home, "en")) as process:
        wait_until_usable(screen).set_input_focus(X.RevertToParent, X.CurrentTime)
        time.sleep(1)
        press(screen, "F5")
        time.sleep(15)
        for page in "123456789":
            press(screen, "Control_L", page)
            time.sleep(3)
            before = usage(process)
            time.sleep(IDLE_SECONDS)
            yield [max(0, now - then) for now, then in zip(usage(process), before)]


def main(screen, home):
    screen.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask | X.StructureNotifyMask)
    screen.sync()
    cases = {"First launch, which copies the examples": lambda: first_launch(screen),
             "Later launch": lambda: launch(screen, WORKBENCH, home),
             "Later launch, in German": lambda: launch(screen, WORKBENCH, home, "de"),
             **({"Qt Linguist, for scale": lambda: launch(screen, PEER, home)} if PEER else {})}
    rounds = [[measure() for measure in cases.values()] for _ in range(1 + ROUNDS)][1:]
    print("| Launch | Usable after | Slowest | Processor time |\n|---|---|---|---|")
    for name, results in zip(cases, zip(*rounds)):
        waits, times = zip(*results)
        print(f"| {name} | {median(waits):.0f} ms | {max(waits):.0f} ms | {median(times):.0f} ms |")
    times, wakes = zip(*idle_on_each_page(screen, home))
    print(f"\nIdle for {IDLE_SECONDS} s on each page: {' '.join(f'{each:.1f}' for each in times)} ms of processor "
          f"time, {' '.join(map(str, wakes))} wake-ups.")
    print(f"Medians of {ROUNDS} rounds. Load average: {os.getloadavg()[0]:.1f}")


with started("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", stdout=subprocess.PIPE, text=True) as server:
    with tempfile.TemporaryDirectory() as folder:
        main(display.Display(":" + server.stdout.readline().strip()), folder)
