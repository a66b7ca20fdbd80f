"""Leaderboards in words, and players to choose from."""

from collections.abc import Callable, Sequence

from anyascii import anyascii
from markupsafe import Markup

from bot.chat.replies import Button, Keyboard
from bot.chat.showing.buttons import in_rows
from bot.chat.showing.explain import name_of
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.outcomes import Row, TablePage
from bot.play.standings import TableChoice
from bot.storage.name_index import NAMESAKES
from bot.storage.players import Player
from renderers import can_draw_name


def table_title(t: Texts, choice: TableChoice) -> Markup:
    """Give the title of a leaderboard."""
    if choice.table:
        return t("table-daily-yesterday" if choice.span.is_past else f"table-{choice.table}")
    mode = [f"mode-{choice.mode}"] if choice.mode else []
    labels = [f"period-{choice.span}", *mode, f"order-{choice.order}"]
    return t("table", which=Markup(" · ").join(map(t, labels)))


def empty_table(t: Texts, choice: TableChoice) -> Markup:
    """Say that a table has no rows."""
    if choice.span.is_past:
        return t("empty-past")
    return t(f"empty-{choice.table}" if choice.table else "empty-table")


def figures_of(t: Texts, row: Row) -> Markup:
    """Write a row's figures, each with its unit."""
    return Markup(", ").join(t(f"figure-{name}", count=n) for name, n in row.figures.items())


def table_rows(t: Texts, page: TablePage, asker: int) -> Markup:
    """Write a page's rows. The asker's stands out, and an ellipsis marks the rows left out."""
    text: list[str] = []
    previous = 0
    for row in page.rows:
        if text and row.position > previous + 1:
            text.append("…")
        previous = row.position
        key = "table-own-row" if row.player.id == asker else "table-row"
        text.append(
            t(key, place=row.place, name=name_of(t, row.player), figures=figures_of(t, row))
        )
    return lines(text)


def paging(number: int, pages: int, data: Callable[[int], str]) -> Keyboard:
    """Make the row that turns a table's pages. `data` gives the tap that opens one."""
    turns = (("◀", number - 1), ("▶", number + 1))
    return in_rows(Button(sign, data(to)) for sign, to in turns if 0 <= to < pages)


def page_line(t: Texts, number: int, pages: int) -> Markup:
    """Give a table's page number and count of pages. Empty if it has only one page."""
    return t("page-of", page=number + 1, pages=pages) if pages > 1 else Markup()


def player_buttons(t: Texts, players: Sequence[Player], tap: str) -> Keyboard:
    """Make a button for each of the first few players, whose data ends with their number."""
    offered = players[:NAMESAKES]
    return in_rows((Button(name_of(t, each), f"{tap} #{each.id}") for each in offered), 3)


def drawable_name(player: Player) -> str:
    """Spell a name in Latin letters if the pictures have no font for its own."""
    name = player.name or ""
    return next(filter(can_draw_name, (name, anyascii(name))), f"#{player.id}")
