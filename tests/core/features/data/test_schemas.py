"""`covey generate` on JSON Schemas, judged by Python's jsonschema."""
import json
import random
import signal
import statistics
import subprocess
import time

import jsonschema
import pytest
from closed_schemas import SMALL, closed_schema, fits
from covey import COVEY, covey, shared
from metamodels import count_values, generate, load_all, random_schema, write_json

DRAFT_4 = "http://json-schema.org/draft-04/schema#"
DRAFT_7 = "http://json-schema.org/draft-07/schema#"
DRAFT_2019 = "https://json-schema.org/draft/2019-09/schema"


def errors_of(schema, document):
    kind = jsonschema.validators.validator_for(schema)
    return list(kind(schema, format_checker=kind.FORMAT_CHECKER).iter_errors(document))


def documents_of(folder, schema, *arguments, count=30):
    status, report = generate(write_json(folder / "it.schema.json", schema), folder / "out", "--count", count,
                              *arguments)
    assert status == 0, report
    documents = load_all(report["files"])
    assert len(documents) == count and not any(errors_of(schema, document) for document in documents)
    return documents, report


def record(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


HARD = {
    "narrow open range": {"type": "number", "exclusiveMinimum": 3.25, "exclusiveMaximum": 3.5},
    "draft 4 flags": {"$schema": DRAFT_4, "type": "integer", "minimum": 0, "exclusiveMinimum": True, "maximum": 99},
    "cents": {"type": "number", "multipleOf": 0.01, "minimum": 0.07, "maximum": 9},
    "two multiples": {"type": "integer", "allOf": [{"multipleOf": 6}, {"multipleOf": 35}]},
    "bounds beyond 64 bits": {"type": "integer", "minimum": 2 ** 62, "maximum": 2 ** 64 - 1},
    "password": {"type": "string", "pattern": r"^(?=.*[A-Z])(?=.*\d)(?!.* ).+$", "minLength": 12, "maxLength": 12},
    "two patterns": {"type": "string", "allOf": [{"pattern": "^abc"}, {"pattern": "xyz$"}]},
    "back-reference": {"type": "string", "pattern": r"^([a-z]{3})-\1$"},
    "formats": record(**{name: {"type": "string", "format": name} for name in (
        "date", "time", "date-time", "email", "hostname", "ipv4", "ipv6", "uri", "uuid", "regex", "json-pointer")}),
    "a permutation": {"type": "array", "items": {"enum": list(range(30))}, "uniqueItems": True, "minItems": 30},
    "tuple": {"$schema": DRAFT_7, "type": "array", "items": [{"type": "string"}, {"type": "integer"}],
              "additionalItems": False, "minItems": 2},
    "contains": {"type": "array", "items": {"type": "integer"}, "contains": {"const": 7}, "minContains": 2,
                 "maxContains": 2},
    "one key of three": {"type": "object", "properties": {key: {"type": "string"} for key in "abc"},
                         "oneOf": [{"required": [key]} for key in "abc"]},
    "many conditions": {**record(kind={"enum": list(range(30))}, data={}), "allOf": [
        {"if": {"properties": {"kind": {"const": kind}}}, "then": record(data=record(**{f"f{kind}": {}}))}
        for kind in range(30)]},
    "names": {"type": "object", "propertyNames": {"pattern": "^[A-Z]{3}$"}, "minProperties": 4,
              "additionalProperties": {"type": "integer"}},
    "unevaluated": {"$schema": DRAFT_2019, "allOf": [record(a={"type": "string"})], "unevaluatedProperties": False,
                    "properties": {"b": {"type": "integer"}}, "minProperties": 2},
    "only what it contains": {"type": "array", "contains": {"type": "integer"}, "unevaluatedItems": False,
                              "minItems": 3},
    "two kinds contained": {"type": "array", "unevaluatedItems": False,
                            "allOf": [{"contains": {"type": "integer"}}, {"contains": {"type": "string"}}]},
    "let in by two branches": {"type": "object", "required": ["a", "b"], "unevaluatedProperties": False, "anyOf": [
        {"properties": {"a": {"type": "integer"}}}, {"properties": {"b": {"type": "string"}}}]},
    "let in by a dependency": {**record(a={"type": "integer"}), "required": ["a", "b"], "unevaluatedProperties": False,
                               "dependentSchemas": {"a": {"properties": {"b": {"type": "integer"}}}}},
    "let in further inside": {"type": "array", "minItems": 1, "unevaluatedItems": False,
                              "allOf": [{"unevaluatedItems": {"type": "integer"}}]},
    "expression tree": {"$ref": "#/$defs/e", "$defs": {"e": {"oneOf": [
        {"type": "integer"}, record(left={"$ref": "#/$defs/e"}, right={"$ref": "#/$defs/e"})]}}},
    "anchors and escapes": {**record(a={"$ref": "#word"}, b={"$ref": "#/$defs/x~1y%20z"}),
                            "$defs": {"w": {"$anchor": "word", "type": "string"}, "x/y z": {"type": "integer"}}},
    "siblings of $ref": {"$schema": DRAFT_7, "items": {"$ref": "#/definitions/n", "type": "string"}, "type": "array",
                         "minItems": 1, "definitions": {"n": {"type": "integer"}}},
    "unknown annotations": {"type": "string", "x-colour": {"$ref": "https://example.invalid"}, "format": "colour"},
}


@pytest.mark.parametrize("name", HARD)
def test_hard_schemas_give_valid_and_different_documents(tmp_path, name):
    documents = documents_of(tmp_path, HARD[name])[0]
    assert len({json.dumps(document) for document in documents}) == len(documents)


def test_any_schema_gives_valid_documents_and_invalid_near_misses_or_is_refused(tmp_path):
    refused = 0
    for seed in range(60):
        schema = random_schema(random.Random(seed))
        status, report = generate(write_json(tmp_path / "it.json", schema), tmp_path / "out", "--count", 8,
                                  "--near-misses")
        if status != 0:
            assert status == 2 and "unsatisfiable" in report["problems"][0]["message"]
            refused += 1
            continue
        assert not any(errors_of(schema, document) for document in load_all(report["files"])), seed
        assert all(errors_of(schema, miss) for miss in load_all(one["file"] for one in report["near_misses"])), seed
    assert refused < 12


@pytest.mark.parametrize("kind", ["array", "object"])
def test_a_closed_schema_is_refused_only_if_brute_force_finds_no_document(tmp_path, kind):
    for seed in range(30):
        schema = closed_schema(random.Random(seed), kind)
        status, report = generate(write_json(tmp_path / "it.json", schema), tmp_path / "out", "--count", 3)
        documents = load_all(report["files"]) if status == 0 else SMALL[kind]
        assert {fits(schema, document) for document in documents} == {status == 0}, schema


def test_an_interrupted_generation_fails_and_writes_nothing(tmp_path):
    schema = write_json(tmp_path / "it.json", {"type": "array", "items": ORDER})
    spec = write_json(tmp_path / "it.spec.json", {"specifications": {"never": "size(self) < 0"}})
    process = subprocess.Popen([COVEY, "generate", schema, "--spec", spec, "--evaluations", "1000000000", "--out",
                                tmp_path / "out"])
    time.sleep(0.3)
    process.send_signal(signal.SIGTERM)
    assert process.wait() in (-signal.SIGTERM, 128 + signal.SIGTERM) and not (tmp_path / "out").exists()


ORDER = {"type": "object", "required": ["id"], "additionalProperties": False, "properties": {
    "id": {"type": "integer", "minimum": 1, "maximum": 500},
    "state": {"enum": ["new", "paid", "sent"]},
    "tags": {"type": "array", "items": {"type": "string", "maxLength": 5}, "maxItems": 3, "uniqueItems": True}}}


def test_a_small_suite_covers_every_value_optional_part_and_boundary(tmp_path):
    status, report = generate(write_json(tmp_path / "order.json", ORDER), tmp_path / "out", "--require-goal")
    documents = load_all(report["files"])
    assert status == 0 and len(documents) <= 5
    assert {document.get("state") for document in documents} == {"new", "paid", "sent", None}
    assert {1, 500} <= {document["id"] for document in documents}
    assert {0, 3} <= {len(document["tags"]) for document in documents if "tags" in document}
    assert any(len(tag) == 5 for document in documents for tag in document.get("tags", []))


def test_what_does_not_fit_into_the_count_is_named(tmp_path):
    status, report = generate(write_json(tmp_path / "order.json", ORDER), tmp_path / "out", "--count", 1,
                              "--require-goal")
    state = load_all(report["files"])[0].get("state")
    assert status == 1 and {f"#/properties/state = '{other}'" for other in {"new", "paid", "sent"} - {state}} <= {
        one["name"] for one in report["unmet"]}


def test_each_near_miss_breaks_exactly_the_rule_that_it_names(tmp_path):
    report = documents_of(tmp_path, ORDER, "--near-misses", count=1)[1]
    assert len(report["near_misses"]) == 12 and not report["unbroken_rules"]
    for miss in report["near_misses"]:
        broken = {"#/" + "/".join(error.schema_path) for error in errors_of(ORDER, load_all([miss["file"]])[0])}
        assert broken == {miss["rule"].removesuffix("/id")}


def test_documents_grow_to_the_size_that_is_asked_for(tmp_path):
    documents = documents_of(tmp_path, {"type": "array", "items": ORDER}, "--objects", 2000, count=2)[0]
    assert all(1600 <= count_values(document) <= 2500 for document in documents)


def test_a_seed_repeats_and_few_possible_documents_are_said_to_be(tmp_path):
    assert documents_of(tmp_path, ORDER)[0] == documents_of(tmp_path, ORDER)[0]
    documents, report = documents_of(tmp_path, {"type": "boolean"}, count=5)
    assert set(documents) == {True, False} and "only 2 different" in report["warnings"][0]


def test_a_reference_may_lead_into_a_file_beside_and_a_pointer_picks_a_part(tmp_path):
    write_json(tmp_path / "parts.json", {"$defs": {"digit": {"enum": [4, 5]}}})
    main = write_json(tmp_path / "main.json", {"$id": "https://example.invalid/main.json",
                                               "$defs": {"one": {"$ref": "parts.json#/$defs/digit"}}})
    assert sorted(load_all(generate(f"{main}#/$defs/one", tmp_path / "out")[1]["files"])) == [4, 5]


@pytest.mark.parametrize("schema, line, words", [
    ({"items": {"$ref": "https://example.invalid/a.json"}}, 3, "'https://example.invalid/a.json' is a remote"),
    ({"items": {"$ref": "#/$defs/gone"}}, 3, "'#/$defs/gone' leads nowhere"),
    (record(next={"$ref": "#"}), 1, "endlessly recursive"),
    ({"allOf": [{"$ref": "#"}]}, 1, "endlessly recursive"),
    (record(n={"type": "integer", "minimum": 1.2, "maximum": 1.8}), 4, "no value can meet '#/properties/n'"),
    (record(s={"type": "string", "pattern": "^a$", "minLength": 2}), 4, "meets '#/properties/s'"),
    ({"type": "array", "items": {"type": "boolean"}, "uniqueItems": True, "minItems": 3}, 1, "unsatisfiable"),
    ({"type": "array", "minItems": 10 ** 9}, 1, "limit"),
    ({"pattern": r"\p{Script=Greek}"}, 2, r"does not honour '\p{Script=Greek}'"),
    ({"$schema": "http://json-schema.org/draft-03/schema#"}, 2, "draft-03"),
    ({"minimum": {"$data": "1/low"}}, 2, "'minimum' takes a number"),
    ({"type": "text"}, 2, "'type' takes"),
    ({"minimum": "500"}, 2, "'minimum' takes a number"),
    ({"exclusiveMinimum": True}, 2, "true beside 'minimum'"),
    ({"format": ["date"]}, 2, "'format' takes a string"),
    ({"$schema": 4}, 2, "'$schema' takes a string"),
    ({"dependentRequired": {"a": {"b": True}}}, 3, "takes a list of names"),
    ({"dependentSchemas": {"a": ["b"]}}, 3, "a schema is an object"),
    ({"$schema": DRAFT_2019, "type": "array", "contains": True, "unevaluatedItems": False}, 1, "unsatisfiable"),
])
def test_what_cannot_be_honoured_is_refused_with_its_place(tmp_path, schema, line, words):
    done = covey("generate", write_json(tmp_path / "it.json", schema), "--out", tmp_path / "out")
    assert done.returncode == 2 and f"it.json:{line}:" in done.stderr and words in done.stderr, done.stderr
    assert not (tmp_path / "out").exists()


def test_public_schemas_give_valid_different_and_large_documents(tmp_path):
    folder = shared("data/schemas")
    for name, peer in json.loads((folder / "reference.json").read_text())["schemas"].items():
        schema = json.loads((folder / name).read_text())
        documents = load_all(generate(folder / name, tmp_path / name, "--count", 50)[1]["files"])
        assert not any(errors_of(schema, document) for document in documents), name
        assert len({json.dumps(document, sort_keys=True) for document in documents}) == 50, name
        assert statistics.median(map(count_values, documents)) >= peer["0.6.4"]["median_values_in_valid"], name
