"""Finding the game or the contest that a request names or means, and checking that it is live."""

from bot.play import lifecycle, reach
from bot.play.contests import entries
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.play.rules import WORTH_A_LOOK, rules_of
from bot.play.rules.shared import is_idle
from bot.storage import games
from bot.storage.clocks import listeners
from bot.storage.contests import contests, entrants, tournaments
from bot.storage.contests.contests import Contest, Subject
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause
from bot.storage.places import Chat
from bot.storage.players import Player
from bot.storage.records import StoredGame
from bot.storage.web.access import PLATFORM as WEB

_FRESH_SECONDS = 300


async def by_id(tx: Transaction, subject_id: int | None) -> Subject | None:
    """Read the game or the race that has an id."""
    return await games.by_id(tx, subject_id) or await contests.race_by_id(tx, subject_id)


async def shown_by_id(tx: Transaction, subject_id: int) -> Subject | None:
    """Read what a screen shows. That may be a tournament, which no request names by its id."""
    return await games.by_id(tx, subject_id) or await contests.by_id(tx, subject_id)


async def named(play: Play, subject_id: int) -> Subject:
    """Read a game or a contest by an id that anyone may have sent, if it is open to them."""
    if not (subject := await by_id(play.tx, subject_id)):
        raise Declined(Why.NO_SUCH_GAME)
    if not reach.is_finished(subject, play.now):
        reach.check_may_act(play, subject)
    elif not await reach.may_look_back(play, subject):
        raise Declined(Why.NOT_YOUR_BOARD if play.holds(subject) else Why.NO_SUCH_GAME)
    return subject


async def to_look_at(play: Play, subject_id: int) -> Subject:
    """Work as `named` does, but keep from a group a live game that is open elsewhere."""
    subject = await named(play, subject_id)
    if not (reach.is_finished(subject, play.now) or play.holds(subject) or play.is_alone):
        raise Declined(Why.NO_SUCH_GAME)
    return subject


def as_game(subject: Subject) -> StoredGame:
    """Give a subject as a game. Decline the request if the subject is a contest."""
    if isinstance(subject, Contest):
        raise Declined(Why.NO_SUCH_GAME)
    return subject


def as_contest(subject: Subject) -> Contest:
    """Give a subject as a contest. Decline the request if the subject is a game."""
    if not isinstance(subject, Contest):
        raise Declined(Why.NO_RACE)
    return subject


async def game_of_job(play: Play, key: str) -> StoredGame | None:
    """Read the game that a job is for, unless it has moved to another chat."""
    game = await games.by_id(play.tx, int(key))
    return game if game and game.chat_id in (None, play.chat.id) else None


async def live_beside(play: Play) -> list[Subject]:
    """List the race and the duels that are live here, outside any tournament, oldest first."""
    duels = (duel for duel in await games.live_duels(play.tx, play.chat) if not duel.tournament_id)
    found = [*duels, await contests.latest(play.tx, play.chat)]
    return sorted((each for each in found if each and each.live), key=lambda each: each.id)


async def latest(play: Play) -> Subject | None:
    """Find the newest game or contest here that the player could look back on.

    In a group, the chat's game comes before one of their own that is still secret, unless
    that is a puzzle on which they are busy.
    """
    tx, private = play.tx, play.place.private
    public = await latest_public(tx, play.chat, play.player_id, play.now)
    own = await games.last_own(tx, play.chat, play.player_id, WORTH_A_LOOK, in_no_chat_too=private)
    if not own:
        return public
    busy = rules_of(own).easily_forgotten and own.live and not is_idle(own, play.now)
    secret = not (private or busy) and own.is_secret(play.now)
    return public if public and (secret or public.recency > own.recency) else own


