"""What Node discovery says of a module. The script is run by itself."""
import json
import random
import re
import subprocess

import pytest
from covey import BUILD, covey


class Description:
    def __init__(self, answer):
        self.language = answer["language"]
        self.offers = {one["name"]: one for one in answer["offers"]}
        self.classes = {one["name"]: one for one in answer["classes"]}
        self.remarks = {name: one["remark"] for name, one in self.offers.items() if "remark" in one}
        self.taken = self.offers.keys() - self.remarks.keys()
        assert len(self.offers) == len(answer["offers"]) and len(self.classes) == len(answer["classes"])

    def __getitem__(self, name):
        return self.offers[name]["callable"]

    def call(self, name):
        return spelled(self[name])

    def constructors(self, name):
        return [spelled(one) for one in self.classes[name]["constructors"]]


def listed(parameters):
    return ", ".join(
        ("..." if one.get("variadic") else "") + one["name"] + "?" * (one.get("optional", 0) - one.get("variadic", 0))
        + ": " + (f"{{{listed(one['fields'])}}}" if one["type"] == "options" else
                  one.get("draw", "nothing") if one["type"] == "other" else one.get("class_name", one["type"]))
        for one in parameters)


def spelled(callable):
    return callable["call"].replace("$args", listed(callable["parameters"]))


@pytest.fixture
def describe(tmp_path):
    def run(source, declarations=None, readme=None, module="./index.js", files={}):
        for name, text in {"package.json": "{}", module: source, "index.d.ts": declarations, "README.md": readme,
                           **files}.items():
            if text is not None:
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / name).write_text(text)
        program = BUILD / "lib/covey/plugins/node/discover.cjs"
        subprocess.run(["node", program, module, tmp_path, tmp_path / "answer"], check=True)
        return Description(json.loads((tmp_path / "answer").read_text()))
    return run


TYPES = {
    "number": "int", "string": "text", "boolean": "bool", "T": "any", "T | T[]": "any", "number | string": "int",
    "readonly T[]": "list", "Iterable<number>": "list", "Array<[T, T]>": "pairs", "Items<[T, number]>": "pairs",
    "Record<string, T>": "map", "{[key: string]: T}": "map", "(a: T) => void": "function", "Order<T>": "function",
    "Buffer": "bytes", "this": "self", "Box<T> | null": "self", "Link": "Link", "Promise<T>": "nothing",
    "'a' | \"b\" | -1": "any.of(['a', 'b', -1])", "Side": "any.of([0, 5, 6])",
    "[number, boolean]": "[any.int(-9, 9), any.bool()]", "new (length: number) => T[]": "global('Array')",
    "Limits": "{deep?: bool, max: int, age?: int}", "Partial<Sized>": "{max?: int}",
    "Omit<Named, 'max'>": "{name: text}", "Chain": "{next?: nothing}"}
NAMED_TYPES = """
type Order<T> = (a: T, b: T) => number
type Items<T> = {size?: number, forEach: (visit: (item: T) => void) => void};
declare enum Side {Left, Right = 5, Both}
interface Sized { max: number }
interface Named extends Sized { name: string }
interface Chain { next?: Chain }
type Limits = {deep?: boolean, /** @deprecated */ old?: number}
  & (Sized | {age: number});
"""


def test_any_declaration_in_any_layout_gives_its_types(describe):
    dice = random.Random(1)
    methods = {f"m{n}": [dice.choice(list(TYPES)) for _ in range(dice.randrange(4))] for n in range(150)}
    assert {one for types in methods.values() for one in types} == TYPES.keys()

    def declared(name, types):
        parameters = dice.choice([", ", ",\n  ", ", /* ) */ "]).join(f"p{at}: {one}" for at, one in enumerate(types))
        return dice.choice(["{}({}): void", "public {}<U>({}): {{a: U}}", "{}: ({}) => T | null"]).format(
            name, parameters) + dice.choice([";", "\n", "; // it's }\n"])
    found = describe("exports.Link = class Link {}; exports.Box = class Box {" + "".join(
        f"{name}() {{}}" for name in methods) + "}", NAMED_TYPES + "export class Box<T> {" + "".join(
            declared(*one) for one in methods.items()) + "}")
    assert not found.remarks
    for name, types in methods.items():
        expected = ", ".join(f"p{at}: {TYPES[one]}" for at, one in enumerate(types))
        assert found.call(f"Box.{name}") == f"$self.{name}({expected})"


