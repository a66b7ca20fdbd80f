"""/review, and reviews in words and pictures."""
