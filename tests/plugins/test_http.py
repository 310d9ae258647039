import http.server
import os
import ssl
import subprocess
import sys
import threading

import pytest
from covey import covey, run, write_agent
from targets import failure_of, holds, mistake_in

SERVER = """
import http.server, json, os, sys, time, urllib.parse
class Handler(http.server.BaseHTTPRequestHandler):
    calls = 0
    def answer(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
        url = urllib.parse.urlsplit(self.path)
        query = urllib.parse.parse_qs(url.query)
        if url.path == "/api/die": os._exit(7)
        if url.path == "/api/stall": time.sleep(60)
        Handler.calls += url.path == "/api/count"
        reply = json.dumps({"method": self.command, "path": url.path, "query": query, "body": body, "calls": self.calls,
                            "headers": {name.lower(): text for name, text in self.headers.items()}})
        self.send_response(int(query.get("as", [302])[0]) if "to" in query else 404 if url.path == "/api/none" else 200)
        for name, text in [("Location", query.get("to", [""])[0]), ("X-Twice", "a"), ("X-Twice", "b")]:
            self.send_header(name, text)
        self.end_headers()
        self.wfile.write(b"plain" if url.path == "/api/none" else reply.encode())
    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "server.py").write_text(SERVER)
    return tmp_path, {
        "driver": "http", "base_url": "http://127.0.0.1:${port}/api/", "ready": "/", "headers": {"X-Team": "a"},
        "start": [sys.executable, "server.py", "${port}"]
    }


@pytest.fixture
def bystander():
    """Another server of ours, which notes whoever comes."""
    visits = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            visits.append(self.path)
            self.send_error(418)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as other:
        threading.Thread(target=other.serve_forever, args=[0.01]).start()
        yield f"127.0.0.1:{other.server_port}", visits
        other.shutdown()


def test_requests_arrive_as_they_were_written(server):
    holds(*server,
          "r = sut.post('/a b/é', {'json': {'x': [1, null]}, 'query': {'q': 'a&b=c #', 'n': [1, 2], 'no': null}})",
          "r.json.path == '/api/a%20b/%C3%A9'", "r.json.query == {'q': ['a&b=c #'], 'n': ['1', '2']}",
          "r.json.body.replace(' ', '') == '{\"x\":[1,null]}'", "r.json.headers['content-type'] == 'application/json'",
          "r.json.headers['x-team'] == 'a'", "r.headers['x-twice'] == 'a, b'",
          "sut.put('x', {'body': 'raw', 'headers': {'x-TEAM': 'b'}}).json.headers['x-team'] == 'b'",
          "sut.patch('/', {'form': {'a': 'b c'}}).json.body == 'a=b%20c'", "sut.delete('/').json.method == 'DELETE'",
          "sut.post('/', {'multipart': {'f': b'x'}}).json.body.contains('filename=\"f\"\\r\\n\\r\\nx\\r\\n')",
          "none = sut.get('/none')", "[none.status, none.json, none.text] == [404, null, 'plain']")


def test_nothing_but_the_base_url_is_ever_asked(server, bystander):
    address, visits = bystander
    proxied = {**os.environ, "http_proxy": f"http://{address}", "no_proxy": "", "NO_PROXY": ""}
    holds(*server, f"sut.get('/', {{'query': {{'to': 'http://{address}/'}}, 'follow': true}}).status == 302",
          "sut.get('/', {'query': {'to': '/api/there'}}).status == 302",
          "sut.get('/', {'query': {'to': '/api/there'}, 'follow': true}).json.path == '/api/there'",
          f"sut.get('@{address}/').status == 200", f"sut.get('//{address}/').status == 200", env=proxied)
    assert "'base_url' only" in mistake_in(*server, f"sut.get('http://{address}/').status == 0")
    assert visits == []


def test_a_header_cannot_start_another(server):
    assert "one line" in mistake_in(*server, "sut.get('/', {'headers': {'a': 'b\\r\\nc: d'}}).status == 0")


def test_a_server_that_dies_or_stalls_is_a_crash_or_a_hang(server):
    crash = failure_of(*server, "attempt(sut.get('/die')).ok")
    assert crash["kind"] == "crash" and "status 7" in crash["message"]
    assert failure_of(server[0], {**server[1], "timeout_s": 0.5}, "sut.get('/stall').status == 0")["kind"] == "hang"


@pytest.mark.parametrize("restart, verdict", [("episode", "passed"), ("run", "failed")])
def test_a_server_lasts_an_episode_or_the_run(server, restart, verdict):
    agent = write_agent(server[0], target={**server[1], "restart": restart},
                        commands=[{"name": "count", "assert": "sut.get('/count').json.calls == 1"}])
    assert run(agent, "--steps", 3, "--episode-steps", 1)[1]["verdict"] == verdict


def test_a_running_server_is_used_and_one_that_does_not_start_is_explained(server, bystander):
    holds(server[0], {"driver": "http", "base_url": f"http://{bystander[0]}"}, "sut.get('/').status == 418")
    assert "status 3 before it was ready" in mistake_in(server[0], {**server[1], "start": ["sh", "-c", "exit 3"]},
                                                        "true")
    assert "already listens" in mistake_in(server[0], {**server[1], "base_url": f"http://{bystander[0]}"}, "true")


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_keeps_the_method_as_a_browser_does(server, status):
    lines = []
    for method in "post", "put", "patch", "delete":
        becomes_get = status == 303 or (status < 303 and method == "post")
        query = {"to": "/api/new#top", "as": status}
        lines += [f"r = sut.{method}('/', {{'query': {query}, 'json': 7, 'follow': true}})",
                  "[r.json.path, r.json.method, r.json.body, 'content-type' in r.json.headers] == ['/api/new', "
                  + ("'GET', '', false]" if becomes_get else f"'{method.upper()}', '7', true]")]
    holds(*server, *lines, "sut.get('/', {'query': {'to': '/api/new', 'as': 300}, 'follow': true}).status == 300")


# Keeps its connections, and notes each request with the port that it came from.
KEEPING_SERVER = """
import http.server, itertools, os, socket, struct, sys
manner, every, numbers = sys.argv[2], int(sys.argv[3]), itertools.count(1)
class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True
    def log_message(self, *_): pass
    def answer(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        with open("requests.log", "a") as log: print(self.client_address[1], file=log)
        self.close_connection = manner != "idles" and next(numbers) % every == 0
        if self.close_connection and manner == "resets":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            return os.close(self.connection.detach())
        if not self.close_connection or manner == "closes":
            self.wfile.write(b"HTTP/1.1 200 OK\\r\\nContent-Length: 0\\r\\n\\r\\n")
        if manner == "idles": self.connection.settimeout(every / 1000)
    do_GET = do_POST = answer
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""


def requests_of(folder, manner, every, steps, **command):
    (folder / "server.py").write_text(KEEPING_SERVER)
    target = {"driver": "http", "base_url": "http://127.0.0.1:${port}",
              "start": [sys.executable, "server.py", "${port}", manner, str(every)]}
    agent = write_agent(folder, target=target, state={"n": 1},
                        commands=[{"name": "send", "adapt": "n += 1", **command}])
    status, report = run(agent, "--steps", steps, "--episode-steps", 1000, "--shrink-time", 0, "--strategy", "random")
    assert (status, report["steps"]) == (0, steps), report["failure"]
    return (folder / "requests.log").read_text().split()


@pytest.mark.parametrize("manner", ["dies", "resets"])
@pytest.mark.parametrize("call", ["sut.post('/', {'json': n})", "sut.get('/')"])
def test_a_request_that_breaks_its_connection_is_sent_once(tmp_path, manner, call):
    expected = {"assert": f"attempt({call}).error == (n % 5 == 0 ? 'ConnectionError' : null)"}
    assert len(requests_of(tmp_path, manner, 5, 20, **expected)) == 20


@pytest.mark.parametrize("manner, every, pause", [("closes", 1, 0), ("closes", 7, 0), ("idles", 10, 10),
                                                  ("idles", 120, 120)])
def test_a_server_that_closes_idle_connections_is_not_blamed(tmp_path, manner, every, pause):
    command = {"act": [f"sleep({pause})", "r = sut.post('/', {'json': n})"], "assert": "r.status == 200"}
    assert len(requests_of(tmp_path, manner, every, 15, **command)) == 15


def test_a_connection_is_kept_while_it_is_busy(tmp_path):
    assert len(set(requests_of(tmp_path, "closes", 1000, 200, act="sut.post('/')"))) < 100


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "CURL_CA_BUNDLE", "SSL_CERT_DIR"])
def test_a_certificate_is_trusted_when_the_environment_names_it(tmp_path, variable):
    for command in ("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout own.key -out own.pem "
                    "-subj /CN=own -addext subjectAltName=IP:127.0.0.1"), "rehash .":
        subprocess.run(["openssl", *command.split()], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "own.pem", tmp_path / "own.key")
    plain = {name: text for name, text in os.environ.items() if not name.startswith(("SSL_CERT", "CURL_CA"))}
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), http.server.BaseHTTPRequestHandler) as secure:
        secure.socket = context.wrap_socket(secure.socket, server_side=True)
        threading.Thread(target=secure.serve_forever, args=[0.01], daemon=True).start()
        target = {"driver": "http", "base_url": f"https://127.0.0.1:{secure.server_port}"}
        assert "certificate" in mistake_in(tmp_path, target, "true", env=plain)
        unstarted = {**target, "base_url": "https://127.0.0.1:${port}", "start": "openssl s_server -quiet -www "
                     "-cert own.pem -key own.key -accept 127.0.0.1:${port}".split()}
        assert "certificate" in mistake_in(tmp_path, unstarted, "true", env=plain)
        trusted = tmp_path if variable == "SSL_CERT_DIR" else tmp_path / "own.pem"
        holds(tmp_path, target, "sut.get('/').status == 501", env={**plain, variable: str(trusted)})
        machines = dict.fromkeys(("SSL_CERT_FILE", "CURL_CA_BUNDLE"), "/etc/ssl/certs/ca-certificates.crt")
        holds(tmp_path, {**target, "env": {variable: str(trusted)}}, "sut.get('/').status == 501",
              env={**plain, **machines})
        secure.shutdown()


def test_an_exported_test_follows_redirects_in_the_same_way(server):
    folder, target = server
    call = "sut.%s('/', {'query': {'to': '/api/new'}, 'follow': true}).json.method"
    for method, arrives in ("delete", "GET"), ("post", "POST"):
        agent = write_agent(folder, target=target,
                            commands=[{"name": "a", "assert": f"{call % method} == '{arrives}'"}])
        assert run(agent, "--trace", folder / "t.json")[0] == 1
        covey("export", folder / "t.json", "-o", folder / "test_a.py", check=True)
        done = subprocess.run([sys.executable, "-m", "pytest", "-q", "test_a.py"], cwd=folder, capture_output=True)
        assert done.returncode == 1 and b"AssertionError" in done.stdout
