"""Picks and proves the puzzles in levels/. See docs/puzzles.md."""
