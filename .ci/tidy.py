#!/usr/bin/env python3
"""Usage: tidy.py BUILD_FOLDER [FOLDER...]

Runs clang-tidy on each unity batch of a finished build, or on those of the given folders.
A batch that passed is remembered by the contents of all that it includes, and is not linted again.
"""
import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "covey-tidy"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).digest()


def inputs_by_object(build: Path) -> dict[str, list[Path]]:
    entries = (entry.splitlines() for entry in output_of("ninja", "-C", build, "-t", "deps").strip().split("\n\n"))
    return {head.split(": ")[0]: [build / line.strip() for line in lines] for head, *lines in entries}


def lint(build: Path, batch: dict[str, str], inputs: list[Path], settings: str) -> bool:
    key = hashlib.sha256((settings + batch["command"].replace(str(ROOT), "")).encode())
    for part in sorted(map(digest, inputs)):
        key.update(part)
    stamp = PASSED / key.hexdigest()
    if stamp.exists():
        return True
    ours = f"^{re.escape(str(ROOT))}/(app|core|plugins|tests|widgets)/"
    done = subprocess.run([TIDY, "--quiet", "-p", build, f"--config-file={ROOT}/.clang-tidy", f"--header-filter={ours}",
                           "--extra-arg=-w", batch["file"]], capture_output=True, text=True)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path, folders: list[str]) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    settings = output_of(TIDY, "--version").splitlines()[0] + (ROOT / ".clang-tidy").read_text()
    inputs = inputs_by_object(build)
    wanted = tuple(folder.rstrip("/") + "/" for folder in folders) or ""
    work = []
    for batch in json.loads((build / "compile_commands.json").read_text()):
        target = batch["command"].split(" -o ")[1].split()[0]
        if target.startswith(wanted) and batch["file"].endswith(("cpp", "cxx")) and "_autogen/" not in batch["file"]:
            work.append((batch, inputs[target]))
    with ThreadPoolExecutor(int(os.environ.get("COVEY_JOBS", "2"))) as pool:
        results = list(pool.map(lambda item: lint(build, item[0], item[1], settings), work))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
