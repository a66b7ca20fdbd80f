"""Inviting friends to a guests' room, or to beat a score."""

from ipaddress import ip_address
from typing import Literal

import segno
from yarl import URL

from bot.chat.contests.cards import daily_code
from bot.play.context import WebBoard
from bot.play.kinds import invitations
from bot.play.kinds.invitations import DailyScore
from bot.play.web import access
from bot.web.entry.bots import telegram_bot
from bot.web.entry.codes import is_daily
from bot.web.requests.base import GameRequest, PageRequest, RequestContext
from bot.web.wire.contests import daily_card, invitation_card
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


class InviteFriend(GameRequest):
    """Gets the card that invites a friend to beat the score of a finished solo game."""

    read_only = True

    type: Literal["invite-friend"]

    async def answer(self, ctx: RequestContext) -> Reply:
        play, t = ctx.play, ctx.t
        made = await invitations.invite(play, await invitations.own_game(play, self.game))
        if isinstance(made, DailyScore):
            return Reply(
                card=daily_card(t, made, await link_to(ctx, daily_code(made, play.utc_day)))
            )
        return Reply(card=invitation_card(t, made, await link_to(ctx, made.contest.code or "")))


async def link_to(ctx: RequestContext, code: str, *, for_members: bool = False) -> LinkJson:
    """Give a code's page, or its link to a Telegram player's bot if no guest could play there."""
    is_for_guests = ctx.site.guests and not (is_daily(code) or for_members)
    by_bot = ctx.visitor.link.chat.place.platform == "telegram" and not is_for_guests
    bot = await telegram_bot(ctx.play.tx, code) if by_bot else None
    return with_qr_code(bot.url if bot else WebBoard(ctx.site.address).address_of(code))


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
