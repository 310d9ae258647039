"""How failures are told: by cause, with the law that broke, and for a draft as calls."""
import sqlite3
import xml.etree.ElementTree as ElementTree

import pytest
from covey import covey, covey_json, run, write_agent

BAG = '''
class Bag:
    def __init__(self): self.items = []
    def __iter__(self): return iter(self.items)
    def add(self, x): self.items.append(x)
    def pop(self): return self.items.pop()
    def clear(self): self.items = []
    def size(self): return len(self.items)
    def total(self): return sum(self.items)
    def listed(self): return list(self.items)
'''
ADD = {"name": "add", "arrange": "x = any.int(1, 20)", "act": "bag.add(x)", "adapt": "model += [x]"}
POP = {"name": "pop", "condition": "size(model) > 0", "act": "got = bag.pop()", "assert": "got == model.last()",
       "adapt": "model = model.slice(0, size(model) - 1)"}
CLEAR = {"name": "clear", "act": "bag.clear()", "adapt": "model = []"}
OBSERVERS = [{"name": "size", "assert": "bag.size() == size(model)"},
             {"name": "total", "assert": "(bag.total() > 0) == (size(model) > 0)"},
             {"name": "listed", "assert": "bag.listed() == model"}]


def bag_agent(folder, faults, commands, **fields):
    (folder / "subject.py").write_text(BAG + faults)
    return write_agent(folder, target={"driver": "python", "module": "./subject.py"}, reset="bag = sut.Bag()",
                       state={"bag": None, "model": []}, commands=commands, **fields)


def causes_of(agent):
    """The commands that failed, by cause."""
    report = run(agent, "--keep-going", "--steps", 200000)[1]
    failures = report["failures"]
    assert sorted(index for group in report["groups"] for index in group["failures"]) == list(range(len(failures)))
    for number, group in enumerate(report["groups"], 1):
        assert {group["group"]} | {failures[index]["group"] for index in group["failures"]} == {number}
        assert len(failures[group["shortest"]]["steps"]) == min(len(failures[at]["steps"]) for at in group["failures"])
    return sorted(sorted(failures[index]["command"] for index in group["failures"]) for group in report["groups"])


def test_one_corruption_is_shown_once_with_where_else_it_shows(tmp_path):
    agent = bag_agent(tmp_path, "    def clear(self): del self.items[1:]\n", [ADD, CLEAR, *OBSERVERS])
    assert causes_of(agent) == [["listed", "size", "total"]]
    text = covey("run", agent, "--no-history", "--seed", 1, "--keep-going", "--steps", 5000,
                 "--junit", tmp_path / "out.xml", "--html", tmp_path / "out.html").stdout
    assert "3 failures with 1 likely cause" in text
    for shown in (text, (tmp_path / "out.xml").read_text(), (tmp_path / "out.html").read_text()):
        assert shown.count("Found at step") == shown.count("Also shows in ") == 1
    assert ElementTree.parse(tmp_path / "out.xml").getroot().get("failures") == "1"


def test_a_drafts_failures_are_grouped_across_the_forms_of_a_call_and_the_steps_that_follow(tmp_path):
    def observer(name, act, test):
        return {"name": name, "act": [f"got = bag.{act}()", "now = model"], "adapt": "model = now",
                "assert": [f"{test} // {act} agrees (held in 9 of 9 probes)", "now == model // changes nothing"]}

    faults = "    def clear(self): del self.items[1:]\n    def hollow(self): return None\n"
    agent = bag_agent(tmp_path, faults, [
        ADD, CLEAR, observer("size", "size", "got == size(model)"), observer("listed", "listed", "got == model"),
        {"name": "pad", "arrange": ["a = any.int(0, 1)", "b = any.int(0, 1)"], "act": "bag.add(0)",
         "adapt": "model += [0]"},
        {**observer("padded", "size", "got == size(model)"), "condition": "0 in model"},
        observer("hollow", "hollow", "got == 0"), observer("hollow (again)", "hollow", "got == 0")])
    assert causes_of(agent) == [["hollow", "hollow (again)"], ["listed", "padded", "size"]]


