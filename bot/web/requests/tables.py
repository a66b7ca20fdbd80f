"""The leaderboards."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from itertools import zip_longest
from typing import Literal

from bot.chat.showing.explain import name_of
from bot.engine import Mode
from bot.locales.texts import Texts
from bot.play import standings
from bot.play.context import Play
from bot.play.outcomes import Page, Row
from bot.play.standings import Order, Span
from bot.web.requests.base import Ask, Asking, Reply, RowId, declined
from bot.web.wire.encoding import Json

_CONTESTS: Mapping[str, Callable[[Play, int], Awaitable[Page]]] = {
    "duels": standings.duel_table,
    "races": standings.race_table,
    "rush": standings.rush_table,
    "daily": standings.daily_table,
}


class Leaderboard(Ask):
    """One page of a table."""

    only_looks = True

    type: Literal["leaderboard"]
    table: Literal["scores", "duels", "races", "rush", "daily"] = "scores"
    period: Span = Span.ALL
    mode: Mode | None = None
    order: Order = Order.CELLS
    page: RowId = 0

    async def answer(self, asking: Asking) -> Reply:
        """Give it."""
        play, t = asking.play, asking.t
        if self.table == "scores":
            page = await standings.leaderboard(play, self.period, self.mode, self.order, self.page)
            mode = [f"mode-{self.mode}"] if self.mode else []
            which = " · ".join(
                map(t.plain, [f"period-{self.period}", *mode, f"order-{self.order}"])
            )
            title = t.plain("table", which=which)
            empty = t.plain("empty-past" if self.period.is_past else "empty-table")
        elif self.table == "daily" and not await asking.has_daily():
            return declined(t, "site-no-daily")
        else:
            page = await _CONTESTS[self.table](play, self.page)
            title, empty = t.plain(f"table-{self.table}"), t.plain(f"empty-{self.table}")
        return Reply(more={"leaderboard": table_json(asking, page, title, empty)})


def table_json(
    asking: Asking, page: Page, title: str, empty: str, more: Iterable[Json] = ()
) -> Json:
    """Make the `Leaderboard` of `static/protocol.js`. `more` adds fields to each row."""
    rows = [
        {**_row(asking.t, row, asking.play.player_id), **(fields or {})}
        for row, fields in zip_longest(page.rows, more)
    ]
    return {
        "title": title,
        "empty": empty,
        "page": page.number,
        "pages": page.pages,
        "periods": list(Span),
        "rows": rows,
    }


def _row(t: Texts, row: Row, viewer: int) -> Json:
    return {
        "place": row.place,
        "name": row.player.name or name_of(t, row.player),
        "you": row.player.id == viewer,
        "figures": dict(row.figures),
        "text": ", ".join(t.plain(f"figure-{name}", count=n) for name, n in row.figures.items()),
    }
