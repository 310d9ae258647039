"""The check that keeps the catalogues whole, and that the locale stays out of what programs read."""
import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from covey import EXAMPLES, ROOT, covey


@pytest.fixture
def project(tmp_path):
    """A project of one source file, with empty catalogues."""
    shutil.copytree(ROOT / "translations", tmp_path / "translations", ignore=shutil.ignore_patterns("*.ts"))
    for language in ("de", "sv"):
        (tmp_path / f"translations/covey_{language}.ts").write_text(f'<TS version="2.1" language="{language}"/>')
    for name in ("core/runtime/drivers/plugins_check.cpp", "widgets/page.cpp"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    return tmp_path


def catalogue(project, *arguments, source=None):
    if source is not None:
        (project / "widgets/page.cpp").write_text(source)
    return subprocess.run([sys.executable, "-B", project / "translations/catalogue.py", *arguments],
                          capture_output=True, text=True)


def fill(project, translations):
    """What `translations` lacks is taken over as it is."""
    listed = [line.split("\t")[:2] for line in catalogue(project, "update").stdout.splitlines()]
    (project / "sheet").write_text("".join(f"{number}" + f"\t{translations.get(text, text)}" * 2 + "\n"
                                           for number, text in listed))
    return catalogue(project, "fill", project / "sheet")


def test_a_new_string_fails_until_it_is_extracted_and_translated(project):
    source = '// tr("Not this")\nsay(tr("%Ln run(s) of "\n "<%1>", nullptr, count), message("no \\"%1\\"", \'"\'));'
    assert "'%Ln run(s) of <%1>' is not extracted" in catalogue(project, "check", source=source).stderr
    listed = catalogue(project, "update").stdout
    assert '\tno "%1"\n' in listed and "Not this" not in listed
    assert "is not translated" in catalogue(project, "check").stderr
    assert fill(project, {"%Ln run(s) of <%1>": "%Ln (Lauf|Läufe) von <%1>"}).returncode == 0
    assert catalogue(project, "check").returncode == 0
    forms = re.findall("<numerusform>(.*?)</", (project / "translations/covey_de.ts").read_text())
    assert forms == ["%Ln Lauf von &lt;%1&gt;", "%Ln Läufe von &lt;%1&gt;"]


@pytest.mark.parametrize("wrong", ["&Öffne (*.db)", "&Öffne %2 (*.db)", "Öffne %1 (*.db)", "&Öffne %1 (*.dB)"])
def test_a_translation_keeps_placeholders_and_shortcuts(project, wrong):
    (project / "widgets/page.cpp").write_text('tr("&Open %1 (*.db)");')
    assert fill(project, {"&Open %1 (*.db)": wrong}).returncode == 1
    assert fill(project, {"&Open %1 (*.db)": "RIGHT &Öffne %1 (*.db)"}).returncode == 0
    path = project / "translations/covey_sv.ts"
    path.write_text(path.read_text().replace("RIGHT &amp;Öffne %1 (*.db)", wrong.replace("&", "&amp;")))
    assert re.match("covey_sv.ts: .*(placeholders|shortcut)", catalogue(project, "check").stderr)


@pytest.mark.parametrize("source, why", [
    ('label->setText("Run");', "'Run' is not in tr()"), ('show("Nothing to see");', "is not in tr()"),
    ("tr(name);", "needs a literal"), ('message(ok ? "a" : "b");', "needs a literal"), ('tr("%n runs");', "a count")])
def test_words_that_cannot_be_extracted_fail(project, source, why):
    assert re.match(f"widgets/page.cpp:2: .*{re.escape(why)}", catalogue(project, "check", source="\n" + source).stderr)


def test_the_command_line_reads_and_writes_the_same_in_a_german_locale(tmp_path):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"], check=True)
    german = {**os.environ, "LOCPATH": str(tmp_path), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}
    assert subprocess.check_output(["printf", "%.1f", "1"], env=german) == b"1,0"
    edge = {"id": "e", "name": "e", "sourceVertexId": "v", "targetVertexId": "v", "weight": "0.25"}
    (tmp_path / "model.json").write_text(json.dumps({"models": [{"vertices": [{"id": "v"}], "edges": [edge]}]}))

    def outputs(environment):
        agent = tmp_path / "new.agent.json"
        agent.unlink(missing_ok=True)
        covey("new", "--graphwalker", tmp_path / "model.json", "-o", agent, env=environment)
        report = json.loads(covey("run", EXAMPLES / "deque/deque.agent.json", "--no-history", "--seed", 1, "--steps",
                                  2000, "--json", env=environment).stdout)
        return (agent.read_text(), report["pair_counts"], covey("check", "absent", "--json", env=environment).stdout,
                covey("eval", "[1234.5, '%.2f'.format([double('0.5')])]", env=environment).stdout)

    assert outputs(german) == outputs(os.environ)
    assert "0.25" in outputs(german)[0]
