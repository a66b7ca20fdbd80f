"""When an invitation's sender hears of their friends: at the first finish, then once a day."""

from dataclasses import replace
from typing import NamedTuple

from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.storage import jobs, personal, places
from bot.storage.contests import contests, invitations, open_table
from bot.storage.contests.contests import Contest
from bot.storage.contests.invitations import NewsState
from bot.storage.delivery import Delivery
from bot.storage.jobs import Task
from bot.storage.places import Audience, Chat
from bot.storage.web.access import PLATFORM as WEB

DIGEST_SECONDS = 24 * 60 * 60
REMATCHES_TOLD = 3
"""How many of the rematches that answer one invitation reach its sender as a message."""


class NewFinishers(NamedTuple):
    """What a sender has yet to hear."""

    contest: Contest
    new: int
    is_first: bool


async def note_finish(play: Play, contest_id: int) -> None:
    """Book the news of the asker's finish, unless some is booked or the sender wants none."""
    sent = await invitations.of(play.tx, contest_id, lock=True)
    if not sent or sent.news is not NewsState.NONE or sent.sender == play.player_id:
        return
    if chat := await _senders_chat(play, contest_id, sent.sender):
        due = max(play.now, sent.told_at + DIGEST_SECONDS)
        await jobs.schedule(play.tx, chat, Task.INVITATION_NEWS, contest_id, due)
        await invitations.save_news(play.tx, replace(sent, news=NewsState.BOOKED))


async def note_rematch(play: Play, answered_id: int, rematch_id: int) -> bool:
    """Book the offer of a rematch to an invitation's sender. False means that none will come."""
    sent = await invitations.of(play.tx, answered_id)
    if not sent or sent.news is NewsState.STOPPED:
        return False
    if await invitations.count_made_from(play.tx, answered_id) > REMATCHES_TOLD:
        return False
    if chat := await _senders_chat(play, answered_id, sent.sender):
        await jobs.schedule(play.tx, chat, Task.REMATCH_OFFER, rematch_id, play.now)
    return bool(chat)


async def fall_due(play: Play, key: str) -> NewFinishers | None:
    """Take the news of the invitation whose id is `key`, if its sender still wants it."""
    sent = await invitations.of(play.tx, int(key), lock=True)
    contest = await contests.by_id(play.tx, int(key))
    if not (sent and contest) or sent.news is NewsState.STOPPED:
        return None
    count = await open_table.count_finishers(play.tx, contest.id, but=sent.sender)
    told = replace(sent, news=NewsState.NONE, told_at=play.now, told_of=count)
    await invitations.save_news(play.tx, told)
    return NewFinishers(contest, max(count - sent.told_of, 1), not sent.told_at) if count else None


async def stop(play: Play, contest: Contest) -> None:
    """End the news of one of the asker's invitations."""
    sent = await invitations.of(play.tx, contest.id, lock=True)
    if not sent or sent.sender != play.player_id:
        raise Declined(Why.NOT_THE_SENDER)
    await invitations.save_news(play.tx, replace(sent, news=NewsState.STOPPED))


async def _senders_chat(play: Play, contest_id: int, sender: int) -> Chat | None:
    """Choose the sender's private chat. If they have none, choose the group that got the card."""
    contest = await contests.by_id(play.tx, contest_id)
    if not (home := await places.by_id(play.tx, *contest.place_id) if contest else None):
        return None
    own = await personal.private_chats(play.tx, sender)
    used = [each.chat for each in own if each.delivery is not Delivery.UNKNOWN]
    if used:
        return min(used, key=lambda chat: chat.id != home.id)
    is_served = home.place.audience is Audience.GROUP and home.place.platform != WEB
    return home if is_served and not home.removed else None
