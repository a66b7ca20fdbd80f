"""Who could begin a duel now, worked out for all open pages at once."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.play import names
from bot.play.contests import entries
from bot.play.kinds.challenges import Answers, answers_to
from bot.play.names import Fit, Found
from bot.storage.contests.entrants import Entry
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.players import Member
from bot.storage.records import NOBODY
from bot.storage.web import matches
from bot.storage.web.access import Waiting


@dataclass(frozen=True, slots=True)
class Engagements:
    """The duels and races that some players are in."""

    duels: Mapping[tuple[int, int], int]
    """By a player's id and a community's."""
    entries: Mapping[int, Entry]

    def of(self, player_id: int, chat: Chat) -> int | None:
        """Give the id of the duel or race that keeps a player from beginning another in a chat."""
        entry = self.entries.get(player_id)
        race_id = entry.contest_id if entry and entries.reaches(entry, chat) else None
        return self.duels.get((player_id, chat.community_id), race_id)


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
    return Engagements(
        {(side.player_id, side.community_id): side.game_id for side in sides},
        {player_id: entry for player_id, entry in entered if entries.is_binding(entry, now)},
    )


async def read_standing(
    tx: Transaction, chat: Chat, waiting: Waiting, engaged: Engagements
) -> StandingChallenge:
    """Find whom a chat's challenge names, and whether its challenger could play."""
    challenge, named = waiting.challenge, Found([], Fit.NONE)
    if challenge.rival_name and not challenge.rival_id:
        named = await names.find_in(tx, chat, challenge.rival_name, NOBODY)
    return StandingChallenge(waiting, named, not engaged.of(challenge.challenger, chat))
