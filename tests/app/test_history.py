"""`covey history` and `covey replay RUN`, on runs against a real Python module."""
import csv
import datetime
import json
import shutil
import subprocess

import pytest
from covey import commands_of, covey, covey_json, write_agent
from history_trials import DEQUE, assert_sound, listed, sql

TALLY = """
class Tally:
    def __init__(self):
        self.count = 0

    def add(self):
        self.count += 1
        print("now", self.count)
        return {result}
"""
RIGHT, WRONG = "self.count", "self.count if self.count < 3 else 0"


class Workspace:
    def __init__(self, folder):
        (folder / ".covey").mkdir(parents=True)
        self.folder = folder
        self.history = folder / ".covey" / "history.db"
        self.agent = self.write_agent()
        self.write_target(RIGHT)

    def write_agent(self, name="tally", **add):
        return write_agent(
            self.folder, name, target={"driver": "python", "module": "tally.py"}, constants={"most": 5},
            state={"t": None, "n": 0}, reset="t = sut.Tally()",
            commands=[{"name": "add", "condition": "n < most", "act": "got = t.add()", "assert": "got == n + 1",
                       "adapt": "n += 1", **add},
                      {"name": "look", "arrange": "x = any.int(0, 9)", "act": "seen = t.count"}])

    def write_target(self, result):
        shutil.rmtree(self.folder / "__pycache__", ignore_errors=True)
        (self.folder / "tally.py").write_text(TALLY.format(result=result))

    def covey(self, *arguments):
        return covey_json(*arguments, cwd=self.folder)

    def run(self, *options, seed=1, agent=None):
        caps = "--steps", 200, "--episode-steps", 20
        return self.covey("run", agent or self.agent, *caps, "--seed", seed, *options)[1]

    def ask(self, *arguments):
        status, document = self.covey("history", *arguments)
        assert status == 0, document
        return document

    def ids(self, *options):
        return [run["id"] for run in self.ask("list", *options)["runs"]]


@pytest.fixture
def space(tmp_path, monkeypatch):
    monkeypatch.delenv("COVEY_HISTORY", raising=False)
    return Workspace(tmp_path / "space")


def git(folder, *arguments):
    return subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *arguments],
                          cwd=folder, check=True, capture_output=True, text=True).stdout.strip()


@pytest.mark.parametrize("result", [RIGHT, WRONG, "__import__('os').abort()"])
def test_show_gives_back_the_report_of_the_run_without_its_target(space, result):
    space.write_target(result)
    git(space.folder, "init", "-b", "trunk")
    git(space.folder, "commit", "--allow-empty", "-m", "start")
    report = space.run("--set", "most=4", seed=2**64 - 1)
    text = space.agent.read_text()
    space.agent.unlink()
    (space.folder / "tally.py").unlink()
    shown = space.ask("show", report["run_id"])
    # The history does not keep how often a check held.
    for failure in filter(None, [report["failure"], *report["failures"]]):
        failure["held"].update(earlier_steps=0, smaller_cases=0)
    assert {key: shown[key] for key in report} == report
    assert (shown["agent_text"], shown["constants"]) == (text, {"most": 4})
    assert (shown["commit"], shown["branch"]) == (git(space.folder, "rev-parse", "HEAD"), "trunk")
    assert space.ask("show", shown["uuid"][:8].upper())["id"] == space.ask("show", "last")["id"] == 1
    assert space.ids("--commit", shown["commit"][:6].upper()) == [1]
    assert space.ids("--commit", "g") == []
    assert_sound(space.history)


def test_an_agent_that_is_out_of_order_is_stored_with_the_reason(space):
    (space.folder / "tally.py").unlink()
    report = space.run()
    shown = space.ask("show", 1)
    assert shown["verdict"] == "out_of_order" and "tally" in shown["message"]
    assert shown["problem"] == report["problem"]
    assert_sound(space.history)


def test_nothing_is_made_by_looking_or_under_no_history(space):
    assert space.run("--no-history")["run_id"] is None
    assert space.ids() == [] and space.ask("check")["ok"] and space.ask("prune")["pruned"] == 0
    assert list(space.history.parent.iterdir()) == []
    assert space.covey("history", "show", 1)[0] == 2
    assert space.covey("history", "list", "--history", "mistyped.db")[0] == 2


