import json
import random

import pytest
from ci_histories import HEADER, imported, junit_report, selection, stored, troubled_rows, write_csv
from covey import covey, covey_json, shared
from history_trials import assert_sound, sql

CLEAN = [("1", "cart", 1.5, "pass"), ("1", "tax, vat", 1234.5, "fail"), ("2", "cart", 0.25, "skip")]


def test_public_reports_give_their_counts_and_add_nothing_twice(tmp_path):
    folder = shared("data/reports")
    known = {folder / name: one for name, one in json.loads((folder / "expected.json").read_text()).items()
             if "median_seconds" not in one}
    known |= {shared("data/bug-reports") / one["input"]: one["expected"]
              for one in json.loads(shared("data/bug-reports/index.json").read_text())
              if one.get("input", "").endswith(".xml")}
    assert len(known) == 33
    for path, expected in known.items():
        output = imported(tmp_path / "h.db", path)
        assert {key: output[key] for key in expected} == pytest.approx(expected, abs=1e-5), path.name
    assert imported(tmp_path / "h.db", *known)["added"] == 0
    assert_sound(tmp_path / "h.db")


@pytest.mark.parametrize("text, encoding", [
    (f'{HEADER}\n1,cart,1.5,pass\n1,"tax, vat",1234.5,fail\n2,cart,0.25,skip', "utf-8"),
    ('Nightly\r\n\r\nCycle;Test;Duration (s);Verdict\r\n1;cart;1,5;PASS\r\n1;tax, vat;1.234,5;Failed\r\n;;;\r\n'
     '2;cart;0,25;skipped\r\n', "utf-8-sig"),
    ("status\tname\thost\tduration_ms\tbuild\nskip\tcart\ta\t250\t2\nok\t cart \tb\t1500\t1\n"
     "failure\ttax, vat\ta\t1,234,500\t1\n", "utf-16"),
    (f'{HEADER}\r1,cart,1.5,pass\r{HEADER}\r1,"tax, vat","1,234.5",fail,,\r2,cart,.25,skip\r', "utf-8"),
    ('"Nightly" run\ncycle,"host, port",test,"Duration, s",verdict,\n1,a,cart,1.5,pass,note\n'
     '1,a,"tax, vat",1234.5,fail\n2,b,cart,0.25,skip\n', "utf-8"),
], ids=["plain", "spreadsheet", "other names and order", "joined files", "commas in headings"])
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    imported(tmp_path / "h.db", tmp_path / "a.csv")
    assert stored(tmp_path / "h.db") == CLEAN


@pytest.mark.parametrize("name, text, words", [
    ("a.csv", f"{HEADER}\r\n1,a,1,pass\r\n\r\n1,b,1,0\r\n", "a.csv:4:1: '0' is not a verdict"),
    ("a.csv", f"{HEADER}\n1,a,soon,pass\n", "a.csv:2:1: 'soon' is not a duration"),
    ("a.csv", f'{HEADER}\n1,a,"1,234",pass\n', "may be a decimal or thousands"),
    ("a.csv", f"{HEADER}\n1,a,1,5,pass\n", "this row has 5 cells"),
    ("a.csv", "cycle,test\n1,a\n", "there is no column 'verdict'"),
    ("a.xml", '<testsuite>\n<testcase name="a"/>', "a.xml:2:"),
    ("a.xml", '<testsuite>\n\n<testcase name="a" time="long"/></testsuite>', "a.xml:3:"),
    ("a.xml", "<html/>", "not a JUnit report"),
], ids=range(8))
def test_a_bad_file_is_refused_with_its_place_and_nothing_is_added(tmp_path, name, text, words):
    history = tmp_path / "h.db"
    imported(history, write_csv(tmp_path / "first.csv", [(1, "cart", 1.5, "pass")]))
    (tmp_path / name).write_bytes(text.encode())
    done = covey("history", "import", write_csv(tmp_path / "good.csv", [(2, "tax", 1, "pass")]), tmp_path / name,
                 "--history", history)
    assert done.returncode == 2 and words in done.stderr
    assert stored(history) == CLEAN[:1]
    assert imported(history, tmp_path / "good.csv")["added"] == 1


def test_tests_get_the_names_that_their_runners_take(tmp_path):
    imported(tmp_path / "h.db",
             junit_report(tmp_path / "1.xml", '<testcase classname="tests.test_a.TestB" name="test_c[x.y]"/>'
                          '<testcase classname="" name="tests.test_broken"><error/></testcase>', 'name="pytest"'),
             junit_report(tmp_path / "2.xml", '<testcase classname="Some/Sizes" name="Small/0"/>'
                          '<testcase classname="core/io" name="core/io"/>'))
    assert {row[1] for row in stored(tmp_path / "h.db")} == {
        "tests/test_a.py::TestB::test_c[x.y]", "tests/test_broken.py", "Some/Sizes.Small/0", "core/io"}


