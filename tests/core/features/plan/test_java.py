"""Annotated classes in, and tests out, which real JUnit then runs."""
import json
import subprocess
import sys
from pathlib import Path

import pytest
from covey import BUILD, covey, covey_json, shared

UPLOADER = BUILD / "share" / "covey" / "planning" / "Uploader.java"
JARS = ":".join(str(jar) for pattern in ("junit4.jar", "hamcrest.jar", "junit-jupiter*", "junit-platform*",
                                         "opentest4j*", "apiguardian*", "picocli.jar", "univocity*")
                for jar in Path("/usr/share/java").glob(pattern))
SHELF = '''package com.acme.io;

import java.util.*;

/** Holds things. Write {@code @before:nothing=true} to say what a method needs. */
@SuppressWarnings({"unused"})
public class Shelf<T extends Comparable<? super T>> {
    private final Map<String, List<int[]>> index = new HashMap<String, List<int[]>>(), spare = null;
    String text = """
        /** @after:bogus=true */ void no() {""";
    char brace = '}';
    record Pair<A, B>(A a, B b) { Pair { } }

    abstract static class Base {
        protected boolean opened;
        /** Opens it. @after: opened = TRUE */
        void open() throws java.io.IOException { opened = true; }
    }

    class Reader<U> extends Base implements Runnable {
        private enum Mood { CALM { int x; }, BUSY }
        private static int made;
        private Mood mood = Mood.CALM;
        private boolean hasread, fresh = true;
        private final int capacity;
        Long count;

        /** @args:2 */
        Reader(int capacity) { this.capacity = capacity; start(); }
        private void start() { count = 0L; }

        /**
         * @param into where it goes
         * @before:opened=true @before:count<capacity the shelf has room
         * @after:hasread=true, fresh=!fresh @after:count++ @after:mood=BUSY @after:made+=1
         * @throws IllegalStateException if it is closed
         */
        @Deprecated(since = "2") <V extends U> int read(List<? super V> into, int... more) {
            if (!opened || count >= capacity) throw new IllegalStateException();
            hasread = true; fresh = !fresh; count++; mood = Mood.BUSY; made++;
            return into.size();
        }
        // /** @after:count=99 */ void gone() {}
        public void run() {}
    }
}
'''


def write(folder, name, text):
    (folder / name).write_text(text, newline="")
    return folder / name


def plan(*arguments):
    status, answer = covey_json("plan", *arguments)
    assert status == 0, answer
    return answer["plan"]


def compile_java(folder, *sources):
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-proc:none", "-cp", f"{JARS}:{folder}", "-d", folder,
                    *sources], check=True)


def junit(version, folder, *classes):
    runner = (["org.junit.runner.JUnitCore", *classes] if version == 4 else
              ["org.junit.platform.console.ConsoleLauncher", "--fail-if-no-tests", *(f"-c={name}" for name in classes)])
    return subprocess.run(["java", "-XX:TieredStopAtLevel=1", "-cp", f"{JARS}:{folder}", *runner],
                          capture_output=True, text=True)


@pytest.mark.parametrize("version", [4, 5])
def test_written_tests_pass_under_junit_and_fail_when_a_method_is_broken(tmp_path, version):
    shelf = write(tmp_path, "Shelf.java", SHELF)
    chain = write(tmp_path, "Chain.java", "class Chain { int n; /** @after:n++ */ void up() { n++; } }")
    goals = {UPLOADER: "sent>=4,committed,link=CLOSED", shelf: "count=2,mood!=CALM", chain: "n=4000"}
    for subject, goal in goals.items():
        for aim in (["--goal", goal], ["--all"]):
            plan(subject, *aim, "--junit", tmp_path / "tests", "--junit-version", version)
    compile_java(tmp_path, UPLOADER, shelf, chain, *tmp_path.glob("tests/**/*.java"))
    classes = [name + kind for name in ("example.Uploader", "com.acme.io.ShelfReader", "Chain")
               for kind in ("PlanTest", "MethodsTest")]
    done = junit(version, tmp_path, *classes)
    assert done.returncode == 0 and ("OK (13 tests)" if version == 4 else "13 tests successful") in done.stdout

    compile_java(tmp_path, write(tmp_path, "Uploader.java", UPLOADER.read_text().replace("loggedIn = false;", "")))
    done = junit(version, tmp_path, *classes)
    assert done.returncode == 1 and ("Failures: 2" if version == 4 else " 2 tests failed") in done.stdout
    assert "callsClose" in done.stdout


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_tags_are_found_in_ordinary_source(tmp_path, saved):
    shelf = write(tmp_path, "Shelf.java", saved(SHELF))
    for name in ("Reader", "Shelf.Reader", "com.acme.io.Shelf$Reader"):
        assert plan(shelf, "--class", name, "--goal", "hasread=true, fresh = True") == ["open", "read", "read"]


