"""The way into gettext. Messages are whole sentences, and their values are named.

Babel is slow to import, so it waits until a language other than English writes a date or a number.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from typing import Self

from game.resources import resource

ENGLISH = "en"
# Each under its own name.
NAMES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "uk": "Українська",
}
# On the ace, jack, queen and king. Spanish, Italian and Brazilian cards carry the English ones.
ENGLISH_LETTERS = "AJQK"
OWN_LETTERS = {"de": "ABDK", "fr": "AVDR", "pl": "AWDK", "uk": "ТВДК"}

_catalogue = NullTranslations()
_chosen = ENGLISH


def match(tags: Iterable[str]) -> str | None:
    """Our code for the first of some tags, such as "de_AT.UTF-8" or "pt-br", that we can serve."""
    whole = {code.lower(): code for code in NAMES}
    near = {code.partition("_")[0]: code for code in reversed(NAMES)}
    for tag in tags:
        parts = re.split(r"[-_.@]", tag.strip().lower())
        if code := whole.get("_".join(parts[:2])) or near.get(parts[0]):
            return code
    return None


def code_of(tag: str) -> str:
    """For a tag that somebody has typed."""
    if (code := match([tag])) is None:
        raise ValueError(f"{tag!r} is not one of the game's languages: {', '.join(NAMES)}")
    return code


@cache
def catalogue_of(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with resource("assets", "languages", f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def choose(code: str) -> None:
    """Takes effect in the next frame, because words are translated when they are shown."""
    global _chosen
    if code != _chosen:
        _chosen = code
        use(catalogue_of(code))


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def catalogue() -> NullTranslations:
    """The one in use. A cache of translated words must have it in its key."""
    return _catalogue


def in_every_language(message: str) -> list[str]:
    return [catalogue_of(code).gettext(message) for code in NAMES]


def current() -> str:
    return _catalogue.info().get("language", ENGLISH)


def card_letters() -> str:
    return OWN_LETTERS.get(current(), ENGLISH_LETTERS)


def _(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format_map(values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a word that means different things in different places."""
    return _catalogue.pgettext(context, message).format_map(values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """`{n}` stands for the count."""
    return _catalogue.ngettext(one, many, count).format(n=number(count), **values)


class Noun(str):
    """A name that has other forms. In a message, `{card:den}` is one and `{card:Den}` begins a
    sentence with it. The form `name` is the string itself.
    """

    forms: dict[str, str]

    def __new__(cls, name: str, **forms: str) -> Self:
        self = super().__new__(cls, name)
        self.forms = {"name": name, **forms}
        return self

    def __format__(self, form: str) -> str:
        words = self.forms[form.lower() or "name"]
        return capitalised(words) if form[:1].isupper() else words


def noun(message: str, /, **values: object) -> Noun:
    """Its translation is a name, and then a line for each other form, such as "den: den König"."""
    name, *lines = _catalogue.gettext(message).format_map(values).split("\n")
    return Noun(name, **{form: words.strip() for form, words in (it.split(":") for it in lines)})


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def widened(words: str) -> str:
    """Not every typeface has the narrow space that Babel puts in dates and numbers."""
    return words.replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")


def number(count: float) -> str:
    is_plain = isinstance(count, int) and count < 1000
    return f"{count:,}" if is_plain or current() == ENGLISH else _local_number(count, current())


@lru_cache(maxsize=256)
def _local_number(count: float, code: str) -> str:
    from babel.numbers import format_decimal

    return widened(format_decimal(count, locale=code))
