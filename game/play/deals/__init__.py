"""Where graded deals come from: the shipped tables, and those found in idle moments."""
