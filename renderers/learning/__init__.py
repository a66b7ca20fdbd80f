"""Pictures that show a player how to do better."""
