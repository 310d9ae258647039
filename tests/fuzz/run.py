"""Usage: run.py BUILD_FOLDER [NAME] [SECONDS]

Runs one fuzzer, or each in turn, for ten minutes by default. They start from the project's own samples and from what
earlier runs left in BUILD_FOLDER/corpus. An input that fails is saved in BUILD_FOLDER/findings.
"""
import ast
import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def files(pattern):
    return [path.read_text() for folder in ("docs", "resources", "tests") for path in (ROOT / folder).rglob(pattern)]


def strings_in_script(relative):
    """The string literals of a test script; an f-string has its holes closed up."""
    for node in ast.walk(ast.parse((ROOT / relative).read_text())):
        if isinstance(node, ast.JoinedStr):
            yield "".join(part.value for part in node.values if isinstance(part, ast.Constant))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def quoted(text):
    return [json.loads(literal) for literal in re.findall(r'"(?:[^"\\\n]|\\["\\n])*"', text)]


def expression_samples():
    samples = [string for text in files("*.agent.json") + files("language_test.cpp") for string in quoted(text)]
    return samples + re.findall(r"`([^`\n]+)`", (ROOT / "docs" / "language.md").read_text())


def javadoc_samples():
    in_tests = strings_in_script("tests/core/features/plan/test_java.py")
    classes = files("*.java") + [text for text in in_tests if "@" in text]
    return [f"{text}\n//{goal}" for text in classes for goal in ["", *re.findall(r"@after: *([\w=, ]+)", text)[:2]]]


def pddl_samples():
    parts = list(strings_in_script("tests/core/features/plan/test_pddl.py"))
    problems = [text.replace("(:goal )", "(:goal (and (at mini isle) (not (full))))")
                for text in parts if "(define (problem" in text]
    return parts + [domain + problem for domain in parts if "(define (domain" in domain for problem in problems]


SAMPLES = {"expressions": expression_samples, "traces": lambda: files("*.trace.json"), "javadoc": javadoc_samples,
           "pddl": pddl_samples}
READERS = {"expressions": "core/model/language", "traces": "core/model/trace",
           "javadoc": "core/features/plan/java", "pddl": "core/features/plan/pddl"}


def write_dictionary(name, path):
    """The words that the reader's source spells out."""
    sources = [*(ROOT / READERS[name]).glob("*.cpp"), ROOT / "core/model/value/value_text.cpp"]
    words = {word for source in sources for word in re.findall(r'"([!#-\[\]-~]{2,24})"', source.read_text())}
    words |= {"9223372036854775807", "-9223372036854775808", "18446744073709551615", "2147483648", "1e308"}
    path.write_text("".join(f'"{word}"\n' for word in sorted(words)))


def fuzz(build, name, seconds):
    corpus, findings, dictionary = build / "corpus" / name, build / "findings", build / f"{name}.dict"
    corpus.mkdir(parents=True, exist_ok=True)
    findings.mkdir(exist_ok=True)
    for sample in map(str.encode, SAMPLES[name]()):
        (corpus / hashlib.sha1(sample).hexdigest()).write_bytes(sample)
    write_dictionary(name, dictionary)
    return subprocess.run([build / "bin" / f"fuzz_{name}", corpus, f"-max_total_time={seconds}", f"-dict={dictionary}",
                           f"-artifact_prefix={findings}/{name}-", "-timeout=20", "-max_len=4096", "-verbosity=0",
                           "-print_funcs=0", "-print_final_stats=1"]).returncode


def main(build, *arguments):
    names = [argument for argument in arguments if not argument.isdigit()] or list(SAMPLES)
    seconds = next(filter(str.isdigit, arguments), "600")
    if unknown := set(names) - set(SAMPLES):
        sys.exit(f"There is no fuzzer '{unknown.pop()}'. There are: {', '.join(SAMPLES)}")
    failed = [name for name in names if fuzz(Path(build), name, seconds) != 0]
    print(f"Findings in: {', '.join(failed)}" if failed else "No findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
