"""The few commands that a platform's menu lists. The others work all the same."""

from collections.abc import Collection
from enum import Enum

_IN_A_GROUP = ("newgame", "play", "board", "hint", "duel", "race", "daily", "leaderboard")


class Menu(Enum):
    """The commands for one kind of chat and role, in the order shown."""

    PRIVATE = (
        *("tutorial", "newgame", "play", "daily", "puzzle", "duel"),
        *("invite", "hint", "history", "rules", "help"),
    )
    GROUP = (*_IN_A_GROUP, "rules", "help")
    GROUP_ADMINS = (*_IN_A_GROUP, "stop", "settings", "help")

    def among(self, offered: Collection[str]) -> list[str]:
        """List those of the menu's commands that this bot offers."""
        return [name for name in self.value if name in offered]
