"""`covey generate` on Ecore metamodels. The judge of XMI is the shared one, which shares nothing with Covey."""
import importlib.util
import random
import xml.etree.ElementTree as ET

import pytest
from covey import covey, shared
from metamodels import attribute, eclass, enum, generate, random_classes, reference, subpackage, write_ecore

MANY = {"upperBound": -1}


@pytest.fixture(scope="module")
def judge():
    spec = importlib.util.spec_from_file_location("validate_xmi", shared("tools/validate_xmi.py"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def problems_of(judge, metamodel, files):
    meta = judge.Metamodel(metamodel)
    return [judge.report(meta, file)["problems"] for file in files]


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


def test_a_model_has_as_many_objects_as_are_asked_for(tmp_path, judge):
    files = generate(shop(tmp_path), tmp_path / "out", "--count", 2, "--objects", 3000)[1]["files"]
    reports = [judge.report(judge.Metamodel(tmp_path / "shop.ecore"), file) for file in files]
    assert [(one["valid"], one["objects"], one["roots"]) for one in reports] == [(True, 3000, 1)] * 2


def test_each_near_miss_breaks_only_the_rule_that_it_names(tmp_path, judge):
    report = generate(shop(tmp_path), tmp_path / "out", "--near-misses")[1]
    words = {"lowerBound": "values, needs", "upperBound": "values, needs", "eType": " is no ", "unique": "twice",
             "iD": "already taken", "eOpposite": "not matched", "abstract": "is abstract"}
    assert {miss["rule"].split("/")[1] for miss in report["near_misses"]} == set(words)
    for miss in report["near_misses"]:
        [problems] = problems_of(judge, tmp_path / "shop.ecore", [miss["file"]])
        assert len(problems) == 1 and words[miss["rule"].split("/")[1]] in problems[0], miss


def test_any_metamodel_gives_valid_models_or_is_refused(tmp_path, judge):
    refused = 0
    for seed in range(50):
        metamodel = write_ecore(tmp_path / "any.ecore", *random_classes(random.Random(seed)))
        status, report = generate(metamodel, tmp_path / "out", "--count", 6)
        if status != 0:
            assert status == 2 and "unsatisfiable" in report["problems"][0]["message"], seed
            refused += 1
        else:
            assert not any(problems_of(judge, metamodel, report["files"])), seed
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
