"""What is read to show a player how they are getting on."""
