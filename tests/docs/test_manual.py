"""The manual's links lead somewhere, its agents pass `check`, and its commands run."""
import json
import os
import re
import shlex
import shutil
import subprocess

import pytest
from covey import BUILD, COVEY, EXAMPLES, ROOT, covey

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# These need a person, an installation, or a project's own tests; tests of their own run their like.
NEEDS_MORE = ("--debug", "./dev", "sudo", "/usr/share", "origin/main", "--tests -")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, *languages):
    return [body for language, body in FENCE.findall(page.read_text()) if language in languages]


def prose(page):
    return re.sub(r"`[^`\n]*`", lambda code: code[0].replace("](", "] ("), FENCE.sub("", page.read_text()))


def anchors(page):
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)}


def scripts(page):
    """The commands of each shell block that runs Covey, and the lines of output that the page shows."""
    for body in blocks(page, "sh", "console"):
        lines = body.replace("\\\n", "").splitlines()
        typed = [line[2:] for line in lines if line.startswith("$ ")]
        runnable = [line for line in typed or lines if line and not any(words in line for words in NEEDS_MORE)]
        if any(re.search(r"(^|&& )covey ", line) for line in runnable):
            yield runnable, [line for line in lines if typed and not line.startswith("$ ")]


def lay_out_examples(folder):
    """The pages name the examples' files without their folders."""
    for source in (*EXAMPLES.iterdir(), BUILD / "share/covey/planning", ROOT / "docs/examples/inputs",
                   ROOT / "docs/examples/tutorial"):
        shutil.copytree(source, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".covey"))
    shutil.copytree(ROOT / "docs/examples/plugin", folder / "docs/examples/plugin")
    (folder / "build").mkdir()
    (folder / "build/release").symlink_to(BUILD)


@each_page
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\(([^)]+)\)", prose(page)):
        if not link.startswith("https://"):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


def test_every_page_is_in_the_readme_and_every_picture_on_a_page():
    assert [page.name for page in PAGES if f"{page.name}" not in (ROOT / "README.md").read_text()] == ["README.md"]
    manual = "".join(page.read_text() for page in PAGES)
    assert not [picture.name for picture in (ROOT / "docs/images").iterdir() if picture.name not in manual]


def test_whole_agents_pass_check(tmp_path):
    agents = [body for page in PAGES for body in blocks(page, "json") if re.match(r'\s*\{\s*"covey":', body)]
    files = [*(ROOT / "docs/examples").rglob("*.agent.json")]
    files = [file for file in files if "plugin" not in file.parts]
    for number, body in enumerate(agents):
        files.append(tmp_path / f"{number}.agent.json")
        files[-1].write_text(body)
    done = covey("check", *files, "--json")
    assert agents and (done.returncode, json.loads(done.stdout)["problems"]) == (0, [])


@each_page
def test_options_that_are_named_exist(page):
    text = page.read_text().replace("\\\n", "")
    for words, rest in re.findall(r"(?:^|[`( ])covey ((?:history )?[a-z]+)\b([^`\n|#)]*)", text, re.MULTILINE):
        if options := re.findall(r" (--[a-z-]+)", rest):
            usage = covey(*words.split(), "--help").stdout
            assert [option for option in options if not re.search(rf"{option}\b", usage)] == [], words + rest


@pytest.mark.parametrize("page", [page for page in PAGES if any(scripts(page))], ids=lambda page: page.name)
def test_commands_run(page, tmp_path):
    environment = {**os.environ, "HOME": str(tmp_path), "XDG_DATA_HOME": "",
                   "PATH": f"{COVEY.parent}:{os.environ['PATH']}"}
    lay_out_examples(tmp_path)
    for lines, output in scripts(page):
        # Status 1 is a finding, which many of the examples are for.
        script = "".join(f"{line}\n(($? < 2)) || {{ echo {shlex.quote(line)} >&2; exit 1; }}\n" for line in lines)
        done = subprocess.run(["bash", "-o", "pipefail", "-c", script], cwd=tmp_path, env=environment,
                              stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stderr
        assert [line for line in output if line not in done.stdout] == [], done.stdout
