"""A guests' room's admins, and what they can do to its guests and its name."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from bot.name_forms import exact_key
from bot.plaintext import NAME_LENGTH, clean, is_blank
from bot.play import bars, community
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.play.preferences import preferences_of
from bot.storage import name_index, places, players
from bot.storage.bars import member_ids
from bot.storage.contests import open_table
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.players import Player
from bot.storage.web import access, rooms

GUESTS_LISTED = 200


class Role(StrEnum):
    """What a guest is to their room."""

    CREATOR = "creator"
    ADMIN = "admin"
    GUEST = "guest"
    REMOVED = "removed"


class Guest(NamedTuple):
    """A member of a room, as its admins see them."""

    player: Player
    role: Role


async def is_admin(tx: Transaction, room: Chat, player_id: int) -> bool:
    """Tell whether a guest made a room or has been named its admin, as that is stored now."""
    stored = await places.by_id(tx, *room.place_id)
    is_named = stored and player_id in preferences_of(stored).admins
    return bool(is_named) or player_id == await access.creator_id(tx, room)


async def is_name_taken(play: Play, name: str, player_id: int) -> bool:
    """Tell whether anyone in the room but one player has a name."""
    namesakes = await name_index.bearers(play.tx, play.chat, [exact_key(name)])
    return bool(set().union(*namesakes.values()) - {player_id})


def as_name(typed: str) -> str:
    """Make a guest's or a room's name of what was typed. Empty if nothing would show."""
    name = clean(typed)[:NAME_LENGTH].strip()
    return "" if is_blank(name) else name


async def guests(play: Play) -> list[Guest]:
    """List the room's guests for an admin, from the last who was there."""
    creator = await _creator_for_admin(play)
    roles = dict.fromkeys(await member_ids(play.tx, play.chat.community_id), Role.REMOVED)
    roles |= dict.fromkeys(play.preferences.admins, Role.ADMIN) | {creator: Role.CREATOR}
    found = await rooms.guests_of(play.tx, play.chat, GUESTS_LISTED)
    return [Guest(each, roles.get(each.id, Role.GUEST)) for each in found]


async def name_room(play: Play, typed: str) -> None:
    """Name the room. With no name it is called after its creator."""
    await _creator_for_admin(play)
    await play.save_preferences(replace(play.preferences, title=as_name(typed)))


async def set_admin(play: Play, player_id: int, *, admin: bool) -> None:
    """Make a guest an admin, or an ordinary guest again."""
    guest = await _other_guest(play, player_id)
    others = tuple(each for each in play.preferences.admins if each != guest.id)
    await play.save_preferences(replace(play.preferences, admins=others + (guest.id,) * admin))


async def rename(play: Play, player_id: int, typed: str) -> Player:
    """Give a guest another name in the room, its games and its events."""
    is_own = player_id == play.player_id and await _creator_for_admin(play)
    guest = play.player if is_own else await _other_guest(play, player_id)
    if not (name := as_name(typed)):
        raise Declined(Why.NEEDS_NAME)
    if await is_name_taken(play, name, guest.id):
        raise Declined(Why.NAME_TAKEN)
    renamed = replace(guest, name=name)
    await players.rename(play.tx, play.chat, renamed)
    await open_table.relist_in(play.tx, play.chat, renamed)
    return renamed


async def set_removed(play: Play, player_id: int, *, removed: bool) -> None:
    """Shut a guest out and wipe their scores, or let them come back by an invitation.

    A removal ends the room's invitations, by which they could return under another name.
    """
    guest = await _other_guest(play, player_id)
    await bars.set_barred(play, guest, barred=removed)
    if removed:
        await set_admin(play, player_id, admin=False)
        await community.wipe_scores(play, guest)
        await access.end_invitations(play.tx, play.chat)


async def _creator_for_admin(play: Play) -> int:
    """Decline unless this is a room and the asker its admin. Give its creator's id."""
    if play.place.platform != access.PLATFORM:
        raise Declined(Why.ROOMS_ONLY)
    play.check_admin()
    return await access.creator_id(play.tx, play.chat)


async def _other_guest(play: Play, player_id: int) -> Player:
    """Find a guest on whom the asker may act as an admin: not themselves, nor the creator."""
    if player_id in (await _creator_for_admin(play), play.player_id):
        raise Declined(Why.NOT_ON_THAT_GUEST)
    if not (found := await players.among(play.tx, play.chat, [player_id])):
        raise Declined(Why.NOT_ON_THAT_GUEST)
    return found[0].player
