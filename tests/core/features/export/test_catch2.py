"""Catch2, for C functions and bound C++ classes."""

import pytest
from exporting import NASTY, catch2, export, fails_until_mended
from targets import compile_library

C_SOURCE = """
#include <stdlib.h>
#include <string.h>
typedef struct { int count; char last[8]; } stats;
typedef struct book { char text[3][200]; stats stats; } book;
book* book_new(void) { return calloc(1, sizeof(book)); }
void book_add(book* b, const char* text, const int* extra)
{ strcpy(b->text[b->stats.count], text); b->stats.count += extra[1]; }
int book_get(book* b, int i, const char** text, stats* s)
{ *text = b->text[i]; *s = b->stats; if (i == 1) { FAULT; } return 0; }
stats book_stats(const book* b, unsigned char* bytes) { bytes[1] = b->stats.count; return b->stats; }
"""


C_AGENT = dict(
    constants={"nasty": NASTY},
    state={"b": None, "model": []},
    reset="b = sut.book_new()",
    commands=[
        {
            "name": "add",
            "condition": "size(model) < 3",
            "act": "sut.book_add(b, nasty, [0, 1])",
            "adapt": "model += [nasty]",
        },
        {
            "name": "get",
            "condition": "size(model) > 0",
            "arrange": "i = any.int(0, size(model) - 1)",
            "act": "new = sut.book_get(b, i)",
            "assert": ["new.result == 0 && new.s.count + 1 > size(model)", "new.text == model[i]"],
        },
    ],
    invariants=[
        "cel.bind(bytes, buffer(2), data(sut.book_stats(b, bytes)) == {'count': size(model), 'last': ''}"
        " && bytes[1] == size(model))"
    ],
)


CPP_SOURCE = """
#include <covey/target.hpp>
#include <stdexcept>
struct Book {
    std::vector<std::string> texts;
    void add(const std::string& text) { texts.push_back(text); }
    std::string get(size_t i) const { return texts.at(i == 1 ? 0 : i); }
    size_t size() const { return texts.size(); }
};
COVEY_TARGET(target)
{
    target.type<Book>("Book").constructor<>().method("add", &Book::add).method("get", &Book::get)
        .field("texts", &Book::texts);
}
"""


@pytest.mark.parametrize("fault", ['*text = "other"', "exit(0)"])
def test_catch2_for_c(tmp_path, fault):
    library = compile_library(tmp_path, C_SOURCE.replace("FAULT", fault))
    target = {
        "driver": "native",
        "library": library,
        "types": "typedef struct { int count; char last[8]; } stats;",
        "functions": [
            "book* book_new(void)",
            "void book_add(book* b, const char* text, const int* extra)",
            "int book_get(book* b, int i, out const char** text, out stats* s)",
            "stats book_stats(const book* b, unsigned char* bytes)",
        ],
    }
    test = export(tmp_path, "catch2", "book_test.cpp", target=target, **C_AGENT)
    fails_until_mended(
        catch2(test, tmp_path / library), lambda: compile_library(tmp_path, C_SOURCE.replace("FAULT", ""))
    )


def test_catch2_for_a_write_past_the_end_of_a_buffer(tmp_path):
    source = "int need(void) { return 4; } void fill(char* b, int n) { for (int i = 0; i <= n; ++i) b[i] = 1; }"
    target = {
        "driver": "native",
        "library": compile_library(tmp_path, source),
        "functions": ["int need(void)", "void fill(char* b, int n)"],
    }
    test = export(
        tmp_path,
        "catch2",
        "fill_test.cpp",
        target=target,
        commands=[
            {
                "name": "fill",
                "act": ["b = buffer(sut.need())", "sut.fill(b, size(b))"],
                "assert": r"data(b) == b'\x01\x01\x01\x01'",
            }
        ],
    )
    fails_until_mended(
        catch2(test, tmp_path / target["library"]), lambda: compile_library(tmp_path, source.replace("<=", "<"))
    )


def test_catch2_for_a_bound_class(tmp_path):
    library = compile_library(tmp_path, CPP_SOURCE, "book.cpp")
    test = export(
        tmp_path,
        "catch2",
        "book_test.cpp",
        target={"driver": "native", "library": library},
        constants={"nasty": NASTY},
        state={"b": None, "model": []},
        reset="b = sut.Book.new()",
        commands=[
            {
                "name": "add",
                "arrange": "text = nasty + string(size(model))",
                "act": "b.add(text)",
                "adapt": "model += [text]",
            }
        ],
        invariants=[
            "size(b) == size(model)",
            "b.texts == model",
            "attempt(b.get(9)).error == 'std::out_of_range'",
            "lists.range(size(model)).all(i, b.get(i) == model[i])",
        ],
    )
    fails_until_mended(
        catch2(test, tmp_path / library),
        lambda: compile_library(tmp_path, CPP_SOURCE.replace("i == 1 ? 0 : i", "i"), "book.cpp"),
    )
