"""Turns scenes into pixels, and owns every cache of them."""
