import json
import subprocess
import sys

import pytest
from covey import covey, covey_json, write_agent

SECRET = "Kq7Zx+Wv9/Jp3 é\"Hm5&Tb8'Rn2=="
LEAKY = r"""
import base64, html, json, os, reprlib, sys, urllib.parse
def own(): return os.environ["TOKEN"]
def forms():
    text, data = own(), own().encode()
    quoted = urllib.parse.quote(text, safe="")
    return [text, quoted, urllib.parse.quote_plus(text), urllib.parse.quote(quoted), html.escape(text), ascii(text),
            json.dumps(json.dumps(text).replace("/", "\\/")), repr(data), reprlib.repr(text), data.hex(),
            base64.b64encode(b"ann:" + data).decode(), base64.urlsafe_b64encode(b"a:" + data).decode()]
def give(n):
    print(*forms(), sep="\n")
    return {form: [form.encode()] for form in forms()}
def throw(n): raise ValueError(forms())
def die(n):
    print(forms(), file=sys.stderr, flush=True)
    os.abort()
def spell(n):
    print(own()[3 * n:3 * n + 3], end="", flush=True)
    return {} if n < 12 else n
"""


@pytest.fixture
def out(tmp_path, monkeypatch):
    (tmp_path / "leaky.py").write_text(LEAKY)
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    monkeypatch.setenv("COVEY_HISTORY", str(tmp_path / "out" / "h.db"))
    return tmp_path / "out"


def all_that_is_kept(out, agent, *arguments, status=1):
    """What a run and the commands that show it print or write."""
    done = [covey("run", agent, "--trace", "t.json", "--junit", "j.xml", "--html", "r.html", *arguments)]
    assert done[0].returncode == status, done[0].stdout + done[0].stderr
    done += [covey(*words.split()) for words in (
        "history show last --json", "history show last --step 1 --json", "history export --json",
        "replay t.json --json", "export t.json -o test_a.py")]
    assert not [one.stderr for one in done if "Usage:" in one.stderr]
    files = [file.read_bytes().decode(errors="replace") for file in out.iterdir() if file.is_file()]
    return "\n".join([one.stdout + one.stderr for one in done] + files)


@pytest.mark.parametrize("function", ["give", "throw", "die", "spell"])
@pytest.mark.parametrize("source", ["env('TOKEN')", "env('TOK' + 'EN')", "target"])
def test_no_form_of_a_secret_is_printed_written_or_stored(out, monkeypatch, function, source):
    target = {"driver": "python", "module": "leaky", **({"env": {"TOKEN": SECRET}} if source == "target" else {})}
    monkeypatch.setenv("TOKEN", "another" if source == "target" else SECRET)
    # It is read only after the step has failed, if at all.
    later = "if n > 99: n = size(%s)" % source.replace("target", "''")
    agent = write_agent(out.parent, target=target, state={"n": 0},
                        commands=[{"name": "use", "assert": f"sut.{function}(n) == {{}}", "adapt": ["n += 1", later]}])
    kept = all_that_is_kept(out, agent, "--shrink-time", 0, "--episode-steps", 100, "--strategy", "random",
                            "--seed", 1)
    telling = ["Kq7", "Wv9", "Hm5", "Rn2=", SECRET.encode().hex()[:12], "S3E3Wngr", "cTdaeCtX", "N1p4K1d2"]
    assert "${TOKEN}" in kept and [piece for piece in telling if piece in kept] == []


def test_an_exported_test_does_not_hold_what_env_gave(out, monkeypatch):
    monkeypatch.setenv("TOKEN", SECRET)
    agent = write_agent(out.parent, target={"driver": "python", "module": "leaky"},
                        commands=[{"name": "use", "assert": "sut.own() != env('TOKEN')"}])
    assert covey("run", agent, "--trace", "t.json").returncode == 1
    covey("export", "t.json", "-o", "test_a.py", check=True)
    assert "TOKEN" in (out / "test_a.py").read_text() and "Kq7" not in (out / "test_a.py").read_text()


def test_a_target_that_does_not_load_does_not_show_it(out, monkeypatch):
    monkeypatch.setenv("TOKEN", "Kq7ZxWv9Jp3")
    (out.parent / "broken.py").write_text("import os\nraise KeyError(os.environ['TOKEN'])")
    agent = write_agent(out.parent, target={"driver": "python", "module": "broken"},
                        commands=[{"name": "use", "act": "sut.f(env('TOKEN'))"}])
    kept = all_that_is_kept(out, agent, status=3)
    assert "${TOKEN}" in kept and "Kq7" not in kept


