"""The solver as a teacher during a game: verdicts, hints and their reasons."""
