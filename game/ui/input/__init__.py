"""Turns SDL events from every device into intents."""
