"""Inviting friends to a guests' room."""

from ipaddress import ip_address
from typing import Literal

import segno
from yarl import URL

from bot.play.web import access
from bot.web.requests.base import PageRequest, RequestContext
from bot.web.wire.replies import Reply, declined
from bot.web.wire.sheets import LinkJson


class Invite(PageRequest):
    """Makes a link to a guests' room, with its QR code. A chat's game has none."""

    read_only = True

    type: Literal["invite"]

    async def answer(self, ctx: RequestContext) -> Reply:
        if not ctx.visitor.link.is_guests:
            return declined(ctx.t, "site-invite-in-chat")
        return Reply(invitation=with_qr_code(await access.invitation(ctx.play, ctx.site.address)))


def with_qr_code(url: str) -> LinkJson:
    """Give a link to the board with its QR code."""
    return LinkJson(url, segno.make_qr(url).svg_data_uri(scale=6, light="white"), is_loopback(url))


def is_loopback(address: str) -> bool:
    """Tell whether only this machine can open an address."""
    host = URL(address).host or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