@pytest.mark.parametrize("members, value", [
    ("int n = 0X1_0 + 0b11 * (010 - 3) % 4;", 19),
    ("static final long BASE = 7L; int n = -(BASE / 2);", -3),
    ("int n = Limits.MOST; static class Limits { static final int MOST = 9; }", 9),
    ("int n; { n = 2; }", 2),
    ("int n; Cell() { this(4); } Cell(int start) { set(start + 1); } void set(int n) { this.n = n; }", 5),
    ("static final int TEN_µS = 10; int n = TEN_µS;", 10),
])
def test_a_fields_first_value_is_worked_out(tmp_path, members, value):
    cell = write(tmp_path, "Cell.java", f"class Cell {{ {members} /** @after:n++ */ void up() {{}} }}")
    assert plan(cell, "--goal", f"n={value + 1}") == ["up"]


@pytest.mark.parametrize("source, words", [
    ("class A { /* open", "1:11: this comment is never closed"),
    ('class A { String s = "open; }', "1:22: this quote is never closed"),
    ("class A { void f() { {", "1:20: this '{' is never closed"),
    ("class A { int n }", "1:17: expected ';', not '}'"),
    ("int n;", "1:1: expected a class"),
    ("class A { int n; }", "no method has a tag"),
    ("class A { /** @range:1.. */ int n; /** @after:n++ */ void f() {} }", "expected a range"),
    ("class A { /** @range:1..2 */ int n; /** @after:n++ */ void f() {} }", "'n' starts at 0, outside its range"),
    ("class A { int n; /** @after:n++, n=2 */ void f() {} }", "f sets 'n' twice"),
    ("class A { int n; /** @after:n++ */ void f() {} } class B extends A {}", "with --class: A, B"),
])
def test_source_that_cannot_be_planned_with_is_refused(tmp_path, source, words):
    done = covey("plan", write(tmp_path, "A.java", source), "--goal", "n=1")
    assert done.returncode == 2 and words in done.stderr, done.stderr


def test_an_enum_is_found_beside_the_class(tmp_path):
    write(tmp_path, "Light.java", "enum Light { RED, GREEN }")
    lamp = write(tmp_path, "Lamp.java", "class Lamp { Light light; /** @after:light=Light.GREEN */ void go() {} }")
    assert plan(lamp, "--goal", "light=GREEN") == ["go"]
    assert plan(lamp, "--goal", "light=null") == []


@pytest.mark.parametrize("tag, words", [
    ("@before:opend=true", "unknown variable 'opend'; did you mean 'opened'?"),
    ("@after:opened=true cuont=1", "did you mean 'count'?"),
    ("@befor:opened=true", "did you mean '@before'?"),
    ("@before:opened=1", "its values are false, true"),
    ("@before:opened || count=1", "alternatives are not supported"),
    ("@after:count=count*2", "not '*'"),
    ("@after:name=1", "'name' is a String"),
    ("@before:random", "cannot tell what 'random' is"),
])
def test_a_mistake_in_a_tag_is_an_error_with_its_line(tmp_path, tag, words):
    fields = "boolean opened, random = Math.random() > 0.5; int count; String name;"
    door = write(tmp_path, "Door.java", f"class Door {{ {fields}\n/**\n * {tag}\n */ void open() {{}} }}")
    done = covey("plan", door, "--goal", "opened=true")
    assert done.returncode == 2 and "Door.java:3:" in done.stderr and words in done.stderr


def test_rules_steer_the_plan():
    assert plan(UPLOADER, "--goal", "sent=2", "--rule", "after `write`, only flush")[3:] == ["write", "flush"] * 2
    assert plan(UPLOADER, "--goal", "sent=1", "--rule", "first wr*")[0] == "write"
    held = plan(UPLOADER, "--goal", "sent=1", "--rule", "after connect until close never write")
    assert held.index("write") < held.index("connect")
    status, answer = covey_json("plan", UPLOADER, "--goal", "committed", "--rule", "never flush")
    assert status == 1 and "never flush" in answer["unreachable"][0]["why"]
    assert "did you mean 'flush'?" in covey("plan", UPLOADER, "--goal", "committed", "--rule", "never flsuh").stderr


def test_a_test_that_someone_wrote_is_not_written_over(tmp_path):
    (tmp_path / "example").mkdir()
    mine = write(tmp_path / "example", "UploaderPlanTest.java", "// mine")
    assert covey("plan", UPLOADER, "--goal", "committed", "--junit", tmp_path).returncode == 2
    assert mine.read_text() == "// mine"


def test_optimal_gives_the_known_lengths_of_the_studys_problems(tmp_path):
    subprocess.run([sys.executable, shared("tools/patterns.py"), tmp_path, "--seed", "7"], check=True)
    for problem in json.loads((tmp_path / "manifest.json").read_text()):
        found = plan(tmp_path / problem["file"], "--class", problem["class"], "--goal", problem["goal"], "--optimal")
        assert len(found) == problem["optimal_length"], problem["class"]
