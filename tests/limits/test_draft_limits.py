"""How much code drafting reads, to see what acts on the system."""
import subprocess

from capped import MB, file_of, limit
from covey import covey_json


def is_taken(folder, *arguments):
    status, report = covey_json("new", *arguments, "--list", cwd=folder)
    assert status == 0, report
    return [offer["why"] is None for offer in report["offers"]]


@limit("Code whose calls a draft follows")
def test_code_that_is_not_followed_is_drafted_only_on_request(tmp_path):
    file_of(tmp_path / "x.h", "int twice(int n);")
    file_of(tmp_path / "x.c", "#include <unistd.h>\nint twice(int n) { return 2 * n; }\n"
                              "int tidy(void) { return unlink(\"x\"); }")
    subprocess.run(["cc", "-shared", "-fPIC", "x.c", "-o", "libx.so"], cwd=tmp_path, check=True)
    arguments = "--header", "x.h", "--library", "./libx.so"
    assert is_taken(tmp_path, *arguments) == [True]
    with open(tmp_path / "libx.so", "ab") as library:
        library.truncate(33 * MB)
    assert is_taken(tmp_path, *arguments) == [False]

    for links, expected in ((100, True), (3100, False)):
        steps = "".join(f"function step{index}(n) {{ return n + {index}; }}\n" for index in range(links))
        calls = " + ".join(f"step{index}(n)" for index in range(links))
        file_of(tmp_path / "chain.cjs", f"{steps}exports.sum = function (n) {{ return {calls}; }};")
        assert is_taken(tmp_path, "--node", "./chain.cjs") == [expected]
