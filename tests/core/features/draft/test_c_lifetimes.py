"""A draft of a C library learns who owns what. The names here give no hint, so that probing has to decide."""
import json
import subprocess

import pytest
from c_drafts import built, draft_of, drafted, passes
from covey import commands_of, run

ASAN = "-fsanitize=address"
TREE_HEADER = """
typedef struct node node;
node* sprout(int value);
void fell(node* tree);
int graft(node* tree, node* branch, int where);
node* branch_of(const node* tree, int side);
node* prune(node* tree, int side);
void wither(node* tree, int side);
node* twin(const node* tree);
int weigh(const node* tree);
char* spell(const node* tree);
"""
TREE_SOURCE = """
struct node { int value; node* sides[2]; };
node* sprout(int value) { node* made = calloc(1, sizeof *made); made->value = value; return made; }
void fell(node* tree) { if (tree) { fell(tree->sides[0]); fell(tree->sides[1]); free(tree); } }
int graft(node* tree, node* branch, int where)
{ if (where > 5 || tree->sides[where & 1]) return -1; tree->sides[where & 1] = branch; return 0; }
node* branch_of(const node* tree, int side) { return tree->sides[side & 1]; }
node* prune(node* tree, int side) { node* cut = tree->sides[side & 1]; tree->sides[side & 1] = 0; return cut; }
void wither(node* tree, int side) { fell(tree->sides[side & 1]); if (FORGETS || side != 7) tree->sides[side & 1] = 0; }
node* twin(const node* tree)
{ node* made = tree ? sprout(tree->value) : 0;
  for (int side = 0; made && side < 2; side++) made->sides[side] = twin(tree->sides[side]); return made; }
int weigh(const node* tree) { return tree ? 1 + weigh(tree->sides[0]) + weigh(tree->sides[1]) : 0; }
char* spell(const node* tree) { return strdup("tree"); }
"""


def command(path, name):
    return json.dumps(next(one for one in json.loads(path.read_text())["commands"] if one["name"] == name))


def failure_in(path):
    _, report = run(path, "--steps", 200000, "--shrink-time", 2)
    assert report["verdict"] == "failed", report
    return report


def test_probing_tells_what_is_made_lent_taken_and_freed(tmp_path):
    path, skipped = drafted(tmp_path, TREE_HEADER, TREE_SOURCE, ASAN, "-DFORGETS=1")
    assert not skipped
    assert "if r == 0: owned_node = owned_node.without(branch)" in command(path, "graft")
    assert "lent_node = [r]" in command(path, "branch_of") and "sut.free(r)" in command(path, "spell")
    assert all("owned_node += [r]" in command(path, name) for name in ("sprout", "prune", "twin"))
    passes(path, 50000)


def test_a_use_after_free_that_takes_two_objects_is_found(tmp_path):
    report = failure_in(drafted(tmp_path, TREE_HEADER, TREE_SOURCE, ASAN, "-DFORGETS=0")[0])
    assert "heap-use-after-free" in report["failure"]["message"] and {"graft", "wither"} <= set(commands_of(report))


TEXT_HEADER = """
typedef char* text;
text textnew(const char* from); text textcat(text to, const char* more); size_t textlen(const text of);
void textfree(text it);
"""
TEXT_SOURCE = """
size_t textlen(const text of) { return ((size_t*)of)[-1]; }
text textcat(text to, const char* more)
{ size_t had = to ? textlen(to) : 0, all = had + strlen(more);
  size_t* head = realloc(to ? to - 8 : 0, 8 + all + (all != SHORT_AT));
  *head = all; strcpy((char*)(head + 1) + had, more); return (char*)(head + 1); }
text textnew(const char* from) { return textcat(0, from); }
void textfree(text it) { free(it - 8); }
"""


def test_a_typedef_of_a_pointer_to_text_is_a_handle_that_may_move(tmp_path):
    path, skipped = drafted(tmp_path, TEXT_HEADER, TEXT_SOURCE, ASAN, "-DSHORT_AT=-1")
    assert not skipped
    passes(path, 50000)
    report = failure_in(drafted(tmp_path, TEXT_HEADER, TEXT_SOURCE, ASAN, "-DSHORT_AT=23")[0])
    assert "heap-buffer-overflow" in report["failure"]["message"]


