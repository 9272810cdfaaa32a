"""Finds `assets/` and `levels/`."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """A shipped file: inside the package in a wheel or a bundle, beside it in a checkout."""
    package = Path(__file__).parent
    root = package if (package / parts[0]).is_dir() else package.parent
    return root.joinpath(*parts)
