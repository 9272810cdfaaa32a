"""Birch FreeCell.

The command line is public, and so is the `__all__` of `cards`, `rules`, `deals`, `notation`,
`boards` and `solver`. The rest is internal. See docs/reference/python.md.
"""

__version__ = "1.0.0"
