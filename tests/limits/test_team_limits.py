"""The limits of a team."""
import json

from capped import capped, limit, refusal
from covey import write_agent
from teams import counter, sent, team


def team_of_strangers(folder, size):
    """Each reports to the next, and the first has a goal that none can reach. Gives the report of a cycle."""
    for number in range(size):
        write_agent(folder, f"a{number}", **counter(
            purpose={"goals": [{"reach": "n == 9" if number == 0 else "n == 1"}]},
            willingness={"reports_to": f"a{(number + 1) % size}"}))
    return json.loads(capped("team", folder, "--steps", 20, "--no-history", "--json").stdout)


@limit("Peers asked at once")
@limit("Chain of a request")
def test_a_request_reaches_only_so_many(tmp_path):
    report = team_of_strangers(tmp_path, 20)
    assert (len(sent(report, "request", "all_at_once")), len(sent(report, "request", "escalation"))) == (8, 16)


@limit("Paths that a team's member uses")
def test_a_member_that_uses_too_many_paths_always_runs(tmp_path):
    (tmp_path / "m.py").write_text("import os\ndef look(count):\n"
                                   "    for n in range(count): os.path.exists(f'/no/{n}')\n")
    for name, count in {"few": 10, "many": 100_001}.items():
        write_agent(tmp_path, name, target={"driver": "python", "module": "./m.py", "timeout_s": 200},
                    commands=[{"name": "look", "act": f"sut.look({count})"}])
    team(tmp_path, steps=2)
    agents = team(tmp_path, "--changed", "README.md", steps=2)[1]
    assert (agents["few"]["ran"], agents["many"]["ran"]) == (False, True)


@limit("Workers, shards and simulated cycles of a team")
def test_the_sizes_of_a_team_run_are_bounded(tmp_path):
    assert "256" in refusal("team", tmp_path, "--jobs", 257)
    assert "10000" in refusal("team", tmp_path, "--shard", "1/10001")
    assert "10000" in refusal("team", tmp_path, "--what-if", "ask=1", "--cycles", 10001)
