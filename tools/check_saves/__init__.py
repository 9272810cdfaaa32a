"""Kills, damages and times the save file. See docs/saves.md."""
