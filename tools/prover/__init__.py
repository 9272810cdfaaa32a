"""Proves a win shortest, in compiled code. Needs numba. See docs/solver.md."""