def test_a_rare_value_that_is_lost_is_one_cause(tmp_path):
    agent = bag_agent(tmp_path, "    def add(self, x): x == 13 or self.items.append(x)\n", [ADD, *OBSERVERS[::2]])
    assert causes_of(agent) == [["listed", "size"]]


def test_wrong_answers_after_any_one_step_stay_apart(tmp_path):
    agent = bag_agent(tmp_path, "    def size(self): return 0\n    def total(self): return 0\n"
                                "    def listed(self): return []\n", [ADD, *OBSERVERS])
    assert causes_of(agent) == [["listed"], ["size"], ["total"]]


@pytest.mark.parametrize("as_invariant", [True, False])
@pytest.mark.parametrize("check", ["bag.sound", "bag.verify() == null"])
def test_a_fault_that_needs_another_command_is_another_cause(tmp_path, as_invariant, check):
    faults = '''
    sound = True
    def verify(self): assert self.sound
    def add(self, x):
        self.items.append(x)
        self.sound = len(self.items) < 6
    def pop(self):
        self.sound = len(self.items) < 4
        return self.items.pop()
'''
    checks = {} if as_invariant else {"assert": check}
    agent = bag_agent(tmp_path, faults, [{**ADD, **checks}, {**POP, **checks}],
                      invariants=[check] if as_invariant else [])
    assert causes_of(agent) == [["add"], ["pop"]]


def test_an_error_from_one_line_is_one_cause_and_a_shared_helper_is_not(tmp_path):
    faults = '''
    def first(self): return self.items[0]
    def low(self): return self.first()
    def high(self): return self.first() + 1
    def refuse(self, why): raise ValueError(why)
    def sort(self): self.refuse("unsorted")
    def seal(self): self.refuse("unsealed")
'''
    commands = [{"name": name, "act": f"bag.{name}()"} for name in ("low", "high", "sort", "seal")]
    assert causes_of(bag_agent(tmp_path, faults, commands)) == [["high", "low"], ["seal"], ["sort"]]


def counter_agent(folder, check):
    return write_agent(folder, state={"n": 0}, commands=[{"name": "up", "assert": check, "adapt": "n += 1"}])


@pytest.mark.parametrize("check, law, text", [
    ("n < 3 // stays <low> (held in 1,200 of 1,201 probes)", "stays <low>", "n < 3: 3 >= 3"),
    ("n < 3 // see http://a: b", "see http://a: b", "n < 3: 3 >= 3"),
    ("n < size('a//') // short", "short", "n < size('a//'): 3 >= 3"),
    ("n < size('a//')", None, "n < size('a//'): 3 >= 3"),
    ("n // the count\n< 3", None, "n\n< 3: 3 >= 3")])
def test_the_law_is_the_comment_that_ends_a_check(tmp_path, check, law, text):
    failure = run(counter_agent(tmp_path, check))[1]["failure"]
    assert (failure["law"], failure["message"]) == (law, text)


def test_a_failure_tells_its_law_first_and_how_often_it_held(tmp_path):
    agent = counter_agent(tmp_path, "n < 3 // stays <low> (held in 1,200 of 1,201 probes)")
    report = run(agent)[1]
    assert report["failure"]["held"] == {"probes": 1200, "of_probes": 1201, "earlier_steps": report["steps"] - 1,
                                         "smaller_cases": 3}
    text = covey("run", agent, "--no-history", "--seed", 1, "--junit", tmp_path / "out.xml",
                 "--html", tmp_path / "out.html").stdout
    assert ("  Broken law: stays <low>\n  n < 3: 3 >= 3\n  The check held in 1,200 of 1,201 probes, "
            f"{report['steps'] - 1} earlier steps and 3 smaller cases.\n") in text
    assert ElementTree.parse(tmp_path / "out.xml").find(".//failure").get("message") == (
        "broke “stays <low>”: n < 3: 3 >= 3")
    assert "Broken law: stays &#60;low&#62;" in (tmp_path / "out.html").read_text()


