"""How pointers, the cursor and keys become commands for the table."""
