"""A made-up language, which shows up text that is untranslated or short of room."""

import re
from gettext import NullTranslations

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áбçďéфĝĥíĵķľмñóпǫŕšťúвŵжýžÁБÇĎÉФĜĤÍĴĶĽМÑÓПǪŔŠŤÚВŴЖÝŽ",
)
# Spaces and punctuation do not all grow, so letters grow a little more than 40%.
LONGER_BY = 0.42


def made_up(message: str) -> str:
    """No letter of English is left, and the words grow by 40%."""
    letters = grown = 0

    def lengthen(found: re.Match[str]) -> str:
        nonlocal letters, grown
        if found[0].startswith("{"):
            return found[0]
        letters += len(found[0])
        extra = round(letters * LONGER_BY + 0.49) - grown
        grown += extra
        word = found[0].rstrip()
        return (word + (word.lower() * extra)[:extra]).translate(_ACCENTED) + found[0][len(word) :]

    return re.sub(r"\{\w+\}|[A-Za-z]+ ?", lengthen, message)


class MadeUpLanguage(NullTranslations):
    """`asked` gathers every message that was looked up."""

    def __init__(self) -> None:
        super().__init__()
        self.asked: dict[str, str] = {}

    def info(self) -> dict[str, str]:
        """Its dates are Ukrainian, which has no letter of English either."""
        return {"language": "uk"}

    def gettext(self, message: str) -> str:
        if message not in self.asked:
            self.asked[message] = made_up(message)
        return self.asked[message]

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)
