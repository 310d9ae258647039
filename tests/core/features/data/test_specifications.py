"""Specifications, rules and transformations for `covey generate`, and `any.instance` in agents."""
import json
import xml.etree.ElementTree as ET

import pytest
from covey import EXAMPLES, covey, covey_json, run, write_agent
from metamodels import generate, load_all, write_json

ROBOT = EXAMPLES / "cleaning-robot"
CART = {"type": "object", "required": ["lines"], "additionalProperties": False, "properties": {
    "coupon": {"type": "string"},
    "lines": {"type": "array", "items": {
        "type": "object", "required": ["count", "price"], "additionalProperties": False,
        "properties": {"count": {"type": "integer", "minimum": 1}, "price": {"type": "integer", "minimum": 0}}}}}}


def total(cart):
    return sum(line["count"] * line["price"] for line in cart["lines"])


def generate_carts(folder, specification, *arguments):
    return generate(write_json(folder / "cart.json", CART), folder / "out", "--spec",
                    write_json(folder / "cart.spec.json", specification), *arguments)


@pytest.mark.parametrize("search", ["hill", "annealing", "tabu", "genetic", "evolution", "swarm", "nsga2"])
def test_each_search_meets_specifications_that_chance_would_not(tmp_path, search):
    status, report = generate_carts(tmp_path, {"specifications": {
        "bulk": "self.lines.exists(l, l.count == 7341 + l.price)",
        "long": "size(lines.filter(l, l.price > 1000)) >= 9",
        "coupon": "has(self.coupon) && coupon.matches('^SAVE[0-9]{2}$')"}}, "--search", search, "--require-goal")
    bulk, long, coupon = load_all(one["file"] for one in report["specifications"])
    assert status == 0 and any(line["count"] == 7341 + line["price"] for line in bulk["lines"])
    assert sum(line["price"] > 1000 for line in long["lines"]) >= 9 and coupon["coupon"].startswith("SAVE")


def test_every_instance_meets_the_rules_and_a_near_miss_breaks_one(tmp_path):
    rules = {"cheap": "lines.map(l, double(l.count) * double(l.price)).sum() <= 500", "some": "size(lines) >= 2"}
    report = generate_carts(tmp_path, {"rules": rules}, "--count", 30, "--near-misses")[1]
    assert all(total(cart) <= 500 and len(cart["lines"]) >= 2 for cart in load_all(report["files"]))
    dear, few = load_all(miss["file"] for miss in report["near_misses"] if miss["rule"] in rules)
    assert total(dear) > 500 and len(dear["lines"]) >= 2 and total(few) <= 500 and len(few["lines"]) < 2


def test_a_specification_that_is_not_met_is_named_and_does_not_starve_the_others(tmp_path):
    status, report = generate_carts(tmp_path, {"never": "lines.exists(l, l.count < 1)", "typo": "self.nothing > 1",
                                               "fine": "size(lines) == 12"}, "--evaluations", 2000, "--require-goal")
    assert status == 1 and [one["name"] for one in report["unmet"]] == ["never", "typo"]
    assert "cannot be evaluated" in report["unmet"][1]["why"] and report["evaluations"] == 2000


def test_the_engineers_transformation_reaches_what_the_derived_ones_do_not(tmp_path):
    wanted = {"specifications": {"signed": "coupon == string(size(lines) * 7919) + '/' + 'gold'.upperAscii()"}}
    assert generate_carts(tmp_path, wanted, "--evaluations", 300)[1]["unmet"][0]["name"] == "signed"
    wanted["transformations"] = {"sign": {"do": "self.coupon = string(size(lines) * 7919) + '/GOLD'"}}
    assert generate_carts(tmp_path, wanted, "--evaluations", 300)[1]["goal_met"]


def test_predicates_may_stand_one_to_a_line(tmp_path):
    (tmp_path / "wishes.txt").write_bytes(b"\xef\xbb\xbf# Carts\r\n\r\nfive: size(lines) == 5\r\nsize(lines) == 0\r\n")
    report = generate(write_json(tmp_path / "c.json", CART), tmp_path / "out", "--spec", tmp_path / "wishes.txt")[1]
    assert [(one["name"], len(load_all([one["file"]])[0]["lines"])) for one in report["specifications"]] == [
        ("five", 5), ("size(lines) == 0", 0)]


