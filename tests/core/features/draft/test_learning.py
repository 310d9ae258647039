"""What a draft learns by probing: it passes on sound code, and finds a fault that was planted before it was drafted."""
import json
import random

import pytest
from covey import commands_of, covey, covey_json, run

RING = '''
class Ring:
    def __init__(self, capacity):
        self._slots, self._head, self._count = [None] * capacity, 0, 0
    def append(self, item):
        if self._count == len(self._slots):
            raise OverflowError("full")
        self._slots[(self._head + self._count) % len(self._slots)] = item
        self._count += 1
    def popleft(self):
        if not self._count:
            raise IndexError("empty")
        item, self._head, self._count = self._slots[self._head], (self._head + 1) % len(self._slots), self._count - 1
        return item
    def __getitem__(self, index):
        if not 0 <= index < self._count:
            raise IndexError(index)
        return self._slots[(self._head + index) % len(self._slots)]
    def __len__(self): return self._count
    def __iter__(self): return iter((self._slots * 2)[self._head:self._head + self._count])
    def copy(self):
        other = Ring(len(self._slots))
        other._slots, other._head, other._count = list(self._slots), self._head, self._count
        return other
'''
CACHE = '''
class Cache {
  #entries = new Map();
  #max;
  constructor({max}) { if (!(max > 0)) throw new RangeError('max'); this.#max = max; }
  set(key, value) {
    this.#entries.delete(key);
    this.#entries.set(key, value);
    if (this.#entries.size > this.#max) this.#entries.delete(this.#entries.keys().next().value);
  }
  peek(key) { return this.#entries.get(key); }
  delete(key) { return this.#entries.delete(key); }
  get size() { return this.#entries.size; }
  entries() { return this.#entries.entries(); }
}
module.exports = {Cache};
'''
HEAP = '''
class Heap {
  #items = [];
  push(item) { this.#items.push(item); this.#items.sort((a, b) => a - b); }
  pop() { return this.#items.shift(); }
  get length() { return this.#items.length; }
}
module.exports = {Heap};
'''
FROZEN = '''
class Frozen:
    def __init__(self, items=()): self._items = list(items)
    def append(self, item): return Frozen(self._items + [item])
    def delete(self, index):
        items = list(self._items)
        del items[index]
        return Frozen(items)
    def __iter__(self): return iter(self._items)
    def __len__(self): return len(self._items)
'''
LOT = '''
class Lot:
    def __init__(self, capacity: int):
        self.capacity, self.free, self.taken, self.is_open = capacity, capacity, 0, True
    def enter(self):
        if not self.is_open or not self.free:
            raise RuntimeError("no way in")
        self.free -= 1
        self.taken += 1
    def leave(self):
        if not self.taken:
            raise RuntimeError("nobody is here")
        self.free += 1
        self.taken -= 1
    def open(self): self.is_open = True
    def close(self): self.is_open = False
'''
HEADERS = '''
class Headers:
    def __init__(self): self._values = {}
    def __setitem__(self, name: str, value: str): self._values[name] = value.strip()
    def __getitem__(self, name: str): return self._values[name]
    def __iter__(self): return iter(self._values)
'''
SETTINGS = '''
class Settings:
    def __init__(self): self._values, self._saved = {}, []
    def set(self, key, value): self._values[key] = value
    def get(self, key): return self._values.get(key)
    def keys(self): return list(self._values)
    def begin(self): self._saved.append(dict(self._values))
    def rollback(self):
        if not self._saved: raise RuntimeError("nothing has begun")
        self._values = self._saved.pop()
'''
WORDS = '''
class Words:
    def __init__(self): self._words = set()
    def insert(self, word: str): self._words.add(word)
    def contains(self, word: str): return word in self._words
    def remove(self, word: str): self._words = {one for one in self._words if one != word}
'''
JOBS = '''
class JobQueue {
  #jobs = [];
  enqueue(job, priority) { this.#jobs.push({job, priority}); this.#jobs.sort((a, b) => a.priority - b.priority); }
  dequeue() { return this.#jobs.shift()?.job; }
}
module.exports = {JobQueue};
'''
LRU = '''
class LRUCache:
    def __init__(self, capacity): self._values, self._capacity = {}, capacity
    def put(self, key, value):
        self._values.pop(key, None)
        self._values[key] = value
        if len(self._values) > self._capacity: del self._values[next(iter(self._values))]
    def get(self, key):
        if key in self._values: self._values[key] = self._values.pop(key)
        return self._values.get(key)
    def items(self): return sorted(self._values.items())
'''
QUOTA = '''
class Quota:
    def __init__(self, limit: int): self.limit, self.used = limit, 0
    def take(self, count: int):
        if self.used + count <= self.limit: self.used += count
    def reset(self): self.used = 0
'''
MONEY = '''
class Money:
    def __init__(self, cents: int): self.cents = cents
    def __add__(self, other: "Money"): return Money(self.cents + other.cents)
    def __eq__(self, other: "Money"): return self.cents == other.cents
    def __hash__(self): return hash(self.cents)
'''
RUNS = '''
import re
def encode(text: str): return re.sub(r"(.)\\1{0,8}", lambda run: f"{len(run[0])}{run[1]}", text.upper())
def decode(code: str): return re.sub(r"(\\d)(.)", lambda run: run[2] * int(run[1]), code).lower()
'''
SOURCES = {"ring.py": RING, "cache.js": CACHE, "heap.js": HEAP, "frozen.py": FROZEN, "lot.py": LOT, "jobs.js": JOBS,
           "headers.py": HEADERS, "settings.py": SETTINGS, "words.py": WORDS, "lru.py": LRU, "quota.py": QUOTA,
           "money.py": MONEY, "runs.py": RUNS}