def test_colours_in_output_and_decimal_commas_are_read(tmp_path):
    cases = ('<testcase name="a" time="1,250"><failure message="&#27;[31mred">\x1b[0m</failure></testcase>'
             '<testcase name="b" time="0,5"><system-out>' + "&#x1B;[1m" * 9000 + "</system-out></testcase>")
    output = imported(tmp_path / "h.db", junit_report(tmp_path / "a.xml", cases))
    assert (output["failed"], output["seconds"]) == (1, 1.75)
    assert sql(tmp_path / "h.db", "SELECT test, message FROM test_failure_list") == [("a", "[31mred")]


def test_the_reports_of_a_build_make_one_cycle_in_the_order_of_time(tmp_path):
    for day in (2, 1):
        for test in "ab":
            junit_report(tmp_path / f"{3 - day}{test}.xml", f'<testcase name="{test}" time="{day}"/>',
                         f'timestamp="2024-03-0{day}T10:00:00"')
    assert imported(tmp_path / "h.db", tmp_path)["cycles"] == 2
    assert [row[1:3] for row in stored(tmp_path / "h.db")] == [("a", 1), ("b", 1), ("a", 2), ("b", 2)]


def test_shards_join_through_a_merge_and_a_second_attempt_is_kept_apart(tmp_path):
    for shard in "ab":
        failed = junit_report(tmp_path / "r.xml", f'<testcase name="{shard}"><failure/></testcase>')
        imported(tmp_path / f"{shard}.db", failed, "--cycle", "77")
    for _ in range(2):
        assert covey("history", "merge", tmp_path / "b.db", "--history", tmp_path / "a.db").returncode == 0
    imported(tmp_path / "a.db", junit_report(tmp_path / "r.xml", '<testcase name="b"/>'), "--cycle", "77")
    assert sql(tmp_path / "a.db", "SELECT label, tests, failed FROM cycle_list") == [("77", 1, 0), ("77", 2, 2)]


def test_a_table_that_has_grown_adds_only_what_is_new(tmp_path):
    rows = list(troubled_rows(20, 12))
    imported(tmp_path / "grown.db", write_csv(tmp_path / "a.csv", rows[:150]))
    assert imported(tmp_path / "grown.db", write_csv(tmp_path / "a.csv", rows))["added"] == 90
    imported(tmp_path / "whole.db", "-", input=(tmp_path / "a.csv").read_text())
    assert selection(tmp_path / "grown.db", "30%") == selection(tmp_path / "whole.db", "30%")


def test_rows_in_any_order_survive_being_set_aside(tmp_path):
    rows = [(cycle, f"t{test}", 1, "fail" if test == cycle else "pass") for test in range(1000) for cycle in range(720)]
    random.Random(1).shuffle(rows)
    imported(tmp_path / "h.db", write_csv(tmp_path / "a.csv", rows))
    assert sql(tmp_path / "h.db", "SELECT label, tests, failed FROM cycle_list") == [
        (str(cycle), 1000, 1) for cycle in reversed(range(720))]


def test_a_name_stays_text_through_export_and_import(tmp_path):
    imported(tmp_path / "a.db", junit_report(tmp_path / "a.xml", '<testcase name="=SUM(&quot;1,2&quot;)"/>'))
    assert stored(tmp_path / "a.db")[0][1] == "'=SUM(\"1,2\")"
    covey("history", "export", "--as", "results", "-o", tmp_path / "a.csv", "--history", tmp_path / "a.db")
    imported(tmp_path / "b.db", tmp_path / "a.csv")
    assert sql(tmp_path / "b.db", "SELECT name FROM tests") == [('=SUM("1,2")',)]


def test_pruning_keeps_what_was_learned_and_a_check_finds_damage(tmp_path):
    history = tmp_path / "h.db"
    imported(history, write_csv(tmp_path / "a.csv", troubled_rows(40, 30)))
    before = selection(history, "20%")
    assert covey("history", "prune", "--keep", 5, "--history", history).returncode == 0
    assert sql(history, "SELECT count(*) FROM cycles") == [(5,)]
    assert selection(history, "20%") == before
    sql(history, "UPDATE cycles SET results = substr(results, 2) WHERE id = 30")
    status, output = covey_json("history", "check", "--history", history)
    assert (status, output["problems"][0]["message"]) == (1, "the results of cycle 30 are damaged")
