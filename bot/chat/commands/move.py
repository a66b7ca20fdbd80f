"""Making a move, typed or tapped."""

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.kinds import wording_of
from bot.chat.reading import which_game
from bot.chat.reading.cells import Unreadable, is_digits, is_shorthand, read_cells, read_plain
from bot.chat.replies import Ack, Answer, Content, Form, Note
from bot.chat.showing.buttons import button
from bot.chat.showing.caption import how_to_move
from bot.chat.showing.explain import (
    describe_decline,
    listed,
    name_of,
)
from bot.chat.showing.modes import mode_rule
from bot.engine import Cell, Cells, Move, Reason, Refusal
from bot.locales.markup import lines, quoted
from bot.play import lifecycle, moves
from bot.play.contests import copies
from bot.play.outcomes import Declined, IllegalMove
from bot.play.rules import rules_of
from bot.play.rules.shared import is_idle
from bot.storage import games
from bot.storage.contests.contests import Contest
from bot.storage.records import StoredGame

_JUST_ENDED_SECONDS = 60


async def move(ctx: Context, text: str) -> None:
    """Handle /move, which asks for the cells if it has none."""
    cells = read_cells(text)
    if not (game := await which_game.find_live(ctx, text)):
        await _without_game(ctx, cells)
    elif cells == Unreadable("empty"):
        t, data = ctx.own_t, f"move {game.id}"
        ctx.reply(Form(t("unreadable-empty"), t.plain("form-title"), t.plain("form-example"), data))
    else:
        ctx.reply(await try_cells(ctx, game, cells))


async def from_form(ctx: Context, text: str) -> None:
    """Play the cells that were typed into the move form, and never answer with another form."""
    ctx.reply(await try_cells(ctx, await which_game.live_game(ctx), read_cells(text)))


async def plain_message(ctx: Context, text: str) -> None:
    """Play a message that is nothing but cells, and ignore any other message."""
    game = await which_game.find_live(ctx, text)
    about = game or await which_game.latest(ctx)
    size = about.size if about else ctx.preferences.size
    if (cells := read_plain(text, size, addressed=ctx.event.addressed)) is None:
        return
    # In talk, `A1-A4` may as well be rooms or paper sizes, and `A1-A4?` only asks.
    is_range = not ctx.event.addressed and is_shorthand(text)
    if is_range and ("?" in text or not _is_legal(game, cells)):
        return
    if game:
        ctx.reply(await try_cells(ctx, game, cells))
    elif ctx.preferences.allows(ctx.place):
        await _without_game(ctx, cells)


async def explain(ctx: Context, text: str) -> None:
    """Tell someone who typed digits or a question at a live board how to move."""
    game = await (which_game.replied_to(ctx) if ctx.replied_id else which_game.find_live(ctx))
    if ctx.event.edited or not (isinstance(game, StoredGame) and game.live):
        return
    t = ctx.own_t
    if is_digits(text):
        why = t("unreadable-digits", digit=game.board[Cell(0, 0)])
        ctx.reply(_mistake(ctx, game, why, t("short-digits")))
    else:
        rule, how = mode_rule(t, game.mode, game.step), how_to_move(t, ctx.adapter, ctx.place)
        keys = button(t, "tutorial", style="success"), button(t, "rules")
        ctx.answer(lines([rule, t("contest-lines"), how]), (keys,))


async def try_cells(ctx: Context, game: StoredGame, cells: Cells | Unreadable) -> Ack | Answer:
    """Play cells for the sender. An `Ack` tells what they scored, and an `Answer` why not."""
    t = ctx.own_t
    if isinstance(cells, Unreadable):
        why = t(f"unreadable-{cells.cause}", word=quoted(cells.word))
        return _mistake(ctx, game, why, why)
    try:
        if game.race_id and ctx.place.private and not ctx.play.holds(game):  # or they see no answer
            game = await copies.take(ctx.play, game)
        outcome = await moves.move(ctx.play, game, cells)
    except Declined as declined:
        why = describe_decline(t, declined)
        return _mistake(ctx, game, why, why)
    if isinstance(outcome, IllegalMove):
        return _refuse(ctx, outcome, "" if ctx.tapped else await _which_board(ctx, game))
    ctx.outcomes.append(outcome)
    return Ack(wording_of(game).accepted(t, game, outcome.move))


def _is_legal(game: StoredGame | None, cells: Cells | Unreadable) -> bool:
    if not game or isinstance(cells, Unreadable):
        return False
    return isinstance(game.state.judge(cells), Move)


async def _which_board(ctx: Context, game: StoredGame) -> str:
    """Say which board judged typed cells, if the sender may have meant another."""
    play = ctx.play
    if not game.is_slow and (await games.live_for(play.tx, play.chat, play.player_id)).slow:
        return ctx.own_t("duel-by-reply", game=wording_of(game).label(ctx.own_t, game))
    if not game.is_shared:
        has_shared = await games.live_shared(play.tx, play.chat)
        return wording_of(game).judged_here(ctx.own_t, game) if has_shared else ""
    own = await lifecycle.own_game(play)
    if not own or rules_of(own).has_stakes:
        return ""
    gave_way = rules_of(own).easily_forgotten and not is_idle(own, play.now)
    return ctx.own_t("judged-on-shared") if gave_way else ""


def _refuse(ctx: Context, refused: IllegalMove, more: str) -> Answer:
    ctx.outcomes.append(refused)
    explained = wording_of(refused.game).refusal(ctx.own_t, refused.game, refused.refusal)
    return _mistake(ctx, refused.game, lines([explained.full, more]), explained.short)


def _mistake(ctx: Context, game: StoredGame, full: Markup, short: Markup) -> Answer:
    member = ctx.play.member
    name = name_of(ctx.own_t, member) if member else ctx.own_t.plain("someone")
    note = None if game.owner else Note(game.id, ctx.play.player_id, name, full, short)
    return Answer(Content(full), note, passing=True)


async def _without_game(ctx: Context, cells: Cells | Unreadable) -> None:
    """Answer cells that found no live game. Those that just missed its end are told so."""
    replied, own = await which_game.replied_to(ctx), await lifecycle.own_game(ctx.play)
    if isinstance(replied, StoredGame) and replied.owner and not (replied.live or replied.is_match):
        raise await which_game.no_game(ctx)
    if own and ctx.adapter.hides(ctx.place, own):  # typed at in the open
        raise ctx.decline("how-privately")
    last = await which_game.latest(ctx)
    just_ended = last and last.ended_at and ctx.play.now - last.ended_at < _JUST_ENDED_SECONDS
    if not last or not just_ended or isinstance(cells, Unreadable):
        raise await which_game.no_game(ctx)
    if isinstance(last, Contest):
        raise ctx.decline("race-is-over")
    verdict = last.state.judge(cells)
    if isinstance(verdict, Refusal) and verdict.reason is Reason.NOTHING_NEW:
        ctx.reply(_refuse(ctx, IllegalMove(last, verdict), ctx.own_t("game-is-over")))
    else:
        late = ctx.own_t("refused", cells=listed(cells), why=ctx.own_t("too-late"))
        ctx.reply(_mistake(ctx, last, ctx.own_t("game-is-over"), late))
