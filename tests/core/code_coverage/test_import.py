"""LCOV, Cobertura and JaCoCo through `covey history import`."""
import json
import random
import sqlite3

import pytest
from covey import covey, covey_json, shared

COUNTS = ("lines_found", "lines_hit", "branches_found", "branches_hit")
LCOV = """\
TN:adds
SF:src/sums.c
FN:1,add
FN:5,9,_ZN4sums8subtractEii
FNDA:2,add
DA:1,2
DA:2,2,checksum
DA:5,0
BRDA:2,0,a, b,2
BRDA:2,0,1,-
LF:99
end_of_record
TN:subtracts
SF:src/sums.c
FNL:0,5,9
FNA:0,1,_ZN4sums8subtractEii
DA:1,0
DA:5,1e3
BRDA:2,0,1,0
end_of_record
"""
COBERTURA = """<?xml version="1.0"?>
<coverage><sources><source>src</source></sources><packages><package><classes>
<class name="Sums" filename="sums.c"><methods><method name="add"><lines>
<line number="2" hits="3" condition-coverage="50% (1/2)"/></lines></method></methods>
<lines><line number="2" hits="3" condition-coverage="50% (1/2)"/><line number="5" hits="0"/></lines></class>
</classes></package></packages></coverage>
"""
JACOCO = """<report name="all"><group name="g"><package name="shop">
<class name="shop/Cart" sourcefilename="Cart.java"><method name="add" line="3"/><method name="clear" line="7"/></class>
<sourcefile name="Cart.java"><line nr="3" mi="0" ci="4" mb="1" cb="3"/><line nr="7" mi="2" ci="0"/></sourcefile>
</package></group></report>
"""


@pytest.fixture
def home(tmp_path):
    (tmp_path / ".covey").mkdir()
    return tmp_path


def imported(home, text, name="report", encoding="utf-8"):
    (home / name).write_bytes(text.encode(encoding))
    status, totals = covey_json("history", "import", name, cwd=home)
    assert status == 0, totals
    return tuple(totals[key] for key in COUNTS)


def coverers(home, scope):
    return [each["name"] for each in covey_json("coverage", scope, cwd=home)[1]["covered_by"]]


def dump(home):
    return list(sqlite3.connect(home / ".covey/history.db").iterdump())


def test_real_reports_give_their_known_counts(home):
    reports = shared("data/reports")
    known = {name: counts for name, counts in json.loads((reports / "expected.json").read_text()).items()
             if "lines_found" in counts}
    assert len(known) >= 7
    for name, counts in known.items():
        _, totals = covey_json("history", "import", reports / name, cwd=home)
        assert {key: totals[key] for key in counts} == counts, name


def test_lcov_is_stored_by_test_and_only_once(home):
    assert imported(home, LCOV) == (3, 3, 2, 1)
    assert (coverers(home, "sums.c:add"), coverers(home, "src/sums.c:sums::subtract")) == (
        ["adds", "report"], ["report", "subtracts"])
    before = dump(home)
    assert imported(home, LCOV, "copy") == (3, 3, 2, 1)
    assert dump(home) == before


@pytest.mark.parametrize("text, counts", [(LCOV, (3, 3, 2, 1)), (COBERTURA, (2, 1, 2, 1)), (JACOCO, (2, 1, 4, 3))])
def test_other_systems_spellings_read_the_same(home, text, counts):
    assert imported(home, text.replace("\n", "\r\n").replace("src/", "src\\"), encoding="utf-8-sig") == counts
    assert imported(home, text, encoding="utf-16") == counts
    assert imported(home, text.replace("\n", "\r")) == counts


def test_sources_and_functions_are_found(home):
    (home / "src").mkdir()
    (home / "src/sums.c").touch()
    imported(home, COBERTURA, "cobertura.xml")
    imported(home, JACOCO, "jacoco.xml")
    assert covey_json("coverage", "src", cwd=home)[1]["files"][0]["file"] == "src/sums.c"
    assert coverers(home, "sums.c:add") == ["cobertura.xml"]
    assert (coverers(home, "main/java/shop/Cart.java:add"), coverers(home, "Cart.java:Cart.clear")) == (
        ["jacoco.xml"], [])


@pytest.mark.parametrize("text, place, words", [
    (LCOV.replace("DA:5,0", "DA:5,many"), "bad:8:", "DA:5,many"),
    (LCOV.removesuffix("end_of_record\n"), "bad:19:", "cut short"),
    ("TN:\nDA:1,1\n", "bad:2:", "SF:"),
    (COBERTURA[:-40], "bad:6:", "XML"),
    (COBERTURA.replace('hits="0"', 'hits="none"'), "bad:5:", "'none'"),
    (COBERTURA.replace("(1/2)", "(3/2)"), "bad:5:", "3 of 2 branches")])
def test_a_bad_report_is_placed_and_nothing_is_stored(home, text, place, words):
    imported(home, JACOCO)
    before = dump(home)
    (home / "good").write_text(LCOV)
    (home / "bad").write_text(text)
    done = covey("history", "import", "good", "bad", cwd=home)
    assert (done.returncode, dump(home)) == (2, before)
    assert place in done.stderr and words in done.stderr


@pytest.mark.parametrize("seed", range(3))
def test_random_records_count_each_line_once_and_survive_an_export(home, seed):
    chance = random.Random(seed)
    lines, branches, text = {}, {}, ""
    for _ in range(40):
        file = f"f{chance.randrange(5)}.c"
        text += f"TN:t{chance.randrange(4)}\nSF:{file}\n"
        for _ in range(chance.randrange(20)):
            line, way, count = chance.randint(1, 60), chance.randrange(3), chance.choice([0, 0, 1, 2**40])
            text += f"DA:{line},{count}\nBRDA:{line},0,{way},{count}\n"
            lines[file, line] = lines.get((file, line), 0) + count
            branches[file, line, way] = branches.get((file, line, way), 0) + count
        text += "end_of_record\n"
    counts = (len(lines), sum(map(bool, lines.values())), len(branches), sum(map(bool, branches.values())))
    assert imported(home, text) == counts
    covey("coverage", "--lcov", "out.info", cwd=home)
    exported = (home / "out.info").read_text()
    assert imported(home, exported, "again") == counts
    assert sum(int(line.split(",")[1]) for line in exported.split() if line[:3] == "DA:") == sum(lines.values())


def test_check_finds_damaged_coverage_and_prune_drops_old_reports(home):
    imported(home, LCOV)
    with sqlite3.connect(home / ".covey/history.db") as database:
        database.execute("UPDATE code_subjects SET measured = 1")
        database.execute("UPDATE code_counts SET detail = x'00' WHERE lines_hit = 3")
    done = covey("history", "check", cwd=home)
    assert done.returncode != 0 and "'report' is damaged" in done.stdout + done.stderr
    assert covey("history", "prune", "--older-than", "30", cwd=home).returncode == 0
    assert coverers(home, "sums.c") == ["adds", "subtracts"]
