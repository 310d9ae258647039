"""A history on a network file system has no write-ahead log."""
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from covey import covey, covey_json, skip_if_sanitized, write_agent
from teams import counter

TYPES = {"nfs": 0x6969, "smb2": 0xFE534D42, "cifs": 0xFF534D42, "lustre": 0x0BD00BD0, "gpfs": 0x47504653,
         "beegfs": 0x19830326, "ceph": 0x00C36400, "9p": 0x01021997, "fuse": 0x65735546}


@pytest.fixture(scope="module")
def shim(tmp_path_factory):
    skip_if_sanitized()
    library = tmp_path_factory.mktemp("shim") / "network_disk.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("network_disk.c")], check=True)
    return library


class Share:
    def __init__(self, folder, shim):
        (folder / "net").mkdir()
        self.history, self.shim = folder / "net/history.db", shim
        self.agent = write_agent(folder, **counter())

    def covey(self, *arguments, kind="nfs"):
        """Without a kind, as on a local disk."""
        shim = {"LD_PRELOAD": str(self.shim), "NETWORK_DISK_TYPE": str(TYPES[kind])} if kind else {}
        status, report = covey_json(*arguments, "--history", self.history, env={**os.environ, **shim})
        assert status == 0, report
        return report

    def run(self, **options):
        return self.covey("run", self.agent, "--steps", 2000, **options)["run_id"]

    def runs(self, *arguments):
        return self.covey("history", "list", *arguments)["runs"]

    def uses_log(self):
        return self.history.read_bytes()[18] == 2


@pytest.fixture
def share(tmp_path, shim):
    return Share(tmp_path, shim)


@pytest.mark.parametrize("kind", [*TYPES, None])
def test_only_a_history_on_a_local_disk_has_a_log(share, kind):
    assert share.run(kind=kind) == 1 and share.uses_log() == (kind is None)


@pytest.mark.parametrize("opening", [Share.run, Share.runs])
def test_a_history_from_elsewhere_is_converted_with_what_its_log_holds(share, opening):
    share.run(kind=None)
    subprocess.run([sys.executable, "-c", "import os, sqlite3, sys; history = sqlite3.connect(sys.argv[1]); "
                    "history.execute(\"INSERT INTO tags VALUES (1, 'logged')\"); history.commit(); os._exit(0)",
                    share.history], check=True)
    assert share.uses_log() and Path(f"{share.history}-wal").stat().st_size > 0
    opening(share)
    assert not share.uses_log() and not [*share.history.parent.glob("*-wal"), *share.history.parent.glob("*-shm")]
    assert [run["id"] for run in share.runs("--tag", "logged")] == [1]
    # The file server sees a local disk.
    assert share.run(kind=None) and not share.uses_log()


@pytest.mark.parametrize("is_from_elsewhere", [False, True])
def test_writers_and_readers_share_it_and_lose_no_run(share, is_from_elsewhere):
    before = [share.run(kind=None)] if is_from_elsewhere else []
    share.history.touch()
    with ThreadPoolExecutor(8) as pool:
        jobs = [(pool.submit(share.run), pool.submit(share.runs)) for _ in range(8)]
    ids = before + [written.result() for written, _ in jobs]
    assert all(len(read.result()) >= len(before) for _, read in jobs)
    assert sorted((run["id"], run["verdict"]) for run in share.runs()) == [(id, "passed") for id in sorted(ids)]
    assert len(set(ids)) == 8 + len(before) and not share.uses_log()
    share.covey("history", "check")
    share.covey("history", "merge", share.history)
    assert share.covey("team", share.agent.parent, "--steps", 100)["team_run_id"] == 1
    assert share.covey("history", "prune", "--keep", 1) and len(share.runs()) == 1


@pytest.mark.parametrize("kind", ["nfs", None])
def test_a_read_only_history_is_read_and_left_as_it_is(share, kind):
    share.run(kind=kind)
    share.history.chmod(0o444)
    before = share.history.read_bytes()
    assert len(share.runs()) == 1 and share.history.read_bytes() == before


def test_another_programs_database_is_not_converted(share):
    foreign = sqlite3.connect(share.history)
    foreign.executescript("PRAGMA journal_mode = WAL; CREATE TABLE theirs (x)")
    foreign.close()
    before = share.history.read_bytes()
    done = covey("history", "list", "--history", share.history,
                 env={**os.environ, "LD_PRELOAD": str(share.shim), "NETWORK_DISK_TYPE": str(TYPES["nfs"])})
    assert "not a Covey history" in done.stderr and share.history.read_bytes() == before
