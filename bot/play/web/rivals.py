"""Who could begin a duel now, worked out for all open pages at once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.play import names
from bot.play.contests import entries
from bot.play.kinds.challenges import Answers, answers_to
from bot.play.names import Fit, Found
from bot.play.rules import duel, rules_of
from bot.play.web.duel_links import is_offered_in
from bot.storage import games
from bot.storage.contests import contests
from bot.storage.contests.entrants import Entry
from bot.storage.db.transaction import Transaction
from bot.storage.kind_data import LONGEST_QUICK_TURN
from bot.storage.places import Chat, PlaceId
from bot.storage.players import Member, Player
from bot.storage.records import NOBODY, StoredGame
from bot.storage.web import matches
from bot.storage.web.access import Waiting


@dataclass(frozen=True, slots=True)
class Engagements:
    """The duels and races that some players are in."""

    duels: Mapping[int, Sequence[matches.Side]]
    """By a player's id, as the entries are."""
    entries: Mapping[int, Entry]
    games: dict[int, StoredGame]
    """The duels by id, as they stood when they were last read."""

    def of(self, player_id: int, chat: Chat) -> int | None:
        """Give the id of the duel or race that keeps a player from beginning another in a chat."""
        entry = self.entries.get(player_id)
        race_id = entry.contest_id if entry and entries.reaches(entry, chat) else None
        for side in self.duels.get(player_id, ()):
            game, is_ours = self.games[side.game_id], side.community_id == chat.community_id
            if not game.is_slow and (is_ours or (game.is_linked and is_offered_in(chat.place))):
                return game.id
        return race_id


class Elsewhere(NamedTuple):
    """A player's duel or race in a place other than their page's, or their slow duel anywhere."""

    id: int
    is_race: bool
    is_due: bool
    """Whether it is their turn, or the race has a start."""
    until: float | None
    """When the turn ends, or the race starts or ends."""
    rival: Player | None = None
    is_slow: bool = False
    is_linked: bool = False
    is_fresh: bool = False
    """Whether it is a quick duel by link with no move yet."""


@dataclass(frozen=True, slots=True)
class StandingChallenge:
    """A challenge, with what decides who may answer it."""

    waiting: Waiting
    named: Found
    """The members whom its typed name fits best."""
    is_challenger_free: bool

    def answers(self, viewer: Member, *, is_free: bool) -> Answers:
        """Say what a member may do with it. A quick duel takes two players who are both free."""
        challenge = self.waiting.challenge
        # Of many namesakes, `named` has only the first few.
        own = names.best_of([viewer], challenge.rival_name)
        may = answers_to(challenge, viewer.player, own if own.fit >= self.named.fit else self.named)
        may_begin = challenge.turn_seconds > LONGEST_QUICK_TURN or (
            is_free and self.is_challenger_free
        )
        return may._replace(accept=may.accept and may_begin)


async def read_engagements(
    tx: Transaction, player_ids: Collection[int], now: float, before: Engagements | None = None
) -> Engagements:
    """Read the duels and races that some players are in. A duel that `before` has is not read."""
    sides, entered = await matches.sides(tx, player_ids), await matches.entries(tx, player_ids)
    duels: dict[int, list[matches.Side]] = {}
    known, found = before.games if before else {}, dict[int, StoredGame]()
    for side in sides:
        key = side.game_id
        if game := found.get(key) or known.get(key) or await games.by_id(tx, key):
            found[key] = game
            duels.setdefault(side.player_id, []).append(side)
    return Engagements(
        duels,
        {player_id: entry for player_id, entry in entered if entries.is_binding(entry, now)},
        found,
    )


async def read_elsewhere(
    tx: Transaction, engaged: Engagements, viewers: Collection[tuple[int, PlaceId]]
) -> dict[tuple[int, PlaceId], list[Elsewhere]]:
    """Read some players' slow duels, and their duels and races outside the place of each."""
    race_ids = {entry.contest_id for entry in engaged.entries.values()}
    races = {race_id: await contests.by_id(tx, race_id) for race_id in race_ids}
    found = defaultdict[tuple[int, PlaceId], list[Elsewhere]](list)
    for player_id, here in viewers:
        for side in engaged.duels.get(player_id, ()):
            game = engaged.games[side.game_id]
            if (side.chat_id, side.thread) == here and not game.is_slow:
                continue
            if game.version != side.version:
                game = engaged.games[game.id] = await games.by_id(tx, game.id) or game
            if game.live:
                found[player_id, here].append(_as_elsewhere(game, player_id))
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


def rematches_by_player(waiting: Iterable[Waiting]) -> dict[int, list[StandingChallenge]]:
    """Pick the rematches of duels by link, by the id of the player to whom each is offered."""
    found = defaultdict[int, list[StandingChallenge]](list)
    for each in waiting:
        if each.paired_with:
            found[each.paired_with].append(StandingChallenge(each, Found([], Fit.NONE), True))
    return found


def _as_elsewhere(game: StoredGame, player_id: int) -> Elsewhere:
    turn = rules_of(game).turn(game)
    assert turn
    rival = next(side for side in duel.sides(game) if side.id != player_id)
    is_due = turn.player_id == player_id
    manner = game.is_slow, game.is_linked, game.is_linked and not (game.is_slow or game.moves)
    return Elsewhere(game.id, False, is_due, turn.deadline, rival, *manner)
