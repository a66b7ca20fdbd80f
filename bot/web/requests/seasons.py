"""The seasons, as tables of the leaderboard's sheet."""

from collections.abc import Sequence
from typing import Literal

from bot.chat.seasons.showing import Which, dates_of, summary, weekday_names
from bot.locales.markup import plain
from bot.play.seasons import tables
from bot.play.seasons.scoring import counted_days
from bot.web.requests.base import Ask, Asking, Reply, RowId, declined
from bot.web.requests.tables import table_json
from bot.web.wire.encoding import Json


class Season(Ask):
    """One page of this season, the last one, or the champions."""

    only_looks = True

    type: Literal["season"]
    which: Which = Which.CURRENT
    page: RowId = 0

    async def answer(self, asking: Asking) -> Reply:
        """Give it to those who may see the daily, which it is made of."""
        if not await asking.has_daily():
            return declined(asking.t, "site-no-daily")
        table = await (self._champions if self.which is Which.CHAMPIONS else self._season)(asking)
        return Reply(more={"leaderboard": table})

    async def _season(self, asking: Asking) -> Json:
        play, t = asking.play, asking.t
        season = await (tables.last if self.which is Which.LAST else tables.current)(play)
        page, names = season.page(self.page, play.player_id), weekday_names(t, "abbreviated")
        heading, *notes = plain(summary(t, season, play.player_id)).splitlines()
        days = ({"days": _days(names, season.entries[row.position].days)} for row in page.rows)
        rule = [t.plain("season-rule")] if season.days_left else []
        table = table_json(asking, page, heading, "", days)
        return {**table, "notes": [heading, *notes], "footnotes": rule}

    async def _champions(self, asking: Asking) -> Json:
        play, t = asking.play, asking.t
        roll = await tables.champions(play, self.page)
        won = (
            {"text": f"{dates_of(t, each.monday, today=play.utc_day)}: {each.score}"}
            for each in roll.entries
        )
        table = table_json(asking, roll.page, t.plain("champions"), t.plain("champions-none"), won)
        titles = await tables.titles(play, play.player)
        return {**table, "notes": [t.plain("stats-titles", count=titles)] if titles else []}


def _days(names: Sequence[str], worths: Sequence[int]) -> list[Json]:
    counted = counted_days(worths)
    return [
        {"name": name, "worth": worth, "counts": index in counted}
        for index, (name, worth) in enumerate(zip(names, worths, strict=True))
    ]