def test_a_step_shows_its_calls_changes_and_output_and_can_be_found(space):
    space.write_target(WRONG)
    space.run()
    step = space.ask("show", 1, "--failure", 1, "--step", 2)
    assert (step["command"], step["locals"], step["changes"]) == ("add", {"got": 2}, {"n": {"before": 1, "after": 2}})
    assert [line["phase"] for line in step["lines"]] == ["act", "assert", "adapt"]
    assert step["lines"][0]["calls"] == [{"call": "<Tally>.add()", "result": 2, "error": None}]
    assert step["output"] == "now 2\n"
    assert "0 != 3" in space.ask("show", 1, "--failure", 1)["failure"]
    assert space.ask("find", 1, "--failure", 1, "--where", "n == 1")["steps"] == [1]
    adds = space.ask("find", 1, "--command", "add")["steps"]
    assert adds and all(space.ask("show", 1, "--step", step)["command"] == "add" for step in adds[:3])
    for wrong in ["--where", "m == 1"], ["--where", "n"], ["--where", "t.count == 1"], ["--command", "nope"]:
        assert space.covey("history", "find", 1, *wrong)[0] == 2


def test_an_earlier_failure_is_tried_first_and_grouped_with_its_like(space):
    space.write_target(WRONG)
    space.run()
    assert space.run(seed=5)["failure"]["found_at_step"] == 3
    [cause] = space.ask("failures")["causes"]
    assert (cause["count"], cause["first_run"], cause["last_run"], cause["passed_since"]) == (2, 1, 2, False)
    space.write_target(RIGHT)
    space.run()
    space.ask("delete", 1)
    [cause] = space.ask("failures")["causes"]
    assert (cause["count"], cause["first_run"], cause["last_run"], cause["passed_since"]) == (1, 2, 2, True)
    space.ask("delete", 2)
    assert space.ask("failures")["causes"] == []


def test_replaying_a_run_says_which_step_first_differs(space):
    space.write_target(WRONG)
    space.run()
    status, again = space.covey("replay", 1)
    assert (status, commands_of(again), again["run_id"], again["difference"]) == (1, ["add"] * 3, 2, None)
    space.write_target(RIGHT)
    status, again = space.covey("replay", 1)
    assert (status, again["difference"]) == (0, {"step": 3, "message": "<Tally>.add() gave 3; it had given 0"})
    assert [run["strategy"] for run in space.ask("list")["runs"]] == ["replay", "replay", "adaptive"]


def test_a_run_that_passed_replays_whole(space):
    report = space.run()
    status, again = space.covey("replay", 1)
    assert (status, again["steps"], again["difference"]) == (0, 200, None)
    assert again["pair_counts"] == report["pair_counts"] and report["episodes"] > 1
    space.write_target(WRONG)
    status, again = space.covey("replay", 1)
    assert status == 1 and again["difference"]["step"] == space.ask("find", 1, "--where", "n == 3")["steps"][0]


def test_an_exported_trace_has_its_notes_and_stops_where_a_changed_agent_cannot_follow(space):
    space.write_target(WRONG)
    space.run()
    space.ask("mark", 1, 2, "--failure", 1, "--note", 'still "fine"\nhere')
    trace = space.folder / "out" / "bug.trace.json"
    trace.parent.mkdir()
    space.ask("export", 1, "-o", trace)
    assert json.loads(trace.read_text())["steps"][1] == {"command": "add", "note": 'still "fine"\nhere'}
    status, again = space.covey("replay", trace)
    assert (status, space.ask("show", again["run_id"])["marks"][0]["step"]) == (1, 2)
    space.write_agent(condition="n < 2")
    for what in trace, 1:
        stopped = covey("replay", what, cwd=space.folder)
        assert stopped.returncode == 3 and "before step 3: 'add' is not enabled" in stopped.stderr


