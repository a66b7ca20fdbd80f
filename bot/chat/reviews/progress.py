"""A player's share of par over time, in words and as a plot."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_skeleton
from markupsafe import Markup

from bot.locales.texts import Texts
from bot.play.reviews.progress import GAMES_IN_TREND, Share
from renderers import PlotView, Theme

_BARS = "▁▂▃▄▅▆▇█"


def latest_share(t: Texts, shares: Sequence[Share]) -> Markup:
    """Give the last game's share, and the mean of the last few."""
    if not shares:
        return Markup()
    last, games = shares[-1], min(len(shares), GAMES_IN_TREND)
    hinted = sum(share.hinted for share in shares[-games:])
    return t("stats-par", percent=last.percent, trend=last.trend, games=games, hinted=hinted)


def plot(t: Texts, shares: Sequence[Share], theme: Theme = "dark") -> PlotView | None:
    """Plot the shares, once there are two to join."""
    if not shares[1:]:
        return None
    first, last = short_date(t, shares[0].day), short_date(t, shares[-1].day)
    values, trend = (tuple(s.percent for s in shares), tuple(s.trend for s in shares))
    return PlotView(t.plain("plot-of-par", games=len(shares)), values, trend, first, last, theme)


def short_date(t: Texts, day: date) -> str:
    """Name a day and its month, for a plot's axis."""
    return " ".join(format_skeleton("MMMd", day, locale=t.language).split())


def plot_as_text(view: PlotView) -> Markup:
    """Draw a plot as a row of bars, for a chat without pictures."""
    top = 100 if view.in_percent else max(1, *view.values)
    bars = (_BARS[min(len(_BARS) - 1, value * len(_BARS) // top)] for value in view.values)
    return Markup("{}\n<code>{}</code>").format(view.title, "".join(bars))
