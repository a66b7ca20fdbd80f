"""Asking before a tap does what cannot be taken back. A typed command is never asked about."""

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.kinds import wording_of
from bot.chat.reading.arguments import read_id
from bot.chat.showing.buttons import button
from bot.play import finding, hint_prices, lifecycle, permissions
from bot.play.permissions import Control
from bot.play.races import lobby
from bot.play.rules import rules_of
from bot.play.rules.shared import Fate
from bot.storage.records import StoredGame

ANSWER_SECONDS = 120
"""How long a question's Yes works. After that it would be a stray tap itself."""
_LONGEST_TAP = 32  # so that its Yes fits the 64 bytes of a Telegram button
ASKED_FIRST = {
    "resign": Control.RESIGN,
    "pass": Control.PASS,
    "finish": Control.FINISH,
    "giveup": Control.STOP,
    "endrush": Control.STOP,
    "hint": Control.HINT,
    "go": Control.GO,
}
"""The taps that a board's `ask` button can stand for."""


async def ask(ctx: Context, name: str) -> None:
    """Ask whether to do one of `ASKED_FIRST`, unless it would be declined anyway."""
    play, subject = ctx.play, ctx.named
    if not (subject and (control := ASKED_FIRST.get(name))):
        raise ctx.decline("stale-button")
    percent = 0
    if control is Control.GO:
        await lobby.check_may_go(play, finding.as_contest(subject))
    else:
        await finding.check_live(play, game := finding.as_game(subject))
        permissions.check(control, game, play.player_id)
        percent = hint_prices.next_price(game, rules_of(game).open_hint(game))
    _ask(ctx, ctx.t(f"confirm-{name}", percent=percent), f"{name} {subject.id}")


async def ask_before_ending_own_game(ctx: Context, data: str) -> bool:
    """Ask before a tap begins a game that would end the player's own. True means that it asked."""
    own = await lifecycle.own_game(ctx.play)
    if not (own and _would_end(own, data.partition(" ")[0], ctx.play.now)):
        return False
    if len(data.encode()) > _LONGEST_TAP:
        raise ctx.decline("stale-button")
    _ask(ctx, ctx.t("confirm-ending", game=wording_of(own).label(ctx.t, own)), data)
    return True


def confirmed_tap(ctx: Context, text: str) -> str:
    """Give the data of the tap that a Yes stands for, if it is this player's and is fresh."""
    asked, _, rest = text.partition(" ")
    moment, _, data = rest.partition(" ")
    _check_is_theirs(ctx, asked)
    if ctx.play.now - read_id(ctx, moment) > ANSWER_SECONDS:
        raise ctx.decline("confirm-too-late")
    return data


def close_question(ctx: Context) -> None:
    """Take the buttons off a question that was answered with Yes.

    A board that only its player sees in a group takes the question's place by itself.
    """
    changed = (change.subject for change in ctx.play.changes)
    games = (each for each in changed if isinstance(each, StoredGame))
    if not any(ctx.adapter.hides(ctx.place, game) for game in games):
        ctx.answer(ctx.t("confirm-done"), replace=True)


async def cancel(ctx: Context, asked: str) -> None:
    """Answer a question with No."""
    _check_is_theirs(ctx, asked)
    ctx.answer(ctx.t("confirm-cancelled"), replace=True)


def _ask(ctx: Context, question: Markup, data: str) -> None:
    t, player_id = ctx.t, ctx.play.player_id
    yes = button(t, "yes", player_id, int(ctx.play.now), data, style="danger")
    ctx.answer(question, ((yes, button(t, "no", player_id)),))


def _check_is_theirs(ctx: Context, asked: str) -> None:
    if read_id(ctx, asked) != ctx.play.player_id:
        raise ctx.decline("not-your-button")


def _would_end(own: StoredGame, tap: str, now: float) -> bool:
    is_stopped = rules_of(own).fate(own) is Fate.STOP and not own.has_expired(now)
    return is_stopped and tap not in wording_of(own).spared_by
