"""What a viewer is told of a race. It holds no digit and no move."""

from dataclasses import dataclass
from functools import cached_property

from bot.play.contests import teams
from bot.play.credit import percent_of
from bot.storage.contests import entrants
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.entrants import Entrant
from bot.storage.contests.teams import TeamScore
from bot.storage.db.transaction import Transaction

LATE_MINUTES = 30
"""How long past its time a race still opens or starts, after an outage or behind another race."""


@dataclass(frozen=True)
class Scoreboard:
    """A race as anyone may see it: the lobby, the scores or the result, by `race.stage`."""

    race: Contest
    racers: tuple[Entrant, ...]
    """Best first, which in the lobby is the order of joining."""
    teams: tuple[TeamScore, ...] = ()

    def racer(self, player_id: int | None) -> Entrant | None:
        """Find a player among the racers."""
        return self._by_id.get(player_id)

    @cached_property
    def _by_id(self) -> dict[int | None, Entrant]:
        return {racer.player.id: racer for racer in self.racers}

    @cached_property
    def winners(self) -> list[Entrant]:
        """Who won. There are none before the end, or if nobody scored."""
        return [racer for racer in self.racers if racer.place == 1 and racer.points]

    @property
    def winner(self) -> Entrant | None:
        """The first of the winners, whose game is the one to replay."""
        return next(iter(self.winners), None)

    @property
    def never_began(self) -> bool:
        """Whether the race was called off before anyone got its board."""
        return self.race.stage is Stage.CALLED_OFF and not any(each.copy_id for each in self.racers)

    @property
    def rated(self) -> bool:
        """Whether the result changed ratings."""
        return any(racer.rating for racer in self.racers)


@dataclass(frozen=True, slots=True)
class OwnRace:
    """A race as one racer's copy shows it. Reading it costs the same for any number of racers."""

    race: Contest
    racer: Entrant
    deadline: float
    """When this racer's time is up."""


async def scoreboard_of(tx: Transaction, race: Contest) -> Scoreboard:
    """Read a race's racers, and give them with the race as its scoreboard."""
    racers = tuple(await entrants.best_first(tx, race.id))
    return Scoreboard(race, racers, await teams.table(tx, race))


def share_of_par(race: Contest, racer: Entrant) -> int | None:
    """Give a racer's points in whole percents of par, once that is known."""
    return None if race.par is None else percent_of(racer.points, race.par)
