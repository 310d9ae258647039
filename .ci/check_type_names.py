#!/usr/bin/env python3
"""Usage: check_type_names.py FILE...

Finds two types of one name in one namespace. The linker merges their inline members without a word.
It relies on clang-format, which leaves what stands directly in a namespace unindented.
"""
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

RAW_STRING = re.compile(r'R"(\w*)\(.*?\)\1"', re.DOTALL)
OPENS = re.compile(r"namespace ?([\w:]*) \{$")
DEFINES = re.compile(r"(?:template <.+> )?(?:struct|class|enum class|enum) (\w+)(?: final)? (?:: .*)?\{")


def types_in(file: Path) -> Iterator[str]:
    namespaces: list[str] = []
    for line in RAW_STRING.sub("", file.read_text()).splitlines():
        if opened := OPENS.match(line):
            namespaces.append(opened[1])
        elif line.startswith("} // namespace"):
            del namespaces[-1:]
        elif (defined := DEFINES.match(line)) and namespaces and all(namespaces):
            yield "::".join([*namespaces, defined[1]])


def main(files: list[str]) -> int:
    homes = defaultdict(list)
    for file in files:
        for name in types_in(Path(file)):
            homes[name].append(file)
    clashes = {name: places for name, places in homes.items() if len(places) > 1}
    for name, places in clashes.items():
        print(f"{name} is defined in {' and '.join(places)}")
    return 1 if clashes else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
