"""Exploring steers by the source of Python and JavaScript."""
import pytest
from covey import run, write_agent

WIDE = "any.int(-4294967295, 4294967295)"
TEXT = "any.string(0, 20)"


def explore(folder, file, source, draw, steps=300_000, command=None, **settings):
    (folder / file).write_text(source)
    knock = {"name": "knock", "arrange": f"x = {draw}", "assert": "!sut.opens(x)", **(command or {})}
    target = {"driver": "python" if file.endswith(".py") else "node", "module": f"./{file}", **settings}
    return run(write_agent(folder, target=target, commands=[knock]), "--steps", steps, "--shrink-time", 0)[1]


def secret_in(report):
    return report["failure"]["steps"][-1]["locals"]["x"]


@pytest.mark.parametrize("draw, test, wanted", [
    (WIDE, "x === 0xC0FFEE42", 0xC0FFEE42),
    (WIDE, "x == -1_234_567", -1234567),
    (WIDE, "x > 7000000 && x < 7000002", 7000001),
    ("any.double(0.0, 1000.0)", "x === 271.828", 271.828),
    (TEXT, "x === 'it\\'s \"open\"'", 'it\'s "open"'),
    (TEXT, "x.startsWith(`admin:`) && x.length > 6", None)])
def test_a_literal_of_javascript_is_drawn(tmp_path, draw, test, wanted):
    found = secret_in(explore(tmp_path, "gate.cjs", f"exports.opens = x => {test};", draw))
    assert wanted is None or found == wanted


def test_the_literals_of_what_a_module_imports_count_too(tmp_path):
    (tmp_path / "key.mjs").write_text("export const KEY = 987654321;")
    source = "import {KEY} from './key.mjs';\nexport const opens = x => x === KEY;"
    assert secret_in(explore(tmp_path, "gate.mjs", source, WIDE)) == 987654321


@pytest.mark.parametrize("draw, body, wanted", [
    (WIDE, "return x == 0xC0FFEE42", 0xC0FFEE42),
    (WIDE, "return x * 3 + 11 == 7 ** 11 + 4", (7 ** 11 - 7) // 3),
    (WIDE, "return x in {n ** 9: n for n in (7, 11)}", None),
    (WIDE, "match x:\n        case -31337313: return True\n    return False", -31337313),
    ("any.double(0.0, 1000.0)", "return x == 1000 / 7", 1000 / 7),
    (TEXT, "return x == 'emases'[::-1]", "sesame"),
    (TEXT, "return x.startswith('id=') and x[3:] == str(2 ** 20)", "id=1048576"),
    ("any.bytes(0, 8)", "return len(x) == 4 and x[0] == 201 and x[1] == 7 and x[2] == 99 and x[3] == 250", None)])
def test_what_python_compares_with_is_drawn(tmp_path, draw, body, wanted):
    found = secret_in(explore(tmp_path, "gate.py", f"def opens(x):\n    {body}", draw))
    assert wanted is None or found == wanted


@pytest.mark.parametrize("file, source", [("gate.py", "def opens(x): return x == 0xC0FFEE42"),
                                          ("gate.cjs", "exports.opens = x => x === 0xC0FFEE42;")])
def test_without_feedback_neither_is(tmp_path, file, source):
    assert explore(tmp_path, file, source, WIDE, feedback=False)["verdict"] == "passed"


@pytest.mark.parametrize("file, source", [("gate.cjs", "exports.opens = x => NAMES.includes(x);"),
                                          ("gate.py", "def opens(x): return any(x == name for name in NAMES)")])
def test_a_file_or_a_host_that_the_source_names_is_not_drawn(tmp_path, file, source):
    (tmp_path / "data").mkdir()
    (tmp_path / "export.csv").touch()
    places = ["/etc/passwd", "~/.profile", "../up", "export.csv", "data/new", "https://a.example"]
    assert explore(tmp_path, file, source.replace("NAMES", str(places)), TEXT)["verdict"] == "passed"
    assert secret_in(explore(tmp_path, file, source.replace("NAMES", str(["/admin/users"])), TEXT)) == "/admin/users"


def test_a_failure_that_only_the_hooks_cause_is_none(tmp_path):
    source = "import marshal\ndef opens(x): return not marshal.dumps(opens.__code__)"
    report = explore(tmp_path, "gate.py", source, WIDE)
    assert (report["verdict"], report["steps"]) == ("passed", 300_000) and "hooks" in report["warnings"][0]


def test_hooks_change_nothing_that_a_function_does(tmp_path):
    source = '''
import dataclasses, functools
class Odd:
    def __eq__(self, other): return [other]
    def __contains__(self, item): return item
    def startswith(self, text): return text
@dataclasses.dataclass(order=True)
class Pair:
    __secret: int
    def peek(self): return self.__secret >= 0
@functools.lru_cache
def cached(x): return x < 5
def counted(x):
    total = 0
    def add():
        """Adds one."""
        nonlocal total
        total += 1
        return total
    yield from (add() == 1, 0 < add() < 3, add.__doc__ == "Adds one.", (y := x) == x and y is x)
def refuses(x):
    try: return x < "text"
    except TypeError as error: return error.__traceback__.tb_next is None
def opens(x):
    odd = Odd()
    return not ((odd == x) == [x] and (x in odd) is bool(x) and (x not in odd) is (not x) and all(counted(x))
                and odd.startswith("a") == "a" and Pair(x).peek() == (x >= 0) and cached(x) == (x < 5) and refuses(x)
                and [one for one in (1, 2) if one != x][:0] == [] and "covey" not in str(list(globals())[8:]))
'''
    report = explore(tmp_path, "gate.py", source, WIDE, steps=30_000)
    assert report["verdict"] == "passed" and report["feedback"]["edges"] > 10


def test_an_agent_that_expects_times_has_no_hooks(tmp_path):
    report = explore(tmp_path, "gate.py", "def opens(x): return x * 2 == 1", WIDE, steps=20_000,
                     command={"act": "sut.opens(x)", "timing": {"limit_ms": 1000}})
    assert report["verdict"] == "passed" and report["feedback"]["edges"] == 0
