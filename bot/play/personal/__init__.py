"""What one player chooses for themselves, in whichever chat they play."""
