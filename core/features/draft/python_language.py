"""What probing needs to know of Python itself: ApiLanguage in discovery/api_description.h."""

ACCIDENTS = [
    r"^(ZeroDivisionError|UnboundLocalError|NameError|SystemError|RecursionError)\b",
    r"^(AttributeError|TypeError): .*\bNoneType\b",
    r"^AttributeError: .* has no attribute '_[A-Za-z]",
    r"^RuntimeError: (.* (changed size|changed|mutated) during iteration|generator raised StopIteration)",
    r"^TypeError: not (all arguments converted|enough arguments for format)"]
LOOKUPS = [
    r"^(KeyError|IndexError|LookupError|StopIteration)\b",
    r"^ValueError: .*(not in (list|deque|tuple|array|range)|substring not found|empty sequence|argument is empty)"]
MISFITS = [
    r"^TypeError: .*(object is not|object does(n't| not) support|object cannot be|is not iterable|has no len\(\)"
    r"|unsupported operand|bad operand|not supported between|unhashable type|can only (concatenate|join|assign)"
    r"|can't (multiply|concat)|cannot (unpack|convert|use a)|indices must be|must be .*, not |must be (an? )?"
    r"(int|str|real|callable|iterable|list|sequence)|is required|expected .*(got|found|not)|expected str"
    r"|requires .* as left operand|(positional|keyword|keyword-only) argument|takes (no|exactly|at most|at least)"
    r"|multiple values for|missing required argument|argument must be|doesn't apply to)",
    r"^AttributeError: '(int|float|str|bytes|bool|list|tuple|dict|set|function)' object has no attribute",
    r"^ValueError: (too many values to unpack|not enough values to unpack|dictionary update sequence element"
    r"|invalid literal for|could not convert string)"]
# They name no built-in, since a callback sees the module's names, and those may hide one.
IS_INT = 'a.__class__.__name__ == "int"'
ARE_ORDERED = 'a.__class__ is b.__class__ and a.__class__.__name__ in ("int", "float", "str")'
FUNCTIONS = {
    "compare": f"a=0, b=0, *_, **__: (a > b) - (a < b) if {ARE_ORDERED} else 0",
    "less": f"a=0, b=0, *_, **__: {ARE_ORDERED} and a < b",
    "identity": "a=None, *_, **__: a",
    "coarse": f"a=0, *_, **__: a // (' + string($n) + ' or 1) if {IS_INT} else a",
    "even": f"a=None, *_, **__: {IS_INT} and a % 2 == 0",
    "next": f"a=0, *_, **__: a + 1 if {IS_INT} else a",
    "sum": f"a=0, b=0, *_, **__: a + b if {IS_INT} and a.__class__ is b.__class__ else a",
    "zero": "*_, **__: 0"}

LANGUAGE = {"accidents": "|".join(ACCIDENTS), "lookups": "|".join(LOOKUPS), "misfits": "|".join(MISFITS),
            "declined": "NotImplementedType",
            "functions": {name: f"callback('lambda {text}')" for name, text in FUNCTIONS.items()}}
