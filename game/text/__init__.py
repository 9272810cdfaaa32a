"""Events, cards and figures in the player's language."""
