"""When a target's sources are compiled again, and when they are not."""
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from covey import skip_if_sanitized
from sources import NotingCompiler, answer_agent, answers, cached, new_project, write

TWO_FILES = {"a.c": '#include "n.h"\nint part(void);\nint answer(void) { return N + part(); }',
             "include/n.h": "#define N 1", "b.c": "#ifndef M\n#define M 10\n#endif\nint part(void) { return M; }"}
ALL = ["a.c", "b.c", "link"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    skip_if_sanitized()
    folder = new_project(tmp_path, monkeypatch)
    write(folder, TWO_FILES)
    return folder


@pytest.fixture
def compiler(project, tmp_path, monkeypatch):
    return NotingCompiler(tmp_path, monkeypatch)


def agent_in(project, *flags):
    return answer_agent(project, ["a.c", "b.c"], cflags=["-Iinclude", *flags])


def test_only_what_a_change_reaches_is_compiled(project, compiler):
    agent = agent_in(project)
    assert answers(agent, 11) and compiler.take() == ALL
    write(project, {**TWO_FILES, "unrelated.h": ""})
    assert answers(agent, 11) and compiler.take() == []
    write(project, {"include/n.h": "#define N 2"})
    assert answers(agent, 12) and compiler.take() == ["a.c", "link"]
    write(project, TWO_FILES)
    assert answers(agent, 11) and compiler.take() == []
    assert answers(agent_in(project, "-DM=20"), 21) and compiler.take() == ALL
    compiler.rewrite("-DM=30")
    assert answers(agent_in(project), 31) and compiler.take() == ALL


def test_any_series_of_edits_gives_the_code_as_it_is(project):
    """Each header hides those after it while it exists."""
    places = ["n.h", "first/n.h", "include/n.h"]
    agent = answer_agent(project, ["a.c", "b.c"], cflags=["-Ifirst", "-I", "include"], sanitize=False)
    values = {"include/n.h": 1}
    draws = random.Random(1)
    for _ in range(25):
        place = draws.choice(places)
        if place in values and place != places[-1] and draws.random() < 0.6:
            del values[place]
            (project / place).unlink()
        else:
            values[place] = draws.randrange(4)
            write(project, {place: f"#define N {values[place]}"})
        assert answers(agent, 10 + next(values[each] for each in places if each in values)), values


def test_a_changed_archive_is_linked_again(project):
    agent = answer_agent(project, cflags=["-Iinclude"], libs=["-L.", "-lpart"])
    for number in (20, 30):
        subprocess.run(f"cc -fPIC -DM={number} -c b.c && ar rc libpart.a b.o", shell=True, cwd=project, check=True)
        assert answers(agent, number + 1)


def test_an_edit_while_the_compiler_runs_is_not_lost(project, compiler):
    edit = "grep -q 5 include/n.h || echo '#define N 5' >include/n.h"
    compiler.rewrite(afterwards=f'case "$*" in */a.c*) {edit};; esac')
    agent = agent_in(project)
    assert answers(agent, 11)
    assert answers(agent, 15)


@pytest.mark.parametrize("name", ["*.o", "*.so", "seal"])
def test_a_damaged_entry_is_made_again(project, name):
    agent = agent_in(project)
    assert answers(agent, 11) and cached(name)
    for file in cached(name):
        file.write_bytes(file.read_bytes()[:20])
    assert answers(agent, 11)


def test_several_runs_at_once_share_one_build(project, compiler):
    agent = agent_in(project)
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(answers, [agent] * 4, [11] * 4))
    assert compiler.take() == ALL
