"""`covey check` and `covey eval` against the cases with known answers."""
import json
import subprocess
import sys

import pytest
from covey import covey, covey_json, shared, write_agent


def test_each_bad_agent_gets_its_status_line_and_message(tmp_path):
    folder = shared("data/bad-agents")
    subprocess.run([sys.executable, "-B", folder / "generate.py", tmp_path], check=True)
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        status, report = covey_json("check", (tmp_path if expected.get("generated") else folder) / f"{name}.agent.json")
        assert status == expected["exit"], (name, report)
        assert len(report["problems"]) == (1 if status else 0), (name, report)
        for problem in report["problems"]:
            assert problem["line"] == expected["line"] and expected["word"] in problem["message"], (name, problem)


def test_every_good_agent_has_no_problem():
    agents = [agent for folder in ("agents", "real-bugs", "faults", "timing", "bug-reports")
              for agent in shared(f"data/{folder}").glob("*.agent.json")]
    assert len(agents) > 50
    assert covey_json("check", *agents) == (0, {"problems": []})


def test_every_conformance_case_of_cel_passes(tmp_path):
    cases = shared("data/cel/cases.jsonl")
    (tmp_path / "results").write_text(covey("eval", "--batch", cases).stdout)
    score = subprocess.run([sys.executable, "-B", shared("tools/cel_score.py"), cases, tmp_path / "results"],
                           capture_output=True, text=True)
    assert score.returncode == 0, score.stdout


def test_an_error_is_printed_with_its_place(tmp_path):
    agent = write_agent(tmp_path, state={"count": 0}, commands=[{"name": "up", "adapt": "count += cuont"}])
    done = covey("check", agent)
    assert done.returncode == 2
    assert done.stderr == f"{agent}:10:26: unknown name 'cuont'; did you mean 'count'?\n"


@pytest.mark.parametrize("text, words", [
    ('{"covey": 1, // new\n}', "1:14: JSON has no comments"), ('{"a": [1,\n]}', "2:1: JSON allows no comma before ']'"),
    ('{"a": NaN}', "1:7: JSON has no NaN"), ("```json\n{}\n```", "1:1: this line belongs to Markdown"),
    ("{“covey”: 1}", "1:2: JSON takes only straight double quotes"), ("{'covey': 1}", "straight double quotes")])
def test_what_json_forbids_is_named(tmp_path, text, words):
    (tmp_path / "a.agent.json").write_text(text)
    assert words in covey("check", tmp_path / "a.agent.json").stderr


def test_a_warning_alone_is_no_failure(tmp_path):
    agent = write_agent(tmp_path, state={"count": 0}, commands=[{"name": "up", "adapt": "cuont = count + 1"}])
    status, report = covey_json("check", agent)
    assert (status, [problem["severity"] for problem in report["problems"]]) == (0, ["warning"])


def test_a_missing_or_oversized_file_is_bad_input(tmp_path):
    assert covey("check", tmp_path / "absent.agent.json").returncode == 2
    (tmp_path / "huge.agent.json").write_bytes(b" " * (17 << 20))
    assert "16 MB" in covey("check", tmp_path / "huge.agent.json").stderr


def test_eval_prints_a_value_or_the_place_of_the_error():
    assert covey("eval", "[3, 1, 2].sort().map(n, n * 2)").stdout == "[2, 4, 6]\n"
    done = covey("eval", "1 + (2 / 0)")
    assert (done.returncode, done.stderr) == (2, "expression:1:5: division by zero\n")


def test_a_bad_line_of_a_batch_loses_no_other(tmp_path):
    (tmp_path / "cases").write_text('{"id": 1, "expr": "1 + 1"}\r\n\nnonsense\n{"id": 2, "expr": "x"}')
    done = covey("eval", "--batch", tmp_path / "cases")
    assert done.returncode == 2 and "cases:3:1" in done.stderr
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"id": 1, "value": {"int": "2"}}, {"id": 2, "error": "unknown name 'x'"}]
