"""The coach's screens: the review, lines played out, and exercises."""