def draft(folder, name, source, *options):
    (folder / name).write_text(source)
    status, made = covey_json("new", "--python" if name.endswith(".py") else "--node", f"./{name}", *options, "-o",
                              "a.agent.json", "--force", cwd=folder)
    assert status == 0, made
    return folder / "a.agent.json", made


def explore(path, steps=30000):
    return run(path, "--steps", steps, "--shrink-time", 5)[1]


@pytest.mark.parametrize("name, kind", [
    ("ring.py", "a bounded sequence"), ("cache.js", "a cache"), ("heap.js", "a sorted bag"),
    ("frozen.py", "a persistent sequence"), ("lot.py", "an object that is no container"), ("words.py", "a set"),
    ("headers.py", "a map in order of insertion"), ("jobs.js", "a sorted bag"), ("lru.py", "a sorted cache")])
def test_sound_code_is_told_for_what_it_is_and_passes(name, kind, tmp_path):
    path, made = draft(tmp_path, name, SOURCES[name])
    assert [one["kind"] for one in made["subjects"]] == [kind]
    report = explore(path)
    assert report["verdict"] == "passed", report["failure"]
    assert report["coverage"]["states"]["covered"] > 1


@pytest.mark.parametrize("name, sound, faulty, law", [
    ("ring.py", "self._slots[(self._head + index) % len(self._slots)]", "self._slots[max(0, self._head + index - "
     "len(self._slots) * (self._head + index > len(self._slots))) % len(self._slots) - (self._head + index == "
     "len(self._slots))]", "gives the entry at the index"),
    ("ring.py", "list(self._slots), self._head", "self._slots, self._head", "a copy is independent of its original"),
    ("cache.js", "this.#entries.size > this.#max", "this.#entries.size > this.#max + (this.#max === 16)",
     "its size stays within max"),
    ("cache.js", "this.#entries.delete(key);\n    this.#entries.set", "if (!this.#entries.has(key)) this.#entries.set",
     "what was written can be read"),
    ("heap.js", "this.#items.sort((a, b) => a - b)", "if (this.#items.length !== 45) this.#items.sort((a, b) => a - b)",
     "gives the first entry"),
    ("frozen.py", "items = list(self._items)\n", "items = self._items if len(self) == 25 else list(self._items)\n",
     None),
    ("settings.py", "self._values.get(key)", "self._values.get(key) or None", "what was written can be read"),
    ("words.py", "one != word", "not one.startswith(word + 'ab') and one != word",
     "leaves the entries without that key"),
    ("lru.py", "        self._values.pop(key, None)\n", "", "pushes out the entry that was used longest ago"),
    ("quota.py", "<= self.limit", "<= self.limit + 1", "used stays within limit"),
    ("money.py", "hash(self.cents)", "hash(self.cents) if self.cents < 25 else id(self)",
     "equal objects have one hash"),
    ("runs.py", "{0,8}", "*", "decode undoes it"),
    ("lot.py", "self.free += 1", "self.free += self.is_open or self.taken < 6", "capacity is free plus taken")])
