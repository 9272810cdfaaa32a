"""Picks and proves the puzzles in levels/. See docs/contributing/puzzles.md."""
