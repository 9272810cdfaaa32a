"""What a player calls puzzles: short problems with a goal."""
