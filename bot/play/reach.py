"""Who may open a game or a contest by its id, and from where. Chat and the page share the rule."""

from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.storage import history, places, screens
from bot.storage.contests import contests, copies
from bot.storage.contests.contests import Contest, Subject
from bot.storage.records import StoredGame


def is_finished(subject: Subject, now: float) -> bool:
    """Tell whether a game or a contest has ended, or is a game whose time is up."""
    has_expired = isinstance(subject, StoredGame) and subject.has_expired(now)
    return subject.ended_at is not None or has_expired


def check_may_act(play: Play, subject: Subject) -> None:
    """Let a player at their own games from anywhere, and at the chat's from that chat alone."""
    if subject.owner and subject.owner == play.player_id:
        return
    if not play.holds(subject):
        raise Declined(Why.NO_SUCH_GAME)
    if subject.owner:
        raise Declined(Why.NOT_YOUR_BOARD)


async def may_look_back(play: Play, subject: Subject) -> bool:
    """Tell whether the asker may open a finished game or contest from where they are.

    A group is shown only what was played there. Alone, a player may also open all that they
    played, and the games of the groups that they still belong to. A secret board is for its owner,
    and a member's own game, other than a race's copy, is for them and that group's admins.
    """
    owner = subject.owner
    is_theirs = bool(owner) and owner == play.player_id
    if (is_theirs and play.is_alone) or (play.holds(subject) and (is_theirs or not owner)):
        return True
    if is_theirs and await is_shown_here(play, subject):
        return True
    home = await _community_of(play, subject)
    is_here = home == play.chat.community_id
    if isinstance(subject, StoredGame) and owner and not is_theirs:
        if subject.is_secret(play.now):
            return False
        if not subject.contest_id:
            return is_here and not play.is_alone and play.is_admin()
    if is_here or not play.is_alone:
        return is_here
    belongs = home is not None and await places.has_member(play.tx, home, play.player_id)
    return belongs or await _took_part(play, subject)


async def is_shown_here(play: Play, subject: Subject) -> bool:
    """Tell whether this place has a screen of a game or a contest, wherever that is open now."""
    shown_in = (screen.chat.place_id for screen in await screens.of(play.tx, subject.id))
    return play.chat.place_id in shown_in


async def is_from_here(play: Play, subject: Subject) -> bool:
    """Tell whether a finished game or contest was played in the asker's present community."""
    return await _community_of(play, subject) == play.chat.community_id


async def _community_of(play: Play, subject: Subject) -> int | None:
    """Find where something was played. A copy's community is that of its contest."""
    if isinstance(subject, StoredGame) and subject.owner:
        if not (contest := await contests.by_id(play.tx, subject.contest_id)):
            return await history.community_of(play.tx, subject.id)
        subject = contest
    chat = await places.by_id(play.tx, *subject.place_id) if subject.place_id else None
    return chat.community_id if chat else None


async def _took_part(play: Play, subject: Subject) -> bool:
    """Tell whether the asker played in a game, or in the contest that it is a copy for."""
    contest_id = subject.id if isinstance(subject, Contest) else subject.contest_id
    if contest_id:
        return bool(await copies.id_of(play.tx, contest_id, play.player_id))
    return bool(await history.key_of(play.tx, subject.id, play.player_id))
