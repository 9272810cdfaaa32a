"""The course: lessons as data, and how one is played. See docs/contributing/lessons.md."""
