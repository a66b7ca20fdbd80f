"""A review in words, for a chat or a page."""

from markupsafe import Markup

from bot.chat.showing.explain import describe_move, listed
from bot.engine import Goal, Move, cell_names
from bot.engine.review import Mistake
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.credit import percent_of
from bot.play.hint_prices import had_free_hints, uncharged
from bot.play.outcomes import Reviewed


def summary(t: Texts, reviewed: Reviewed) -> Markup:
    """Say what the player scored, against what, and whether any move cost anything."""
    state, found, par = reviewed.game.state, reviewed.review, reviewed.par
    cells, points = state.scores[reviewed.player.id]
    by_cells = found.goal is Goal.CELLS
    parts = [t("reviewed-cells", cells=cells) if by_cells else t("reviewed-points", points=points)]
    if found.outlook and par:
        percent, hinted = percent_of(points, par), int(had_free_hints(reviewed.game))
        parts = [t("reviewed-of-par", points=points, par=par, percent=percent, hinted=hinted)]
    if paid := uncharged(state).points - state.points:
        parts.append(t("reviewed-hints", paid=paid))
    if found.outlook and not state.complete:
        parts.append(t("reviewed-stopped", points=found.outlook[-1]))
    if not found.mistakes:
        parts.append(t("reviewed-flawless"))
    return Markup(" ").join(parts)


def best_move(t: Texts, reviewed: Reviewed, number: int) -> Markup:
    """Describe the player's best move."""
    game = reviewed.game
    move = uncharged(game.state).history[number - 1][1]
    what = describe_move(t, game, move)
    if reviewed.review.goal is Goal.CELLS:
        what = Markup("<code>{}</code> +{}").format(listed(move.cells), gain(t, reviewed, move))
    return t("reviewed-best", number=number, what=what)


def mistake(t: Texts, reviewed: Reviewed, made: Mistake) -> Markup:
    """Give what a move cost, the better one, and the idea."""
    return lines([cost(t, reviewed, made), comparison(t, reviewed, made), idea(t, made)])


def amount(t: Texts, reviewed: Reviewed, count: int) -> Markup:
    """Write a count with its unit: cells or points, whichever the review counts."""
    by_cells = reviewed.review.goal is Goal.CELLS
    return t("reviewed-in-cells" if by_cells else "figure-points", count=count)


def gain(t: Texts, reviewed: Reviewed, move: Move) -> str:
    """Write a move's gain as it follows a plus sign: “3 cells”, or a bare number of points."""
    if reviewed.review.goal is Goal.CELLS:
        return t.plain("figure-cells", count=len(move.new_cells))
    return str(move.points)


def cost(t: Texts, reviewed: Reviewed, made: Mistake) -> Markup:
    """Say what a move cost: points if played alone, and else a lead over rivals."""
    key = "mistake-alone" if reviewed.review.outlook else "mistake-against"
    return t(key, number=made.number, lost=amount(t, reviewed, made.lost))


def comparison(t: Texts, reviewed: Reviewed, made: Mistake) -> Markup:
    """Name the two moves with what they take, and what they leave a rival if that differs."""
    moves = t(
        "mistake-moves",
        played=listed(made.played.cells),
        gain=gain(t, reviewed, made.played),
        better=listed(made.better.cells),
        more=gain(t, reviewed, made.better),
    )
    if not made.left or made.left[0] == made.left[1]:
        return moves
    left, instead = made.left
    return moves + " " + t("mistake-left", left=amount(t, reviewed, left), instead=instead)


def idea(t: Texts, made: Mistake) -> Markup:
    """Say why the better move is better, if the review has an idea for it."""
    if not (explanation := made.explanation):
        return Markup()
    return t(
        f"idea-{explanation.idea}",
        fresh=len(made.better.new_cells),
        yours=len(made.played.new_cells),
        length=len(made.better.cells),
        cells=cell_names(explanation.cells),
        lines=", ".join(map(cell_names, explanation.lines)),
        count=len(explanation.lines),
        points=explanation.points,
        instead=explanation.instead,
    )