def test_declarations_give_overloads_inherited_members_and_what_is_internal(describe):
    found = describe("""
        class Base { has(a) {} }
        module.exports = class Bag extends Base {
          constructor() { super(); this.size = 0; this.slots = []; }
          put() {} grow() {} rehash() {} old() {} checkValid() {} clear() {} *[Symbol.iterator]() {}
          static of() {} static spare() {}
        }""", """
        import {Base} from './base';
        declare class Bag<T> extends Base<T> {
          constructor(capacity?: number);
          readonly size: number;
          /** Puts it in. @throws {RangeError} when full */
          put(item: T): void;
          put(item: T, times: number): void;
          private grow;
          /** @deprecated */ old(): string;
          static of<T>(...items: T[]): Bag<T>;
        }
        export = Bag;""", files={"base.d.ts": "export class Base<T> { has(item: T): boolean }"})
    assert found.remarks.keys() == {"Bag.grow", "Bag.rehash", "Bag.old", "Bag.slots", "Bag.spare"}
    assert found.taken == {f"Bag.{name}" for name in "put checkValid clear iterator has size of".split()}
    assert found.call("Bag.put") == "$self.put(item: any, times?: int)"
    assert (found["Bag.put"]["raises"], found.offers["Bag.put"]["summary"]) == (["RangeError"], "Puts it in.")
    assert found["Bag.has"]["returns"] == "bool" and found["Bag.size"]["field"]
    assert (found["Bag.iterator"]["call"], found["Bag.iterator"]["word"]) == ("data($self)", "iterate")
    assert found.constructors("Bag") == ["sut.new(capacity?: int)", "sut.of(...items: any)"]
    assert {one["group"] for one in found.offers.values()} == {found["Bag.of"]["owner"]} == {"Bag"}


@pytest.mark.parametrize("manifest, file", [
    ({"types": "t/a.d.ts"}, "box/t/a.d.ts"), ({"typings": "t/a"}, "box/t/a.d.ts"), ({}, "@types/box/index.d.ts"),
    ({"exports": {".": {"require": {"types": "./t/a.d.cts", "default": "./index.js"}}}}, "box/t/a.d.cts")])
def test_a_package_s_declarations_are_found(describe, manifest, file):
    found = describe(None, module="box", files={
        "node_modules/box/package.json": json.dumps(manifest), "node_modules/box/index.js": "exports.f = a => a",
        f"node_modules/{file}": "export function f(a: string): void"})
    assert found.call("f") == "sut.f(a: text)"


FUNCTIONS = {
    "/** @param {string} a\n * @param {number=} b\n * @param {Array.<number>} [c] */ function f(a, b, c) {}":
        "a: text, b?: int, c?: list",
    "/** @param {Object} to\n * @param {string} to.town\n * @param {number} [to.zip] */ function f({town, zip, x}) {}":
        "to: {town: text, zip?: int, x?: any}",
    "/** @typedef {Object} Size\n * @property {number} w */\n/** @param {Size} a */ function f(a) {}": "a: {w: int}",
    "function f(a = 'x', b = true, c = [], d = (1, 2)) {}": "a?: text, b?: bool, c?: list, d?: any",
    "function f(o) { const {max = 0, deep: d = false} = o; }": "o: {max?: int, deep?: bool}",
    "function f(options) { options = options || {}; return options.maxSize + options.done(); }":
        "options?: {maxSize?: int}",
    "function f(a, b, c, d) { a(); for (const x of b); c.trim(); return d * 2; }":
        "a: function, b: list, c: text, d: int",
    "function f(a, b) { if (b === void 0) { b = 5; } return a.b; }": "a: any, b?: int",
    "function f(a) { var b = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : 'x'; }":
        "a: any, b?: text",
    "function f() { for (var i = 0; i < arguments.length; i++) g(arguments[i]); }": "...values: any",
    "function f(a, b) { if (arguments.length < 2) return; }": "a: any, b?: any",
    "function f(a = /[,)]/, /* b, */ ...c) {}": "a?: any, ...c: any",
    "function f(ArrayClass, index, key) {}": "ArrayClass: global('Array'), index: int, key: any",
    "const f = async text => 0": "text: text"}


def test_plain_functions_show_their_parameters(describe):
    found = describe("\n".join(f"{{\n{source}\nexports.f{n} = f; }}" for n, source in enumerate(FUNCTIONS)))
    assert {source: listed(found[f"f{n}"]["parameters"]) for n, source in enumerate(FUNCTIONS)} == FUNCTIONS


def test_the_readme_gives_examples_and_tells_what_is_internal(describe):
    found = describe("""
        module.exports = class Ring {
          constructor(order) { this.order = order; this.head = 0; this.limit = 1; }
          turn(way) { this.link(); this.evict(); return way === 'left' && this.order(1, 2); }
          link() {} evict() {} spin() {} validate() {} toArray() { this.validate(); } wind() {}
        }""", readme="""
        const R = require('ring'), ring = new R({size: 2, tag: "it's $1"}), other = new R(unknown);
        ring.turn('right'); ring.toArray(); ring.wind(); ring.limit. The reason may be `evict`. We link items.
        \n## Internal methods\n* `evict()`\n""")
    assert found.remarks.keys() == {"Ring.link", "Ring.evict", "Ring.head", "Ring.order"}
    assert found["Ring.turn"]["parameters"][0]["examples"] == ["'right'", "'left'"]
    assert found.constructors("Ring") == ["sut.new(order: function)", r"sut.new({'size': 2, 'tag': 'it\'s \x241'})"]


