"""What Python discovery says of a module. The expressions in it are tried on the real driver."""
import json
import random
import re
import subprocess
import sys

import pytest
from covey import ROOT, covey, run, write_agent

SCRIPT = ROOT / "core/features/draft/python_module.py"


class Description:
    def __init__(self, folder, module):
        subprocess.run([sys.executable, "-B", SCRIPT, module, folder, folder / "answer.json"], cwd=folder, check=True)
        self.answer = json.loads((folder / "answer.json").read_text())
        self.folder, self.module = folder, module
        self.offers = {one["name"]: one for one in self.answer["offers"]}
        self.classes = {one["name"]: one for one in self.answer["classes"]}
        self.taken = {name for name, one in self.offers.items() if not one["remark"]}
        assert len(self.offers) == len(self.answer["offers"])

    def callable(self, name):
        return self.offers[name]["callable"]

    def parameters(self, name):
        return {one["name"]: one for one in self.callable(name).get("parameters", [])}

    def types(self, name):
        return {name: one["type"] for name, one in self.parameters(name).items()}

    def constructors(self, name):
        return [one["call"] for one in self.classes[name]["constructors"]]

    def assert_hold(self, *assertions, arrange=()):
        agent = write_agent(self.folder, target={"driver": "python", "module": self.module},
                            commands=[{"name": "try", "arrange": list(arrange), "act": "0", "assert": assertions}])
        status, report = run(agent, "--steps", 300)
        assert (status, report.get("steps")) == (0, 300), report.get("failure") or report


@pytest.fixture
def describe(tmp_path):
    def write_and_describe(source):
        (tmp_path / "sample.py").write_text(source)
        return Description(tmp_path, "sample")
    return write_and_describe


def filled(callable_, receiver=""):
    """The call, with a draw for each argument."""
    draws = [receiver if one["type"] == "self" else one.get("draw", "0") for one in callable_.get("parameters", [])]
    call = callable_["call"].replace("$self", receiver).replace("$args", ", ".join(draws))
    return re.sub(r"\$(\d)", lambda place: draws[int(place[1]) - 1], call)


def test_declared_types_are_named_and_their_draws_fit(describe):
    found = describe('''
from __future__ import annotations
import dataclasses, enum, typing
from typing import TYPE_CHECKING, Callable, Literal, Optional, TypeVar
if TYPE_CHECKING:
    from collections.abc import Sequence as Row
    from absent import Thing
T = TypeVar("T")
class Size(enum.Enum):
    SMALL = 1
@dataclasses.dataclass
class Item:
    name: str
    size: Size
class Settings(typing.TypedDict):
    depth: int
def plain(a: T, b: Thing, c: Row[T], d: dict[T, int], e: Callable[[int], bool], f: bytes, g: float,
          h: list[tuple[T, T]]) -> bool:
    return (type(c), type(d), e(0), type(f), type(g)) == (list, dict, False, bytes, float) and dict(h) is not None
def rich(a: list[str], b: Item, c: Literal["x", "$1'"], d: int | str, e: tuple[int, str], f: set[int],
         g: Optional[str], h: Settings) -> Thing:
    return (all(type(one) is str for one in a) and b.size is Size.SMALL and c in ("x", "$1'") and type(d) in (int, str)
            and type(e) is tuple and type(e[1]) is str and type(f) is set and type(g or "") is str and "depth" in h)
def undrawable(view: memoryview): ...
''')
    assert [*found.types("plain").values()] == ["any", "any", "list", "map", "function", "bytes", "float", "pairs"]
    assert [*found.types("rich").values()] == ["other", "object", "other", "other", "other", "other", "text", "other"]
    assert [name for name, one in found.parameters("plain").items() if not one.get("declared")] == ["b"]
    assert (found.parameters("rich")["b"]["class_name"], found.callable("plain")["returns"]) == ("Item", "bool")
    assert "callable" not in found.offers["undrawable"] and "memoryview" in found.offers["undrawable"]["remark"]
    found.assert_hold(filled(found.callable("plain")), filled(found.callable("rich")))


