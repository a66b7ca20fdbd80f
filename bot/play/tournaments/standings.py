"""A tournament as anyone in its group may see it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.play.tournaments.swiss import Meeting, Merit, merits
from bot.storage.contests import tournaments
from bot.storage.contests.contests import Contest
from bot.storage.contests.tournaments import Contender, Pairing
from bot.storage.db.transaction import Transaction
from bot.storage.players import Player


class Placed(NamedTuple):
    """One row of a tournament's table."""

    place: int
    player: Player
    merit: Merit
    absent: bool


@dataclass(frozen=True)
class Swiss:
    """A tournament with its players and all of its pairings."""

    contest: Contest
    contenders: tuple[Contender, ...]
    pairings: tuple[Pairing, ...]

    @cached_property
    def players(self) -> dict[int, Player]:
        """Its players by id, without those who have been removed or forgotten."""
        return {each.player.id: each.player for each in self.contenders}

    @cached_property
    def present(self) -> list[Player]:
        """Who would be paired in the next round."""
        return [each.player for each in self.contenders if not each.absent]

    @cached_property
    def this_round(self) -> list[Pairing]:
        """The pairings of the latest round."""
        return [each for each in self.pairings if each.round == self.contest.round]

    @cached_property
    def table(self) -> list[Placed]:
        """Those who are present or have played, best first. Level ones share a place."""
        earned, rows = merits(meetings(self.pairings)), list[Placed]()
        paired = {side for each in self.pairings for side in (each.opener, each.other)}
        listed = [each for each in self.contenders if each.player.id in paired or not each.absent]
        listed.sort(key=lambda each: earned[each.player.id], reverse=True)
        for position, (player, absent) in enumerate(listed, 1):
            is_level = rows and rows[-1].merit == earned[player.id]
            rows.append(
                Placed(rows[-1].place if is_level else position, player, earned[player.id], absent)
            )
        return rows


async def swiss_of(tx: Transaction, contest: Contest) -> Swiss:
    """Read a tournament's players and pairings."""
    entered = await tournaments.contenders(tx, contest.id)
    return Swiss(contest, tuple(entered), tuple(await tournaments.pairings_of(tx, contest.id)))


def meetings(pairings: Iterable[Pairing]) -> list[Meeting]:
    """Give pairings as the arithmetic takes them."""
    return [Meeting(each.opener, each.other, each.decided, each.winner) for each in pairings]
