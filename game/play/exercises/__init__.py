"""A position and a goal, played on the table: a puzzle, or a second try in the review."""
