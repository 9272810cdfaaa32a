"""What finished games add up to: medals, streaks and statistics."""