def test_steps_that_failed_or_skipped_a_check_do_not_count_for_it(tmp_path):
    held = run(counter_agent(tmp_path, "if n == 3: false"))[1]["failure"]["held"]
    assert (held["earlier_steps"], held["smaller_cases"]) == (0, 0)
    held = run(counter_agent(tmp_path, "if n >= 2: n < 5"))[1]["failure"]["held"]
    assert (held["earlier_steps"], held["smaller_cases"]) == (0, 3)
    never = write_agent(tmp_path, commands=[{"name": "draw", "arrange": "x = any.int(0, 999)",
                                             "assert": ["x % 100 == 37", "x < 0"]}])
    failures = run(never, "--keep-going", "--steps", 5000)[1]["failures"]
    assert [(each["held"]["earlier_steps"], each["held"]["smaller_cases"]) for each in failures] == [(0, 0)] * 2
    assert failures[1]["found_at_step"] > 2


@pytest.mark.parametrize("stored_with_comment", [False, True])
@pytest.mark.parametrize("code, suffix", [("bag.size() == 1", ""), ("bag.pop() == 1", ": IndexError")])
def test_a_comment_is_no_part_of_a_cause(tmp_path, stored_with_comment, code, suffix):
    history = tmp_path / "history.db"

    def run_with(comment):
        agent = bag_agent(tmp_path, "", [{"name": "look", "assert": f"{code} // {comment}"}])
        assert covey("run", agent, "--history", history).returncode == 1

    run_with("one (held in 5 of 5 probes)")
    cause = code + suffix
    if stored_with_comment:
        cause = f"{code} // one (held in 5 of 5 probes){suffix}"
        with sqlite3.connect(history) as database:
            database.execute("UPDATE failures SET cause = ?", [cause])
            database.execute("UPDATE causes SET cause = ?", [cause])
        assert covey_json("history", "shrink", 1, "--history", history)[0] == 0
    run_with("one (held in 7 of 7 probes)")
    with sqlite3.connect(history) as database:
        assert database.execute("SELECT cause, failures FROM causes").fetchall() == [(cause, 2)]


def test_a_drafts_steps_are_shown_as_calls(tmp_path):
    law = " // adds the item at the end (held in 9 of 9 probes)"
    agent = bag_agent(tmp_path, "    def add(self, x):\n        self.items += [x] * (len(self.items) < 2)\n"
                                "        if len(self.items) == 1: raise ValueError('early')\n        return x + 1\n",
                      [{"name": "add", "arrange": "x = any.int(4, 9)", "assert": "now == model + [x]" + law,
                        "act": ["r = attempt(bag.add(x))", "now = data(bag)"], "adapt": "model = now"}])
    lines = covey("run", agent, "--no-history", "--seed", 1).stdout.splitlines()
    assert [" ".join(line.split()) for line in lines[-4:]] == [
        "reset bag = sut.Bag()", "1 add bag.add(4) → threw ValueError 'early'", "2 add bag.add(4) → 5",
        "3 add bag.add(4) → 5"]


def test_a_drafts_call_shows_the_items_that_it_was_given_and_what_its_result_holds(tmp_path):
    agent = bag_agent(tmp_path, "    def plus(self, a, b):\n        new = Bag()\n        new.items = [b, a]\n"
                                "        return new\n",
                      [{"name": "plus", "arrange": "xs = [1, 2]", "assert": "got == xs // adds (held in 1 of 2 probes)",
                        "act": ["r = bag.plus(xs[0], xs[1])", "got = r.listed()", "now = bag.listed()"]}])
    assert covey("run", agent, "--no-history").stdout.endswith("  bag.plus(1, 2) → [2, 1]\n")


def test_a_failure_of_the_model_is_shrunk_to_its_shortest_route(tmp_path):
    agent = write_agent(tmp_path, state={"at": 0}, invariants="at != 12",
                        commands=[{"name": "creep", "condition": "at < 12", "adapt": "at += 1"},
                                  {"name": "leap", "weight": 1e-9, "condition": "at in [0, 6]", "adapt": "at += 6"}])
    walk = ["--strategy", "random", "--steps", 500]
    assert [step["command"] for step in run(agent, *walk)[1]["failure"]["steps"]] == ["leap", "leap"]
    # Failures in different commands are kept apart.
    assert run(agent, *walk, "--keep-going")[1]["failure"]["command"] == "creep"
