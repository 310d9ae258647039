"""The limits of a team."""
import json

from capped import capped, limit, refusal
from covey import write_agent
from teams import counter, sent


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


@limit("Workers, shards and simulated cycles of a team")
def test_the_sizes_of_a_team_run_are_bounded(tmp_path):
    assert "256" in refusal("team", tmp_path, "--jobs", 257)
    assert "10000" in refusal("team", tmp_path, "--shard", "1/10001")
    assert "10000" in refusal("team", tmp_path, "--what-if", "ask=1", "--cycles", 10001)
