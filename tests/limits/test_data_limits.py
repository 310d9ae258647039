from capped import MB, file_of, limit, refusal
from metamodels import eclass, write_ecore


@limit("Schema, metamodel or specification file")
def test_metamodel_size(tmp_path):
    assert "16 MB" in refusal("generate", file_of(tmp_path / "it.json", 16 * MB + 1), "--out", tmp_path / "out")


@limit("Classes of a metamodel")
def test_class_count(tmp_path):
    metamodel = write_ecore(tmp_path / "it.ecore", *(eclass(f"C{number}") for number in range(2001)))
    assert "2000 classes" in refusal("generate", metamodel, "--out", tmp_path / "out")


@limit("Generated data")
def test_amount_of_data(tmp_path):
    schema = file_of(tmp_path / "it.json", "{}")
    for amount in (["--count", 100001], ["--count", 6, "--objects", 1000000]):
        assert "limit of 100000 instances" in refusal("generate", schema, "--out", tmp_path / "out", *amount)
