"""Birch FreeCell. The command line is the public interface; these modules are internal."""

__version__ = "1.0.0"
