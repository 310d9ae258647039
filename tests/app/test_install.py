"""What `cmake --install` and CPack make, tried by the tools that will read it."""
import os
import pty
import re
import select
import shutil
import subprocess
import time

import pytest
from covey import BUILD, EXAMPLES, ROOT, covey

ID = "org.covey.Workbench"


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def commands(words=()):
    """Each subcommand's words and options, as its own help gives them."""
    text = covey(*words, "--help").stdout
    yield list(words), re.findall(r"^  (?:-\w,)?(--[\w-]+)", text, re.MULTILINE)
    for child in re.findall(r"^  ([a-z-]+) ", text.partition("Subcommands:")[2], re.MULTILINE):
        yield from commands((*words, child))


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Moved after it was installed."""
    folder = tmp_path_factory.mktemp("install")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    yield (folder / "first").rename(folder / "moved here")
    shutil.rmtree(folder)


def test_all_that_the_programs_need_is_installed(prefix):
    made = output_of("ninja", "-C", BUILD, "-t", "graph", "programs")
    wanted = re.findall(r'label="((?:bin|lib/covey|share)/[^"]+)"', made)
    assert len(wanted) > 40
    assert [path for path in wanted if not (prefix / path).exists()] == []


@pytest.mark.parametrize("example, status, words",
                         [("stack", 1, "shrunk"), ("deque", 0, "passed"), ("sqlite", 0, "passed")])
def test_examples_run_and_leave_the_install_as_it_is(prefix, example, status, words):
    before = set(prefix.rglob("*"))
    agent = prefix / "share/covey/examples" / example / f"{example}.agent.json"
    done = subprocess.run([prefix / "bin/covey", "run", agent, "--no-history", "--steps", "20000", "--seed", "1"],
                          capture_output=True, text=True)
    assert (done.returncode, words in done.stdout.lower()) == (status, True), done.stdout + done.stderr
    assert set(prefix.rglob("*")) == before


def test_an_installed_example_opens_as_the_users_own_copy(prefix, tmp_path):
    environment = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    copy, settings = tmp_path / ".local/share/covey/workbench/examples", tmp_path / ".config/covey/workbench.conf"
    with subprocess.Popen([prefix / "bin/covey", prefix / "share/covey/examples/stack/stack.agent.json"],
                          env=environment) as window:
        try:
            wait_until(lambda: settings.exists() and "recentWorkspaces" in settings.read_text())
        finally:
            window.terminate()
    assert f"recentWorkspaces={copy}\n" in settings.read_text()
    library = copy / "stack/libstack.so"
    assert not library.is_symlink() and library.read_bytes() == (EXAMPLES / "stack/libstack.so").read_bytes()


def test_another_project_finds_the_package(prefix, tmp_path):
    output_of("cmake", "-S", ROOT / "docs/examples/cpp", "-B", tmp_path, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert str(prefix / "bin/covey") in (tmp_path / "CTestTestfile.cmake").read_text()
    assert (prefix / "include/covey/target.hpp").exists()


def test_the_desktop_files_are_valid(prefix):
    assert output_of("desktop-file-validate", prefix / f"share/applications/{ID}.desktop") == ""
    found = subprocess.run(["appstreamcli", "validate", "--no-net", prefix / f"share/metainfo/{ID}.metainfo.xml"],
                           capture_output=True, text=True).stdout
    # Covey has no web address.
    assert "Validation" in found
    assert set(re.findall(r"^[EW]: \S+ (\S+)", found, re.MULTILINE)) <= {"url-homepage-missing"}
    assert (prefix / f"share/icons/hicolor/scalable/apps/{ID}.svg").exists()


def test_agents_have_a_mime_type(prefix, tmp_path):
    shutil.copytree(prefix / "share/mime", tmp_path / "mime")
    output_of("update-mime-database", tmp_path / "mime")
    assert "application/x-covey-agent+json:*.agent.json" in (tmp_path / "mime/globs2").read_text()


def test_the_man_page_has_every_option_under_its_subcommand(prefix):
    page = subprocess.run(["groff", "-k", "-man", "-Tutf8", "-ww", "-P-cbou", "-rLL=300n", "-rHY=0",
                           prefix / "share/man/man1/covey.1"], capture_output=True, text=True, check=True)
    assert page.stderr == ""
    for words, options in list(commands())[1:]:
        section = re.search(rf"^   covey {' '.join(words)}\n(.*?)^ {{0,3}}\S", page.stdout, re.MULTILINE | re.DOTALL)
        assert [option for option in options if option not in section[1] and option != "--help"] == []


def bash_offers(share, line):
    script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _covey; echo "${COMPREPLY[@]}"'
    return output_of("bash", "-c", script, share / "bash-completion/completions/covey", *line.split(" ")).split()


def fish_offers(share, line):
    text = output_of("fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]",
                     share / "fish/vendor_completions.d/covey.fish", line)
    return [offer.split("\t")[0] for offer in text.splitlines()]


def zsh_offers(share, line):
    """Types the line and Tab on a terminal, and reads what the line has become."""
    ours, theirs = pty.openpty()
    with subprocess.Popen(["zsh", "-fi"], stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True,
                          env={"SHARE": str(share), "TERM": "dumb", "PATH": os.environ["PATH"]}) as shell:
        try:
            os.write(ours, b'fpath+=("$SHARE/zsh/site-functions"); autoload -U compinit; compinit -uD; '
                           b'covey() { echo "<<${@[-1]}>>" }; echo ready$((1 + 1))\n')
            seen = ""
            for wanted, keys in (("ready2", f"{line}\t\n"), (r"<<([\w-]+)>>", "")):
                while not (found := re.search(wanted, seen)):
                    assert select.select([ours], [], [], 60)[0], seen
                    seen += os.read(ours, 4096).decode(errors="replace")
                os.write(ours, keys.encode())
            return [found[1]]
        finally:
            shell.kill()
            os.close(ours)
            os.close(theirs)


@pytest.mark.parametrize("offers", [bash_offers, fish_offers, zsh_offers])
def test_shells_complete_subcommands_options_and_choices(prefix, offers):
    for line, wanted in {"covey histo": "history", "covey history pru": "prune", "covey run a --until": "--until-goal",
                         "covey run a --strategy ra": "random", "covey history prune --dry": "--dry-run"}.items():
        assert offers(prefix / "share", line) == [wanted], line


def test_bash_offers_just_the_options_of_each_subcommand(prefix):
    for words, options in commands():
        assert sorted(bash_offers(prefix / "share", " ".join(["covey", *words, "--"]))) == sorted(options)


def test_the_debian_package_depends_on_what_it_loads(tmp_path):
    output_of("cpack", "-B", tmp_path, "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip", cwd=BUILD)
    package, = tmp_path.glob("covey_*.deb")
    depends = set(re.findall(r"(?:^|, )([\w.+-]+)", output_of("dpkg-deb", "--field", package, "Depends")))
    assert {"libqt6charts6", "libsqlite3-0", "qt6-qpa-plugins", "python3"} <= depends
    assert depends & {"libcurl4", "libcurl4t64"}
    contents = output_of("dpkg-deb", "--contents", package)
    assert all(f"./usr/{path}\n" in contents for path in (
        "bin/covey", "share/man/man1/covey.1.gz", "share/doc/covey/copyright", "share/zsh/vendor-completions/_covey"))
    shutil.rmtree(tmp_path)
