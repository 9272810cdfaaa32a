"""The interface: the only package that imports pygame."""
