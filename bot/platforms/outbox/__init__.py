"""Sending within a platform's limits: what waits for each chat, and when it may go."""
