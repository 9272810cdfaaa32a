"""What a player calls puzzles: short problems with a goal. See docs/puzzles.md."""