def test_a_failure_that_was_left_long_can_be_shrunk_later(space):
    space.write_target(WRONG)
    trace = space.folder / "long.trace.json"
    add, look = {"command": "add"}, {"command": "look", "draws": [{"int": 7}]}
    steps = [look, add, look, look, {**add, "note": "the second"}, add]
    trace.write_text(json.dumps({"covey_trace": 1, "agent_file": space.agent.name, "steps": steps}))
    space.covey("replay", trace)
    assert space.ask("shrink", 1) == {"steps_before": 6, "steps": 3}
    assert commands_of(space.ask("show", 1)) == ["add"] * 3
    assert space.ask("export", 1, "--as", "trace")["steps"][1]["note"] == "the second"
    assert space.ask("failures")["causes"][0]["count"] == 1


def test_runs_are_filtered_compared_and_summed(space):
    space.run("--skip", "look")
    space.run("--skip", "add")
    space.run(agent=space.write_agent("other"))
    sql(space.history, "UPDATE runs SET started = ? WHERE id = 1", datetime.datetime(2024, 5, 7, 9).timestamp() * 1000)
    space.ask("tag", 2, "it's; \"odd\"")
    assert space.ids("--agent", "tally") == [2, 1] and space.ids("--tag", "it's; \"odd\"") == [2]
    assert space.ids("--verdict", "failed") == [] and space.ids("--limit", 1) == [3]
    for day in "2024-05-07", "2024/5/7":
        assert space.ids("--since", day, "--until", day) == [1]
    assert space.ids("--since", "2024-05-07 09:01") == [3, 2]
    assert "year first" in covey("history", "list", "--since", "07/05/2024", cwd=space.folder).stderr
    pairs = space.ask("compare", 1, 2)["pairs"]
    assert [(pair["first"], pair["second"], pair["share_change"]) for pair in pairs] == \
        [("add", "add", -1), ("look", "look", 1)]
    assert [run["pairs_so_far"] for run in space.ask("coverage", "--agent", "tally")["runs"]] == [1, 2]


def test_merging_twice_adds_nothing_and_every_run_reads_the_same(space, tmp_path):
    other = Workspace(tmp_path / "other")
    other.write_target(WRONG)
    other.run()
    other.ask("mark", 1, 1, "--note", "first")
    space.run()
    before = other.history.read_bytes()
    assert space.ask("merge", other.history)["added"] == 1
    assert other.history.read_bytes() == before
    other.ask("tag", 1, "late")
    assert space.ask("merge", other.history, space.history)["added"] == 0
    assert space.ask("show", 2) == {**other.ask("show", 1), "id": 2, "run_id": 2}
    assert space.ask("failures")["causes"][0]["count"] == 1
    assert space.covey("history", "merge", other.history, "missing.db")[0] == 2
    assert_sound(space.history)


def test_a_copy_taken_during_a_run_gives_way_to_the_finished_run(space):
    space.run()
    early = shutil.copy(space.history, space.folder / "early.db")
    sql(early, "UPDATE runs SET verdict = 'running', finished = NULL")
    merged = space.folder / "merged.db"
    space.ask("merge", early, "--history", merged)
    assert [run["verdict"] for run in listed(merged)] == ["interrupted"]
    space.ask("merge", space.history, early, "--history", merged)
    assert [(run["id"], run["verdict"]) for run in listed(merged)] == [(1, "passed")]


def test_exports_hold_the_chosen_runs_and_text_stays_text(space):
    space.run()
    space.run(agent=space.write_agent('=cmd,"x"'))
    for name in "one.db", "one.json", "one.CSV":
        assert space.ask("export", 2, "-o", name) == {"exported": 1}
    assert listed(space.folder / "one.db") == [{**space.ask("list")["runs"][0], "id": 1}]
    assert json.loads((space.folder / "one.json").read_text()) == space.ask("list", "--limit", 1)
    [row] = csv.DictReader((space.folder / "one.CSV").open(newline=""))
    assert (row["agent"], row["steps"]) == ('\'=cmd,"x"', "200")
    assert space.covey("history", "export", "--as", "csv", "-o", space.history)[0] == 2
    assert space.ids() == [2, 1]


