"""Play without sight or with one switch: what is said, and what the highlight steps through."""
