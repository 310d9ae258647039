"""Metamodels for the tests of `covey generate`: written briefly, or drawn at random."""
import json
from pathlib import Path

from covey import covey_json

ECORE = "http://www.eclipse.org/emf/2002/Ecore"


def generate(metamodel, out, *arguments, seed=1):
    return covey_json("generate", metamodel, "--out", out, "--seed", seed, *arguments)


def write_json(path, value):
    Path(path).write_text(json.dumps(value, indent=1))
    return path


def load_all(paths):
    return [json.loads(Path(path).read_text()) for path in paths]


def count_values(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return 1 + sum(map(count_values, parts))


def _tag(tag, body="", **attributes):
    words = " ".join(f'{key.replace("_", ":")}="{str(value).lower() if isinstance(value, bool) else value}"'
                     for key, value in attributes.items())
    return f"<{tag} {words}>{body}</{tag}>\n"


def attribute(name, kind="EString", annotations="", **more):
    uri = f"ecore:EDataType {ECORE}#//{kind}" if kind.startswith("E") else f"#//{kind}"
    return _tag("eStructuralFeatures", annotations, xsi_type="ecore:EAttribute", name=name, eType=uri, **more)


def facets(**details):
    body = "".join(_tag("details", key=key, value=value) for key, value in details.items())
    return _tag("eAnnotations", body, source="http:///org/eclipse/emf/ecore/util/ExtendedMetaData")


def reference(name, kind, **more):
    uri = kind if "#" in kind else f"#//{kind}"
    return _tag("eStructuralFeatures", xsi_type="ecore:EReference", name=name, eType=uri, **more)


def eclass(name, *features, **more):
    return _tag("eClassifiers", "".join(features), xsi_type="ecore:EClass", name=name, **more)


def enum(name, *literals):
    body = "".join(_tag("eLiterals", name=literal) for literal in literals)
    return _tag("eClassifiers", body, xsi_type="ecore:EEnum", name=name)


def subpackage(name, *classifiers):
    return _tag("eSubpackages", "".join(classifiers), name=name, nsURI=f"urn:{name}", nsPrefix=name)


def write_ecore(path, *classifiers):
    name = Path(path).stem
    Path(path).write_text(_tag("ecore:EPackage", "\n" + "".join(classifiers), xmlns_ecore=ECORE,
                               xmlns_xsi="http://www.w3.org/2001/XMLSchema-instance", name=name, nsURI=f"urn:{name}",
                               nsPrefix=name))
    return path


def random_classes(dice):
    """Some are unsatisfiable."""
    count = dice.randint(2, 8)
    features = [[] for _ in range(count)]

    def bounds(single=False):
        low, high = dice.choice([(0, 1)] * 3 + [(1, 1)] + ([] if single else [(0, -1)] * 5 + [(1, -1), (0, 3), (2, 3)]))
        return {"lowerBound": low, "upperBound": high}

    for number in range(dice.randint(count, 2 * count)):
        owner, other = sorted(dice.choices(range(count), k=2))
        contains, has_opposite = dice.random() < 0.55, dice.random() < 0.4
        if not contains and dice.random() < 0.5:
            owner, other = other, owner
        back = {"eOpposite": f"#//C{other}/back{number}"} if has_opposite else {}
        features[owner].append(reference(f"to{number}", f"C{other}", containment=contains, **bounds(), **back))
        if has_opposite:
            features[other].append(reference(f"back{number}", f"C{owner}", eOpposite=f"#//C{owner}/to{number}",
                                             **bounds(contains)))
    for number in range(count):
        kind = dice.choice(["EString", "EInt", "EDouble", "EBoolean", "ELong", "EByte", "Hue"])
        features[dice.randrange(count)].append(attribute(f"value{number}", kind, **bounds()))
    features[dice.randrange(count)].append(attribute("key", dice.choice(["EString", "EInt"]), iD=True, lowerBound=1))
    return [enum("Hue", "red", "green", "blue")] + [
        eclass(f"C{number}", *features[number], abstract=number > 0 and dice.random() < 0.15,
               eSuperTypes=f"#//C{dice.randrange(1, number)}" if number > 1 and dice.random() < 0.4 else "")
        for number in range(count)]


def random_schema(dice, depth=3):
    """Of draft 2020-12, with keywords that interact. Some are unsatisfiable."""
    def part():
        return random_schema(dice, depth - 1)

    def parts():
        return [part() for _ in range(dice.randint(1, 3))]

    def names():
        return dice.sample("abcd", dice.randint(1, 2))

    small, patterns = dice.randint(0, 3), ["^a", "[0-9]{2}$", r"^\w+$", "^(ab|c)+$", r"^(?=.*\d)(?!a).{3,}$", r"(.)\1"]
    leaves = [lambda: {"type": dice.choice(["string", "integer", "number", "boolean", ["null", "string"]])},
              lambda: {"enum": dice.sample([1, 2.5, "a", "12", None, [], {"a": 1}], 3)},
              lambda: {dice.choice(["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]): small / 2},
              lambda: {"type": "number", "multipleOf": dice.choice([2, 3, 0.1, 0.25])},
              lambda: {dice.choice(["minLength", "maxLength", "minItems", "maxItems", "maxProperties"]): small},
              lambda: {"type": "string", "pattern": dice.choice(patterns)},
              lambda: {"required": names()}]
    branches = [lambda: {"type": "object", "properties": {name: part() for name in names()}, "required": names()},
                lambda: {"properties": {name: part() for name in names()}, "additionalProperties": part()},
                lambda: {"patternProperties": {dice.choice(patterns): part()}, "minProperties": small},
                lambda: {"type": "array", "items": part(), "uniqueItems": dice.random() < 0.5},
                lambda: {"prefixItems": parts(), "minItems": small},
                lambda: {"type": "array", "contains": part(), "minContains": 1, "maxContains": small + 1},
                lambda: {dice.choice(["allOf", "anyOf", "oneOf"]): parts()},
                lambda: {"not": part()},
                lambda: {"if": part(), "then": part(), "else": part()},
                lambda: {"dependentRequired": {"a": names()}, "dependentSchemas": {"b": part()}}]
    schema = {}
    for _ in range(dice.randint(1, 2)):
        schema.update(dice.choice(branches if depth > 0 and dice.random() < 0.75 else leaves)())
    return schema
