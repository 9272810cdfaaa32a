"""Every picture that a scene can name: its size, and how to render it."""
