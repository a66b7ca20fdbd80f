"""`python -m bot` is the `labyrinth` command."""

from bot.cli import main

main()