def test_a_server_that_repeats_its_credentials_does_not_show_them(out):
    (out.parent / "server.py").write_text("""
import base64, http.server, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        said = [self.headers["x-auth"].split()[1], base64.b64decode(self.headers["authorization"][6:]), self.headers]
        print(*said, file=sys.stderr)
        self.send_error(401, explain=" ".join(map(str, said)))
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()""")
    target = {"driver": "http", "base_url": "http://ann:Hm5%2FTb8@127.0.0.1:${port}",
              "headers": {"X-Auth": "Bearer Kq7ZxWv9Jp3", "Accept": "application/json"},
              "start": [sys.executable, "server.py", "${port}", "--token=Kq7ZxWv9Jp3"]}
    agent = write_agent(out.parent, target=target, commands=[{"name": "get", "assert": "sut.get('/').text == ''"}])
    kept = all_that_is_kept(out, agent)
    assert "accept: application/json" in kept and "${X-Auth:1}" in kept
    assert [piece for piece in ("Kq7", "Hm5", "YW5uOkhtNS9U") if piece in kept] == []
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", "test_a.py"], capture_output=True, text=True)
    assert done.returncode == 1 and "AssertionError" in done.stdout


@pytest.mark.parametrize("words", [["--password=Kq7ZxWv9"], ["--api-key", "Kq7Zx"], ["pg://ann:Kq7ZxWv9@db/shop"],
                                   ["serve --token Kq7ZxWv9 --client-secret='Hm5Tb8Rn2'"]], ids=" ".join)
def test_a_credential_in_a_servers_command_is_not_kept(out, words):
    (out.parent / "server.py").write_text("""
import http.server, sys
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self): self.send_error(418 if "Kq7" in str(sys.argv) else 200, explain=str(sys.argv))
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()""")
    target = {"driver": "http", "base_url": "http://127.0.0.1:${port}",
              "start": [sys.executable, "server.py", "${port}", *words, "--no-token", "plainword"]}
    agent = write_agent(out.parent, target=target,
                        commands=[{"name": "get", "act": "r = sut.get('/')", "assert": "r.status != 418"}])
    kept = all_that_is_kept(out, agent)
    assert "plainword" in kept and "Kq7" not in kept and "Hm5" not in kept and (out / "test_a.py").exists()
    assert covey("history", "shrink", 1).returncode == 0
    agent.unlink()
    assert "'start' is a secret and was not stored" in covey("replay", 1).stderr


def test_names_tell_a_plain_password_from_a_setting(out):
    settings = {"PGPASS": "correcthorse", "BUCKET": "my-test-bucket", "QUEUE": "orders_v2",
                "DB_OPTIONS": '{"password": "Kq7Zx"}'}
    agent = write_agent(out.parent, target={"driver": "python", "module": "os", "env": settings},
                        commands=[{"name": "use", "assert": f"{list(settings)}.map(name, sut.getenv(name)) == []"}])
    kept = all_that_is_kept(out, agent)
    assert "['${PGPASS}', 'my-test-bucket', 'orders_v2', '${DB_OPTIONS}']" in kept
    assert "correcthorse" not in kept and "Kq7" not in kept


def test_a_stored_run_takes_its_secrets_from_the_agents_file(out):
    agent = write_agent(out.parent, target={"driver": "python", "module": "leaky", "env": {"TOKEN": "Kq7ZxWv9Jp3" * 9}},
                        constants={"copy": ""}, state={"n": 0},
                        commands=[{"name": "use", "assert": ["sut.own() == copy", "n < 2"], "adapt": "n += 1"}])
    assert "Kq7" not in all_that_is_kept(out, agent, "--set", "copy=" + json.dumps("Kq7ZxWv9Jp3" * 9))
    line = agent.read_text().split("n < 2")[0].count("\n") + 1
    assert f"{agent.name}:{line}:" in covey("history", "show", 1).stdout
    assert covey("history", "shrink", 1).returncode == 0
    for what in "t.json", 1:
        status, report = covey_json("replay", what)
        assert (status, report["failure"]["message"], report.get("difference")) == (1, "n < 2: 2 >= 2", None)
    agent.unlink()
    assert covey_json("history", "show", 1, "--step", 2)[1]["state"] == {"n": 2}
    refused = covey("replay", 1)
    assert refused.returncode == 2 and "'TOKEN' is a secret and was not stored" in refused.stderr


def test_harmless_settings_stay_readable_and_need_no_file(out):
    settings = {"TOKEN": "test", "LANG": "C", "DEBUG": "1", "STAGE": "production"}
    agent = write_agent(out.parent, target={"driver": "python", "module": "os", "env": settings},
                        commands=[{"name": "use", "assert": f"{list(settings)}.map(name, sut.getenv(name)) == []"}])
    assert "['test', 'C', '1', 'production']" in covey("run", agent).stdout
    agent.unlink()
    status, report = covey_json("replay", 1)
    assert status == 1 and "['test', 'C', '1', 'production']" in report["failure"]["message"]
