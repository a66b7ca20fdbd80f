"""The owner's gate, at each of the page's doors."""

from bot.play.owner.gate import Shut
from bot.storage.places import Place
from bot.web.closing import CloseReason, CloseSocketError
from bot.web.site import Site


async def check_gate(
    site: Site, place: Place, person_id: str, *, acts: bool = False
) -> Shut | None:
    """Close the page of someone whom the owner keeps out. Maintenance is only reported."""
    shut = await site.play.gate.shut_to(place, person_id, acts=acts)
    if shut in (Shut.BLOCKED, Shut.PRIVATE):
        raise CloseSocketError(CloseReason.SHUT_OUT)
    return shut
