"""What all contests share: who is entered in one, and each entrant's copy of its board."""
