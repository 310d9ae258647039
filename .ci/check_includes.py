#!/usr/bin/env python3
"""Usage: check_includes.py FILE...

Holds each folder to exactly the folders that its CMakeLists.txt names after USES, each layer to those that it may see,
and Qt and SQLite to the layers that may have them. ARCHITECTURE.md gives the reasons.
"""
import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
USES = re.compile(r"\bUSES((?:\s+[a-z][\w/]*)+)")
OURS = ("core/", "app/", "widgets/", "plugins/", "tests/")

# Besides itself. Tests see everything.
SEES = {
    "base": "",
    "model": "base",
    "engine": "base model",
    "results": "base model",
    "runtime": "base model engine results",
    "history": "base model results",
    "features": "base model engine results runtime history",
    "plugins": "base model engine runtime",
    "widgets": "base model results features",
    "app": "base model results features widgets",
}
# These are loaded into users' programs.
WITHOUT_QT = ("base", "model", "engine", "plugins")
QT = re.compile(r"Q[A-Zt]")
SQLITE = re.compile(r"SQLiteCpp|sqlite3")
SCREEN = re.compile(r"Q(Widget|Application|GuiApplication|Painter|tWidgets|tGui)\b")


def layer_of(folder: str) -> str:
    parts = folder.split("/")
    return parts[1] if parts[0] == "core" else parts[0]


def feature_of(folder: str) -> str:
    return "/".join(folder.split("/")[:3]) if layer_of(folder) == "features" else folder


def objection_to_library(folder: str, header: str) -> str | None:
    layer = layer_of(folder)
    if QT.match(header) and layer in WITHOUT_QT:
        return f"{layer} does not use Qt"
    if SQLITE.match(header) and layer not in ("history", "tests"):
        return "only the history uses SQLite"
    if header == "QtWidgets" or (folder.startswith("core/") and SCREEN.match(header)):
        return "too heavy a header for this folder"
    return None


def objections_to_arrows(folder: str, included: set[str]) -> list[str]:
    build_file = Path(folder, "CMakeLists.txt")
    if not build_file.exists():
        return [f"{folder} has no CMakeLists.txt"] if included else []
    named = set(" ".join(USES.findall(build_file.read_text())).split())
    layer = layer_of(folder)
    # covey_tests() adds tests/support by itself.
    problems = [f"{build_file} does not name {used}" for used in included - named - {"tests/support"}]
    problems += [f"{build_file} names {used}, which nothing here includes" for used in named - included]
    if layer != "tests":
        problems += [f"{folder} includes {used}, but {layer} does not see {layer_of(used)}"
                     for used in included if layer_of(used) not in (layer, *SEES[layer].split())]
    return sorted(problems)


def cycle_in(arrows: dict[str, set[str]]) -> list[str]:
    try:
        TopologicalSorter(arrows).prepare()
    except CycleError as error:
        return ["a cycle: " + " <- ".join(error.args[1])]
    return []


def main(*files: str) -> int:
    problems = []
    arrows: dict[str, set[str]] = defaultdict(set)
    for file in (Path(name) for name in files if name.startswith(OURS)):
        folder = str(file.parent)
        headers = INCLUDE.findall(file.read_text())
        arrows[folder] |= {str(Path(header).parent) for header in headers if header.startswith(OURS)} - {folder}
        problems += [f"{file}: {header}: {why}" for header in headers if (why := objection_to_library(folder, header))]

    between_features: dict[str, set[str]] = defaultdict(set)
    for folder, included in sorted(arrows.items()):
        problems += objections_to_arrows(folder, included)
        between_features[feature_of(folder)] |= set(map(feature_of, included)) - {feature_of(folder)}
    problems += cycle_in(arrows) or cycle_in(between_features)
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
