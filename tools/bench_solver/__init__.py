"""Measures the solver, beside Freecell Solver where that has a figure.

See docs/contributing/solver.md.
"""
