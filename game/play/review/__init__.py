"""The analysis behind the review screen and the `review` command. See docs/coach.md."""
