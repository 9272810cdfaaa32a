"""What is drawn over and around the cards."""
