"""Plays the real game through SDL's event queue, on a clock of its own. Tests and tools use it."""
