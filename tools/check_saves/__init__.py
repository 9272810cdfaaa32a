"""Kills, damages and times the save file. See docs/contributing/saves.md."""
