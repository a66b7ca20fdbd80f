"""Who may open a game or a contest by its id, and from where. Chat and the page share the rule."""

from bot.play import pairs
from bot.play.contests import admitting
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.play.web import other_places
from bot.storage import history, places, screens
from bot.storage.contests import contests, copies, groups
from bot.storage.contests.contests import Contest, Subject
from bot.storage.places import Chat
from bot.storage.records import StoredGame


def is_finished(subject: Subject, now: float) -> bool:
    """Tell whether a game or a contest has ended, or is a game whose time is up."""
    has_expired = isinstance(subject, StoredGame) and subject.has_expired(now)
    return subject.ended_at is not None or has_expired


def check_may_act(play: Play, subject: Subject) -> None:
    """Let a player at their own games from anywhere, and at the chat's from that chat alone."""
    if subject.owner and subject.owner == play.player_id:
        return
    if isinstance(subject, StoredGame) and pairs.is_playing_in(play, subject):
        return
    if not play.holds(subject):
        raise Declined(Why.NO_SUCH_GAME)
    if subject.owner:
        raise Declined(Why.NOT_YOUR_BOARD)


async def may_look_back(play: Play, subject: Subject) -> bool:
    """Tell whether the asker may open a finished game or contest from where they are.

    A group is shown only what was played in its community. Alone, a player may open more.
    """
    if subject.owner and subject.owner == play.player_id:
        is_at_hand = play.is_alone or play.holds(subject) or await is_shown_here(play, subject)
        return (
            is_at_hand or await is_from_here(play, subject) or await _is_our_contests(play, subject)
        )
    if isinstance(subject, StoredGame) and subject.owner:
        if subject.is_secret(play.now):
            return False
        if not subject.race_id:
            return await organises(play, subject) or await _may_oversee(play, subject)
    return await _may_open_common(play, subject)


async def organises(play: Play, subject: Subject) -> bool:
    """Tell whether a game is a copy for an ended contest of which the asker is the organiser."""
    if not (isinstance(subject, StoredGame) and subject.is_organised):
        return False
    contest = await contests.by_id(play.tx, subject.contest_id)
    if not contest or play.now < contest.ends_at:
        return False
    is_among_them = play.is_alone or await _is_our_contests(play, subject)
    return is_among_them and await admitting.is_organiser(play, contest)


async def _is_our_contests(play: Play, subject: Subject) -> bool:
    """Tell whether a game is a copy, no longer secret, for a contest that this group was in."""
    is_open = isinstance(subject, StoredGame) and subject.is_organised and not subject.secret_until
    contest_id = subject.contest_id if isinstance(subject, StoredGame) and is_open else None
    entered = await groups.of(play.tx, contest_id) if contest_id else []
    return any(_is_ours(play, group.chat) for group in entered)


async def _may_oversee(play: Play, game: StoredGame) -> bool:
    """Open a member's own game to the group's admins, there, unless its channel is hidden."""
    if play.is_alone or not (await is_from_here(play, game) and play.is_admin()):
        return False
    home = await _chat_of(play, game)
    return await other_places.may_see(play, home) if home and _is_ours(play, home) else True


async def _may_open_common(play: Play, subject: Subject) -> bool:
    """Open a chat's game, contest or copy to its players, and to those who can see that chat."""
    home = await _chat_of(play, subject)
    if not (play.is_alone or (home and _is_ours(play, home))):
        return False
    return await _took_part(play, subject) or bool(home and await other_places.may_see(play, home))


async def is_shown_here(play: Play, subject: Subject) -> bool:
    """Tell whether this place has a screen of a game or a contest, wherever that is open now."""
    shown_in = (screen.chat.place_id for screen in await screens.of(play.tx, subject.id))
    return play.chat.place_id in shown_in


async def is_from_here(play: Play, subject: Subject) -> bool:
    """Tell whether a finished game or contest was played in the asker's present community."""
    if isinstance(subject, StoredGame) and subject.owner and not subject.race_id:
        return await history.community_of(play.tx, subject.id) == play.chat.community_id
    home = await _chat_of(play, subject)
    return bool(home and _is_ours(play, home))


def _is_ours(play: Play, chat: Chat) -> bool:
    return chat.community_id == play.chat.community_id


async def _chat_of(play: Play, subject: Subject) -> Chat | None:
    """Find where something was played. A copy's place is that of its contest."""
    if isinstance(subject, StoredGame):
        subject = await contests.by_id(play.tx, subject.race_id) or subject
    return await places.by_id(play.tx, *subject.place_id) if subject.place_id else None


async def _took_part(play: Play, subject: Subject) -> bool:
    """Tell whether the asker played in a game, or in the contest that it is a copy for."""
    contest_id = subject.id if isinstance(subject, Contest) else subject.race_id
    if contest_id:
        return bool(await copies.id_of(play.tx, contest_id, play.player_id))
    return bool(await history.key_of(play.tx, subject.id, play.player_id))
