"""The screens that show results."""
