"""The one set of controls that every screen is made of, and the page that they lie on."""
