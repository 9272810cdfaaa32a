"""Text that is safe to send to a terminal."""

import unicodedata


def printable(text: str) -> str:
    """One line, with each control character spelt out, since a file's name may hold any."""
    return "".join(
        char if char.isprintable() or unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
        for char in text
    )
