"""Random schemas that allow only what their parts evaluate, and a plain validator for them.

Debian 12's jsonschema fails on some of these.
"""
import itertools
import re

TYPES = {"integer": int, "string": str, "null": type(None), "array": list, "object": dict}
TUPLES = [each for size in range(5) for each in itertools.product([1, 2, "x", None], repeat=size)]
SMALL = {"array": [list(each) for each in TUPLES],
         "object": [dict(zip(names, each)) for names in ("ab", "ac", "bc", "abc") for each in TUPLES
                    if len(each) == len(names)]}


def closed_schema(rng, kind):
    def value():
        return rng.choice([{"type": "integer"}, {"type": "string"}, {"enum": [1]}, {"enum": [1, "x"]}, True])

    def part(depth):
        own = ([{"contains": value()}, {"contains": value(), "maxContains": rng.randint(1, 2)},
                {"contains": value(), "minContains": rng.randint(0, 2)}, {"prefixItems": [value(), value()]},
                {"prefixItems": [value()]}, {"unevaluatedItems": value()}] if kind == "array" else
               [{"properties": {name: value()}} for name in "abc"] + [{"patternProperties": {"^[ab]$": value()}}])
        if depth == 0 and rng.random() < 0.7:
            word = rng.choice(["allOf", "anyOf", "oneOf", "if"])
            return {"if": part(1), "then": part(1)} if word == "if" else {word: [part(1), part(1)]}
        return rng.choice(own)

    closing = rng.choice([False, False, {"type": "null"}])
    demands = ({"unevaluatedItems": closing, "minItems": rng.randint(0, 3), "maxItems": rng.randint(3, 4)}
               if kind == "array" else {"unevaluatedProperties": closing, "required": rng.sample("abc", 2)})
    return {"type": kind, **part(0), **part(0), **demands}


def fits(schema, value):
    if isinstance(schema, bool):
        return schema
    if "type" in schema and type(value) is not TYPES[schema["type"]]:
        return False
    if "enum" in schema:
        return value in schema["enum"] and value is not True
    return not isinstance(value, (list, dict)) or evaluated(schema, value) is not None


def evaluated(schema, whole):
    """The indices or names that the schema evaluates, or None if it does not hold."""
    parts = dict(enumerate(whole)) if isinstance(whole, list) else whole
    asked = [*enumerate(schema.get("prefixItems", [])), *schema.get("properties", {}).items(),
             *((name, part) for pattern, part in schema.get("patternProperties", {}).items() for name in parts
               if re.search(pattern, name))]
    seen = {key for key, _ in asked}
    holds = all(fits(part, parts[key]) for key, part in asked if key in parts)
    holds &= schema.get("minItems", 0) <= len(parts) <= schema.get("maxItems", len(parts))
    holds &= set(schema.get("required", [])) <= set(parts)
    if "contains" in schema:
        matching = {key for key in parts if fits(schema["contains"], parts[key])}
        holds &= schema.get("minContains", 1) <= len(matching) <= schema.get("maxContains", len(parts))
        seen |= matching
    groups = {word: schema[word] for word in ("allOf", "anyOf", "oneOf") if word in schema}
    if "if" in schema and evaluated(schema["if"], whole) is not None:
        groups["allOf"] = [*groups.get("allOf", []), schema["if"], schema["then"]]
    for word, branches in groups.items():
        held = [keys for keys in (evaluated(branch, whole) for branch in branches) if keys is not None]
        holds &= {"allOf": len(held) == len(branches), "anyOf": len(held) > 0, "oneOf": len(held) == 1}[word]
        seen = seen.union(*held)
    for word in {"unevaluatedItems", "unevaluatedProperties"} & set(schema):
        holds &= all(fits(schema[word], parts[key]) for key in set(parts) - seen)
        seen = set(parts)
    return seen if holds else None
