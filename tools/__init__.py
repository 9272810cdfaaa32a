"""Development tools. They are not shipped."""
