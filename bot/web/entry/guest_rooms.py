"""From what a guest's browser holds to their secret for one room."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

from bot.play import community
from bot.play.context import LinkEndedError, Person, Play, Purpose, Request
from bot.play.web import access, guests
from bot.play.web.rooms import as_name, is_name_taken
from bot.storage import bars, places, players
from bot.storage.db.transaction import Transaction
from bot.storage.places import Place, PlaceId
from bot.storage.players import Player
from bot.storage.records import FOREVER
from bot.storage.web import access as stored
from bot.storage.web import own_places, private_links, rooms
from bot.storage.web.access import Link
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.entry.codes import check_open_to_guests
from bot.web.entry.gate import check_gate
from bot.web.entry.hello import Hello
from bot.web.site import Site

_SEEN_SECONDS = 3600  # a last visit may lag this much, so that reconnecting writes nothing


async def guests_secrets(
    site: Site, hello: Hello, wanted: Sequence[PlaceId], address_key: bytes
) -> list[str]:
    """Give a guest's secret for the room to open, and then the others of theirs that were sent.

    A browser may hold several guests' secrets. Only those of the one who signs in are used.
    """
    async with site.database.read() as tx:
        held = await guests.find_secrets(tx, hello.secrets, site.clock())
        guest = next((link.player for link in held.values()), None)
        if hello.private_link is not None:
            guest = await _owner_of_private_link(tx, hello, guest)
    own = {each: link for each, link in held.items() if guest and link.player.id == guest.id}
    if hello.invitation is not None:
        async with site.database.read() as tx:
            invited = await access.find_link(tx, hello.invitation, site.clock(), invites=True)
        if not invited:
            raise CloseSocketError(CloseReason.BAD_INVITATION)
        room = invited.chat
        secret = await _secret_for(site, guest, own, room.place_id) if guest else None
        secret = secret or await _admit_guest(site, hello, address_key, room.place, guest)
    elif guest:
        secret = await _return_to_room(site, guest, own, wanted)
    else:
        if hello.code is not None:
            await check_open_to_guests(site, hello.code)
        secret = await _admit_guest(site, hello, address_key)
    return list(dict.fromkeys([secret, *own]))


async def visit_room(site: Site, link: Link) -> None:
    """Note a guest's visit to their room. A spare secret that is used becomes a lasting one."""
    now = site.clock()
    async with site.database.write() as tx:
        chat = await places.enter(tx, link.chat.place)
        if not await stored.holder(tx, link.id, now):
            raise CloseSocketError(CloseReason.ENDED)
        if link.expires_at < FOREVER:
            await stored.renew(tx, link.id, FOREVER)
        if await stored.seen_at(tx, chat, link.player.id) < now - _SEEN_SECONDS:
            await stored.seat(tx, chat, link.player, now)
            await guests.keep_room(tx, chat, now, site.guest_days)


async def forget_guest(site: Site, link: Link) -> None:
    """Forget a guest who cannot sign in to ask for it."""
    guest = Person(link.player.external_id, link.player.name or "")
    request = Request(link.chat.place, guest, Purpose.LINKED, link_id=link.id)
    with suppress(LinkEndedError):  # another tab was first
        await site.play.run(request, community.forget)


async def _owner_of_private_link(tx: Transaction, hello: Hello, present: Player | None) -> Player:
    """Find whose private link it is. A browser that plays as another guest is asked first."""
    if not (owner := await private_links.owner(tx, access.digest(hello.private_link or ""))):
        raise CloseSocketError(CloseReason.BAD_PRIVATE_LINK)
    if present and present.id != owner.id and not hello.switching:
        names = {"present": present.name or "", "owner": owner.name or ""}
        raise CloseSocketError(CloseReason.ANOTHER_GUEST, **names)
    return owner


async def _return_to_room(
    site: Site, guest: Player, own: Mapping[str, Link], wanted: Sequence[PlaceId]
) -> str:
    """Give the secret of the first wanted room that is the guest's, or else of their latest."""
    latest = [link.chat.place_id for link in own.values()]
    if not latest:
        async with site.database.read() as tx:
            latest = list(await own_places.of(tx, guest.id, site.clock()))
    for room in (*wanted, *latest):
        if secret := await _secret_for(site, guest, own, room):
            return secret
    raise CloseSocketError(CloseReason.BAD_PRIVATE_LINK)


async def _secret_for(
    site: Site, guest: Player, own: Mapping[str, Link], room: PlaceId
) -> str | None:
    """Pick a guest's secret for a room, or make one. None means that they are no member of it."""
    if held := [secret for secret, link in own.items() if link.chat.place_id == room]:
        return held[0]
    if not site.guests:
        raise CloseSocketError(CloseReason.NO_GUESTS)
    async with site.database.read() as tx:
        if not (found := (await own_places.of(tx, guest.id, site.clock())).get(room)):
            return None
    secret = access.random_secret()
    async with site.database.write() as tx:
        chat = await places.find(tx, found.chat.place)
        if not (chat and await players.among(tx, chat, [guest.id])):
            return None
        if await bars.is_barred(tx, chat.community_id, guest.id):
            return None
        await stored.add(tx, chat, guest.id, access.digest(secret), FOREVER, invites=False)
    return secret


async def _admit_guest(
    site: Site,
    hello: Hello,
    address_key: bytes,
    invited_to: Place | None = None,
    known: Player | None = None,
) -> str:
    """Make a guest a member of a room, or of a new one, and give their secret."""
    if not site.guests:
        raise CloseSocketError(CloseReason.NO_GUESTS)
    if invited_to:
        await check_gate(site, invited_to, known.external_id if known else "")
    if not (name := as_name(hello.name or (known.name if known else None) or "")):
        raise CloseSocketError(CloseReason.NEEDS_NAME)

    async def admit(play: Play) -> str:
        tx, limits, lately = play.tx, site.limits, play.now - guests.IN_USE_SECONDS
        if play.player.barred:
            raise CloseSocketError(CloseReason.REMOVED)
        there = {each.id for each in site.roster.people(play.chat.place_id)}
        if len(there | await rooms.players_seen(tx, play.chat, lately)) >= limits.guests_in_room:
            raise CloseSocketError(CloseReason.ROOM_FULL)
        if not invited_to and await rooms.count_made(tx, play.utc_day) >= limits.rooms:
            raise CloseSocketError(CloseReason.NO_MORE_GUESTS)
        if await is_name_taken(play, name, play.player_id):
            raise CloseSocketError(CloseReason.NAME_TAKEN)
        # Last, so that whoever is refused spends nobody's turn.
        if not site.allow_new_guest(address_key, invited=bool(invited_to)):
            raise CloseSocketError(CloseReason.TOO_MANY_NEW_GUESTS)
        await guests.keep_room(tx, play.chat, play.now, site.guest_days)
        return await access.new_secret(play, FOREVER)

    guest = Person(known.external_id if known else secrets.token_hex(16), name, admin=False)
    secret = await site.play.run(Request(invited_to or access.new_room(), guest), admit)
    assert secret
    return secret
