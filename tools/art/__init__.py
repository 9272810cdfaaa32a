"""Draws every picture in `assets/`."""
