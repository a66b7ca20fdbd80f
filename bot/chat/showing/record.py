"""A player's record in words."""

from markupsafe import Markup

from bot.chat.reviews.progress import latest_share
from bot.chat.showing.explain import name_of
from bot.engine import Shape
from bot.engine.puzzles.levels import FIRST_LEVEL, LAST_LEVEL
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.standings import Record


def describe_record(t: Texts, record: Record) -> Markup:
    """Lead with what a player has done, and leave to the end what they have yet to try."""
    racing, level, rush = record.racing, record.learning.level, record.learning.best_rush
    rivals = [
        t("stats-titles", count=record.titles) if record.titles else "",
        t("stats-race-wins", count=record.race_wins) if record.race_wins else "",
        t("stats-races", rating=racing.rating, races=racing.races) if racing else "",
        t("stats-rating", rating=record.rating, duels=record.duels) if record.duels else "",
    ]
    dailies = [
        t("stats-dailies", count=record.dailies) if record.dailies else "",
        t("stats-streak", days=record.streak),
    ]
    puzzles = [
        t("stats-level", level=level, top=LAST_LEVEL),
        t("stats-rush", count=rush) if rush else "",
    ]
    has_puzzled = level > FIRST_LEVEL or rush
    has_more = any(rivals) or record.dailies or has_puzzled
    totals = t("stats-totals", **record.total._asdict()) if record.finds or not has_more else ""
    topics = [
        (record.finds, [totals, _finds(t, record)]),
        (record.dailies, dailies),
        (has_puzzled, puzzles),
    ]
    done_first = (lines(words) for _, words in sorted(topics, key=lambda topic: not topic[0]))
    name = t("stats", name=name_of(t, record.player))
    return lines([name, *rivals, *done_first, latest_share(t, record.learning.shares)])


def _finds(t: Texts, record: Record) -> Markup:
    if not (finds := record.finds):
        return t("stats-no-moves")
    best = max(finds, key=lambda shape: finds[shape].best)
    shapes = (t(f"shape-{shape}") + f" {finds[shape].times}" for shape in Shape if shape in finds)
    return lines(
        [
            t("stats-best", points=finds[best].best, shape=t(f"shape-{best}")),
            t("stats-shapes", shapes=Markup(", ").join(shapes)),
        ]
    )