def test_aliases_are_offered_once_and_names_are_unique(describe):
    found = describe("""
        class Heap {
          data = [];
          constructor() { this.offer = this.push; this.top = () => 0; }
          append(x) {} get put() { return this.push.bind(this); } get size() { return 0; } static push(a, x) {}
        }
        Heap.prototype.push = Heap.prototype.append;
        module.exports = {Heap, EMPTY: new Heap()};""")
    assert {name: one["callable"]["call"] for name, one in found.offers.items()} == {
        "Heap.push": "$self.push($args)", "Heap.size": "$self.size", "Heap.data": "$self.data",
        "Heap.top": "$self.top($args)", "Heap.push_": "sut.Heap.push($args)"}
    assert not found.remarks


def test_a_class_that_is_called_has_the_fields_of_its_helper(describe):
    found = describe("""
        function Vec(items) { return make(items.length); }
        function make(n) { var made = Object.create(Vec.prototype); made.size = n; return made; }
        Vec.prototype.push = function(item) { return make(this.size + 1); };
        export default Vec;""", module="./vec.mjs")
    assert found.taken == {"Vec.push", "Vec.size"} and found.constructors("Vec") == ["sut.default(items: list)"]


def test_what_a_factory_returns_is_a_class(describe):
    found = describe("""
        class Cursor { constructor() { this.at = 0; } getKey() {} next() {} getAt(index) {} }
        class Tree { first() { return new Cursor(); } }
        exports.tree = () => new Tree();
        exports.counter = function(start = 0) {
          function add(text) {}
          const reset = () => {};
          const api = {add, reset, name: 'c', get value() { return start; }, twice: n => 2 * n};
          api.halve = function(index) {};
          return api;
        };
        exports.point = x => ({x, y: Math.abs(x)});
        exports.opaque = () => [][0];""", "interface Pair { a(n: number): void; b(): void } function opaque(): Pair")
    assert {name: found.call(name) for name in found.taken} == {
        "Tree.first": "$self.first()", "counter.add": "$self.add(text: text)", "counter.reset": "$self.reset()",
        "counter.name": "$self.name", "counter.value": "$self.value", "counter.twice": "$self.twice(n: int)",
        "counter.halve": "$self.halve(index: int)", "point": "sut.point(x: int)", "opaque.a": "$self.a(n: int)",
        "opaque.b": "$self.b()"}
    assert found.constructors("Tree") == ["sut.tree()"] and found.constructors("Cursor") == []
    assert found.constructors("counter") == ["sut.counter(start?: int)"]
    assert [spelled(one) for one in found.classes["Cursor"]["readers"]] == ["$self.getKey()", "$self.at"]


def test_no_way_to_make_or_read_an_object_acts_on_the_system_unasked(describe):
    found = describe("""
        const fs = require('fs'), wipe = () => fs.rmSync('none');
        exports.Store = class Store { safeSize() {} getAll() { wipe(); } static create() { wipe(); } };
        exports.Locked = class Locked { size() {} static create() { wipe(); } };
        exports.closure = () => ({drop() { wipe(); }});
        class Hidden { drop() { wipe(); } safeSize() {} }
        const build = () => new Hidden();
        exports.opaque = () => build();
        exports.Safe = class Safe { async eval_() {} safeKey() { return {fetch: 1}; } };""", """
        class Locked { private constructor(); size(): number; static create(): Locked }
        interface Thing { drop(): void; safeSize(): number }
        function opaque(): Thing""")
    assert found.taken == {"Store.safeSize", "opaque.safeSize", "Safe.safeKey"}
    assert found.constructors("Store") == ["sut.Store.new()"] and found.classes["Store"]["readers"] == []


def test_waiting_is_on_request_and_clocks_are_unsteady(describe):
    found = describe("""
        const level = () => Math.random();
        exports.Skip = class Skip { add() { level(); } };
        exports.Line = class Line {
          next() { return new Promise(resolve => this._waiting.push(resolve)); }
          soon() { return new Promise(resolve => resolve('Date.now')); }
          take(count) {}
        };
        exports.later = () => new Promise(done => setTimeout(() => done(), 1000));""")
    assert found.remarks.keys() == {"Line.next", "later"}
    assert [name for name, one in found.classes.items() if one.get("unsteady")] == ["Skip"]