def test_a_planted_fault_breaks_a_law(name, sound, faulty, law, tmp_path):
    assert SOURCES[name].count(sound) == 1
    path, _ = draft(tmp_path, name, SOURCES[name].replace(sound, faulty))
    failure = explore(path, 300000)["failure"]
    assert failure and failure["reproducible"] and failure["law"]
    assert law in (None, failure["law"]) or (name, failure["law"]) == ("lot.py", "adds 1 to free")
    (tmp_path / name).write_text(SOURCES[name])
    assert explore(path)["verdict"] == "passed"


def test_a_size_that_is_always_wrong_is_not_unlearned(tmp_path):
    path, _ = draft(tmp_path, "ring.py", RING.replace("return self._count\n", "return self._count + self._head\n"))
    report = explore(path)
    assert report["failure"]["law"] == "its size agrees with its entries"
    assert commands_of(report) == ["Ring.append", "Ring.popleft"]


def test_a_draft_says_what_it_leaves_unchecked(tmp_path):
    (tmp_path / "ring.py").write_text(RING + "    def score(self): return 7 * self._head + 3\n")
    said = covey("new", "--python", "ring.py", "-o", "a.agent.json", cwd=tmp_path).stdout
    assert "Ring behaves as a bounded sequence." in said
    assert "It does not check the results of Ring.score." in said
    assert "Not checked: the results of Ring.score." in json.loads((tmp_path / "a.agent.json").read_text())["purpose"][
        "description"]


def test_a_pass_names_what_the_draft_leaves_out(tmp_path):
    path, _ = draft(tmp_path, "ring.py", RING + "    def odd(self) -> bool: return self._head % 2 == 1\n"
                                                "    def shutdown(self): ...\n")
    said = covey("run", path, "--steps", 2000, "--no-history").stdout
    assert "Not checked: the results of Ring.odd. Never called: Ring.shutdown" in said


def test_a_law_that_nearly_held_is_told(tmp_path):
    _, made = draft(tmp_path, "till.py", """
class Till:
    def __init__(self): self.cash = 0
    def pay(self, amount: int): self.cash += amount if (self.cash + amount) % 41 else 0
    def empty(self): self.cash = 0
""")
    assert ["“adds amount to cash” held in" in note["message"] for note in made["notes"]] == [True]


def test_a_method_that_needs_an_earlier_call_is_kept(tmp_path):
    path, made = draft(tmp_path, "settings.py", SETTINGS)
    assert (made["skipped"], explore(path)["verdict"]) == ([], "passed")


@pytest.mark.parametrize("source", ["""
class Scores:
    def __init__(self): self._best = {}
    def set(self, player, score): self._best[player] = max(score, self._best.get(player, 0))
    def get(self, player): return self._best.get(player)
    def items(self): return list(self._best.items())
""", """
class Basket:
    def __init__(self): self._counts = {}
    def add(self, product: str): self._counts[product] = self._counts.get(product, 0) + 1
    def __len__(self): return sum(self._counts.values())
    def __iter__(self): return iter(self._counts.items())
""", """
class Budget:
    def __init__(self, limit: int): self.limit, self.used, self.remaining = limit, 0, limit
    def spend(self, amount: int): self.used, self.remaining = self.used + amount, self.remaining - amount
    def reset(self): self.used, self.remaining = 0, self.limit
""", """
class History:
    def __init__(self): self._pages = []
    def push(self, page): self._pages += [page] * (self._pages[-1:] != [page])
    def pop(self): return self._pages.pop()
""", """
def mean(values: list[float]):
    'Of a non-empty list.'
    return sum(values) / len(values)
"""], ids=["keeps the best", "counts units", "may be overspent", "skips a repeat", "has a precondition"])
def test_sound_code_that_only_looks_like_a_known_type_passes(source, tmp_path):
    report = explore(draft(tmp_path, "sample.py", source)[0])
    assert report["verdict"] == "passed", report["failure"]


