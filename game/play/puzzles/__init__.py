"""Puzzles, which are positions with a goal. See docs/puzzles.md."""
