"""The proof that a win is shortest."""
