"""From a page's request to its reply, in one transaction of play."""

import logging
from functools import partial
from math import inf

from bot.chat.context import WordedDecline
from bot.chat.showing.explain import describe_decline
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play.context import LinkEndedError, Person, Play, Purpose, Request
from bot.play.limits import PLAYER_EVENTS
from bot.play.outcomes import Declined
from bot.play.owner.gate import Shut
from bot.play.web import rooms
from bot.storage import inbox
from bot.storage.db.errors import OutageError
from bot.storage.db.turns import BusyError
from bot.storage.places import Place
from bot.storage.web.access import Link
from bot.urgency import Urgency, with_urgency
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.entry.gate import check_gate
from bot.web.entry.signin import Visitor
from bot.web.requests.account import Forget
from bot.web.requests.base import PageRequest, RequestContext
from bot.web.site import Site
from bot.web.sockets.waiting import QueuedRequest
from bot.web.wire.replies import Reply, declined

_BUSY_SECONDS = 0.5
"""A request is refused at once if others as urgent have been waiting this long."""
_PATIENCE_SECONDS = 1
"""One that was taken is refused after this long without its turn."""

log = logging.getLogger(__name__)


async def answer(site: Site, visitor: Visitor, t: Texts, queued: QueuedRequest) -> Reply:
    """Do a request once, however often it is sent, and give its reply after the commit.

    An outage gets no reply, since the commit may have happened. The page then sends it again.
    A request that did nothing keeps no id, so a page that missed the reason is told it again.
    A busy server refuses all but timed games' requests, and those that it may have done before.
    """
    link, (request, sent, urgency, is_resent) = visitor.link, queued
    may_refuse = urgency > Urgency.TIMED and not is_resent
    if may_refuse and site.database.turns.queue.waited(urgency) > _BUSY_SECONDS:
        return declined(t, "site-busy")
    once = "" if request.read_only else f"web:{link.player.id}:{request.id}"

    async def respond(play: Play) -> Reply:
        reply = await _answer_or_decline(RequestContext(play, visitor, t, site), request)
        if once and not (reply.status == "done" and (play.changes or request.changes_room)):
            await inbox.unrecord(play.tx, once)
        return reply

    in_play = Request(
        link.chat.place,
        Person(link.player.external_id, link.player.name or ""),
        Purpose.LINKED,
        ask_admin=partial(_ask_admin, site, link),
        id=once,
        limited=True,
        unseen=True,
        link_id=link.id,
        sent=sent,
        missed_until=site.play.arrivals.outage_ended,
        patience=_PATIENCE_SECONDS if may_refuse else inf,
    )
    try:
        with with_urgency(urgency):
            acts = not (request.read_only or isinstance(request, Forget))
            if await check_gate(site, link.chat.place, link.player.external_id, acts=acts):
                words = t.plain(Shut.MAINTENANCE), site.play.gate.notice
                return Reply(" ".join(words).strip(), "declined", code=Shut.MAINTENANCE)
            reply = await site.play.run(in_play, respond)
    except CloseSocketError:
        raise
    except BusyError:
        return declined(t, "site-busy")
    except LinkEndedError:
        raise CloseSocketError(CloseReason.ENDED) from None
    except OutageError:
        site.play.arrivals.note_gap(sent.earliest)
        raise CloseSocketError(CloseReason.OUTAGE) from None
    except Exception:
        log.exception("A page's %s failed", type(request).__name__)
        return declined(t, "sorry-again")
    if request.changes_room:
        site.roster.wake()
    return reply or Reply(status="repeat")


async def _ask_admin(site: Site, link: Link, place: Place, person: Person) -> bool | None:
    """Ask afresh, since a link carries no power. With no platform to ask, nobody is an admin."""
    if link.is_guests:
        async with site.database.read() as tx:
            return await rooms.is_admin(tx, link.chat, link.player.id)
    ask = site.play.web.confirm_admin.get(place.platform)
    return await ask(place, person.id) if ask else False


async def _answer_or_decline(ctx: RequestContext, request: PageRequest) -> Reply:
    try:
        if ctx.play.count_event():
            raise PLAYER_EVENTS.exceeded()
        return await request.answer(ctx)
    except Declined as decline:
        return Reply(plain(describe_decline(ctx.t, decline)), "declined", code=decline.code)
    except WordedDecline as decline:
        return Reply(plain(decline.text), "declined", code="worded")
