"""The code in an address, as it is judged for someone who has not signed in."""

from contextlib import suppress
from datetime import date

from bot.chat.kinds.daily import LINK_PAYLOAD
from bot.chat.kinds.practice import LINK_PREFIX
from bot.play import codes
from bot.storage import challenges, places
from bot.storage.contests import contests
from bot.storage.contests.terms import ContestForm
from bot.storage.web import access
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.site import Site


def practice_day(code: str) -> date | None:
    """Give the day that a past daily's code names."""
    with suppress(ValueError):
        if code.startswith(LINK_PREFIX):
            return date.fromisoformat(code.removeprefix(LINK_PREFIX))
    return None


def is_daily(code: str) -> bool:
    """Tell whether a code leads to a daily, today's or a past one."""
    return code == LINK_PAYLOAD or bool(practice_day(code))


async def open_code(site: Site, typed: str) -> str:
    """Give a code as a bot takes it, or raise `CloseSocketError` if it opens nothing now."""
    if is_daily(typed):
        return typed
    code, now = codes.as_stored(typed), site.clock()
    async with site.database.read() as tx:
        if await challenges.by_code(tx, code, now):
            return code
        if not (contest := await contests.by_code(tx, code)):
            raise CloseSocketError(CloseReason.BAD_CODE)
    if not contest.live or (now >= contest.ends_at and contest.form is not ContestForm.TOURNAMENT):
        raise CloseSocketError(CloseReason.OLD_CODE)
    return code


async def check_open_to_guests(site: Site, typed: str) -> None:
    """Raise `CloseSocketError` unless a new guest could play what a code names."""
    code = await open_code(site, typed)
    async with site.database.read() as tx:
        if is_daily(code) and (site.hosted or await access.serves_a_bot(tx)):
            raise CloseSocketError(CloseReason.NO_GUESTS)
        event = await contests.by_code(tx, code)
        if event and event.form is not ContestForm.INVITATION and not event.terms.public:
            home = await places.by_id(tx, *event.place_id)
            is_rooms = home and home.place.platform == access.PLATFORM
            raise CloseSocketError(CloseReason.ROOMS_EVENT if is_rooms else CloseReason.NO_GUESTS)
