"""The commands for what one player chooses for themselves."""
