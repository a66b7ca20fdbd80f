"""What a room's admin does with its name and its guests."""

from typing import Literal

from bot.play.web import rooms
from bot.web.requests.base import PageRequest, RequestContext, RowId
from bot.web.wire.events import GuestJson, GuestsJson
from bot.web.wire.replies import Reply, question


class ListGuests(PageRequest):
    """Gets the room's name and its guests."""

    read_only = True

    type: Literal["guests"]

    async def answer(self, ctx: RequestContext) -> Reply:
        rows = list(map(GuestJson, await rooms.guests(ctx.play)))
        return Reply(guests=GuestsJson(ctx.play.preferences.title, rows))


class Rename(PageRequest):
    """Renames a guest or, with none, the room."""

    type: Literal["rename"]
    guest: RowId | None = None
    name: str

    async def answer(self, ctx: RequestContext) -> Reply:
        if self.guest is None:
            await rooms.name_room(ctx.play, self.name)
        else:
            renamed = await rooms.rename(ctx.play, self.guest, self.name)
            ctx.site.roster.rename(ctx.play.chat.place_id, renamed)
        return Reply()


class SetRole(PageRequest):
    """Makes a guest an admin or takes that back, removes them, or lets them come back."""

    changes_room = True

    type: Literal["promote", "demote", "remove", "readmit"]
    guest: RowId
    confirmed: bool = False

    async def answer(self, ctx: RequestContext) -> Reply:
        if self.type in ("promote", "demote"):
            await rooms.set_admin(ctx.play, self.guest, admin=self.type == "promote")
        elif self.type == "remove" and not self.confirmed:
            return question(ctx.t.plain("site-confirm-remove"))
        else:
            await rooms.set_removed(ctx.play, self.guest, removed=self.type == "remove")
        return Reply()
