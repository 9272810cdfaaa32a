"""The screens that change settings."""
