"""From a page's `Hello` to the link by which it plays."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.locales.markup import NAME_LENGTH
from bot.name_forms import exact_key
from bot.plaintext import clean, visible
from bot.play.context import Person, Play, Purpose, Request
from bot.play.web import access, guests
from bot.storage import name_index, personal, places, players
from bot.storage.bots import known as known_bots
from bot.storage.db.transaction import Transaction
from bot.storage.places import Audience, Place
from bot.storage.players import Player
from bot.storage.records import FOREVER
from bot.storage.web import access as stored
from bot.storage.web import rooms
from bot.storage.web.access import Link
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.entry.hello import Hello
from bot.web.entry.launch import Launch, read_launch
from bot.web.site import Site

_TELEGRAM = "telegram"
_SEEN_SECONDS = 3600  # a last visit may lag this much, so that reconnecting writes nothing


@dataclass(frozen=True, slots=True)
class Visitor:
    """Someone who has signed in, and what they may do."""

    link: Link
    secret: str | None
    """A guest's secret for this room, for their page to keep."""
    own_secrets: Sequence[str]
    """All of this guest's secrets that the browser has sent or is given."""
    other_rooms: Sequence[tuple[str, str]]
    """The secret and the creator's name of each other room that a guest's browser can open."""
    newcomer: bool
    has_daily: bool
    language: str
    """The player's own language, if they have chosen one."""


async def sign_in(site: Site, hello: Hello, address_key: bytes) -> Visitor:
    """Let a page in, or raise `CloseSocketError`."""
    held = await _held_by_browser(site, hello.secrets)
    if hello.init_data:
        secret = await _launched(site, hello.init_data, hello.place or "")
    elif hello.secret is not None:
        secret = hello.secret
    else:
        secret = await _guests_secret(site, hello, held, address_key)
    if not (link := await _find(site, secret)):
        raise CloseSocketError(CloseReason.ENDED if hello.init_data else CloseReason.BAD_LINK)
    if link.is_guests and not site.guests:
        raise CloseSocketError(CloseReason.NO_GUESTS)
    async with site.database.read() as tx:
        newcomer = not await stored.has_played(tx, link.player.id)
        has_daily = await may_see_daily(site, tx, link)
        language = await personal.language(tx, link.player.id)
        other_rooms = await _other_rooms(tx, link, held)
    if link.is_guests:
        await _visit_room(site, link)
    to_keep = secret if link.is_guests else None
    own = list({secret} | {each for each in held if held[each].player.id == link.player.id})
    return Visitor(link, to_keep, own, other_rooms, newcomer, has_daily, language)


async def may_see_daily(site: Site, tx: Transaction, link: Link) -> bool:
    """Keep guests from the board on which a bot's players are ranked.

    The database is asked too, since a bot may serve it with settings of its own.
    """
    return not (link.is_guests and (site.hosted or await stored.serves_a_bot(tx)))


async def _find(site: Site, secret: str, *, invites: bool = False) -> Link | None:
    async with site.database.read() as tx:
        return await access.find_link(tx, secret, site.clock(), invites=invites)


async def _held_by_browser(site: Site, kept: Sequence[str]) -> dict[str, Link]:
    """Pick the guest's secrets that open something here, in the order that they came."""
    if not (digests := {access.digest(secret): secret for secret in kept}):
        return {}
    async with site.database.read() as tx:
        found = await stored.find_guests(tx, digests, site.clock())
    return {secret: found[digest] for digest, secret in digests.items() if digest in found}


async def _other_rooms(
    tx: Transaction, link: Link, held: Mapping[str, Link]
) -> list[tuple[str, str]]:
    listed, seen = [], {link.chat.id}
    for secret, other in held.items():
        if other.chat.id not in seen and other.expires_at >= FOREVER:  # so not a spare
            seen.add(other.chat.id)
            host = await players.by_id(tx, other.chat, await stored.host_id(tx, other.chat))
            listed.append((secret, (host and host.name) or ""))
    return listed


async def _visit_room(site: Site, link: Link) -> None:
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


