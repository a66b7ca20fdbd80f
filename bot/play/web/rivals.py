"""Who could begin a duel now, worked out for all open pages at once."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.play import names
from bot.play.contests import entries
from bot.play.kinds.challenges import Answers, answers_to
from bot.play.names import Fit, Found
from bot.play.rules import rules_of
from bot.storage import games
from bot.storage.contests import contests
from bot.storage.contests.entrants import Entry
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat, PlaceId
from bot.storage.players import Member
from bot.storage.records import NOBODY
from bot.storage.web import matches
from bot.storage.web.access import Waiting


@dataclass(frozen=True, slots=True)
class Engagements:
    """The duels and races that some players are in."""

    duels: Mapping[int, Sequence[matches.Side]]
    """By a player's id, as the entries are."""
    entries: Mapping[int, Entry]

    def of(self, player_id: int, chat: Chat) -> int | None:
        """Give the id of the duel or race that keeps a player from beginning another in a chat."""
        entry = self.entries.get(player_id)
        race_id = entry.contest_id if entry and entries.reaches(entry, chat) else None
        sides = self.duels.get(player_id, ())
        return next((s.game_id for s in sides if s.community_id == chat.community_id), race_id)


class Elsewhere(NamedTuple):
    """A player's duel or race in a place other than the one that their page shows."""

    id: int
    is_race: bool
    is_due: bool
    """Whether it is their turn, or the race has a start."""
    until: float | None
    """When the turn ends, or the race starts or ends."""


@dataclass(frozen=True, slots=True)
class StandingChallenge:
    """A challenge, with what decides who may answer it."""

    waiting: Waiting
    named: Found
    """The members whom its typed name fits best."""
    is_challenger_free: bool

    def answers(self, viewer: Member, *, is_free: bool) -> Answers:
        """Say what a member may do with it. Accepting takes two players who are both free."""
        challenge = self.waiting.challenge
        # Of many namesakes, `named` has only the first few.
        own = names.best_of([viewer], challenge.rival_name)
        may = answers_to(challenge, viewer.player, own if own.fit >= self.named.fit else self.named)
        return may._replace(accept=may.accept and is_free and self.is_challenger_free)


async def read_engagements(tx: Transaction, player_ids: Collection[int], now: float) -> Engagements:
    """Read the duels and races that some players are in."""
    sides, entered = await matches.sides(tx, player_ids), await matches.entries(tx, player_ids)
    duels: dict[int, list[matches.Side]] = {}
    for side in sides:
        duels.setdefault(side.player_id, []).append(side)
    return Engagements(
        duels,
        {player_id: entry for player_id, entry in entered if entries.is_binding(entry, now)},
    )


async def read_elsewhere(
    tx: Transaction, engaged: Engagements, viewers: Collection[tuple[int, PlaceId]]
) -> dict[tuple[int, PlaceId], list[Elsewhere]]:
    """Read the duels and races that some players have outside the place that each is shown."""
    race_ids = {entry.contest_id for entry in engaged.entries.values()}
    races = {race_id: await contests.by_id(tx, race_id) for race_id in race_ids}
    found = defaultdict[tuple[int, PlaceId], list[Elsewhere]](list)
    for player_id, here in viewers:
        for side in engaged.duels.get(player_id, ()):
            is_here = (side.chat_id, side.thread) == here
            if not is_here and (game := await games.by_id(tx, side.game_id)) and game.live:
                turn = rules_of(game).turn(game)
                assert turn
                is_due = turn.player_id == player_id
                found[player_id, here].append(Elsewhere(game.id, False, is_due, turn.deadline))
        entry = engaged.entries.get(player_id)
        if entry and (race := races[entry.contest_id]) and race.place_id != here:
            until = race.ends_at if entry.copy_id else race.starts_at
            found[player_id, here].append(Elsewhere(race.id, True, bool(until), until))
    return found


async def read_standing(
    tx: Transaction, chat: Chat, waiting: Waiting, engaged: Engagements
) -> StandingChallenge:
    """Find whom a chat's challenge names, and whether its challenger could play."""
    challenge, named = waiting.challenge, Found([], Fit.NONE)
    if challenge.rival_name and not challenge.rival_id:
        named = await names.find_in(tx, chat, challenge.rival_name, NOBODY)
    return StandingChallenge(waiting, named, not engaged.of(challenge.challenger, chat))
