"""The duel in words, with /pass and /resign. `challenge` has the commands that begin one."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.kinds.race import is_on_demand
from bot.chat.kinds.shared import Wording
from bot.chat.races.times import duration
from bot.chat.reading import which_game
from bot.chat.replies import Button, Content, Keyboard, Redraw, Say
from bot.chat.showing.buttons import button, button_that_asks
from bot.chat.showing.explain import name_of
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play import lifecycle, moves
from bot.play.contests.entries import live_copy
from bot.play.kinds import duel
from bot.play.outcomes import HistoryRow
from bot.play.rules.duel import (
    is_duel,
    level_of,
    no_show,
    round_of,
    sides,
    to_play,
    turn_seconds,
    turns,
    warned,
)
from bot.play.rules.puzzle import is_puzzle
from bot.play.snapshot import Par, Snapshot
from bot.storage import games
from bot.storage.endings import Cause, Ending
from bot.storage.records import StoredGame


class DuelWording(Wording):
    """A duel's wording: whose turn it is, and at the end the winner and the new ratings."""

    is_awaited = True

    async def recall(self, ctx: Context, game: StoredGame) -> bool:
        """Keep a tournament's duel out of its group, where it would flood the one table."""
        if game.tournament_id and not (ctx.play.in_private or is_on_demand(ctx)):
            raise ctx.decline("tournament-privately")
        return True

    def title(self, t: Texts, game: StoredGame) -> Iterable[str]:
        level = level_of(game)
        return [
            *super().title(t, game),
            t("against-bot", level=t(f"level-{level}")) if level else "",
            t("tournament-duel-round", round=number) if (number := round_of(game)) else "",
        ]

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        is_new = game.is_linked and not game.moves
        return self.newcomers_rule(t, game) if is_new else super().rule(t, game)

    def status(self, t: Texts, shot: Snapshot) -> Markup:
        assert shot.turn
        name = name_of(t, shot.game.players[shot.turn.player_id])
        clock = duration(t, turn_seconds(shot.game))
        turn = t("duel-turn", name=name, left=shot.turn.left, clock=clock)
        return lines([turn, *duel_warnings(t, shot.game)])

    def verdict(self, t: Texts, game: StoredGame, ending: Ending) -> Markup:
        if ending.cause is Cause.STOPPED:
            return t("duel-stopped")
        winner, *level = ending.leaders
        if absent := no_show(game):
            return t(
                "tournament-forfeit",
                name=name_of(t, absent),
                winner=name_of(t, game.players[winner]),
            )
        if level and ending.cause is Cause.TIMED_OUT:
            return t("duel-unplayed")
        *_, last = ending.places
        why = t(f"duel-ended-{ending.cause}", name=name_of(t, game.players[last]))
        if not level:
            return why + " " + t("duel-won", name=name_of(t, game.players[winner]))
        return why + " " + t("duel-drawn" if ending.cause is Cause.COMPLETE else "duel-drawn-early")

    def outcome(self, t: Texts, row: HistoryRow) -> Markup:
        ending = row.game.ending
        if not ending or ending.cause is Cause.STOPPED:
            return t("outcome-stopped")
        if len(ending.leaders) > 1:
            return t("history-not-played" if ending.cause is Cause.TIMED_OUT else "outcome-drawn")
        return t("outcome-won" if row.achieved.place == 1 else "outcome-lost")

    def is_solo(self, game: StoredGame) -> bool:
        return False

    def remark(self, t: Texts, game: StoredGame, ending: Ending) -> str:
        changes = ending.rating_changes
        rated = [side for side in sides(game) if side.id in changes]
        ratings = ", ".join(f"{name_of(t, side)} {changes[side.id].after}" for side in rated)
        return t("duel-ratings", ratings=ratings) if rated else ""

    def against_par(self, t: Texts, game: StoredGame, par: Par) -> Markup:
        """State par without a percentage, since duellists take points from each other."""
        return t("duel-par-proven" if par.proven else "duel-par-found", par=par.points)

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        resign = button_that_asks(t, "resign", game.id, style="danger")
        return button_that_asks(t, "pass", game.id), resign, button(t, "rules")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        if game.tournament_id:
            looks = button(t, "table", game.id), button(t, "review", game.id)
            if not (absent := no_show(game)):
                return (looks,)
            # Both sides see these buttons, so it says whose it is.
            back = button(t, "comeback", game.id, style="primary")
            return (replace(back, label=f"{name_of(t, absent)}: {back.label}"),), looks
        table = (button(t, "leaderboard", "duels"),) if game.ranked else ()
        own = button(t, "rematch", game.id, style="primary"), button(t, "review", game.id)
        return own, (*table, button(t, "daily"), button(t, "race"))


def duel_warnings(t: Texts, game: StoredGame) -> list[Markup]:
    """Say whose next timeout loses a live duel, and whose pass stands."""
    passers = [sides(game)[side] for side in sorted(turns(game).passes)]
    return [
        *(t("duel-warning", name=name_of(t, side)) for side in warned(game)),
        *(t("duel-pass-stands", name=name_of(t, side)) for side in passers),
    ]


async def pass_(ctx: Context, _text: str) -> None:
    """Give up the turn."""
    after = await duel.pass_turn(ctx.play, await _meant(ctx))
    ctx.ack("duel-passed-last" if after.over else "duel-passed")


async def resign(ctx: Context, _text: str) -> None:
    """Give up the duel, or the puzzle of someone who is in no duel or race."""
    play, game = ctx.play, await _meant(ctx)
    own = await lifecycle.own_game(play)
    racing = await live_copy(play)
    if own and is_puzzle(own) and not racing and not (game and is_duel(game)):
        await moves.stop(play, own)
    else:
        await duel.resign(play, game)


async def time_out(ctx: Context, key: str) -> None:
    """End the turn in the duel whose id is `key`, if its player's time has run out."""
    await duel.time_out(ctx.play, key, awaits_board=ctx.adapter.queues_boards)


async def tell_turn(ctx: Context, key: str) -> None:
    """Do the job that tells a player, in their own chat, of their turn in a slow duel."""
    if not (game := await duel.turn_to_tell(ctx.play, key)):
        return
    t, rival = ctx.t, next(side for side in sides(game) if side.id != to_play(game).id)
    said = {"name": name_of(t, rival), "clock": duration(t, turn_seconds(game))}
    text = t("duel-your-turn" if game.is_linked else "duel-your-turn-there", **said)
    ctx.reply(Say(Content(text, rings=True)))
    if game.is_linked:
        ctx.reply(Redraw(game.id, to_bottom=True))


async def replied_duel(ctx: Context) -> StoredGame | None:
    """Find the duel whose board a message replies to, if it does."""
    replied = await which_game.replied_to(ctx)
    return replied if isinstance(replied, StoredGame) and is_duel(replied) else None


async def _meant(ctx: Context) -> StoredGame | None:
    """Find the duel that a button or a reply names, or else the sender's."""
    if game := ctx.named_game or await replied_duel(ctx):
        return game
    live = await games.live_for(ctx.play.tx, ctx.play.chat, ctx.play.player_id)
    if not live.match and len(live.slow) > 1:
        raise ctx.decline("duel-which")
    return live.match or next(iter(live.slow), None)
