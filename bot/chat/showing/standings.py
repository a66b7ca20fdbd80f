"""What the tables of races, contests and tournaments share: teams, medals, a podium and a time."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from babel.dates import format_datetime
from markupsafe import Markup

from bot.chat.showing.explain import shown_name
from bot.chat.showing.tables import drawable_name
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.preferences import preferences_of
from bot.storage.contests.teams import TeamScore
from bot.storage.places import Chat
from bot.storage.players import Player
from renderers import PodiumStep, PodiumView, Theme

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def team_rows(t: Texts, teams: Sequence[TeamScore], best: int) -> Markup:
    """Write the teams' table. Empty if there are no teams."""
    rows = [
        t(
            "team-row",
            place=place,
            name=shown_name(t, each.team),
            points=each.points,
            count=each.players,
        )
        for each in teams
        for place in [1 + sum(other.points > each.points for other in teams)]
    ]
    return lines([t("team-table", best=best), *rows]) if rows else Markup()


def podium(
    title: str, status: str, rows: Iterable[tuple[int, Player, str]], theme: Theme
) -> PodiumView | None:
    """Make the picture of the first three of some places, players and scores, if there are any."""
    steps = [
        PodiumStep(place, drawable_name(who), score)
        for place, who, score in rows
        if place in MEDALS
    ]
    return PodiumView(title, status, tuple(steps[: len(MEDALS)]), theme) if steps else None


def local_time(t: Texts, chat: Chat, moment: float) -> str:
    """Write a date and minute in a chat's time zone, which is named."""
    when = datetime.fromtimestamp(moment, preferences_of(chat).zone)
    return f"{format_datetime(when, 'EEE d MMM, HH:mm', locale=t.language)} {when:%Z}"