def test_nothing_of_the_module_is_called(describe):
    found = describe("""
        const end = () => process.exit(7);
        exports.A = class A { constructor() { end(); } get size() { end(); } static get all() { end(); } };
        exports.tools = {get all() { end(); }, make() { end(); return {f() {}}; }};""")
    assert found.offers.keys() == {"A.size", "tools.make.f"}


def test_the_engine_s_own_errors_are_told_from_those_thrown_on_purpose(describe):
    kinds = {"null.a": "accidents", "undefined.a = 1": "accidents", "const {a} = null": "accidents",
             "missing": "accidents", "(function f() { f() })()": "accidents", "Array(-1)": "accidents",
             "const [a] = undefined": "accidents", "(1)()": "misfits", "[...1]": "misfits", "'a' in 1": "misfits",
             "'use strict'; (1).a = 1": "misfits", "new Map([1])": "misfits",
             "throw new TypeError('max must be a number')": None, "throw new RangeError('Invalid index')": None,
             "throw new Error('Cannot read an empty queue')": None}
    script = f"for (const code of {json.dumps(list(kinds))}) try {{ Function(code)() }} catch (e) {{ log(`${{e}}`) }}"
    errors = subprocess.check_output(["node", "-e", "const {log} = console;" + script], text=True).splitlines()
    language = describe("").language
    assert [next((kind for kind in ("accidents", "misfits") if re.search(language[kind], error)), None)
            for error in errors] == list(kinds.values())


@pytest.mark.parametrize("files, hidden, put", [
    ({"node_modules/shapes/index.d.ts": "export class Base { put(item: string): void }"}, {"Bag.grow"}, "text"),
    ({}, set(), "any")], ids=["installed", "absent"])
def test_only_a_whole_declaration_hides_what_it_leaves_out(describe, files, hidden, put):
    found = describe("exports.Bag = class Bag { put(item) {} grow() {} trim() {} }",
                     "import {Base} from 'shapes';\nexport class Bag extends Base { trim(): void }", files=files)
    assert found.remarks.keys() == hidden and found.call("Bag.put") == f"$self.put(item: {put})"


def test_a_declaration_of_few_methods_hides_none(describe):
    found = describe("exports.Bag = class Bag { one() {} two() {} three() {} four() {} five() {} }",
                     "export class Bag { one(): void }")
    assert len(found.taken) == 5


def test_a_bounded_type_parameter_has_the_fields_of_its_bound(describe):
    found = describe("exports.Tree = class Tree { put() {} tag() {} own() {} rank() {} }", """
        interface Span<N extends number | bigint = number> { low: N; high: N }
        interface Ranked<T> { rank: number; next?: T }
        export class Tree<T extends Span<N>, N extends number | bigint = number> {
          put(record: T): void;
          tag<K extends {name: string}>(key: K): void;
          own<T>(item: T): void;
          rank<R extends Ranked<R>>(item: R): void;
        }""")
    assert [found.call(f"Tree.{name}") for name in ("put", "tag", "own", "rank")] == [
        "$self.put(record: {low: any.int(0, 10), high: any.int(10, 20)})", "$self.tag(key: {name: text})",
        "$self.own(item: any)", "$self.rank(item: {rank: int, next?: any})"]
    spans = [json.loads(one.replace("'", '"')) for one in found["Tree.put"]["parameters"][0]["examples"]]
    assert all(one["low"] <= one["high"] for one in spans) and spans[0]["high"] < spans[-1]["low"]


def test_a_constructor_is_given_texts_that_it_may_accept(describe):
    found = describe("""
        class Ticket { constructor(code) {} show() {} }
        class Release { constructor(baseVersion, count) {} show() {} }
        module.exports = {Ticket, Release, isValid: code => true, first: () => [new Ticket('ZZ-00')]};""",
                     readme="`tickets.isValid('AB-12')`, and never `isValid('/etc')`")
    ticket, release = ([one["examples"] for one in found.classes[name]["constructors"][0]["parameters"]]
                       for name in ("Ticket", "Release"))
    assert ticket == [["'AB-12'", "'ZZ-00'"]] and "'1.2.3'" in release[0] and release[1] == []


@pytest.mark.parametrize("asked", ["Pile", "makeQueue"])
def test_another_name_or_a_factory_asks_for_the_class(tmp_path, asked):
    (tmp_path / "sample.js").write_text("""
        class Stack { top() { return 1; } }
        class Queue { front() { return 1; } }
        module.exports = {Stack, Pile: Stack, makeQueue: () => new Queue()};""")
    covey("new", "--node", "sample.js", "--only", asked, "-o", "a.agent.json", cwd=tmp_path, check=True)
    text = (tmp_path / "a.agent.json").read_text()
    assert (".top()" in text, ".front()" in text) == (asked == "Pile", asked == "makeQueue")
