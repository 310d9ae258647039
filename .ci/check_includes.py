#!/usr/bin/env python3
"""Usage: check_includes.py ARROWS FILE...

Holds each folder's includes to what its CMakeLists.txt says that it uses, directly or through others,
and keeps Qt and SQLite out of the engine.
"""
import re
import sys
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
ENGINE = {f"core/{name}" for name in
          "base value statistics search language agent trace step space generate explore shrink verify worker "
          "code_coverage probes generate/schema generate/graph generate/space generate/documents "
          "generate/models".split()}
OURS = ("core/", "app/", "widgets/", "plugins/", "tests/")
SCREEN = re.compile(r"Q(Widget|Application|GuiApplication|Painter|tWidgets|tGui)\b")


def reachable(folder: str, arrows: dict[str, list[str]]) -> set[str]:
    found, waiting = set(), list(arrows[folder])
    while waiting:
        used = waiting.pop()
        if used not in found:
            found.add(used)
            waiting += arrows.get(used, [])
    return found


def objection(folder: str, header: str, allowed: set[str]) -> str | None:
    if header.startswith(OURS):
        home = str(Path(header).parent)
        return None if home == folder or home in allowed else f"{folder} does not declare that it uses {home}"
    if folder in ENGINE and re.match(r"Q[A-Zt]|SQLiteCpp|sqlite3", header):
        return "the engine uses neither Qt nor SQLite"
    if header == "QtWidgets" or (folder.startswith("core/") and SCREEN.match(header)):
        return "too heavy a header for this folder"
    return None


def main(arrows_file: str, *files: str) -> int:
    arrows = {row[0]: row[1:] for row in map(str.split, Path(arrows_file).read_text().splitlines())}
    uses = {folder: reachable(folder, arrows) for folder in arrows}
    problems = [f"{folder} depends on itself" for folder in arrows if folder in uses[folder]]
    problems += [f"{folder} is in the engine, and uses {used}"
                 for folder in ENGINE & uses.keys() for used in uses[folder] - ENGINE]
    for file in map(Path, files):
        folder = str(file.parent)
        if folder in uses:
            problems += [f"{file}: {header}: {why}" for header in INCLUDE.findall(file.read_text())
                         if (why := objection(folder, header, uses[folder]))]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
