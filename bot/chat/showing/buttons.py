"""The buttons under a board."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from math import ceil
from string import ascii_uppercase

from bot.chat.adapter import Adapter, Picker
from bot.chat.events import Place
from bot.chat.replies import Button, Keyboard, Style
from bot.engine import Cell
from bot.locales.texts import Texts
from bot.play.permissions import Control
from bot.play.rules.shared import last_cells
from bot.storage.records import StoredGame

WIDEST_GRID = 8  # Telegram's keyboards are eight buttons wide
MENU_WIDTH = 5  # and Discord's are five
BOARD_MARK = re.compile(r" @([0-9]{1,15})$")
"""What `naming_board` adds to a button's data."""
_UNDER_A_RESULT = 4
_CONTROLS = {  # by the name of a button
    **{str(control): control for control in Control},
    **dict.fromkeys(["giveup", "endrush"], Control.STOP),
    "side": Control.JOIN,
    "raceagain": Control.REMATCH,
    "winner": Control.REPLAY,
    "share": Control.SOLVE,
}


def button(t: Texts, name: str, *words: object, style: Style | None = None) -> Button:
    """Make the button for a name in `registry.TAPS`, labelled by the text `button-<name>`."""
    return Button(t.plain(f"button-{name}"), " ".join(map(str, (name, *words))), style)


def button_that_asks(t: Texts, name: str, subject_id: int, style: Style | None = None) -> Button:
    """Make a button that is labelled as a tap is, but first asks whether to do it."""
    return replace(button(t, name, style=style), data=f"ask {subject_id} {name}")


def only_allowed(keyboard: Keyboard, allowed: Collection[Control]) -> Keyboard:
    """Take out of a layout the buttons for controls that play does not allow."""

    def is_offered(key: Button) -> bool:
        name, *words = key.data.split()
        control = _CONTROLS.get(words[-1] if name == "ask" else name)
        return not control or control in allowed

    return _keeping(keyboard, is_offered)


def without(keyboard: Keyboard, names: Collection[str]) -> Keyboard:
    """Take out of a layout the buttons for some taps."""
    return _keeping(keyboard, lambda key: key.data.split()[0] not in names) if names else keyboard


def _keeping(keyboard: Keyboard, is_kept: Callable[[Button], bool]) -> Keyboard:
    return tuple(filter(None, (tuple(filter(is_kept, row)) for row in keyboard)))


def web_button(
    t: Texts, adapter: Adapter, address: str, place: Place, *, in_private: bool
) -> Button:
    """Make the button for a place's web board. It holds no secret, so anyone may see it."""
    url = adapter.app_url(address, place, in_private=in_private)
    return replace(button(t, "web"), url=url, mini_app=bool(url) and in_private)


def back_to_settings(t: Texts) -> Keyboard:
    """The last row of each page of the settings."""
    return ((Button(t.plain("settings-back"), "settings"),),)


def in_rows(buttons: Iterable[Button], width: int = MENU_WIDTH) -> Keyboard:
    """Buttons in as few rows as will hold them, evenly filled."""
    every = tuple(buttons)
    if not every:
        return ()
    length = ceil(len(every) / ceil(len(every) / width))
    return tuple(every[start : start + length] for start in range(0, len(every), length))


def cell_buttons(game: StoredGame, cells: Iterable[Cell], *, named: bool = False) -> list[Button]:
    """Each cell's digit, with the text board's brackets if it is used or one of the last."""
    used, last, keys = game.state.owners, last_cells(game), []
    for cell in cells:
        label = str(game.board[cell]) if cell in game.reachable else "·"
        label = f"[{label}]" if cell in used else f"({label})" if cell in last else label
        style: Style | None = "danger" if cell in last else None
        keys.append(Button(f"{cell}: {label}" if named else label, f"cell {game.id} {cell}", style))
    return keys


def column_buttons(game: StoredGame) -> list[Button]:
    """A button for each column."""
    letters = ascii_uppercase[: game.board.size]
    return [Button(letter, f"column {game.id} {letter}", "primary") for letter in letters]


def selection_buttons(t: Texts, game: StoredGame) -> tuple[Button, ...]:
    """Make the buttons that take back a tapped cell, clear the selection, and play it."""
    return (
        button(t, "back", game.id),
        button(t, "clear", game.id),
        button(t, "play", game.id, style="success"),
    )


def first_few(keyboard: Keyboard, *, but: int = 0) -> Keyboard:
    """Keep as many of a result's buttons as one glance takes in, leaving room for `but` more."""
    return in_rows([key for row in keyboard for key in row][: _UNDER_A_RESULT - but], 2)


def naming_board(keyboard: Keyboard, game_id: int) -> Keyboard:
    """Make a board's first tap name its game, since that is how a reply finds the game."""
    first = next((key for row in keyboard for key in row if not key.url), None)
    if not first or first.data.split()[1:2] == [str(game_id)]:
        return keyboard
    marked = replace(first, data=f"{first.data} @{game_id}")
    return tuple(tuple(marked if key is first else key for key in row) for row in keyboard)


def ways_to_move(t: Texts, game: StoredGame, picker: Picker) -> Keyboard:
    """Make the buttons with which a platform's players enter cells."""
    size = game.board.size
    if picker is Picker.NONE:
        return ()
    if picker is Picker.PRIVATE:
        return ((button(t, "pick", game.id, style="success"), button(t, "type", game.id)),)
    if size <= WIDEST_GRID:
        cells = in_rows(cell_buttons(game, game.board), size)
    else:
        rows = [Button(str(row), f"row {game.id} {row}") for row in range(1, size + 1)]
        cells = in_rows(column_buttons(game), WIDEST_GRID) + in_rows(rows, WIDEST_GRID)
    return (*cells, selection_buttons(t, game))
