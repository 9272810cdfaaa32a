"""Trains the heuristic's weights and tunes the order of the search.

See docs/contributing/solver.md.
"""
