"""From what a request changed to the boards that the chat should be shown."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.replies import Redraw
from bot.play.outcomes import Change, News
from bot.play.races.clock import Attendance
from bot.play.rules import is_timed
from bot.storage.contests.contests import Contest, Subject
from bot.storage.records import StoredGame

_BURIED_SECONDS = 300


def redraws(ctx: Context) -> list[Redraw]:
    """Make one redraw for each game or contest that changed here, in the order of last changes.

    The scheduler finds the screens in other chats.
    """
    by_id: dict[int, list[Change]] = {}
    for change in ctx.play.changes:
        by_id[change.subject.id] = [*by_id.pop(change.subject.id, []), change]
    return [
        _merged(ctx, changes)
        for changes in by_id.values()
        if _is_shown_here(ctx, changes[-1].subject) and changes[-1].news is not News.DISCARDED
    ]


def redraw(ctx: Context, subject: Subject, *, to_bottom: bool = False) -> Redraw:
    """Make the reply that shows a game's board or a contest's scoreboard."""
    if isinstance(subject, Contest):
        return Redraw(subject.id, to_bottom=to_bottom, timed=not subject.code)
    return Redraw(
        subject.id,
        to_bottom=to_bottom,
        own=bool(subject.owner),
        private=ctx.adapter.hides(ctx.place, subject),
        timed=is_timed(subject),
    )


def _is_shown_here(ctx: Context, subject: Subject) -> bool:
    if isinstance(subject, StoredGame) and subject.is_linked:
        is_theirs = ctx.play.player_id in subject.players and ctx.play.holds(subject)
        is_unseen = ctx.play.in_private or ctx.adapter.attendance(ctx.place) is Attendance.ON_DEMAND
        return ctx.place.private or (is_theirs and is_unseen)
    return ctx.play.holds(subject)


def _merged(ctx: Context, changes: Sequence[Change]) -> Redraw:
    subject, news = changes[-1].subject, {change.news for change in changes}
    to_bottom = News.RECALLED in news or (news == {News.PLAYED} and _may_be_buried(ctx, subject))
    asked = redraw(ctx, subject, to_bottom=to_bottom)
    return replace(asked, quiet=news == {News.MINOR}, follows=changes[0].follows)


def _may_be_buried(ctx: Context, game: Subject) -> bool:
    """Tell whether messages unseen by the bot have probably pushed an idle board out of view."""
    if isinstance(game, Contest) or not game.actions:
        return False
    before = game.actions[-2].at if len(game.actions) > 1 else game.started_at
    long_ago = ctx.play.now - before > _BURIED_SECONDS
    return game.live and long_ago and not ctx.adapter.sees_talk(ctx.place)
