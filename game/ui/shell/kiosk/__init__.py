"""A public screen: its settings, its visits, and the screens that only it has."""
