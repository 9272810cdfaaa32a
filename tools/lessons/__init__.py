"""Proves the lessons in levels/lessons.toml, and finds positions for new ones."""
