#!/usr/bin/env python3
"""Usage: catalogue.py update          bring the .ts files up to date, and list what is not translated
       catalogue.py fill FILE       take translations for that list; see docs/translating.md
       catalogue.py check           fail on what is not extracted, not translated, or has other placeholders
       catalogue.py messages OUT    write the engine's patterns as JSON, for retranslated()
"""
import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from extract import Phrase, extract

HERE = Path(__file__).resolve().parent
CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
# Arguments, file patterns and line breaks.
KEPT = re.compile(r"%L?[1-9n]|\*\.\w+|;;|\n")
SHORTCUT = re.compile(r"(?<!&)&\w")


class Catalogue:
    """A Qt Linguist file. Each phrase has its plural forms, or one form, or none while it is not translated."""

    def __init__(self, path: Path) -> None:
        self.path = path
        root = ElementTree.parse(path).getroot()
        self.language = root.attrib["language"]
        self.forms: dict[Phrase, list[str]] = {}
        self.notes: dict[Phrase, str] = {}
        for context in root.iter("context"):
            for entry in context.iter("message"):
                phrase = Phrase(context.findtext("name", ""), entry.findtext("source", ""),
                                entry.findtext("comment", ""))
                finished = [each for each in entry.iter("translation") if "type" not in each.attrib]
                forms = [form.text or "" for each in finished for form in list(each) or [each]]
                self.forms[phrase] = forms if all(forms) else []
                self.notes[phrase] = entry.findtext("translatorcomment", "")

    def entry(self, phrase: Phrase) -> str:
        forms = [escape(form) for form in self.forms[phrase]]
        tags = {"source": phrase.text, "comment": phrase.sense, "translatorcomment": self.notes.get(phrase)}
        head = "".join(f"<{tag}>{escape(text)}</{tag}>" for tag, text in tags.items() if text)
        body = "".join(f"<numerusform>{form}</numerusform>" if phrase.is_counted else form for form in forms)
        numerus, state = ' numerus="yes"' * phrase.is_counted, ' type="unfinished"' * (not forms)
        return f"<message{numerus}>{head}\n    <translation{state}>{body}</translation></message>\n"

    def save(self) -> None:
        contexts = [f"<context><name>{name}</name>\n"
                    + "".join(self.entry(phrase) for phrase in self.forms if phrase.context == name) + "</context>\n"
                    for name in dict.fromkeys(phrase.context for phrase in self.forms)]
        self.path.write_text('<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
                             f'<TS version="2.1" language="{self.language}" sourcelanguage="en">\n'
                             + "".join(contexts) + "</TS>\n", "utf-8")


def mismatch(phrase: Phrase, forms: list[str]) -> str | None:
    for form in forms:
        if set(KEPT.findall(form)) != set(KEPT.findall(phrase.text)):
            return "has other placeholders"
        if phrase.context == "Window" and len(SHORTCUT.findall(form)) != len(SHORTCUT.findall(phrase.text)):
            return "differs in its & shortcut"
    return "needs its plural forms" if phrase.is_counted and len(forms) < 2 else None


def plural_forms(text: str) -> list[str]:
    """'%n Schritt(|e)' gives both forms."""
    count = max((choice.count("|") + 1 for choice in CHOICE.findall(text)), default=2)
    return [CHOICE.sub(lambda choice: (choice[1].split("|") * count)[index], text) for index in range(count)]


def list_missing(catalogues: list[Catalogue]) -> None:
    for number, phrase in enumerate(catalogues[0].forms, 1):
        if not all(catalogue.forms.get(phrase) for catalogue in catalogues):
            print(number, phrase.text.replace("\n", "\\n") + (f"\t[{phrase.sense}]" if phrase.sense else ""), sep="\t")


def update(catalogues: list[Catalogue]) -> list[str]:
    phrases, problems = extract()
    for catalogue in catalogues:
        # The same words that were translated in another context are taken over.
        known = {(phrase.text, phrase.sense): forms for phrase, forms in catalogue.forms.items() if forms}
        earlier, catalogue.forms = catalogue.forms, {}
        for phrase in sorted(phrases, key=lambda phrase: phrase.context):
            catalogue.forms[phrase] = earlier.get(phrase, []) or known.get((phrase.text, phrase.sense), [])
        catalogue.save()
    list_missing(catalogues)
    return problems


def fill(catalogues: list[Catalogue], sheet: str) -> list[str]:
    phrases, problems = list(catalogues[0].forms), []
    for line in filter(str.strip, Path(sheet).read_text("utf-8-sig").splitlines()):
        number, *texts = line.replace("\\n", "\n").split("\t")
        if not number.isdigit() or not 0 < int(number) <= len(phrases) or len(texts) != len(catalogues):
            languages = ", ".join(catalogue.language for catalogue in catalogues)
            problems.append(f"'{line[:60]}' is not a listed number and then {languages}, with tabs between them")
            continue
        phrase = phrases[int(number) - 1]
        for catalogue, text in zip(catalogues, texts):
            forms = plural_forms(text) if phrase.is_counted else [text]
            if text and (why := mismatch(phrase, forms)):
                problems.append(f"{number}: {text!r} {why}: {phrase.text!r}")
            elif text:
                catalogue.forms[phrase] = forms
    for catalogue in catalogues:
        catalogue.save()
    return problems


def objections(catalogue: Catalogue, phrases: list[Phrase]) -> list[str]:
    found = {phrase: "is not extracted" if phrase not in catalogue.forms
             else mismatch(phrase, catalogue.forms[phrase]) if catalogue.forms[phrase] else "is not translated"
             for phrase in phrases}
    return [f"{catalogue.path.name}: {phrase.text!r} {why}" for phrase, why in found.items() if why]


def check(catalogues: list[Catalogue]) -> list[str]:
    phrases, problems = extract()
    problems += [problem for catalogue in catalogues for problem in objections(catalogue, phrases)]
    return problems + ["See docs/translating.md, and run ./dev translate"] * bool(problems)


def write_messages(catalogues: list[Catalogue], out: str) -> list[str]:
    Path(out).write_text(json.dumps([phrase.text for phrase in catalogues[0].forms if phrase.context == "Message"]))
    return []


def main(arguments: list[str]) -> str | None:
    catalogues = [Catalogue(path) for path in sorted(HERE.glob("covey_*.ts"))]
    match arguments:
        case ["update"]: problems = update(catalogues)
        case ["fill", sheet]: problems = fill(catalogues, sheet)
        case ["check"]: problems = check(catalogues)
        case ["messages", out]: problems = write_messages(catalogues, out)
        case _: problems = [str(__doc__)]
    return "\n".join(problems) or None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
