"""Who may open the web board: personal links, invitations, and the tokens of Mini Apps."""

import hashlib
import hmac
import secrets

from bot.play.context import Play
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat, Place
from bot.storage.players import Player
from bot.storage.web import access
from bot.storage.web.access import PLATFORM, Link

_HOUR = 60 * 60

LINK_HOURS = 24
"""How long a personal link, an invitation and a Mini App's launch last."""
LATELY_HOURS = 24
"""Someone who wrote or tapped within so many hours counts as a member, unless known not to be."""

LINK_SECONDS = LINK_HOURS * _HOUR

_SECRET_BYTES = 24
_SIGNATURE_LENGTH = 24  # with the longest ids, a token still fits the 64 characters of a start link


async def personal_link(play: Play) -> str:
    """Make an address that opens this place's game as the player who asks. Its secret is last."""
    return f"{play.web.address}#key={await new_secret(play, LINK_SECONDS)}"


async def invitation(play: Play, address: str) -> str:
    """Make an address that lets anyone into this guests' room."""
    return f"{address}#room={await new_secret(play, LINK_SECONDS, invites=True)}"


async def new_secret(play: Play, seconds: float, *, invites: bool = False) -> str:
    """Make a secret for the player who asks, in this place. Only its digest is stored."""
    secret, end = random_secret(), play.now + seconds
    await access.add(play.tx, play.chat, play.player.id, digest(secret), end, invites=invites)
    return secret


def random_secret() -> str:
    """Make a secret that nobody can guess."""
    return secrets.token_urlsafe(_SECRET_BYTES)


async def find_link(
    tx: Transaction, secret: str, now: float, *, invites: bool = False
) -> Link | None:
    """Find what a secret opens, if it still opens anything."""
    return await access.find(tx, digest(secret), now, invites=invites)


async def end_links(play: Play, player: Player) -> None:
    """End a player's links in this community. Their open pages close within seconds.

    Having been seen here lately no longer admits them to the Mini App either.
    """
    await access.end(play.tx, player.id, play.chat)
    await access.unsee(play.tx, play.chat, player.id)


async def end_personal_links(play: Play) -> None:
    """End all personal links of the player who asks, on every device. The Mini App stays open."""
    await access.end_personal(play.tx, play.player.id)


async def was_here_lately(tx: Transaction, chat: Chat, player: Player, now: float) -> bool:
    """Tell whether a player has lately written or tapped in a community, and not left it since."""
    return is_lately(await access.seen_at(tx, chat, player.id), now)


def is_lately(seen_at: float, now: float) -> bool:
    """Tell whether having been seen in a group at some time still shows someone to be in it."""
    return seen_at > now - LATELY_HOURS * _HOUR


def digest(secret: str) -> str:
    """Hash a secret. It is long and random, so it needs no salt."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def place_token(bot_token: str, place: Place) -> str:
    """Name a Telegram chat or topic in a Mini App's link, in a way that nobody can guess.

    It is signed and not stored, so drawing a board writes nothing. It admits nobody by itself.
    """
    named = f"{place.chat}_{place.thread}"
    signature = hmac.new(bot_token.encode(), f"place {named}".encode(errors="replace"), "sha256")
    return f"{named}_{signature.hexdigest()[:_SIGNATURE_LENGTH]}"


def place_of_token(bot_token: str, platform: str, token: str) -> Place | None:
    """Give the place that a link's token names. None means that the token is not genuine."""
    chat, _, thread = token.rpartition("_")[0].partition("_")
    place = Place(platform, chat, chat, thread)
    genuine = token.isascii() and hmac.compare_digest(token, place_token(bot_token, place))
    return place if genuine else None


def new_room() -> Place:
    """Name a guests' room that does not exist yet."""
    name = secrets.token_hex(16)
    return Place(PLATFORM, name, name)
