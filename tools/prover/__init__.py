"""Proves a win shortest, in compiled code. Needs numba. See docs/contributing/solver.md."""
