"""The way into gettext. Messages are whole sentences, and their values are named."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    """Takes effect in the next frame, because no translated word is kept."""
    global _catalogue
    _catalogue = catalogue


def _(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format_map(values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a word that means different things in different places."""
    return _catalogue.pgettext(context, message).format_map(values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """`{n}` stands for the count."""
    return _catalogue.ngettext(one, many, count).format(n=number(count), **values)


def number(count: float) -> str:
    return f"{count:,}"