def test_any_bounds_are_kept(describe):
    dice = random.Random(1)
    source = "from types import SimpleNamespace as Bound\nfrom typing import Annotated\n"
    for number in range(40):
        kind, low = dice.choice(["int", "float", "str", "list[int]"]), dice.randint(-50, 50)
        ends = {dice.choice(["ge", "gt"]): low, dice.choice(["le", "lt"]): low + dice.randint(2, 30)}
        if kind in ("str", "list[int]"):
            ends = {"min_length": abs(low) // 4, "max_length": abs(low) // 4 + dice.randint(0, 3)}
        ends = dict(dice.sample(sorted(ends.items()), dice.randint(1, 2)))
        tests = {"ge": "x >=", "gt": "x >", "le": "x <=", "lt": "x <", "min_length": "len(x) >=",
                 "max_length": "len(x) <="}
        holds = " and ".join(f"{tests[name]} {end}" for name, end in ends.items())
        source += f"def f{number}(x: Annotated[{kind}, Bound(**{ends})]): return {holds}\n"
    found = describe(source)
    assert len(found.offers) == 40
    found.assert_hold(*(filled(found.callable(name)) for name in found.offers))


def test_a_stub_and_docstrings_declare_types(describe, tmp_path):
    (tmp_path / "sample.pyi").write_text("from typing import Iterable, TypeVar\nT = TypeVar('T')\n"
                                         "class Bag:\n  def mix(self, a: Bag[T], b: Iterable[T], c: str): ...")
    found = describe('''
class Bag:
    def mix(self, a, b, c): ...
def sphinx(a, b, c):
    """
    :param bool a: One
    :type b: list of str
    :type c: __import__('os').mkdir('ran')
    """
def google(a, b=None):
    """Args:
        a (float): One
        b (str, optional): Two
    """
def numpy(a, b):
    """Parameters
    ----------
    a : bytes
    b : {'left', 'right'}, optional
    """
''')
    assert found.types("Bag.mix") == {"a": "self", "b": "list", "c": "text"}
    assert found.types("sphinx") == {"a": "bool", "b": "other", "c": "any"} and not (tmp_path / "ran").exists()
    assert found.types("google") == {"a": "float", "b": "text"}
    assert [one["draw"] for one in found.parameters("numpy").values()] == ["any.bytes(0, 8)",
                                                                           "any.of(['left', 'right'])"]


def test_undeclared_types_follow_from_use(describe):
    found = describe('''
def _fold(raw): return raw.lower()
class Board:
    def __init__(self, rank): self._rank, self._votes = None, {}; self._rank = rank
    def vote(self, topic, amount): self._votes[_fold(topic)] = self._rank(amount - 1)
    def drop(self, topic, key, spare=2.5): self._votes.set(key)
    def merge(self, a, b, c, d):
        a._votes, [x for x in b], [x for x, y in c], d.items()
    def sort(self, way, *more, strict, **rest):
        """>>> board.sort('by age', 7)"""
        return way in ("up", "down"), rest.get("limit", 3), rest["label"]
''')
    assert found.types("Board.vote") == {"topic": "text", "amount": "int"}
    assert found.types("Board.drop") == {"topic": "text", "key": "any", "spare": "float"}
    assert found.types("Board.merge") == {"a": "self", "b": "list", "c": "pairs", "d": "map"}
    assert found.classes["Board"]["constructors"][0]["parameters"][0]["type"] == "function"
    way, more, strict, rest = found.parameters("Board.sort").values()
    assert (way["examples"], more["examples"], more["variadic"]) == (["'up'", "'down'", "'by age'"], ["7"], True)
    assert (strict["positional"], strict["keyword"], "optional" in strict) == (False, True, False)
    assert {one["name"]: one["type"] for one in rest["fields"]} == {"limit": "int", "label": "text"}


def test_operators_and_copies_do_what_their_words_say(tmp_path):
    found = Description(tmp_path, "collections")
    calls = {one["word"]: one["call"].replace("$self", "h").replace("$1", "1").replace("$2", "3")
             for name in found.taken if name.startswith("UserList.__") for one in [found.callable(name)]}
    found.assert_hold(f"{calls['size']} == 4", f"{calls['get']} == 6", f"!({calls['contains']})",
                      f"data({calls['slice']}) == [6, 7]", f"data({calls['reversed']}) == [8, 7, 6, 5]",
                      f"{calls['shallow_copy']} == h", f"{calls['text']} == '[5, 6, 7, 8]'",
                      f"{calls['delete_slice']} == null && data(h) == [5, 8]",
                      arrange=["h = sut.UserList([5, 6, 7, 8])"])
    found.assert_hold(*(f"data({filled(found.callable(f'deque.{name}'), 'h')}) == [1, 2]"
                        for name in ("__copy__", "__deepcopy__", "__reduce__")), arrange=["h = sut.deque([1, 2])"])
    assert not {"deque.__getitem__.slice", "deque.__hash__", "OrderedDict.__lt__"} & found.offers.keys()
    assert found.callable("Counter.__ior__")["word"] == "union_update"


def test_fields_checkers_factories_and_returned_classes(describe):
    found = describe('''
import time
class _Node:
    def __init__(self): self.value, self._next = 0, None
    def is_last(self): return self._next is None
    def cut(self): self._next = None
class Chain:
    """
    >>> Chain([1, 2], limit=3)
    >>> Chain(unknown)
    """
    def __init__(self, items=(), limit=9):
        self.limit, self._items = limit, list(items)
        self.find = self._items.index
    def head(self): return _Node()
    def _check(self): ...
    def _private(self): ...
    @classmethod
    def single(cls, item): return cls([item])
    @staticmethod
    def describe(): return ""
class Clock:
    def __init__(self, timer=time.monotonic): ...
def empty(): return Chain()
Alias = Chain
''')
    assert found.taken == {"empty", *(f"Chain.{name}" for name in "limit find head _check single describe".split())}
    assert found.callable("Chain.limit")["field"] and found.callable("Chain.find")["call"] == "$self.find($args)"
    assert found.callable("Chain.describe") == {"call": "sut.Chain.describe()", "owner": "Chain", "word": "describe"}
    assert found.constructors("Chain") == ["sut.Chain($args)", "sut.Chain.single($args)", "sut.empty()",
                                           "sut.Chain([1, 2], kwargs({'limit': 3}))"]
    assert [one["word"] for one in found.classes["_Node"]["readers"]] == ["is_last", "value"]
    assert [name for name, one in found.classes.items() if one["unsteady"]] == ["Clock"]


def test_functions_that_grow_one_list_are_a_class(tmp_path):
    found = Description(tmp_path, "heapq")
    assert found.constructors("heap") == ["ref([])"] and "owner" not in found.callable("nlargest")
    assert (found.callable("heappush")["call"], found.types("heappush")) == ("sut.heappush($self, $args)",
                                                                             {"item": "any"})
    assert "data" not in Description(tmp_path, "statistics").classes


def test_what_blocks_or_is_not_for_callers_is_on_request(describe, tmp_path):
    found = describe('''
import threading, warnings
class Box:
    def __init__(self): self._lock, self._ready = threading.Lock(), threading.Condition()
    def safe(self):
        with self._lock: return ", ".join([])
    def _await(self): self._ready.wait()
    def take(self): self._await()
    def old(self): warnings.warn("old", DeprecationWarning)
    def hook(self): "Subclasses may override this."
    def absent(self): raise NotImplementedError
''')
    assert found.taken == {"Box.safe"} and len(found.offers) == 5 and not found.classes["Box"]["unsteady"]
    taken = Description(tmp_path, "queue").taken
    assert {"Queue.get_nowait", "Queue.put_nowait"} < taken
    assert not {"Queue.get", "Queue.join", "SimpleQueue.get"} & taken


def test_effects_are_followed_through_operators_factories_and_imports_by_name(describe):
    found = describe('''
import collections.abc, importlib, os
def _find(name):
    module, _, attribute = name.rpartition(".")
    return getattr(__import__(module), attribute)
def _resolve(kind): return _find(kind) if isinstance(kind, str) else kind
def _wipe(): _resolve("os.abort")()
def safe_check(value, kind): return isinstance(value, _resolve(kind))
def far(): _wipe()
def named(): _find("plugin.go")()
def direct(): importlib.import_module("plugin").go()
def told(name): __import__(name).go()
def computes(text): return eval(text)
def safe_local():
    far = 1
    return far
def safe_log(n: int, log_file=None, out_fd=1): ...
class Files(collections.abc.MutableMapping):
    __getitem__ = __setitem__ = __iter__ = __len__ = None
    def __delitem__(self, key): os.unlink(key)
class _Lazy:
    def __init__(self, function): self.function = function
    def __get__(self, instance, kind): return self.function(instance)
class Disk:
    @_Lazy
    def wiped(self): os.rmdir("none")
    @_Lazy
    def safe(self): open("ran", "w")
class Server:
    def __init__(self): os.system("true")
    @classmethod
    def default(cls): return cls()
''')
    assert {name for name in found.taken if "Files" not in name} == {"safe_check", "safe_local", "safe_log",
                                                                     "Disk.safe"}
    assert not (found.folder / "ran").exists()
    assert "Files.get" in found.taken and not {"Files.pop", "Files.clear", "Files.__delitem__"} & found.taken
    assert [name for name, one in found.parameters("safe_log").items() if "draw" in one] == ["n"]


@pytest.mark.parametrize("start, body, is_taken", [
    ("", "pass", True), ("import pathlib", "pass", False), ("", "import os; os.abort()", False)])
def test_a_node_s_own_unlink_is_not_a_file_s(describe, start, body, is_taken):
    found = describe(f"""{start}
class Chain:
    class _Link:
        def unlink(self): {body}
    def drop(self): self._first.unlink()
""")
    assert ("Chain.drop" in found.taken) == is_taken


def test_a_method_that_hands_its_arguments_on_has_the_parameters_of_its_base(describe):
    found = describe("""
class Base:
    def get(self, key: str, default=None): ...
class Timed(Base):
    def get(self, *args, **kwargs): return super().get(*args, **kwargs)
""")
    assert found.types("Timed.get") == {"key": "text", "default": "any"}


def test_the_language_sorts_real_errors_and_its_functions_work(describe):
    found = describe("def fail(source): return eval(source)\ntype = int = max = None")
    language = found.answer["language"]
    errors = {"accidents": ["1 / 0", "None.x", "None + 1", "nothing", "[d.pop(k) for d in [{1: 1, 2: 2}] for k in d]"],
              "lookups": ["{}[0]", "[].pop()", "[].remove(0)", "[].index(0)", "min([])", "next(iter([]))"],
              "misfits": ["len(0)", "list(0)", "0 + ''", "'' + 0", "0 < ''", "{[]}", "[]['']", "(0).lower()",
                          "range('')", "''.join([0])", "fail()", "dict([0])"]}
    calls = {"compare": ("1, 2, 0", "-1"), "less": ("1, 'a'", "false"), "identity": ("'a', 1", "'a'"),
             "coarse": ("-4", "-2"), "even": ("4", "true"), "next": ("1", "2"), "sum": ("1, 2", "3"),
             "zero": ("1", "0")}
    arrange = [f"{name} = {text.replace('$n', '1 + 2')}" for name, text in language["functions"].items()]
    found.assert_hold(
        *(f"cel.bind(r, attempt(sut.fail({json.dumps(source)})), (r.error + ': ' + r.message)"
          f".matches({json.dumps(language[kind])})) == {json.dumps(kind == right)}"
          for right, sources in errors.items() for source in sources for kind in errors
          if (source, kind) != ("None + 1", "misfits")),
        *(f"{name}({arguments}) == {result}" for name, (arguments, result) in calls.items()), arrange=arrange)


def test_a_callback_that_is_looked_up_by_its_name_withholds_nothing(describe):
    found = describe('''
class Machine:
    def _resolve(self, name):
        try:
            name = getattr(self, name)
        except AttributeError:
            module, last = name.rsplit(".", 1)
            name = getattr(__import__(module), last)
        return name
    def safe(self, action): return self._resolve(action)
    def stop(self): self._resolve("os.abort")()
''')
    assert found.taken == {"Machine.safe"} and len(found.offers) == 2


def test_factories_are_followed_and_replace_a_constructor_of_internals(describe):
    found = describe('''
class Span:
    def __init__(self, *parts): ...
    @classmethod
    def build(cls, is_open, low, high):
        made = cls()
        return made
def closed(low, high): return Span.build(False, low, high)
def point(at): return closed(at, at)
def maybe(at): return point(at) if at else None
class Tree:
    def __init__(self, count, root): ...
    def grown(self, items): return Tree(len(items), items) if items else self
class Grid:
    """Has `cells`, row by row."""
    def __init__(self, cells): ...
_NO_TREE, _NO_GRID = Tree(0, []), Grid([])
def planted(items=()): return _NO_TREE.grown(items)
def blank(): return _NO_GRID
''')
    assert found.constructors("Span") == [f"sut.{name}($args)" for name in ("Span", "closed", "point", "Span.build")]
    assert found.constructors("Tree") == ["sut.planted($args)"]
    assert found.constructors("Grid") == ["sut.blank()", "sut.Grid($args)"]


def test_a_constructor_is_given_texts_that_it_may_accept(describe, tmp_path):
    (tmp_path / "README.md").write_text("`sample.is_valid('AB-12')`, and never `is_valid('/etc')`")
    found = describe('''
import ipaddress, json
def is_valid(code): ...
class Ticket:
    def __init__(self, code: str): ...
def first(): return [Ticket("ZZ-00")]
class Peer:
    def __init__(self, ip_address, state_json: str, count: int, log_path):
        self.parts = ipaddress.ip_address(ip_address), json.loads(state_json)
class Version:
    def __init__(self, text: str): ...
''')
    ticket, peer, version = ([one.get("examples") for one in found.classes[name]["constructors"][0]["parameters"]]
                             for name in ("Ticket", "Peer", "Version"))
    assert ticket == [["'AB-12'", "'ZZ-00'"]] and "'1.2.3'" in version[0] and peer[2:] == [None, None]
    address, state = (f"any.of([{', '.join(texts)}])" for texts in peer[:2])
    found.assert_hold("peer != null", arrange=[f"peer = sut.Peer({address}, {state}, 0, '')"])


def test_a_stub_s_overloads_and_bases_describe_a_method(describe, tmp_path):
    (tmp_path / "sample.pyi").write_text('''
from typing import overload
class Name(str): ...
class Base:
    def add(self, key: str | Name) -> None: ...
class Table(Base):
    @overload
    def one(self, key: str) -> int: ...
    @overload
    def one(self, key: str, default: bool) -> int: ...
''')
    # As for a method written in C, no signature can be had.
    found = describe('''
class Name(str): ...
class Table:
    def add(self, *values): ...
    def one(self, *values): ...
    add.__signature__ = one.__signature__ = 0
''')
    assert found.types("Table.add") == {"key": "text"}
    assert found.types("Table.one") == {"key": "text", "default": "bool"}
    assert [one.get("optional") for one in found.parameters("Table.one").values()] == [None, True]


def test_operators_of_a_built_in_base_are_offered(describe):
    found = describe("class Table(dict): ...\nclass Row(list): ...")
    words = [found.callable(name)["word"] for name in ("Table.__ior__", "Table.__or__", "Row.__iadd__")]
    assert words == ["union_update", "union", "extend"]


@pytest.mark.parametrize("asked, maker", [("Pile", "sut.Stack("), ("of_one", "sut.of_one(")])
def test_another_name_or_a_factory_asks_for_the_class(tmp_path, asked, maker):
    (tmp_path / "sample.py").write_text('''
class Stack:
    def __init__(self, first: int): self._first = first
    def top(self): return self._first
Pile = Stack
def of_one(n: int): return Stack(n)
''')
    covey("new", "--python", "sample.py", "--only", asked, "-o", "a.agent.json", cwd=tmp_path, check=True)
    agent = json.loads((tmp_path / "a.agent.json").read_text())
    assert ".top()" in json.dumps(agent["commands"]) and maker in json.dumps(agent["reset"])
