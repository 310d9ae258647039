from covey import run, write_agent
from targets import failure_of, holds, mistake_in

SHELL = {"driver": "shell"}


def test_a_program_gets_its_words_and_its_input_untouched(tmp_path):
    holds(tmp_path, SHELL, "sut.run(['printf', '%s|', '$(x) *', 7]).stdout == '$(x) *|7|'",
          "sut.run(['sh', '-c', 'cat; echo $A >/dev/stderr; exit 3'], {'stdin': 'in', 'env': {'A': 'b'}})"
          " == {'code': 3, 'stdout': 'in', 'stderr': 'b\\n'}",
          "sut.run(['cat']).stdout == ''", "sut.run(['cat'], {'stdin': b'\\xff'}).stdout == b'\\xff'",
          "sut.run(['sh', '-c', 'kill -TERM $$']).code == 143",
          "big = lists.range(100000).map(i, string(i)).join(' ')", "sut.run(['cat'], {'stdin': big}).stdout == big")


def test_files_live_in_the_episodes_folder(tmp_path):
    (tmp_path / "tool").write_text("#!/bin/sh\ncat deep/a.txt")
    (tmp_path / "tool").chmod(0o755)
    holds(tmp_path, SHELL, "sut.write('deep/a.txt', 'é\\n') == null", "sut.run(['./tool']).stdout == 'é\\n'",
          "sut.read('deep/a.txt') == 'é\\n'", "sut.exists('deep') && !sut.exists('tool')",
          "attempt(sut.read('none')).error == 'FileNotFoundError'")
    assert "outside" in mistake_in(tmp_path, SHELL, "sut.write('../a', '') == null")


def test_each_episode_starts_with_nothing(tmp_path):
    agent = write_agent(tmp_path, target=SHELL, reset="require(sut.run(['ls', '-A']).stdout == '')",
                        commands=[{"name": "litter", "act": "sut.write('.a', '')"}])
    report = run(agent, "--steps", 6, "--episode-steps", 2)[1]
    assert report["verdict"] == "passed" and report["episodes"] >= 3


def test_what_a_program_leaves_running_serves_the_rest_of_the_episode(tmp_path):
    holds(tmp_path, SHELL, "sut.run(['sh', '-c', 'mkfifo f; (yes | head -c 300000; echo late >f) &']).code == 0",
          "sut.run(['cat', 'f']).stdout == 'late\\n'")


def test_endless_output_is_a_failure_and_a_missing_program_a_mistake(tmp_path):
    assert "larger than 64 MB" in failure_of(tmp_path, SHELL, "sut.run(['yes']).code == 0")["message"]
    assert "no-such-program" in mistake_in(tmp_path, SHELL, "sut.run(['no-such-program']).code == 0")
    assert "did you mean 'stdin'" in mistake_in(tmp_path, SHELL, "sut.run(['cat'], {'stdn': ''}).code == 0")
