"""Brings po/*.po up to date with the game's messages, and compiles them into assets/languages/.

It lists what is left to translate or mend, and fails if there is any.
"""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator
from functools import reduce
from io import BytesIO
from operator import and_
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.language import ENGLISH, NAMES
from game.play.lessons import course

ROOT = Path(__file__).parent.parent
CODES = [code for code in NAMES if code != ENGLISH]
_KEYWORDS = {"_": None, "noun": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Catalogue(Catalog):
    """It has no dates or versions, so its files change only when their words do."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def source_path(code: str) -> Path:
    return ROOT / "po" / f"{code}.po"


def compiled_path(code: str) -> Path:
    return ROOT / "assets" / "languages" / f"{code}.mo"


def extract() -> Catalog:
    template = Catalog()
    found = extract_from_dir(
        ROOT / "game",
        keywords=_KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for _file, _line, words, comments, context in found:
        template.add(words, auto_comments=comments, context=context)
    for entry in course.entries():
        for field in entry.keys() & course.WORDS:
            template.add(entry[field])
    return template


def read(code: str) -> Catalog:
    comment = f"# Birch FreeCell: {NAMES[code]}. See docs/contributing/languages.md."
    catalogue = _Catalogue(code, header_comment=comment, fuzzy=False)
    if source_path(code).exists():
        with source_path(code).open("rb") as file:
            stored = read_po(file, code, abort_invalid=True)
        catalogue.mime_headers = stored.mime_headers
        for message in _messages(stored):
            catalogue[message.id] = message
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def write(code: str, catalogue: Catalog) -> None:
    for message in _messages(catalogue):
        # Babel takes "{percent}% more" for a printf format, and a form for a bad Python one.
        message.flags &= {"fuzzy"}
    with source_path(code).open("wb") as file:
        write_po(file, catalogue, 100, no_location=True, sort_output=True, ignore_obsolete=True)
    compiled_path(code).write_bytes(compiled(read(code)))


def _messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def _texts(words: object) -> list[str]:
    return list(words) if isinstance(words, tuple | list) else [str(words or "")]


def _key(message: Message) -> tuple[str | None, tuple[str, ...]]:
    return message.context, tuple(_texts(message.id))


def _fields(words: str) -> list[tuple[str, str]]:
    """Each placeholder's name and form."""
    parts = Formatter().parse(words)
    return [(name, (form or "").lower()) for _, name, form, _ in parts if name is not None]


def _forms_of(name: Message) -> set[str]:
    lines = _texts(name.string)[0].split("\n")[1:]
    return {"name", *(line.partition(":")[0] for line in lines)}


def _forms(catalogue: Catalog) -> dict[str, set[str]]:
    """For each placeholder that stands for a name, the forms that every such name has."""
    ranks = [it for it in _messages(catalogue) if re.fullmatch(r"[a-z]+ of {suit}", str(it.id))]
    suits = [it for it in _messages(catalogue) if it.id in _SUITS]
    colours = [it for it in _messages(catalogue) if it.id in ("red", "black")]
    card, suit, colour = (
        reduce(and_, map(_forms_of, it)) if it else set() for it in (ranks, suits, colours)
    )
    dates = {"month": {"name"}, "weekday": {"name"}}
    return {"card": card, "base": card, "cover": card, "suit": suit, "colour": colour} | dates


def _faults_of(message: Message, forms: dict[str, set[str]]) -> Iterator[str]:
    wanted = {name for words in _texts(message.id) for name, _ in _fields(words)}
    if not all(_texts(message.string)):
        yield "is not translated"
        return
    if message.fuzzy:
        yield "is marked fuzzy"
    for words in _texts(message.string):
        # A lone word, such as "Pause", may well be the same in both.
        if words in _texts(message.id) and re.search("[a-z]{2} [a-z]{2}", words):
            yield "is still in English"
        try:
            fields = _fields(words)
        except ValueError:
            yield "has a stray brace"
            continue
        if {name for name, _ in fields} != wanted:
            yield "has other placeholders than the English"
        for name, form in fields:
            if form and form not in forms.get(name, ()):
                yield f"asks for the form {form!r}, which not every {{{name}}} has"


def faults(template: Catalog, catalogue: Catalog) -> list[str]:
    wanted = {_key(message) for message in _messages(template)}
    messages = {_key(message): message for message in _messages(catalogue)}
    forms = _forms(catalogue)
    found = [(key, "is not in the catalogue") for key in wanted - messages.keys()]
    found += [(key, "is no longer in the game") for key in messages.keys() - wanted]
    for key in wanted & messages.keys():
        found += [(key, fault) for fault in _faults_of(messages[key], forms)]
    return sorted({f"{english[0]!r} {fault}" for (_context, english), fault in found})


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    template, is_faulty = extract(), False
    for code in CODES:
        catalogue = read(code)
        catalogue.update(template, update_creation_date=False)
        write(code, catalogue)
        for fault in faults(template, catalogue):
            print(f"po/{code}.po: {fault}")
            is_faulty = True
    return int(is_faulty)


if __name__ == "__main__":
    sys.exit(main())