def test_prune_spares_what_matters_and_gives_the_space_back(space):
    space.write_target(WRONG)
    space.run()
    space.run()
    space.write_target(RIGHT)
    for _ in range(3):
        space.run()
    for steps in 200_000, 10:
        space.covey("run", DEQUE, "--steps", steps, "--history", space.history)
    space.ask("tag", 3, "release")
    space.ask("mark", 4, 1)
    size = space.history.stat().st_size
    assert space.ask("prune")["pruned"] == space.ask("prune", "--older-than", 1)["pruned"] == 0
    assert space.ask("prune", "--keep", 1, "--dry-run")["pruned"] == 2 and len(space.ids()) == 7
    space.ask("prune", "--keep", 1)
    assert space.ids() == [7, 5, 4, 3, 2] and space.history.stat().st_size < size / 2
    assert_sound(space.history)


def test_the_views_answer_from_plain_sqlite(space):
    space.write_target(WRONG)
    report = space.run()
    assert sql(space.history, "SELECT agent, verdict, steps FROM run_list") == [("tally", "failed", report["steps"])]
    assert sql(space.history, "SELECT command, steps, reproducible FROM failure_list") == [("add", 3, 1)]
    assert sql(space.history, "SELECT cause, failures FROM cause_list") == [("got == n + 1", 1)]
    assert sql(space.history, "SELECT sum(count) FROM timing_list") == [(report["steps"],)]
    assert set(sql(space.history, "SELECT first, second, count FROM pair_list")) \
        == {(first, second, count) for first, row in report["pair_counts"].items() for second, count in row.items()}


def test_any_step_of_a_long_shrunk_trace_can_be_reached(space):
    agent = write_agent(space.folder, "deep", state={"n": 0}, invariants=["n < 40000"],
                        commands=[{"name": "up", "adapt": "n += 1"}])
    trace = space.folder / "deep.trace.json"
    trace.write_text(json.dumps({"covey_trace": 1, "agent_file": agent.name, "steps": [{"command": "up"}] * 40_000}))
    report = space.covey("replay", trace)[1]
    assert space.ask("show", 1)["failure"] == report["failure"]
    for step in 1, 4096, 4097, 20_000, 40_000:
        shown = space.ask("show", 1, "--failure", 1, "--step", step)
        assert shown["changes"]["n"] == {"before": step - 1, "after": step}
    assert_sound(space.history)


def test_a_value_read_from_the_environment_is_not_stored(space, monkeypatch):
    monkeypatch.setenv("TOKEN", "swordfish-42")
    agent = write_agent(space.folder, "secret", target={"driver": "python", "module": "builtins"},
                        state={"kept": "", "n": 0}, reset="kept = env('TOKEN')",
                        commands=[{"name": "say", "act": ["sut.print(kept)", "got = sut.str(kept)"],
                                   "assert": "n < 5000 || got == ''", "adapt": "n += 1"}])
    space.covey("run", agent, "--steps", 6000, "--strategy", "random", "--shrink-time", 0)
    shown = [space.ask("show", 1), space.ask("show", 1, "--step", 5000)]
    assert shown[1]["state"]["kept"] == "${TOKEN}"
    assert "swordfish" not in json.dumps(shown) and b"swordfish" not in space.history.read_bytes()


def test_a_long_run_says_what_it_left_out_and_keeps_its_failing_episode(space):
    (space.folder / "late.py").write_text("import itertools\ntick = itertools.count(1).__next__\n")
    agent = write_agent(space.folder, "late", target={"driver": "python", "module": "late.py"}, state={"n": 0},
                        commands=[{"name": "tick", "act": "t = sut.tick()", "assert": "t < 1990000",
                                   "adapt": "n += 1"}])
    report = space.covey("run", agent, "--steps", 3_000_000, "--episode-steps", 400_000, "--strategy", "random",
                         "--shrink-time", 0, "--seed", 1)[1]
    [run] = space.ask("list")["runs"]
    assert run["steps"] == 1_990_000 > run["kept_steps"] > 1_000_000
    start = 1_990_000 - space.ask("show", 1, "--step", 1_990_000)["state"]["n"]
    for step in 1, 1_000_000, start:
        assert space.ask("show", 1, "--step", step)["locals"] == {"t": step}
    assert not report["failure"]["reproducible"]
    assert space.ask("show", 1, "--failure", 1)["locals"] == {"t": 1_990_000}
    assert "left out" in covey("history", "show", 1, "--step", 1_200_000, cwd=space.folder).stderr
    assert_sound(space.history)
