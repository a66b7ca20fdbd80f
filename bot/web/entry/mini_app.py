"""From a Mini App's launch to the link by which it plays."""

from bot.play.context import Play, Purpose, Request
from bot.play.web import access
from bot.storage import inbox, places, players
from bot.storage.bots import known as known_bots
from bot.storage.places import Audience, Place
from bot.storage.web import access as stored
from bot.storage.web.access import Link
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.entry.gate import check_gate
from bot.web.entry.launch import Launch, read_launch
from bot.web.site import Site

_TELEGRAM = "telegram"


async def link_of_launch(site: Site, init_data: str, token: str) -> Link:
    """Turn a launch into a link, once for each place, or raise `CloseSocketError`.

    A page sends the same launch whenever it reconnects. If that made a new link, no ban would
    hold. Telegram Desktop also uses one launch for several buttons, whose `token`s are not signed.
    """
    if not (launch := read_launch(init_data, site.telegram_token, site.clock())):
        raise CloseSocketError(CloseReason.BAD_LAUNCH)
    token = launch.start_param or token
    digest = stored.LAUNCH_MARK + access.digest(f"{launch.signature} {token}")
    async with site.database.read() as tx:
        if await known_bots.own_bot_if_token_differs(tx, site.telegram_token):
            raise CloseSocketError(CloseReason.BAD_LAUNCH)
        if link := await stored.find(tx, digest, site.clock(), invites=False):
            return link
    await _admit(site, launch, token, digest)
    async with site.database.read() as tx:
        if link := await stored.find(tx, digest, site.clock(), invites=False):
            return link
    raise CloseSocketError(CloseReason.ENDED)


async def _admit(site: Site, launch: Launch, token: str, digest: str) -> None:
    """Store a link to the place that a token names, unless this launch has had one there."""
    if not site.allow_launch(launch.person.id):
        raise CloseSocketError(CloseReason.TOO_FAST)
    place, person = await _place_of(site, launch, token), launch.person
    await check_gate(site, place, person.id)  # before they are stored
    if place.private:
        confirmed: bool | None = place.chat == person.id
    else:
        confirm = site.play.web.confirm_member.get(_TELEGRAM)
        confirmed = await confirm(place, person.id) if confirm else None
    if confirmed is False:
        raise CloseSocketError(CloseReason.NOT_A_MEMBER)
    used = f"launch:{access.digest(launch.signature)}"
    async with site.database.read() as tx:
        # A phone that wakes up must not bring back a player who has been forgotten since.
        if await inbox.is_noted(tx, used) and not await players.id_of(tx, _TELEGRAM, person.id):
            return

    async def admit(play: Play) -> None:
        member = play.member or await players.find(play.tx, play.chat, _TELEGRAM, person.id)
        if not (member and await access.was_here_lately(play.tx, play.chat, member, play.now)):
            raise CloseSocketError(CloseReason.NOT_A_MEMBER)
        await stored.add(play.tx, play.chat, member.id, digest, launch.expires_at, invites=False)
        await inbox.record(play.tx, used, play.now)

    # Only Telegram's word counts as being seen, or opening the app would keep itself allowed.
    purpose = Purpose.PLAYING if confirmed else Purpose.BACKGROUND
    await site.play.run(Request(place, person, purpose, digest), admit)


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
