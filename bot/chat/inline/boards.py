"""What an inline message shows. It can hold no picture, so its keyboard is the board."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.adapter import Adapter
from bot.chat.inline.terms import DUEL, InlineTerms, terms_button
from bot.chat.kinds import daily
from bot.chat.replies import Button, Content, Keyboard, Style
from bot.chat.showing.buttons import WIDEST_GRID, button
from bot.chat.showing.caption import board_content
from bot.chat.showing.explain import name_of
from bot.engine import parse_cell
from bot.locales.markup import lines, paragraphs
from bot.locales.texts import Texts
from bot.play.rules import rules_of
from bot.storage import challenges, games, players
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.records import StoredGame

BOARD_TAPS = {"cell", "column", "row", "back", "clear", "play", "hint", "ask", "stop", "again"}
"""The ordinary taps whose answers a toast can carry. The rest would need a second message."""


async def game_shown(tx: Transaction, chat: Chat) -> StoredGame | None:
    """Find the one game that a place's message shows: the oldest live one, or else the last.

    The page can begin others beside it, and none of those may take a live board's place.
    """
    live = filter(None, [await games.live_shared(tx, chat), *await games.live_duels(tx, chat)])
    return min(live, key=lambda game: game.id, default=None) or await games.last_unowned(tx, chat)


async def inline_content(
    tx: Transaction,
    t: Texts,
    adapter: Adapter,
    chat: Chat,
    game: StoredGame,
    now: float,
    seen: int | None,
) -> Content:
    """Make a board's message with only the buttons that work there."""
    board = replace(await board_content(tx, t, adapter, chat, game, now, (), seen), text_only=True)
    if game.over:
        to_daily = replace(button(t, "daily"), url=adapter.private_link(daily.LINK_PAYLOAD))
        text = paragraphs(board.text, await who_waits(tx, t, chat, now))
        return replace(board, text=text, buttons=((_again(t, adapter, game), to_daily),))
    to_learn = replace(button(t, "tutorial"), url=adapter.private_link("tutorial"))
    board = replace(
        board, buttons=(*_playable(board.buttons, game), (button(t, "rules"), to_learn))
    )
    # A larger board, begun on the page, has only coordinates for keys, and so keeps its text grid.
    return board if game.board.size > WIDEST_GRID else Content(board.text, board.buttons)


async def who_waits(tx: Transaction, t: Texts, chat: Chat, now: float) -> Markup:
    """Say who waits for a rival here, if anyone does."""
    waiting = (await challenges.waiting(tx, chat, now)).values()
    found = [await players.by_id(tx, chat, each.challenger) for each in waiting]
    return lines(t("inline-waits", name=name_of(t, player)) for player in found if player)


def _again(t: Texts, adapter: Adapter, game: StoredGame) -> Button:
    if game.is_shared:
        return button(t, "again", game.id, style="primary")
    terms = InlineTerms(DUEL, game.mode, game.board.size)
    return terms_button(adapter, t.plain("button-rematch"), terms)


def _playable(keyboard: Keyboard, game: StoredGame) -> Keyboard:
    """Keep the buttons in `BOARD_TAPS`, and colour the cells that are hinted at or used."""
    hint = rules_of(game).open_hint(game)

    def styled(key: Button) -> Button:
        if not key.data.startswith("cell "):
            return key
        cell = parse_cell(key.data.split()[-1])
        used: Style | None = "success" if cell in game.state.owners else key.style
        return replace(key, style="primary" if hint and cell in hint.cells else used)

    kept = ([key for key in row if key.data.partition(" ")[0] in BOARD_TAPS] for row in keyboard)
    return tuple(tuple(map(styled, row)) for row in kept if row)
