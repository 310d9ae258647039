"""LCOV, Cobertura and JaCoCo through `covey history import`."""
import itertools
import json
import random
import shutil
import sqlite3
import subprocess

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


@pytest.mark.parametrize("text, place", [
    (LCOV.replace("TN:subtracts", "TN:gr\xf6\xdfe"), "bad:13:6:"),
    ("TN:\n" * 100_000 + LCOV.replace("sums.c", "caf\xe9.c"), "bad:100002:11:"),
    (COBERTURA.replace("sums.c", "caf\xe9.c"), "bad:3:33:"),
    (JACOCO.replace("clear", "l\xf6sche"), "bad:2:96:")], ids=["lcov", "long lcov", "cobertura", "jacoco"])
def test_windows_1252_is_refused_with_its_place(home, text, place):
    (home / "bad").write_text(text, "cp1252")
    done = covey("history", "import", "bad", cwd=home)
    assert done.returncode == 2 and f"{place} the text is not UTF-8" in done.stderr


def test_xml_may_declare_its_encoding(home):
    text = COBERTURA.replace('"1.0"', '"1.0" encoding="ISO-8859-1"').replace("sums.c", "caf\xe9.c")
    imported(home, text, encoding="latin-1")
    assert covey_json("coverage", cwd=home)[1]["files"][0]["file"] == "caf\xe9.c"


@pytest.mark.parametrize("ways", [("0,0", "0,1"), ("0,jump to line 3", "0,jump to line 5"), ("1,0", "2,0")])
def test_reports_in_two_formats_count_a_branch_once(tmp_path, ways):
    def lcov(*counts):
        return "SF:sums.c\nDA:2,1\n" + "".join(
            f"BRDA:2,{way},{count}\n" for way, count in zip(ways, counts)) + "end_of_record\n"

    for texts, hit in ((lcov(0, 1), COBERTURA), 1), ((lcov(0, 1), COBERTURA, lcov(1, 0)), 2):
        for number, order in enumerate(itertools.permutations(texts)):
            home = tmp_path / f"{hit}-{number}"
            (home / ".covey").mkdir(parents=True)
            for name, text in enumerate(order):
                imported(home, text, str(name))
            covey("coverage", "--lcov", "out.info", cwd=home, check=True)
            imported(home, (home / "out.info").read_text(), "again")
            totals = covey_json("coverage", cwd=home)[1]
            assert (totals["branches_hit"], totals["branches_found"]) == (hit, 2)


def java_package(hit):
    return f'<package name="shop"><sourcefile name="Cart.java"><line nr="3" ci="{hit}"/></sourcefile></package>'


@pytest.mark.parametrize("folder", ["", "src/main/java/"])
def test_namesakes_in_jacoco_groups_count_apart(home, folder):
    for module in ("web", "mail") if folder else ():
        (home / module / folder / "shop").mkdir(parents=True)
        (home / module / folder / "shop/Cart.java").touch()
    groups = f'<group name="web">{java_package(1)}</group><group name="mail">{java_package(0)}</group>'
    assert imported(home, f'<report name="all">{groups}</report>') == (2, 1, 0, 0)
    assert {each["file"]: each["lines_hit"] for each in covey_json("coverage", cwd=home)[1]["files"]} == {
        f"web/{folder}shop/Cart.java": 1, f"mail/{folder}shop/Cart.java": 0}


def test_namesakes_in_the_reports_of_two_modules_count_apart(home):
    for hit, module in enumerate(("web", "mail")):
        (home / module / "src/main/java/shop").mkdir(parents=True)
        (home / module / "src/main/java/shop/Cart.java").touch()
        imported(home, f'<report name="{module}">{java_package(hit)}</report>', f"{module}/jacoco.xml")
    totals = covey_json("coverage", cwd=home)[1]
    assert (totals["lines_hit"], totals["lines_found"]) == (1, 2)


def test_overloads_are_exported_under_distinct_names_and_read_back(home):
    (home / "p.cpp").write_text("int twice(int);\nint twice(double);\n")
    imported(home, "SF:p.cpp\nFN:1,_Z5twicei\nFN:2,_Z5twiced\nFNDA:3,_Z5twicei\nDA:1,3\nDA:2,0\nend_of_record\n")
    covey("coverage", "--lcov", "out.info", cwd=home, check=True)
    exported = (home / "out.info").read_text()
    assert [line for line in exported.split() if line.startswith("FNDA")] == ["FNDA:3,twice@1", "FNDA:0,twice@2"]
    imported(home, exported, "again")
    assert coverers(home, "p.cpp:twice") == ["again", "report"]
    if not shutil.which("genhtml"):
        pytest.skip("genhtml is not installed")
    done = subprocess.run(["genhtml", "out.info", "-o", "html"], cwd=home, capture_output=True, text=True, check=True)
    assert "1 of 2 functions" in done.stdout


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
