"""Who may play in an organised contest or a tournament, and see its table."""

from functools import partial

from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.play.web import other_places
from bot.storage import bars, places
from bot.storage.contests import entrants, groups
from bot.storage.contests.contests import Contest
from bot.storage.contests.groups import EnteredGroup
from bot.storage.contests.terms import ContestForm
from bot.storage.places import Chat


async def entered_groups(play: Play, contest: Contest) -> list[EnteredGroup]:
    """List a contest's groups, without the private chat in which it may have been made."""
    return [group for group in await groups.of(play.tx, contest.id) if group.name]


async def own_group(play: Play, contest: Contest) -> EnteredGroup | None:
    """Find the group by which the asker comes into a contest. Decline one who may not come in.

    None means that they are in none of its groups, and that it is open to all.
    """
    found = await entered_groups(play, contest)
    for group in found:
        if await bars.is_barred(play.tx, group.chat.community_id, play.player.id):
            raise Declined(Why.BARRED_FROM_EVENT)
    known = {
        group.chat.id
        for group in found
        if await places.has_member(play.tx, group.chat.community_id, play.player.id)
    }
    # The likeliest come first, since the platform is asked about each in turn.
    for group in sorted(found, key=lambda g: (not _is_here(play, g.chat), g.chat.id not in known)):
        if await is_member(play, group.chat):
            return group
    if not contest.terms.public:
        raise Declined(Why.MEMBERS_ONLY)
    return None


async def is_member(play: Play, chat: Chat) -> bool:
    """Tell whether the asker is in a group. If the platform does not say, they must be known."""
    if _is_here(play, chat):
        return True
    if chat.place.platform == play.place.platform:
        ask = partial(other_places.confirm, play.web, chat.place, play.player.external_id)
        asks = chat.place.platform in play.web.confirm_member
        if asks and (answer := play.need(("sees", chat.place_id), ask)) is not None:
            return answer
    return await places.has_member(play.tx, chat.community_id, play.player.id)


def is_open_to_all(contest: Contest) -> bool:
    """Tell whether anyone with a contest's code may play in it and see its table."""
    return contest.form is ContestForm.INVITATION or contest.terms.public


async def check_may_see(play: Play, contest: Contest) -> None:
    """Decline a table that is not for the asker, or not for those who look on where they are."""
    if is_open_to_all(contest):
        return
    chats = await _chats_of(play, contest)
    if any(_is_here(play, chat) for chat in chats):
        return
    if not (play.is_alone or play.in_private):
        raise Declined(Why.MEMBERS_ONLY)
    if await entrants.one(play.tx, contest.id, play.player.id):
        return
    if contest.starter == play.player.id and await is_organiser(play, contest):
        return
    for chat in chats:
        if await is_member(play, chat):
            return
    raise Declined(Why.MEMBERS_ONLY)


async def is_in(play: Play, contest: Contest) -> bool:
    """Tell whether the request comes from one of an event's groups."""
    return any(_is_here(play, chat) for chat in await _chats_of(play, contest))


async def home_of(play: Play, contest: Contest) -> Chat:
    """Read the chat that a contest belongs to."""
    home = play.chat if play.holds(contest) else await places.by_id(play.tx, *contest.place_id)
    if not home:
        raise Declined(Why.NO_SUCH_CODE)
    return home


async def is_organiser(play: Play, contest: Contest) -> bool:
    """Tell whether the asker opened a contest, or is an admin of its own group and asks there.

    One who opened it as an admin must still be one, and nobody who is barred counts.
    """
    home = await home_of(play, contest)
    is_starter = bool(play.player_id) and contest.starter == play.player_id
    if is_starter and await bars.is_barred(play.tx, home.community_id, play.player_id):
        return False
    if is_starter and not contest.terms.by_admin:
        return True
    if _is_here(play, home):
        return play.is_admin()
    if not (is_starter and (ask := play.web.confirm_admin.get(home.place.platform))):
        return is_starter
    asked = partial(ask, home.place, play.player.external_id)
    if (answer := play.need(("admin", home.place_id), asked)) is None:
        raise Declined(Why.ADMIN_UNKNOWN)
    return answer


async def _chats_of(play: Play, contest: Contest) -> list[Chat]:
    if contest.form is ContestForm.TOURNAMENT:
        return [await home_of(play, contest)]
    return [group.chat for group in await entered_groups(play, contest)]


def _is_here(play: Play, chat: Chat) -> bool:
    return chat.community_id == play.chat.community_id
