"""Usage: python_module.py MODULE FOLDER ANSWER

Imports a module as an agent in FOLDER would, and describes its public functions and classes. It calls none of them.
The answer's form is in core/features/draft/discovery: discovery_program.h and api_description.h.
"""
from __future__ import annotations

import gc
import importlib
import json
import os
import re
import sys
import traceback
from types import ModuleType

from python_language import LANGUAGE
from python_offers import Offers
from python_parameters import Record


def load(name: str, agent_folder: str) -> ModuleType:
    sys.path[0] = agent_folder
    if "/" not in name:
        return importlib.import_module(name)
    path = os.path.abspath(name)
    if not os.path.exists(path):
        raise FileNotFoundError(f"there is no file {name}")
    # The interpreter looks in the folder above the outermost package, as the python driver does.
    folder, stem = os.path.split(re.sub(r"(/__init__)?\.py$|(\.[^./]+)?\.so$", "", path))
    parts = [stem]
    while os.path.exists(os.path.join(folder, "__init__.py")):
        parts.insert(0, os.path.basename(folder))
        folder = os.path.dirname(folder)
    sys.path.insert(0, folder)
    sys.modules.pop(parts[0], None)
    return importlib.import_module(".".join(parts))


def discover(name: str, agent_folder: str) -> Record:
    try:
        module = load(name, agent_folder)
    except BaseException as error:  # Importing runs the user's code, which may raise anything.
        frames = [frame for frame in traceback.extract_tb(error.__traceback__)
                  if frame.filename != __file__ and "importlib" not in frame.filename]
        file, line = (frames[-1].filename, frames[-1].lineno) if frames else ("", 0)
        if isinstance(error, SyntaxError):
            file, line = error.filename or "", error.lineno
        return {"error": f"cannot import {name}: {type(error).__name__}: {error}", "file": file, "line": line or 0,
                "column": int(bool(line))}
    # Syntax trees are kept to the end, and looking through them for garbage is slow.
    gc.disable()
    offers = Offers(module)
    return {"agent": {"name": module.__name__, "target": {"driver": "python"}}, "language": LANGUAGE,
            "offers": list(offers.offers()), "classes": list(offers.classes())}


def main(name: str, agent_folder: str, answer_path: str) -> None:
    answer = discover(name, agent_folder)
    with open(answer_path, "w", encoding="utf-8", errors="replace") as file:
        file.write(json.dumps(answer, ensure_ascii=False))
    # Threads that the module started must not keep us here.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
