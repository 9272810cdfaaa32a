"""The card table: layout, motion, drawing, and what pointers and cursors do on it."""
