"""`covey generate` on Ecore metamodels."""
import importlib.util
import random
import xml.etree.ElementTree as ET

import pytest
from covey import covey, shared
from metamodels import (attribute, eclass, enum, facets, generate, random_classes, reference, subpackage, write_ecore,
                        write_json)
from xmi_rules import Model

MANY = {"upperBound": -1}


@pytest.fixture(scope="module")
def judge():
    spec = importlib.util.spec_from_file_location("validate_xmi", shared("tools/validate_xmi.py"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def shop(folder):
    return write_ecore(
        folder / "shop.ecore", enum("Size", "S", "M", "L"),
        eclass("Shop", reference("items", "Item", containment=True, lowerBound=1, upperBound=4),
               reference("buyers", "Buyer", containment=True, **MANY)),
        eclass("Item", attribute("code", iD=True, lowerBound=1), attribute("size", "Size"),
               reference("buyer", "Buyer", eOpposite="#//Buyer/bought"), abstract=True),
        eclass("Hat", eSuperTypes="#//Item"), eclass("Coat", attribute("stock", "EByte"), eSuperTypes="#//Item"),
        eclass("Buyer", attribute("notes", upperBound=2),
               reference("bought", "Item", eOpposite="#//Item/buyer", **MANY)))


def test_a_small_suite_covers_classes_values_and_boundaries(tmp_path):
    status, report = generate(shop(tmp_path), tmp_path / "out", "--require-goal")
    roots = [ET.parse(file).getroot() for file in report["files"]]
    items = [item for root in roots for item in root.findall("items")]
    assert status == 0 and len(roots) <= 4 and {root.tag for root in roots} == {"{urn:shop}Shop"}
    assert {item.get("{http://www.w3.org/2001/XMLSchema-instance}type") for item in items} == {"shop:Hat", "shop:Coat"}
    assert {item.get("size") for item in items} == {"S", "M", "L", None}
    assert {"-128", "127"} <= {item.get("stock") for item in items}
    assert {1, 4} <= {len(root.findall("items")) for root in roots}


def test_a_model_has_as_many_objects_as_are_asked_for(tmp_path):
    files = generate(shop(tmp_path), tmp_path / "out", "--count", 2, "--objects", 3000)[1]["files"]
    models = [Model(tmp_path / "shop.ecore", file) for file in files]
    assert [(one.broken, len(one.classes), len(one.roots)) for one in models] == [([], 3000, 1)] * 2


def test_each_near_miss_breaks_only_the_rule_that_it_names(tmp_path):
    misses = generate(shop(tmp_path), tmp_path / "out", "--near-misses")[1]["near_misses"]
    assert {miss["rule"].split("/")[1] for miss in misses} == {
        "lowerBound", "upperBound", "eType", "unique", "iD", "eOpposite", "abstract"}
    for miss in misses:
        assert Model(tmp_path / "shop.ecore", miss["file"]).broken == [miss["rule"]]


@pytest.mark.parametrize("search", ["hill", "genetic"])
def test_a_searched_model_is_valid_and_meets_its_specification(tmp_path, search):
    wishes = write_json(tmp_path / "it.json", {"specifications": {
        "loyal": "Buyer.exists(b, size(b.bought.filter(i, i._type == 'Coat' && i.stock > 120)) == 3)"}})
    report = generate(shop(tmp_path), tmp_path / "out", "--spec", wishes, "--search", search)[1]
    file = report["specifications"][0]["file"]
    buyers = [item.get("buyer") for item in ET.parse(file).iter("items") if int(item.get("stock", 0)) > 120]
    assert Model(tmp_path / "shop.ecore", file).broken == [] and 3 in map(buyers.count, filter(None, buyers))


@pytest.mark.parametrize("statements, warning", [
    (["b = it._container.add('buyers')", "b.notes = ['made ' + any.string(2, 2, 'x')]", "it.buyer = b"], None),
    (["it.size = it"], "'Item.size' cannot hold"),
    (["self.add('items', 'Buyer')"], "'Shop.items' cannot contain a 'Buyer'"),
    (["it.paint()"], "only the methods add(feature)"),
    (["it.notes = []"], "has no feature 'notes'"),
])
def test_a_transformation_edits_a_model_or_is_named_in_a_warning(tmp_path, statements, warning):
    wishes = write_json(tmp_path / "it.json", {
        "specifications": {"made": "Item.exists(i, has(i.buyer) && ('xx edam').reverse() in i.buyer.notes)"},
        "transformations": {"own": {"for": "items", "do": statements}}})
    report = generate(shop(tmp_path), tmp_path / "out", "--spec", wishes, "--evaluations", 200)[1]
    assert (report["specifications"][0]["file"] is None) == (warning is not None)
    assert [warning in one for one in report["warnings"]] == [True] * (warning is not None)


def test_the_facets_of_an_attribute_hold(tmp_path):
    metamodel = write_ecore(tmp_path / "it.ecore", eclass(
        "A", attribute("age", "EInt", facets(minInclusive=18, maxExclusive=21), lowerBound=1),
        attribute("code", "EString", facets(pattern="x%20[0-9] y+", length=3), lowerBound=1),
        attribute("share", "EDouble", facets(enumeration="0.5 2.5"), lowerBound=1)))
    roots = [ET.parse(file).getroot() for file in generate(metamodel, tmp_path / "out", "--count", 30)[1]["files"]]
    assert {root.get("age") for root in roots} == {"18", "19", "20"}
    assert {root.get("code")[:2] for root in roots} == {"x ", "yy"} and {len(root.get("code")) for root in roots} == {3}
    assert {root.get("share") for root in roots} == {"0.5", "2.5"}


def test_any_metamodel_gives_valid_models_or_is_refused(tmp_path):
    refused = 0
    for seed in range(50):
        metamodel = write_ecore(tmp_path / "any.ecore", *random_classes(random.Random(seed)))
        status, report = generate(metamodel, tmp_path / "out", "--count", 6)
        if status != 0:
            assert status == 2 and "unsatisfiable" in report["problems"][0]["message"], seed
            refused += 1
        else:
            assert not any(Model(metamodel, file).broken for file in report["files"]), seed
    assert refused < 25


def test_packages_other_files_and_the_root_can_be_named(tmp_path):
    write_ecore(tmp_path / "parts.ecore", eclass("Wheel", attribute("size", "EInt")))
    car = write_ecore(tmp_path / "car.ecore", subpackage("inner", eclass("Van", eSuperTypes="#//Car")),
                      eclass("Car", reference("wheels", "parts.ecore#//Wheel", containment=True, lowerBound=4,
                                              upperBound=4), abstract=True))
    root = ET.parse(generate(car, tmp_path / "out")[1]["files"][0]).getroot()
    assert root.tag == "{urn:inner}Van" and len(root.findall("wheels")) == 4
    report = generate(f"{car}#Wheel", tmp_path / "out", "--count", 1, "--objects", 1)[1]
    assert ET.parse(report["files"][0]).getroot().tag == "{urn:parts}Wheel"


def test_a_class_that_cannot_occur_is_named_and_the_rest_is_generated(tmp_path):
    metamodel = write_ecore(tmp_path / "it.ecore", eclass("Top", reference("dolls", "Doll", containment=True, **MANY)),
                            eclass("Doll", reference("inner", "Doll", containment=True, lowerBound=1)))
    status, report = generate(metamodel, tmp_path / "out", "--require-goal")
    assert status == 0 and report["impossible"][0]["name"] == "Doll" and "Doll.inner" in report["impossible"][0]["why"]


@pytest.mark.parametrize("classes, words", [
    ([eclass("A", reference("b", "B", containment=True, lowerBound=1)),
      eclass("B", reference("a", "A", containment=True, lowerBound=1))], "endlessly recursive"),
    ([eclass("A", reference("b", "B", lowerBound=1)), eclass("B", abstract=True)], "'A.b' is required"),
    ([eclass("A", attribute("on", "EBoolean", lowerBound=3, **MANY))], "'A.on' needs more different values"),
    ([eclass("A", attribute("n", lowerBound=2))], "lower bound above"),
    ([eclass("A", reference("two", "B", containment=True, lowerBound=2, upperBound=2, eOpposite="#//B/owner"),
             reference("one", "B", lowerBound=1, eOpposite="#//B/back")),
      eclass("B", reference("owner", "A", lowerBound=1, eOpposite="#//A/two"),
             reference("back", "A", lowerBound=1, eOpposite="#//A/one"))], "seems unsatisfiable"),
    ([eclass("A", eSuperTypes="#//A")], "inherits from itself"),
    ([eclass("A", reference("b", "http://example.invalid/b.ecore#//B"))], "example.invalid/b.ecore#//B' is a remote"),
    ([eclass("A", reference("b", "Gone"))], "'#//Gone' leads nowhere"),
    ([eclass("A", abstract=True)], "all its classes are abstract"),
    ([eclass("A", attribute("n"), attribute("n"))], "two features named 'n'"),
    ([eclass("A"), eclass("A")], "two classes named 'A'"),
    ([eclass("A", attribute("n", "A"))], "the type of the attribute 'A.n' is a class"),
    ([eclass("A", attribute("n", lowerBound="few"))], "'lowerBound' takes a number"),
    ([eclass("A", attribute("n", "EJavaObject", lowerBound=1))], "no type of which Covey can write values"),
    ([eclass("A b")], "cannot be a name in XMI"),
    (["<eClassifiers>"], "not well-formed XML"),
])
def test_a_metamodel_without_models_is_refused_with_its_place(tmp_path, classes, words):
    done = covey("generate", write_ecore(tmp_path / "it.ecore", *classes), "--out", tmp_path / "out")
    assert done.returncode == 2 and "it.ecore:" in done.stderr and words in done.stderr, done.stderr


def test_public_metamodels_give_valid_suites_with_every_class_and_reference(tmp_path, judge):
    for metamodel in sorted(shared("data/ecore").glob("*.ecore")):
        meta = judge.Metamodel(metamodel)
        models = [judge.Model(meta, file) for file in generate(metamodel, tmp_path / metamodel.stem)[1]["files"]]
        objects = [one for model in models for one in model.objects]
        concrete = {cls for cls in meta.kinds if not judge.flag(cls, "abstract", "interface")}
        references = {feature for cls in concrete for feature in meta.features[cls].values()
                      if "EReference" in feature.get(judge.XSI + "type")
                      and not judge.flag(feature, "derived", "transient")}
        assert not any(model.problems for model in models), metamodel
        assert {one.cls for one in objects} == concrete, metamodel
        assert {feature for one in objects for feature, targets in one.targets.items() if targets} >= references
