"""What whoever runs the bot can see, and whom they keep out."""
