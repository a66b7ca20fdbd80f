"""A review in words, for a chat or a page."""

from markupsafe import Markup

from bot.chat.showing.explain import describe_move, listed
from bot.engine.review import Mistake
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.credit import percent_of
from bot.play.outcomes import Reviewed


def summary(t: Texts, reviewed: Reviewed) -> Markup:
    """Say what the player scored, against what, and whether any move cost anything."""
    state, found, par = reviewed.game.state, reviewed.review, reviewed.par
    points = state.scores[reviewed.player.id].points
    parts = [t("reviewed-points", points=points)]
    if found.outlook and par:
        parts = [t("reviewed-of-par", points=points, par=par, percent=percent_of(points, par))]
    if found.outlook and not state.complete:
        parts.append(t("reviewed-stopped", points=found.outlook[-1]))
    if not found.mistakes:
        parts.append(t("reviewed-flawless"))
    return Markup(" ").join(parts)


def best_move(t: Texts, reviewed: Reviewed, number: int) -> Markup:
    """Describe the player's best move."""
    game = reviewed.game
    what = describe_move(t, game, game.state.history[number - 1][1])
    return t("reviewed-best", number=number, what=what)


def mistake(t: Texts, reviewed: Reviewed, made: Mistake) -> Markup:
    """Give what a move cost, the better one, and the idea."""
    return lines([cost(t, reviewed, made), comparison(t, made), idea(t, made)])


def cost(t: Texts, reviewed: Reviewed, made: Mistake) -> Markup:
    """Say what a move cost: points if played alone, and else a lead over rivals."""
    key = "mistake-alone" if reviewed.review.outlook else "mistake-against"
    return t(key, number=made.number, lost=made.lost)


def comparison(t: Texts, made: Mistake) -> Markup:
    """Name the two moves with their points."""
    return t(
        "mistake-moves",
        played=listed(made.played.cells),
        points=made.played.points,
        better=listed(made.better.cells),
        more=made.better.points,
    )


def idea(t: Texts, made: Mistake) -> Markup:
    """Say in one sentence why the better move is better."""
    lesson = made.lesson
    return t(
        f"idea-{lesson.idea}",
        fresh=len(made.better.new_cells),
        yours=len(made.played.new_cells),
        length=len(made.better.cells),
        cells=listed(lesson.cells),
        other=listed(lesson.other),
        points=lesson.points,
        instead=lesson.instead,
    )
