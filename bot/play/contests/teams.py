"""Choosing a team in a race or an organised contest, and reading the teams' table."""

from collections import Counter
from collections.abc import Sequence

from bot.plaintext import normal
from bot.play.outcomes import Declined, Why
from bot.storage.contests import entrants, groups, teams
from bot.storage.contests.contests import Contest
from bot.storage.contests.entrants import Entrant
from bot.storage.contests.teams import TeamScore
from bot.storage.contests.terms import ContestForm
from bot.storage.db.transaction import Transaction

TEAMS = range(2, 11)
BEST = range(1, 101)
LONGEST_NAME = 24


async def table(tx: Transaction, contest: Contest) -> tuple[TeamScore, ...]:
    """Read the named teams' table, or that of a contest's groups if it has several."""
    names: Sequence[str] = contest.terms.teams
    if not names and contest.form is ContestForm.ORGANISED:
        names = [group.name for group in await groups.of(tx, contest.id)]
    return await teams.table(tx, contest, names if len(names) > 1 else ())


def named(names: Sequence[str], typed: str) -> str:
    """Find a team by its name in any case, by the start of it, or by its number after #."""
    if not names:
        raise Declined(Why.NO_TEAMS)
    wanted = normal(typed).strip(" \"'«»“”")
    same = [name for name in names if normal(name) == wanted]
    same = same or [name for at, name in enumerate(names, 1) if wanted == f"#{at}"]
    found = same or [name for name in names if wanted and normal(name).startswith(wanted)]
    if len(found) != 1:
        raise Declined(Why.NO_SUCH_TEAM, teams=list(names))
    return found[0]


async def choose(tx: Transaction, contest: Contest, entrant: Entrant, team: str) -> None:
    """Put an entrant in a team, unless they have seen a board as another's."""
    if entrant.copy_id and entrant.team and entrant.team != team:
        raise Declined(Why.TEAM_IS_FIXED, team=entrant.team)
    await entrants.set_team(tx, contest.id, entrant.player.id, team)


async def fill(tx: Transaction, race: Contest, racers: Sequence[Entrant]) -> None:
    """Put each racer who has chosen no team in the smallest."""
    sizes = Counter(racer.team for racer in racers)
    for racer in racers if race.terms.teams else ():
        if not racer.team:
            sizes[team := min(race.terms.teams, key=lambda each: sizes[each])] += 1
            await entrants.set_team(tx, race.id, racer.player.id, team)
