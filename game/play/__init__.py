"""One game as a player has it: history, clock, coach, levels and the daily."""
