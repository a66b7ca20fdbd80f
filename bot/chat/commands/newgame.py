"""/newgame, and the buttons that start a game."""

from bot.chat.context import Context
from bot.chat.reading import which_game
from bot.chat.reading.arguments import Words, read_id
from bot.chat.reading.boards import size_of, take_board
from bot.chat.reading.steps import read_variant, take_steps
from bot.chat.replies import Button
from bot.chat.showing.buttons import button, in_rows
from bot.engine import SIZES, Deal, Goal, Mode
from bot.play import starting
from bot.play.preferences import Variant
from bot.play.starting import GameOptions, InTheWay
from bot.storage import drafts, games
from bot.storage.drafts import Draft


async def newgame(ctx: Context, text: str) -> None:
    """Start a game, asking first if that would end one that has moves."""
    starting.check_may_start(ctx.play)  # its reason matters more than a misspelt word
    options = _read_options(ctx, text)
    if not isinstance(started := await starting.start(ctx.play, options), InTheWay):
        ctx.ack("newgame-started")
        return
    # A button's data has room for the words, but not for a board's digits.
    current, words, asker = started.game, _as_words(options), 0
    if options.board:
        asker, whole = ctx.play.player.id, f"{words} board={options.board}"
        await drafts.write(ctx.play.tx, current.id, asker, Draft.NEXT_GAME, whole)
    replace = button(ctx.t, "replace", current.id, asker, "" if asker else words, style="danger")
    question = ctx.t("newgame-confirm", used=len(current.state.owners), of=len(current.reachable))
    ctx.answer(question, ((replace, button(ctx.t, "keep", current.id)),))


async def replace(ctx: Context, text: str) -> None:
    """End the game that the tapped button names, and start the new game that was asked for."""
    current = await which_game.live_game(ctx)
    asker, _, words = text.partition(" ")
    if read_id(ctx, asker):
        words = await drafts.read(ctx.play.tx, current.id, int(asker), Draft.NEXT_GAME) or ""
    if not words or current.owner:
        raise ctx.decline("stale-button")
    await starting.start(ctx.play, _read_options(ctx, words), replacing=current.id)
    ctx.ack("newgame-started")
    ctx.answer(ctx.t("newgame-replaced"), replace=True)


async def keep(ctx: Context, _text: str) -> None:
    """Answer the button that keeps the live game instead of replacing it with a new one."""
    await which_game.live_game(ctx)
    ctx.answer(ctx.t("newgame-kept"), replace=True)


async def again(ctx: Context, _text: str) -> None:
    """Start a game with the options of the finished game whose button was tapped."""
    last = ctx.named_game
    assert last
    options = GameOptions(Variant(last.mode, last.step), last.board.size, last.goal, last.deal)
    await starting.start_if_free(ctx.play, options)
    ctx.ack("newgame-started")


async def start(ctx: Context, text: str) -> None:
    """Start a game from a button.

    Several may tap at once, so a live game gives way only if it is untouched and was asked to be
    of another mode or size.
    """
    play, options = ctx.play, _read_options(ctx, text)
    live = await games.live_shared(play.tx, play.chat)
    is_other = live and (live.mode, live.size) != (options.variant.mode, options.size)
    replaces = text and is_other and live and not live.moves
    await (starting.start if replaces else starting.start_if_free)(play, options)
    ctx.ack("newgame-started")


async def menu(ctx: Context, text: str) -> None:
    """Show the other modes and sizes. Each button starts a game."""
    t, mode = ctx.t, Words(ctx, text, Mode).get(Mode) or Mode(ctx.preferences.mode)
    modes = tuple(Button(t.plain(f"mode-{each}"), f"new {each}") for each in Mode)
    sizes = [Button(f"{size}×{size}", f"new {mode} {size}") for size in SIZES]
    ctx.answer(t("menu-mode", mode=t(f"mode-{mode}")), (modes, *in_rows(sizes)))


def _read_options(ctx: Context, text: str) -> GameOptions:
    board, text = take_board(ctx, text)
    steps, text = take_steps(ctx, text)
    words, usual = Words(ctx, text, Mode, Goal, Deal, sized=True, stepped=True), ctx.preferences
    variant = read_variant(ctx, words, steps, own_board=bool(board))
    return GameOptions(
        variant,
        size_of(ctx, words, [board] if board else []),
        words.get(Goal) or Goal(usual.goal),
        words.get(Deal) or Deal(usual.deal),
        board,
    )


def _as_words(options: GameOptions) -> str:
    """Write a game's options, without the board, as words that `_read_options` reads back."""
    mode, step = options.variant.mode, options.variant.asked_step
    return f"{mode} {options.size} {options.goal} {options.deal} step={step}"
