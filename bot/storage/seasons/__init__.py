"""What weekly seasons keep: club race results, final tables and their announcements."""
