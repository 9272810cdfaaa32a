"""The analysis behind the review screen and command. See docs/contributing/coach.md."""
