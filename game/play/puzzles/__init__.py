"""Puzzles, which are positions with a goal. See docs/contributing/puzzles.md."""
