"""Drafts of small C libraries."""
import json
import subprocess

from covey import covey_json, run


def draft_of(folder, *arguments):
    """The agent's file, and the report of `covey new`."""
    status, report = covey_json("new", *arguments, "-o", "a.agent.json", "--force", cwd=folder)
    assert status == 0, report
    return folder / "a.agent.json", report


def built(folder, header, source, *flags):
    """The arguments for `covey new`."""
    (folder / "x.h").write_text(f"#include <stddef.h>\n{header}\n")
    includes = "".join(f"#include <{name}.h>\n" for name in ("assert", "stdlib", "string"))
    (folder / "x.c").write_text(f'{includes}#include "x.h"\n{source}\n')
    subprocess.run(["cc", "-w", "-g", "-shared", "-fPIC", *flags, "x.c", "-o", "libx.so"], cwd=folder, check=True)
    return "--header", "x.h", "--library", "./libx.so"


def drafted(folder, header, source, *flags):
    """The agent's file, and why each function that it lacks was skipped."""
    path, report = draft_of(folder, *built(folder, header, source, *flags))
    return path, {one["name"]: one["why"] for one in report["skipped"]}


def passes(path, steps=5000):
    _, report = run(path, "--steps", steps, "--shrink-time", 2)
    assert report["verdict"] == "passed", report.get("failure") or report
    assert report["coverage"]["commands"]["covered"] == len(json.loads(path.read_text())["commands"])