def test_a_refusal_becomes_a_condition(tmp_path):
    path, _ = draft(tmp_path, "lot.py", LOT)
    commands = {one["name"]: one for one in json.loads(path.read_text())["commands"]}
    assert "model.taken != 0" in commands["Lot.leave"]["condition"]
    assert "model.taken == 0" in commands["Lot.leave (refused)"]["condition"]


def test_a_call_that_never_returns_is_left_out(tmp_path):
    path, made = draft(tmp_path, "ring.py", RING + "    def spin(self):\n        while True: pass\n")
    assert "Ring.spin" in [one["name"] for one in made["skipped"]]
    assert explore(path)["verdict"] == "passed"


def test_a_dropped_method_does_not_look_called_because_objects_are_still_made(tmp_path):
    source = """
class Sum:
    def __init__(self, n: int): self._n = n
    def plus(self, other: "Sum"):
        while self._n + other._n == 39: pass
        return Sum(self._n + other._n)
"""
    _, made = draft(tmp_path, "sums.py", source + "    def twice(self): return 2 * self._n\n")
    assert [one["name"] for one in made["skipped"]] == ["Sum.plus"]
    (tmp_path / "sums.py").write_text(source)
    assert covey("new", "--python", "sums.py", "-o", "b.agent.json", cwd=tmp_path).returncode == 2


def test_probing_writes_nothing_beside_the_code(tmp_path):
    draft(tmp_path, "ring.py", RING + f"    def dump(self): open({str(tmp_path / 'dump')!r}, 'w').close()\n"
                                      "    def note(self): open('note', 'w').close()\n")
    assert sorted(one.name for one in tmp_path.iterdir() if "history" not in one.name) == ["a.agent.json", "ring.py"]


def sequence_in_any_style(choose):
    """A sound sequence, with any of the names and habits that libraries have."""
    when_empty = choose(["raise IndexError('empty')", "return None", "raise KeyError", "raise ValueError('empty')"])
    gives = choose(["", "return self", "return len(self._items)", "return True", "return item"])
    bound = choose(["", "", "if len(self._items) == self._limit: del self._items[0]",
                    "if len(self._items) == self._limit: raise OverflowError",
                    "if len(self._items) == self._limit: return False"])
    taker, end = choose([("pop", 0), ("pop", -1), ("shift", 0), ("dequeue", 0), ("remove_last", -1)])
    return f'''
class Line:
    def __init__(self{", maxlen" if bound else ""}):
        self._items, self._limit = [], {"maxlen" if bound else "None"}
    def {choose(["append", "push", "add", "enqueue"])}(self, item):
        {bound}
        self._items.append(item)
        {gives}
    def {taker}(self):
        if not self._items: {when_empty}
        return self._items.pop({end})
    def {choose(["peek", "top", "front"])}(self):
        if not self._items: {when_empty}
        return self._items[{end}]
    def remove(self, item):
        {choose(["self._items.remove(item)", "self._items = [one for one in self._items if one != item]",
                 "if item in self._items: self._items.remove(item)"])}
    def {choose(["__len__", "size", "count"])}(self): return len(self._items)
    def {choose(["__iter__", "to_list", "values"])}(self): return iter(list(self._items))
'''


@pytest.mark.parametrize("seed", range(8))
def test_any_style_of_sequence_passes_and_a_deep_fault_in_it_is_found(seed, tmp_path):
    source = sequence_in_any_style(random.Random(seed).choice)
    faulty = source.replace("self._items.append(item)", "self._items.append(item + (len(self._items) == 27))")
    path, _ = draft(tmp_path, "line.py", faulty)
    assert explore(path, 300000)["verdict"] == "failed", source
    (tmp_path / "line.py").write_text(source)
    assert explore(path)["verdict"] == "passed", source
