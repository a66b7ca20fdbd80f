"""The same chat in a terminal, for people and for scripts."""