@pytest.mark.parametrize("specification, words", [
    ({"rules": {"wide": "rooms.all(r, r.widht > 1)"}}, ":3:27: no class has a feature 'widht'; did you mean"),
    ({"rules": {"none": "size(Room) == 0"}}, "the rule 'none' seems unsatisfiable"),
    ({"specifications": {"odd": "Rom.exists(r, true)"}}, "did you mean 'Room'"),
    ({"specs": {}}, "unknown field 'specs'"),
])
def test_a_mistake_in_a_specification_has_its_place(tmp_path, specification, words):
    done = covey("generate", ROBOT / "airport.ecore", "--out", tmp_path, "--spec",
                 write_json(tmp_path / "it.spec.json", specification))
    assert done.returncode == 2 and "it.spec.json:" in done.stderr and words in done.stderr, done.stderr


def test_large_models_keep_the_rules_and_meet_the_specifications(tmp_path):
    status, report = generate(ROBOT / "airport.ecore", tmp_path, "--spec", ROBOT / "airport.spec.json",
                              "--objects", 200)
    assert status == 0 and report["coverage"]["specifications"] == {"covered": 5, "total": 5}
    for file in report["files"]:
        rooms = ET.parse(file).getroot().findall("rooms")
        assert [room.find("door") is not None for room in rooms] == [False] + [True] * (len(rooms) - 1)


def cart_agent(folder, assertion, arguments="'cart.json'", **fields):
    write_json(folder / "cart.json", CART)
    return write_agent(folder, commands=[{"name": "buy", "arrange": f"cart = any.instance({arguments})",
                                          "assert": assertion}], **fields)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_drawn_instance_shrinks_to_the_least_that_is_valid(tmp_path, seed):
    agent = cart_agent(tmp_path, "!cart.lines.exists(l, l.price > 40)")
    failure = run(agent, "--steps", 500, seed=seed)[1]["failure"]
    assert [step["locals"] for step in failure["steps"]] == [{"cart": {"lines": [{"count": 1, "price": 41}]}}]


def test_shrinking_keeps_the_rules_and_a_schema_may_be_a_constant(tmp_path):
    agent = cart_agent(tmp_path, "!has(cart.coupon)", "schema, wishes",
                       constants={"schema": CART, "wishes": {"rules": {"two": "size(lines) >= 2"}}})
    cart = run(agent, "--steps", 500)[1]["failure"]["steps"][0]["locals"]["cart"]
    assert cart == {"lines": [{"count": 1, "price": 0}] * 2, "coupon": ""}


def test_a_trace_and_a_history_hold_the_instance_itself(tmp_path):
    agent = cart_agent(tmp_path, "size(cart.lines) < 2")
    history, trace = tmp_path / "history.db", tmp_path / "it.trace.json"
    report = covey_json("run", agent, "--history", history, "--seed", 1, "--trace", trace)[1]
    cart = report["failure"]["steps"][0]["locals"]["cart"]
    assert json.loads(trace.read_text())["steps"][0]["draws"] == [{"instance": cart}]
    assert covey_json("replay", trace, "--no-history")[1]["failure"]["steps"] == report["failure"]["steps"]
    (tmp_path / "cart.json").unlink()
    shown = covey_json("history", "show", report["run_id"], "--history", history)[1]
    assert shown["failure"]["steps"][0]["locals"]["cart"] == cart


@pytest.mark.parametrize("arguments, words", [
    ("'gone.json'", "gone.json"), ("'a' + string(any.int(0, 1))", "in quotes"),
    ("'cart.json#/properties/gone'", "leads nowhere")])
def test_check_finds_what_is_wrong_with_the_files_of_a_draw(tmp_path, arguments, words):
    status, report = covey_json("check", cart_agent(tmp_path, "true", arguments))
    assert status == 2 and words in report["problems"][0]["message"]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_robots_fault_shrinks_to_the_three_things_that_must_coincide(seed):
    failure = run(ROBOT / "robot-contexts.agent.json", "--steps", 20000, seed=seed)[1]["failure"]
    rooms = failure["reset"]["airport"]["rooms"]
    [person] = [one for room in rooms for one in room["people"]]
    [obstacle] = [one for room in rooms for one in room["obstacles"]]
    assert len(rooms) == 2 and sum(room["charger"] is not None for room in rooms) == 1
    assert person["waitsIn"] == rooms[1]["door"]["_id"] and abs(obstacle["y"] - rooms[1]["door"]["y"]) == 1


def test_the_mended_robot_hits_nothing():
    assert run(ROBOT / "robot-contexts.agent.json", "--steps", 600, "--set", "faulty=false")[0] == 0