async def latest_public(tx: Transaction, chat: Chat, player_id: int, now: float) -> Subject | None:
    """Find the latest of a chat's shared games, duels and contests, as one player sees it.

    Their own duel or race comes first, and for a while after its end, unless they have gone on
    to the shared game. Others' live duels count only if they are newer than all that has ended.
    """
    shared, entry = await games.current_shared(tx, chat), await entrants.last_run(tx, player_id)
    raced = await contests.by_id(tx, entry.contest_id if entry else None)
    theirs = [await games.last_joined(tx, chat, player_id), raced]
    here = [each for each in theirs if each and each.place_id == chat.place_id]
    linked = await games.last_linked(tx, player_id) if chat.place.private else None
    present = (each for each in (*here, linked) if each and not _goes_on_slowly(each))
    joined = max(present, key=lambda each: each.recency, default=None)
    if joined and (joined.live or _is_fresh(joined, shared, player_id, now)):
        return joined
    if shared and shared.live:
        return shared
    last = await games.last_unowned(tx, chat)
    found = [
        shared if last and last.tournament_id else last,
        await contests.latest(tx, chat),
        linked,
    ]
    return max((each for each in found if each), key=lambda each: each.recency[1:], default=None)


def _goes_on_slowly(subject: Subject) -> bool:
    return isinstance(subject, StoredGame) and subject.live and subject.is_slow


def _is_fresh(ended: Subject, shared: StoredGame | None, player_id: int, now: float) -> bool:
    if now - (ended.ended_at or now) >= _FRESH_SECONDS:
        return False
    if not shared:
        return True
    theirs = [action.at for action in shared.actions if action.player_id == player_id]
    began = [shared.started_at] if shared.starter == player_id else []
    return all((at, shared.id) < ended.recency[1:] for at in theirs + began)


async def duels_of(play: Play, player: Player) -> list[StoredGame]:
    """List a player's live duels in this community, or in private. A guests' room is both."""
    if play.place.is_played_in_private:
        return await games.duels_in_private(play.tx, player.id)
    by_link = await games.duels_in_private(play.tx, player.id) if play.place.platform == WEB else []
    return [*await games.duels_in_community(play.tx, play.chat, player.id), *by_link]


async def check_not_engaged(play: Play, player: Player) -> None:
    """Decline a quick duel or a race for someone who is in one, as they can be in only one."""
    tx, chat = play.tx, play.chat
    in_duel = any(not duel.is_slow for duel in await duels_of(play, player))
    if not (in_duel or await entries.entry_from(tx, chat, player.id, play.sent.earliest)):
        await check_in_no_tournament(play, player)
        return
    if player.id == play.player_id:
        raise Declined(Why.YOU_ARE_ENGAGED)
    raise Declined(Why.RIVAL_IS_ENGAGED, name=player)


async def check_in_no_tournament(play: Play, player: Player) -> None:
    """Decline a timed game between a tournament's rounds, as the next would take its moves."""
    if any(each.round for each in await tournaments.awaiting(play.tx, player.id)):
        is_theirs = player.id == play.player_id
        raise Declined(Why.IN_A_TOURNAMENT if is_theirs else Why.RIVAL_IS_ENGAGED, name=player)


async def check_live(play: Play, subject: Subject) -> None:
    """Decline unless the player can act in a game or a contest now.

    A game whose time is up is ended first.
    """
    reach.check_may_act(play, subject)
    if isinstance(subject, StoredGame):
        rules = rules_of(subject)
        if await expire(play, subject):
            raise Declined(rules.why_expired)
        await rules.check_time(play, subject)
        if not (subject.live or subject.over):
            raise Declined(rules.why_paused)
    if not subject.live:
        raise Declined(Why.RACE_IS_OVER if isinstance(subject, Contest) else Why.GAME_IS_OVER)


async def expire(play: Play, game: StoredGame) -> bool:
    """Tell whether a game's time was surely up when the request was sent.

    If so it is ended, unless a move that was sent in time may be on its way by another route.
    """
    if not game.has_expired(play.sent.earliest):
        return False
    handled = await listeners.handled_until(play.tx, play.place.platform, play.now)
    if play.request.job or game.has_expired(handled):
        await lifecycle.end(play, game, Cause.EXPIRED)
    return True
