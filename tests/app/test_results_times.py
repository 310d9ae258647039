"""The times in a CSV of test results."""
import random

import pytest
from covey import covey, covey_json


def write_results(folder, heading, cells, encoding="utf-8"):
    rows = "".join(f"1;t{number};{cell};pass\n" for number, cell in enumerate(cells))
    (folder / "a.csv").write_text(f"cycle;test;{heading};verdict\n{rows}", encoding)
    return "history", "import", folder / "a.csv", "--history", folder / "h.db"


@pytest.mark.parametrize("heading, cell, seconds", [
    ("duration_s", "0.25 s", 0.25), ("duration_s", "0,25s", 0.25), ("duration_s", "250 ms", 0.25),
    ("duration", "250\xa0\xb5s", 250e-6), ("duration", "250 \u03bcs", 250e-6), ("duration", "2e3us", 0.002),
    ("duration", "1m 2s", 62), ("duration", "1h2m3.5s", 3723.5), ("duration", "2 Minutes", 120),
    ("duration", "0:01:02.5", 62.5), ("duration", "PT1M2S", 62), ("duration", "1,234.5 ms", 1.2345),
    ("Duration (ms)", "250", 0.25), ("Duration (ms)", "2 s", 2), ("Duration (\xb5s)", "250", 250e-6),
    ("time_ns", "250000", 250e-6), ("elapsed in minutes", "2", 120)])
def test_a_time_is_read_in_its_unit(tmp_path, heading, cell, seconds):
    assert covey_json(*write_results(tmp_path, heading, [cell]))[1]["seconds"] == pytest.approx(seconds)


def test_random_times_add_up_however_they_are_spelled(tmp_path):
    chance = random.Random(5)
    spellings = [lambda ms: f"{ms} ms", lambda ms: f"{ms / 1000:.4f}", lambda ms: f"{ms * 1000}us",
                 lambda ms: f"{ms // 60000}m {ms % 60000 / 1000}s",
                 lambda ms: f"0:{ms // 60000}:{ms % 60000 / 1000:06.3f}"]
    times = [chance.randrange(3_600_000) for _ in range(500)]
    output = covey_json(*write_results(tmp_path, "duration", [chance.choice(spellings)(ms) for ms in times]))[1]
    assert output["seconds"] == pytest.approx(sum(times) / 1000)


@pytest.mark.parametrize("cell", ["inf", "-1", "-1 s", "nan s", "3 kg", "2s 1m", "1m 2", "1:30", "14:30:00"])
def test_what_is_no_duration_is_refused_with_its_place(tmp_path, cell):
    done = covey(*write_results(tmp_path, "time", ["1", cell]))
    assert done.returncode == 2 and f"a.csv:3:1: '{cell}' is not a duration" in done.stderr


def test_a_time_that_is_left_out_is_unknown_and_not_0(tmp_path):
    output = covey_json(*write_results(tmp_path, "time", ["1", "", "n/a", "NaN", "#N/A", "0"]))[1]
    assert (output["tests"], output["untimed"]) == (6, 4)


def test_windows_1252_is_refused_with_its_place(tmp_path):
    done = covey(*write_results(tmp_path, "time", ["1", "2 \xb5s"], "cp1252"))
    assert done.returncode == 2 and "a.csv:3:8: the text is not UTF-8" in done.stderr
