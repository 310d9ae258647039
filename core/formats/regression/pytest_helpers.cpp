#include "core/formats/regression/dialects.h"

namespace covey {

std::span<const Helper> pytestHelpers()
{
    static constexpr Helper helpers[] = {
        {"plain(", R"(
def plain(value):
    """A copy, with lists for tuples. What holds itself stays as it is."""
    def copy(part):
        if type(part) in (list, tuple):
            return [copy(item) for item in part]
        return {key: copy(item) for key, item in part.items()} if type(part) is dict else part
    try:
        return copy(value)
    except RecursionError:
        return value
)"},
        {"data(", R"(
def data(value):
    """The contents of a collection or an object, as lists and dicts."""
    def copy(part):
        if isinstance(part, (bytes, bytearray, memoryview)):
            return bytes(part)
        if hasattr(part, "keys") and hasattr(part, "items"):
            return {key: copy(item) for key, item in part.items()}
        is_iterable = hasattr(part, "__iter__") or (hasattr(part, "__getitem__") and hasattr(part, "__len__"))
        return [copy(item) for item in part] if is_iterable and not isinstance(part, (str, type)) else part
    if (copied := copy(value)) is not value or isinstance(value, (str, bytes, int, float)):
        return copied
    names = [*getattr(value, "__slots__", ()), *getattr(value, "__dict__", ())]
    return {name: copy(getattr(value, name)) for name in names if not name.startswith("_")}
)"},
        {"field(", R"(
def field(holder, name):
    return holder[name] if type(holder) is dict else getattr(holder, name)
)"},
        {"attempt(", R"(
def attempt(call):
    try:
        return {"ok": True, "value": call(), "error": None, "message": None}
    except BaseException as error:
        return {"ok": False, "value": None, "error": type(error).__name__, "message": str(error)}
)"},
        {"done(", R"(
@functools.cache
def event_loop():
    return asyncio.new_event_loop()


def done(result):
    """A call's result, awaited if need be."""
    return plain(event_loop().run_until_complete(result) if inspect.iscoroutine(result) else result)
)"},
        {"named(", R"(
def named(name):
    return pkgutil.resolve_name(f"builtins.{name}" if hasattr(sys.modules["builtins"], name.partition(".")[0]) else name)
)"},
        {"callback(\"", R"(
def callback(source):
    names, defined = {**vars(sut), "sut": sut}, {}
    try:
        return eval(source, names)
    except SyntaxError:
        exec(source, names, defined)
        names.update(defined)
        return [*defined.values()][-1]
)"},
        {"Recorder(", R"(
class Recorder:
    def __init__(self):
        self.calls = []

    def __call__(self, /, *arguments, **keywords):
        self.calls.append([*arguments, keywords] if keywords else [*arguments])
)"},
        {"load(", R"(
def load(path):
    """Imports a file, as part of its package if it is in one."""
    home, parts = path.parent, [path.name.removesuffix(".py")]
    while (home / "__init__.py").exists():
        home, parts = home.parent, [home.name, *parts]
    sys.path.insert(0, str(home))
    return importlib.import_module(".".join(parts).removesuffix(".__init__"))
)"},
        {"finishes(", R"(
def finishes(steps, seconds):
    """The fault ends or blocks the process, so the steps run in another."""
    context = multiprocessing.get_context("fork")
    finished = context.Event()
    child = context.Process(target=lambda: (steps(), finished.set()))
    child.start()
    child.join(seconds)
    child.kill()
    child.join()
    return finished.is_set()
)"},
        {"Shell(", R"(
class Shell(contextlib.ExitStack):
    def __init__(self, folder, seconds):
        super().__init__()
        self.folder = str(folder or self.enter_context(tempfile.TemporaryDirectory()))
        self.agent_folder, self.seconds = str(AGENT_FOLDER), seconds

    def run(self, argv, options={}, **keywords):
        options = {**options, **keywords}
        argv = [word if isinstance(word, bytes) else str(word) for word in argv]
        if "/" in argv[0] and not Path(self.folder, argv[0]).exists():
            argv[0] = AGENT_FOLDER / argv[0]
        given, out, err = (self.enter_context(tempfile.TemporaryFile()) for _ in range(3))
        os.pwrite(given.fileno(), self.encoded(options.get("stdin") or ""), 0)
        child = subprocess.Popen(argv, stdin=given, stdout=out, stderr=err, cwd=self.folder, start_new_session=True,
                                 env={**os.environ, **options.get("env", {})})
        self.callback(subprocess.run, ["sh", "-c", f"kill -9 -{child.pid}"], capture_output=True)
        code = child.wait(self.seconds)
        out, err = (self.decoded(os.pread(file.fileno(), 1 << 26, 0)) for file in (out, err))
        return {"code": code if code >= 0 else 128 - code, "stdout": out, "stderr": err}

    def read(self, path):
        return self.decoded(Path(self.folder, path).read_bytes())

    def write(self, path, text):
        Path(self.folder, path).parent.mkdir(parents=True, exist_ok=True)
        Path(self.folder, path).write_bytes(self.encoded(text))

    def exists(self, path):
        return Path(self.folder, path).exists()

    def encoded(self, text):
        return text if isinstance(text, bytes) else text.encode()

    def decoded(self, raw):
        return text if (text := raw.decode(errors="replace")).encode() == raw else raw
)"},
        {"Server(", R"(
class Server(contextlib.ExitStack):
    def __init__(self, base_url, headers, start, ready, seconds):
        super().__init__()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = str(probe.getsockname()[1])
        self.base, self.headers, self.seconds = base_url.replace("${port}", port).rstrip("/"), headers, seconds
        for method in ("get", "post", "put", "patch", "delete", "head", "options"):
            setattr(self, method, functools.partial(self.send, method.upper()))
        if start:
            child = subprocess.Popen([word.replace("${port}", port) for word in start], start_new_session=True,
                                     env={name: text.replace("${port}", port) for name, text in os.environ.items()})
            self.callback(subprocess.run, ["sh", "-c", f"kill -9 -{child.pid}"], capture_output=True)
            deadline = time.monotonic() + 60
            while not self.is_ready(ready) and not child.poll() and time.monotonic() < deadline:
                time.sleep(0.02)

    def is_ready(self, path):
        with contextlib.suppress(OSError):
            return self.send("GET", path or "/")["status"] < 500 or not path

    def send(self, method, path, options={}, **keywords):
        options, headers, body = {**options, **keywords}, {}, options.get("body")
        if "json" in options:
            body, headers["content-type"] = json.dumps(options["json"]), "application/json"
        elif "form" in options:
            body, headers["content-type"] = self.encoded(options["form"]), "application/x-www-form-urlencoded"
        elif "multipart" in options:
            body, headers["content-type"] = b"", "multipart/form-data; boundary=covey-boundary"
            for name, part in options["multipart"].items():
                file = f'; filename="{name}"' if isinstance(part, bytes) else ""
                body += f'--covey-boundary\r\nContent-Disposition: form-data; name="{name}"{file}\r\n\r\n'.encode()
                body += (part if file else (part if isinstance(part, str) else json.dumps(part)).encode()) + b"\r\n"
            body += b"--covey-boundary--\r\n"
        headers |= {name.lower(): text for name, text in {**self.headers, **options.get("headers", {})}.items()}
        base = urllib.parse.urlsplit(self.base)
        path = base.path + urllib.parse.quote("/" + path.removeprefix(self.base).removeprefix("/"), "/?&=%:@!$'()*+,;")
        if query := self.encoded(options.get("query", {})):
            path += ("&" if "?" in path else "?") + query
        kind = http.client.HTTPSConnection if base.scheme == "https" else http.client.HTTPConnection
        with contextlib.closing(kind(base.netloc, timeout=self.seconds)) as connection:
            connection.request(method, path, body.encode() if isinstance(body, str) else body,
                               {name: text for name, text in headers.items() if text is not None})
            response = connection.getresponse()
            reply = {"status": response.status, "json": None, "text": response.read().decode(errors="replace"),
                     "headers": {name.lower(): response.getheader(name) for name in response.headers}}
        with contextlib.suppress(ValueError):
            reply["json"] = json.loads(reply["text"])
        if options.get("follow") and response.status in (301, 302, 303, 307, 308):
            place = urllib.parse.urljoin(f"{base.scheme}://{base.netloc}{path}", response.getheader("location", ""))
            if place.startswith(self.base + "/"):
                kept = {name: option for name, option in options.items() if name != "query"}
                if method != "HEAD" if response.status == 303 else response.status < 303 and method == "POST":
                    others = {name: text for name, text in headers.items() if not name.startswith("content-")}
                    method, kept = "GET", {"follow": True, "headers": others}
                return self.send(method, place.partition("#")[0], kept)
        return reply

    def encoded(self, fields):
        pairs = [(name, item) for name, value in fields.items() for item in (value if type(value) is list else [value])]
        return urllib.parse.urlencode([(name, item if isinstance(item, (str, bytes)) else json.dumps(item))
                                       for name, item in pairs if item is not None], quote_via=urllib.parse.quote)
)"},
    };
    return helpers;
}

} // namespace covey
