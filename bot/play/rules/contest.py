"""An entrant's copy in a contest that is entered by a code: one attempt, for points."""

from typing import NamedTuple

from bot.play.contests import news
from bot.play.context import Play
from bot.play.outcomes import Achieved, Declined, Why
from bot.play.rules.shared import AfterMove, Fate, Rules
from bot.storage.contests import contests, copies, invitations, open_table
from bot.storage.contests.contests import Contest
from bot.storage.contests.invitations import Aid
from bot.storage.db.transaction import Transaction
from bot.storage.endings import Cause, Ending
from bot.storage.kind_data import CopyData
from bot.storage.players import Player
from bot.storage.records import StoredGame


class ToBeat(NamedTuple):
    """An invitation as its card and its copies show it. Its size does not change the cost."""

    contest: Contest
    sender: Player
    points: int
    aids: tuple[Aid, ...]
    is_final: bool
    """False while the sender of a rematch is still playing it."""


class ContestRules(Rules):
    """A copy takes no help, banks its points move by move, and waits while others are played."""

    earns_credit = False
    played_in_private = True
    can_finish = True
    why_no_hint = why_no_undo = Why.NO_HELP_IN_CONTESTS
    why_no_stop = Why.CONTEST_FINISH_INSTEAD
    why_secret = Why.CONTEST_LOCKED
    why_paused = Why.CONTEST_PAUSED
    why_expired = Why.CONTEST_CLOSED

    async def details(self, tx: Transaction, game: StoredGame) -> ToBeat | Contest | None:
        contest = await contests.by_id(tx, game.contest_id)
        return await to_beat(tx, contest) if contest and game.is_invited else contest

    async def check_time(self, play: Play, game: StoredGame) -> None:
        """Hold a copy whose contest may be closed from another chat at any moment."""
        if game.is_organised and not game.over and not await copies.lock(play.tx, game.id):
            raise Declined(Why.CONTEST_CLOSED)

    async def achieved(self, tx: Transaction, game: StoredGame, player_id: int) -> Achieved:
        """Place a friend against the sender alone, since the whole table is still changing."""
        rival = await self.details(tx, game)
        if not isinstance(rival, ToBeat) or rival.sender.id == player_id or not rival.is_final:
            return Achieved()
        return Achieved(1 if game.state.points >= rival.points else 2)

    async def after_move(self, play: Play, game: StoredGame) -> AfterMove:
        await _bank(play, game)
        return await super().after_move(play, game)

    def fate(self, game: StoredGame) -> Fate:
        return Fate.PAUSE

    async def settle(self, play: Play, game: StoredGame, cause: Cause) -> Ending:
        if game.is_invited and game.contest_id and cause is not Cause.EXPIRED:
            await _bank(play, game)
            await news.note_finish(play, game.contest_id)
        return Ending(cause, {})


async def to_beat(tx: Transaction, contest: Contest) -> ToBeat | None:
    """Read who sent an invitation, and with what score."""
    invitation = await invitations.of(tx, contest.id)
    if not (invitation and (sent := await open_table.score_of(tx, contest.id, invitation.sender))):
        return None
    is_final = await open_table.has_finished(tx, contest.id, invitation.sender)
    return ToBeat(contest, *sent, invitation.aids, is_final)


def total_of(copy: StoredGame) -> int:
    """Add to a copy's points those of its player's earlier boards."""
    return copy.data_as(CopyData).earlier + copy.state.points


async def _bank(play: Play, copy: StoredGame) -> None:
    if copy.contest_id:  # its sender may have been forgotten
        await open_table.score(play.tx, copy.contest_id, play.player, total_of(copy))