async def _guests_secret(
    site: Site, hello: Hello, held: Mapping[str, Link], address_key: bytes
) -> str:
    """Give the secret of a guest's latest room, or of the one that they are invited to."""
    if not hello.invitation:
        return next(iter(held), "") or await _admit_guest(site, hello, address_key)
    if not (invited := await _find(site, hello.invitation, invites=True)):
        raise CloseSocketError(CloseReason.BAD_INVITATION)
    for secret, link in held.items():
        if link.chat.id == invited.chat.id:
            return secret
    known = next((link.player for link in held.values()), None)
    return await _admit_guest(site, hello, address_key, invited.chat.place, known)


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
    name = clean(hello.name or (known.name if known else None) or "")[:NAME_LENGTH].strip()
    if not visible(name).strip():
        raise CloseSocketError(CloseReason.NEEDS_NAME)

    async def admit(play: Play) -> str:
        tx, limits, lately = play.tx, site.limits, play.now - guests.IN_USE_SECONDS
        there = {each.id for each in site.roster.people(play.chat.place_id)}
        if len(there | await rooms.players_seen(tx, play.chat, lately)) >= limits.guests_in_room:
            raise CloseSocketError(CloseReason.ROOM_FULL)
        if not invited_to and await rooms.count_made(tx, play.utc_day) >= limits.rooms:
            raise CloseSocketError(CloseReason.NO_MORE_GUESTS)
        namesakes = await name_index.bearers(tx, play.chat, [exact_key(name)])
        if set().union(*namesakes.values()) - {play.player_id}:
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


async def _launched(site: Site, init_data: str, token: str) -> str:
    """Turn a Mini App's launch into a link, once, and give that link's secret.

    A page sends the same launch whenever it reconnects. If that made a new link, no ban would
    hold, and a phone that woke up would bring back a forgotten player. The page's own `token` is
    not signed, so a launch is spent by the first place that it opens.
    """
    if not (launch := read_launch(init_data, site.telegram_token, site.clock())):
        raise CloseSocketError(CloseReason.BAD_LAUNCH)
    async with site.database.read() as tx:
        if await known_bots.own_bot_if_token_differs(tx, site.telegram_token):
            raise CloseSocketError(CloseReason.BAD_LAUNCH)
    token = launch.start_param or token
    secret = f"{launch.signature} {token}"
    if await _find(site, secret):
        return secret
    if not site.allow_launch(launch.person.id):
        raise CloseSocketError(CloseReason.TOO_FAST)
    place, person = await _place_of(site, launch, token), launch.person
    if place.private:
        confirmed: bool | None = place.chat == person.id
    else:
        confirm = site.play.web.confirm_member.get(_TELEGRAM)
        confirmed = await confirm(place, person.id) if confirm else None
    if confirmed is False:
        raise CloseSocketError(CloseReason.NOT_A_MEMBER)

    async def admit(play: Play) -> None:
        member = play.member or await players.find(play.tx, play.chat, _TELEGRAM, person.id)
        if not (member and await access.was_here_lately(play.tx, play.chat, member, play.now)):
            raise CloseSocketError(CloseReason.NOT_A_MEMBER)
        await access.grant(play, member, secret, launch.expires_at)

    # Only Telegram's word counts as being seen, or opening the app would keep itself allowed.
    purpose = Purpose.PLAYING if confirmed else Purpose.BACKGROUND
    once = f"launch:{access.digest(launch.signature)}"
    await site.play.run(Request(place, person, purpose, once), admit)
    return secret


async def _place_of(site: Site, launch: Launch, token: str) -> Place:
    """Find the chat that a launch names. With no token, it is the person's own with the bot."""
    if not token:
        return Place(_TELEGRAM, launch.person.id, launch.person.id, audience=Audience.PLAYER)
    if named := access.place_of_token(site.telegram_token, _TELEGRAM, token):
        async with site.database.read() as tx:
            chat = await places.find(tx, named)
        if chat and not chat.removed:
            return chat.place
    raise CloseSocketError(CloseReason.BAD_LAUNCH)
