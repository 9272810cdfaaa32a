"""What goes wrong with a board."""


class BoardError(ValueError):
    """The text or file is not a board. The message is one line that names the cause."""
