"""Finds the words that the workbench can show.

lupdate is not used: it knows nothing of message(), manifests or examples, and it guesses classes wrongly where they
are aliased or local. So all of tr() shares one context, and a second argument tells two senses of a word apart.
"""
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SHOWN = ("app/workbench", "app/header_reader", "core", "plugins", "widgets")
# These write files, which read the same in every language.
NOT_SHOWN = ("core/features/export/reports/",)

# Qt's own buttons, menus and file dialog, for languages of which Qt has no catalogue.
QT_WORDS = ("OK|&OK|Save|&Cancel|Close|&Close|Discard|Close without Saving|&Yes|&No|Cu&t|&Copy|&Paste|Select All|&Open"
            "|&Choose|Look in:|File &name:|Files of type:|Directory:|Directories|Type|Date Modified|Computer|Back"
            "|Forward|Parent Directory|Create New Folder|List View|Detail View|&New Folder|Show &hidden files|&Rename"
            "|&Delete|%1 already exists.\nDo you want to replace it?")

TOKEN = re.compile(r'''//[^\n]*|/\*.*?\*/|R"(\w*)\((?P<raw>.*?)\)\1"|"(?P<plain>(?:[^"\\\n]|\\.)*)"'''
                   r"""|\d[\w.']*|'(?:[^'\\]|\\.)+'|\w+|::|->|\S""", re.DOTALL)
ESCAPES = {"n": "\n", "t": "\t", '"': '"', "'": "'", "\\": "\\"}
CONTEXTS = {"tr": "Window", "message": "Message"}
PROSE = re.compile(r"[A-Z][a-z]+( [a-z]+)+\b|(?:[a-z]+ ){2,}[a-z]+\b")
WORD = re.compile(r"&?[A-Z][a-z]+")
SHOWS_TEXT = re.compile(r"set(Text|Title|WindowTitle|ToolTip|PlaceholderText|Accessible\w+|Caption)|add(Menu|Action|Tab"
                        r"|Item)|make(Label|Button)|Q(Label|PushButton|CheckBox|Menu)|Panel|ElidedLabel|showStatus")


class Phrase(NamedTuple):
    context: str
    text: str
    sense: str = ""

    @property
    def is_counted(self) -> bool:
        return re.search(r"%L?n|\w\(e?s\)" if self.context == "Window" else "%n", self.text) is not None


class Token(NamedTuple):
    text: str
    is_string: bool
    offset: int


def tokens_of(source: str) -> list[Token]:
    """Without comments, and with neighbouring string literals joined."""
    tokens: list[Token] = []
    for found in TOKEN.finditer(source):
        if found["raw"] is None and found["plain"] is None:
            if not found[0].startswith(("//", "/*")):
                tokens.append(Token(found[0], False, found.start()))
            continue
        text = found["raw"] or re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[0]), found["plain"] or "")
        earlier = tokens.pop() if tokens and tokens[-1].is_string else Token("", True, found.start())
        tokens.append(earlier._replace(text=earlier.text + text))
    return tokens


def scan(source: str, is_widget: bool) -> Iterator[tuple[int, Phrase | str]]:
    """Each phrase, or each reason why some words cannot be extracted, with its line."""
    tokens = tokens_of(source) + [Token("", False, 0)] * 6
    taken: set[int] = set()
    for at, token in enumerate(tokens[:-6]):
        before, found = tokens[at - 1].text, list[Phrase | str]()
        if token.is_string:
            passed = before == "(" and SHOWS_TEXT.fullmatch(tokens[at - 2].text) and WORD.match(token.text)
            # Words that are not for people are marked by naming them: `constexpr std::string_view heading = "..."`.
            is_constant = tokens[at - 3].text == "string_view"
            if is_widget and at not in taken and not is_constant and (passed or PROSE.match(token.text)):
                found.append(f"'{token.text[:40]}' is not in tr()")
        elif token.text in CONTEXTS and tokens[at + 1].text == "(" and before not in (".", "->", "Message"):
            words, after, sense, more = tokens[at + 2:at + 6]
            has_sense = token.text == "tr" and after.text == "," and sense.is_string
            phrase = Phrase(CONTEXTS[token.text], words.text, sense.text if has_sense else "")
            taken |= {at + 2, at + 4} if has_sense else {at + 2}
            if not words.is_string or after.text not in ",)":
                found += [f"{token.text}() needs a literal"] if words.text != ")" or words.is_string else []
            elif token.text == "tr" and phrase.is_counted != (after.text == more.text == ","):
                found.append("a plural and a count go together")
            elif re.search(r"[A-Za-z]", re.sub(r"%L?[\dn]", "", words.text)):
                found.append(phrase)
        for item in found:
            yield source.count("\n", 0, token.offset) + 1, item


def labels_in(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict):
        for key, value in schema.items():
            if key in ("title", "summary", "description") and isinstance(value, str):
                yield value
            yield from labels_in(value)


def data_phrases() -> Iterator[Phrase]:
    """What translatedData() is given: manifests, the examples' summaries, and the help on built-ins."""
    texts = [text for path in sorted(ROOT.glob("plugins/*/plugin.json"))
             for text in labels_in(json.loads(path.read_bytes()))]
    common_settings = (ROOT / "core/runtime/drivers/plugins_check.cpp").read_text("utf-8")
    texts += re.findall(r'"(?:title|description)": "(.*)"', common_settings)
    for path in sorted(ROOT.glob("resources/examples/**/*.agent.json")):
        texts += labels_in(json.loads(path.read_bytes()).get("purpose"))
    for path in sorted(ROOT.glob("core/model/language/builtins*.cpp")):
        tokens = tokens_of(path.read_text("utf-8"))
        for at, token in enumerate(tokens):
            shape = "".join("S" if each.is_string else each.text for each in tokens[at:at + 6])
            if shape == "{S,S,S" and " " in tokens[at + 5].text:
                texts.append(tokens[at + 5].text)
            elif re.fullmatch(r"\{S,\w+\}.", shape) and token.text == "{" and WORD.match(tokens[at + 1].text):
                texts.append(tokens[at + 1].text)
    return (Phrase("Data", text) for text in texts)


def extract() -> tuple[list[Phrase], list[str]]:
    """The phrases, in the order of the source, and the places where words escape translation."""
    phrases, problems = [*data_phrases(), *(Phrase("Window", text) for text in QT_WORDS.split("|"))], []
    for path in sorted(path for folder in SHOWN for kind in ("*.cpp", "*.h") for path in (ROOT / folder).rglob(kind)):
        name = path.relative_to(ROOT).as_posix()
        if not name.startswith(NOT_SHOWN):
            for line, item in scan(path.read_text("utf-8"), name.startswith(("widgets", "app/workbench"))):
                if isinstance(item, Phrase):
                    phrases.append(item)
                else:
                    problems.append(f"{name}:{line}: {item}")
    return list(dict.fromkeys(phrases)), problems
