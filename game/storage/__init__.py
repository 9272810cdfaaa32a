"""The save file: one SQLite database."""
