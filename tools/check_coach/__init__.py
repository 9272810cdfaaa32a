"""Checks the coach against Freecell Solver, and measures it. See docs/coach.md."""
