"""Checks the coach against Freecell Solver, and measures it. See docs/contributing/coach.md."""
