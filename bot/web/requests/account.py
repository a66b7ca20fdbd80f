"""A guest's private link, signing out, and being forgotten."""

from typing import Literal

from bot.play import community
from bot.play.web import access, guests
from bot.storage.web import private_links
from bot.web.requests.base import PageRequest, RequestContext
from bot.web.requests.invitations import with_qr_code
from bot.web.wire.replies import Reply, declined, question


class MakePrivateLink(PageRequest):
    """Makes the link that signs a guest in anywhere. It ends their last one, so they are asked."""

    read_only = True

    type: Literal["private-link"]
    confirmed: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        if not ctx.visitor.link.is_guests:  # it would outlast every check of a chat's
            return declined(ctx.t, "site-private-link-in-chat")
        if not self.confirmed and await private_links.exists(ctx.play.tx, ctx.play.player_id):
            return question(ctx.t.plain("site-private-link-confirm"))
        return await _new_private_link(ctx)


class SignOut(PageRequest):
    """Ends a chat's player's personal links, or a guest's secrets in this browser.

    A guest who has no private link could never come back, so they are given one instead.
    """

    read_only = True

    type: Literal["sign-out"]
    secrets: list[str] = []  # noqa: RUF012
    """All that the browser keeps, since its other tabs may have added some."""
    confirmed: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        play, is_guest = ctx.play, ctx.visitor.link.is_guests
        if is_guest and not await private_links.exists(play.tx, play.player_id):
            return await _new_private_link(ctx)
        if not self.confirmed:
            return question(
                ctx.t.plain("site-sign-out-guest" if is_guest else "site-sign-out-chat")
            )
        if is_guest:
            held = {*self.secrets, *ctx.visitor.own_secrets}
            return Reply(secrets=await guests.end_secrets(play, held))
        await access.end_personal_links(play)
        return Reply(secrets=[])


class Forget(PageRequest):
    """Forgets a guest once they confirm, and tells the page which secrets to drop."""

    type: Literal["forget"]
    confirmed: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        if not ctx.visitor.link.is_guests:  # a link may have been passed on, and this is for good
            return declined(ctx.t, "site-forget-in-chat")
        if not self.confirmed:
            return question(ctx.t.plain("site-forget-confirm"))
        await community.forget(ctx.play)
        return Reply(secrets=list(ctx.visitor.own_secrets))


async def _new_private_link(ctx: RequestContext) -> Reply:
    return Reply(link=with_qr_code(await guests.new_private_link(ctx.play, ctx.site.address)))
