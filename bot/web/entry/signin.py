"""From a page's `Hello` to the link by which it plays."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.web import access, other_places
from bot.storage import personal
from bot.storage.db.transaction import Transaction
from bot.storage.places import PlaceId
from bot.storage.web import access as stored
from bot.storage.web.access import Link
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.entry.bots import all_bots
from bot.web.entry.codes import open_code
from bot.web.entry.gate import check_gate
from bot.web.entry.guest_rooms import forget_guest, guests_secrets, visit_room
from bot.web.entry.hello import Hello
from bot.web.entry.mini_app import link_of_launch
from bot.web.entry.place_keys import read_place_key
from bot.web.entry.turning import turn
from bot.web.site import Site

_SENT_TO_A_BOT = CloseReason.BAD_LINK, CloseReason.BAD_LAUNCH, CloseReason.NO_GUESTS


@dataclass(frozen=True, slots=True)
class Visitor:
    """Someone who has signed in, and what they may do."""

    link: Link
    secret: str | None
    """A guest's secret for this room, for their page to keep."""
    own_secrets: Sequence[str]
    """All of this guest's secrets that the browser has sent or is given."""
    newcomer: bool
    has_daily: bool
    language: str
    """The player's own language, if they have chosen one."""


async def sign_in(site: Site, hello: Hello, address_key: bytes) -> Visitor:
    """Let a page in, or raise `CloseSocketError`."""
    try:
        link, own = await _link_and_secrets(site, hello, address_key)
    except CloseSocketError as error:
        if error.reason in _SENT_TO_A_BOT:
            raise await _sent_to_a_bot(site, hello, error) from None
        raise
    try:
        await check_gate(site, link.chat.place, link.player.external_id)
    except CloseSocketError as error:
        if link.is_guests and hello.forgetting == link.player.id:
            await forget_guest(site, link)
            raise CloseSocketError(CloseReason.NEEDS_NAME) from None
        error.blocked_guest = link.player.id if link.is_guests else None
        raise
    async with site.database.read() as tx:
        newcomer = not await stored.has_played(tx, link.player.id)
        has_daily = await may_see_daily(site, tx, link)
        language = await personal.language(tx, link.player.id)
    if link.is_guests:
        await visit_room(site, link)
    return Visitor(link, own[0] if own else None, own, newcomer, has_daily, language)


async def may_see_daily(site: Site, tx: Transaction, link: Link) -> bool:
    """Keep guests from the board on which a bot's players are ranked.

    The database is asked too, since a bot may serve it with settings of its own.
    """
    return not (link.is_guests and (site.hosted or await stored.serves_a_bot(tx)))


async def _link_and_secrets(site: Site, hello: Hello, address_key: bytes) -> tuple[Link, list[str]]:
    """Find the link to play by. A guest's comes with their secrets, of which its own is first."""
    wanted = await _wanted_places(site, hello)
    if hello.init_data:
        launched = await link_of_launch(site, hello.init_data, hello.place or "")
        return await turn(site, launched, wanted), []
    if hello.secret is None:
        secrets = await guests_secrets(site, hello, wanted, address_key)
    else:
        secrets = [hello.secret]
    async with site.database.read() as tx:
        link = await access.find_link(tx, secrets[0], site.clock())
    if not link:
        raise CloseSocketError(CloseReason.BAD_LINK)
    if not link.is_guests:
        return await turn(site, link, wanted), []
    if not site.guests:
        raise CloseSocketError(CloseReason.NO_GUESTS)
    return link, secrets


async def _wanted_places(site: Site, hello: Hello) -> list[PlaceId]:
    """List the places that a page asks for, best first. Any of them may be closed to its player."""
    holding = None
    if hello.wanted:
        async with site.database.read() as tx:
            holding = await other_places.place_holding(tx, hello.wanted)
    return [each for each in dict.fromkeys([holding, read_place_key(hello.at)]) if each]


async def _sent_to_a_bot(site: Site, hello: Hello, error: CloseSocketError) -> CloseSocketError:
    """Add the bots to a refusal. Someone who came for a code is told how to play it in chat."""
    code = "" if hello.code is None else await open_code(site, hello.code)
    error = CloseSocketError(CloseReason.CODE_IN_CHAT, code=code) if code else error
    async with site.database.read() as tx:
        error.bots = await all_bots(tx, code)
    return error
