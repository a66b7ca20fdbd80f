"""A review as a chat's messages, with their pictures."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.replies import Content
from bot.chat.reviews import wording
from bot.chat.showing.explain import name_of
from bot.chat.showing.pictures import as_drawn, moment
from bot.engine.review import Mistake
from bot.locales.markup import CAPTION_LENGTH, lines, paragraphs, shown_length
from bot.locales.texts import Texts
from bot.play.hint_prices import uncharged
from bot.play.outcomes import Reviewed
from bot.play.preferences import Preferences
from bot.play.rules import rules_of
from renderers import BoardView, ComparisonView, Theme, draw_text

_MESSAGE_LENGTH = 2000  # Discord's limit. Its markup is shorter than the tags that are counted.

_Row = tuple[BoardView, ...]


def messages(t: Texts, reviewed: Reviewed, chosen: Preferences, *, apart: bool) -> list[Content]:
    """Make a review's messages: one for each move if `apart`, or else one for all if it fits."""
    mistakes = sorted(reviewed.review.mistakes, key=lambda made: made.number)
    texts = [wording.mistake(t, reviewed, made) for made in mistakes]
    rows = [_pair(t, reviewed, made, chosen.theme) for made in mistakes]
    if best := reviewed.review.best:
        texts.append(wording.best_move(t, reviewed, best))
        rows.append(_best(t, reviewed, best, chosen.theme))
    heading = t("reviewed", name=name_of(t, reviewed.player))
    texts[0] = paragraphs(lines([heading, wording.summary(t, reviewed)]), texts[0])
    text_only = chosen.display == "text"

    def message(text: Markup, shown: list[_Row], fallback: Markup) -> Content:
        titles = ". ".join(board.title for row in shown for board in row)
        picture = ComparisonView(tuple(shown))
        return Content(text, picture=picture, alt=titles, fallback=fallback, text_only=text_only)

    whole, boards = paragraphs(*texts), lines(map(_as_text, rows))
    # Where pictures turn out to be forbidden, large boards are left out: the words name the cells.
    fits = len(paragraphs(whole, boards)) <= _MESSAGE_LENGTH
    if not apart and shown_length(whole) <= CAPTION_LENGTH and (fits or not text_only):
        return [message(whole, rows, boards if fits else Markup())]
    return [message(text, [row], _as_text(row)) for text, row in zip(texts, rows, strict=True)]


def _before(t: Texts, reviewed: Reviewed, number: int, theme: Theme) -> BoardView:
    """The board before a move, so that its fresh cells show as such."""
    game = reviewed.game
    return moment(t, game.state.rewound(number - 1), rules_of(game).seats(game), theme)


def _pair(t: Texts, reviewed: Reviewed, made: Mistake, theme: Theme) -> _Row:
    board, played, better = _before(t, reviewed, made.number, theme), made.played, made.better
    left = t.plain("panel-played", number=made.number, gain=wording.gain(t, reviewed, played))
    right = t.plain("panel-better", gain=wording.gain(t, reviewed, better))
    panels = [
        replace(board, title=left, line=as_drawn(played.cells)),
        replace(board, title=right, hint=as_drawn(better.cells)),
    ]
    if explanation := made.explanation:
        panels = [replace(panel, marked=frozenset(explanation.cells)) for panel in panels]
        side = int(explanation.follows_better)
        panels[side] = replace(panels[side], other_lines=tuple(map(as_drawn, explanation.lines)))
    return tuple(panels)


def _best(t: Texts, reviewed: Reviewed, number: int, theme: Theme) -> _Row:
    move = uncharged(reviewed.game.state).history[number - 1][1]
    board = _before(t, reviewed, number, theme)
    title = t.plain("panel-best", number=number, gain=wording.gain(t, reviewed, move))
    return (replace(board, title=title, hint=as_drawn(move.cells)),)


def _as_text(row: _Row) -> Markup:
    boards = (replace(view, hint=view.hint if len(view.hint) > 1 else view.line) for view in row)
    return lines(Markup("{}\n<pre>{}</pre>").format(view.title, draw_text(view)) for view in boards)
