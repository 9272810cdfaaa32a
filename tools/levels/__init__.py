"""Picks, polishes and verifies the tables in `levels/`. See levels/README.md."""