def test_what_another_object_points_to_outlasts_it(tmp_path):
    path, skipped = drafted(tmp_path, """
typedef struct ink ink; typedef struct pen pen; typedef struct nib nib;
pen* pen_new(void); void pen_free(pen* it); ink* ink_new(void); void ink_free(ink* it);
void dip(pen* it, ink* in); int scribble(pen* it); nib* nib_for(pen* it); void nib_free(nib* it);
""", """
struct ink { int left; }; struct pen { ink* in; int nibs; }; struct nib { pen* of; };
pen* pen_new(void) { return calloc(1, sizeof(pen)); }
int scribble(pen* it) { return it->in ? it->in->left++ : 0; }
void pen_free(pen* it) { scribble(it); free(it); }
ink* ink_new(void) { return calloc(1, sizeof(ink)); }
void ink_free(ink* it) { free(it); }
void dip(pen* it, ink* in) { it->in = in; }
nib* nib_for(pen* it) { nib* made = malloc(sizeof(nib)); made->of = it; return made; }
void nib_free(nib* it) { it->of->nibs--; free(it); }
""", ASAN)
    assert not skipped and "kept_ink" in command(path, "dip")
    passes(path, 50000)


VECTOR_HEADER = """
typedef struct vec vec;
vec* vec_new(int capacity); void vec_free(vec* it); size_t vec_size(const vec* it);
void vec_push(vec* it, int value); int vec_pop(vec* it); int vec_get(const vec* it, size_t index);
"""
VECTOR_SOURCE = """
struct vec { size_t size; int* items; };
vec* vec_new(int capacity) { assert(capacity > 0); return calloc(1, sizeof(vec)); }
void vec_free(vec* it) { free(it->items); free(it); }
size_t vec_size(const vec* it) { return it->size; }
void vec_push(vec* it, int value) { it->items = realloc(it->items, ++it->size * 4); it->items[it->size - 1] = value; }
int vec_pop(vec* it) { assert(it->size > 0); return it->items[--it->size]; }
int vec_get(const vec* it, size_t index) { return CHECKS && (!it->size || index > it->size) ? 0 : it->items[index]; }
"""


def test_a_precondition_is_kept_to_and_noted(tmp_path):
    path, report = draft_of(tmp_path, *built(tmp_path, VECTOR_HEADER, VECTOR_SOURCE, ASAN, "-DCHECKS=0"))
    assert [note["message"].split(", so")[0] for note in report["notes"]] == [
        "vec_pop crashes unless vec_size(it) != 0", "vec_get crashes unless index < vec_size(it)"]
    passes(path, 50000)


def test_a_check_that_is_off_by_one_is_no_precondition(tmp_path):
    failure = failure_in(drafted(tmp_path, VECTOR_HEADER, VECTOR_SOURCE, ASAN, "-DCHECKS=1")[0])["failure"]
    assert failure["command"] == "vec_get" and "heap-buffer-overflow" in failure["message"]


def test_texts_are_made_of_the_librarys_literals(tmp_path):
    path, _ = drafted(tmp_path, "int obey(const char* word);",
                      'int obey(const char* word) { if (!strcmp(word, "Rumpelstiltskin")) abort(); return 0; }')
    assert failure_in(path)["failure"]["steps"][0]["locals"]["word"] == "Rumpelstiltskin"


def test_what_a_function_asserts_of_its_arguments_is_no_finding(tmp_path):
    path, skipped = drafted(tmp_path, """
typedef struct cell cell;
cell* cell_new(int kind); void cell_free(cell* it); int cell_kind(const cell* it);
int cell_number(const cell* it); void cell_skip(cell* it, int steps);
""", """
struct cell { int kind; };
cell* cell_new(int kind) { cell* made = malloc(sizeof(cell)); made->kind = kind % 3; return made; }
void cell_free(cell* it) { free(it); }
int cell_kind(const cell* it) { return it->kind; }
int cell_number(const cell* it) { assert(it->kind == 2); return 0; }
void cell_skip(cell* it, int steps) { assert(steps <= 6 + it->kind); }
""")
    assert "sut.cell_kind(it) == 2" in command(path, "cell_number")
    assert skipped == {"cell_skip": "it asserts steps <= 6 + it->kind, and no way was found to keep to that"}
    passes(path, 20000)


@pytest.mark.parametrize("header, library, least", [("cjson/cJSON.h", "libcjson.so.1", 60),
                                                    ("jansson.h", "libjansson.so.4", 45),
                                                    ("expat.h", "libexpat.so.1", 45)])
def test_a_sound_library_raises_no_alarm(tmp_path, header, library, least):
    if subprocess.run(["cc", "-E", "-include", header, "-xc", "/dev/null"], capture_output=True).returncode:
        pytest.skip(f"{header} is not installed")
    # Before 2.6.4 expat does crash on resuming a parser that was stopped before it began.
    path, report = draft_of(tmp_path, "--header", header, "--library", library, "--without", "XML_ResumeParser")
    assert report["commands"] >= least
    passes(path, 300000)
