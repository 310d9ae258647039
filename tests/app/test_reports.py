from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from covey import covey, write_agent

HOSTILE = "<script>alert(1)</script> & \"]]> \\N \x01"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def reports(tmp_path):
    def write(*arguments, limit=2, **fields):
        agent = write_agent(
            tmp_path, purpose={"summary": HOSTILE, "goals": [{"cover": "commands"}, {"reach": "n > 9"}]},
            state={"n": 0}, invariants=[f"n < {limit}"], modes=[{"name": HOSTILE}, {"name": "unreached"}],
            commands=[{"name": HOSTILE, "condition": "n < 3", "adapt": "n += 1"},
                      {"name": "down", "condition": "n == 3", "adapt": "n = 0"}], **fields)
        done = covey("run", agent, "--no-history", "--steps", 50, "--junit", tmp_path / "out/j.xml", "--html",
                     tmp_path / "out/r.html", *arguments)
        return done.returncode, ElementTree.parse(tmp_path / "out/j.xml").find("testsuite"), Page(
            (tmp_path / "out/r.html").read_text())
    return write


def totals(suite):
    counted = [len(suite.findall(path)) for path in ("testcase", "*/failure", "*/error", "*/skipped")]
    assert counted == [int(suite.get(name)) for name in ("tests", "failures", "errors", "skipped")]
    return counted


def test_a_failure_is_reported_with_its_steps(reports):
    status, suite, page = reports()
    failure = suite.find("testcase/failure")
    assert (status, totals(suite), failure.get("type")) == (1, [3, 1, 0, 2], "invariant")
    assert failure.get("message").startswith("n < 2") and failure.text.count("<script>alert(1)</script>") == 2
    assert "Failure: invariant" in page.text and "shrunk from 2 to 2 steps" in page.text


def test_the_page_has_the_graph_and_the_heat_map_and_needs_nothing_else(reports):
    page = reports(limit=9)[2]
    cells = [value for name, value in page.attributes if name == "title"]
    assert "svg" in page.tags and "never reached" in page.text and page.text.count(
        "<script>alert(1)</script> & \"]]> \\N") >= 3
    assert len(cells) == 4 and cells[-1] == "down then down: cannot happen"
    assert "script" not in page.tags and not [name for name, _ in page.attributes if "href" in name or name == "src"]


def test_an_unmet_goal_is_skipped_unless_it_is_required(reports):
    assert totals(reports(limit=9)[1]) == [3, 0, 0, 1]
    status, suite, _ = reports("--require-goal", limit=9)
    assert (status, totals(suite)) == (1, [3, 1, 0, 0])


def test_an_agent_that_is_out_of_order_is_an_error(reports):
    status, suite, page = reports(target={"driver": "python", "module": "absent"})
    assert (status, totals(suite)[1:3]) == (3, [0, 1]) and "No module named 'absent'" in page.text


def test_a_report_that_cannot_be_written_is_not_passed_over(tmp_path):
    agent = write_agent(tmp_path, commands=[{"name": "a"}])
    done = covey("run", agent, "--no-history", "--steps", 1, "--junit", agent / "j.xml")
    assert done.returncode == 3 and "j.xml" in done.stderr
