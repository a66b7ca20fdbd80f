"""A puzzle in words, with /puzzle."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.kinds.in_private import leads_away
from bot.chat.kinds.shared import Wording
from bot.chat.reading.arguments import Words
from bot.chat.replies import Answer, Button, Content, Keyboard
from bot.chat.showing.buttons import button, button_that_asks
from bot.chat.showing.explain import RefusalText, listed
from bot.chat.showing.pictures import as_drawn, replay_view, suggestion_view
from bot.engine import Game, Mode, Move, Reason, Refusal, cell_names
from bot.engine.puzzles.levels import LAST_LEVEL
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.credit import WHOLE_MOVE
from bot.play.kinds.puzzle import begin
from bot.play.limits import CHAT_REPLAYS
from bot.play.outcomes import Declined, Hinted, HistoryRow, Why
from bot.play.rules import puzzle as puzzles
from bot.play.rules.rush import retries_left
from bot.play.snapshot import Snapshot
from bot.storage.endings import Cause, Ending
from bot.storage.records import StoredGame
from renderers import BoardView, ReplayView, Theme


class PuzzleWording(Wording):
    """A puzzle's wording: the task, and at the end the new level and any missed solution."""

    lists_scores = has_points = False

    def heading(self, t: Texts, game: StoredGame) -> Markup:
        mode, level = t(f"mode-{game.mode}"), puzzles.aim_of(game).level
        parts = [t("heading-puzzle", mode=mode, level=level), "" if game.ranked else t("unranked")]
        return Markup(" · ").join(filter(None, parts))

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        return lines([task_of(t, game) + " " + t("puzzle-used-too"), super().rule(t, game)])

    def hint(self, t: Texts, game: StoredGame, hint: Hinted) -> Markup:
        if hint.grade < WHOLE_MOVE:
            return super().hint(t, game, hint)
        return t("puzzle-hint", cells=cell_names(hint.cells), shape=t(f"shape-{hint.shape}"))

    def describe(self, t: Texts, game: StoredGame, move: Move) -> Markup:
        """Describe a move by its cells and shape alone, since a puzzle counts no points."""
        return t("puzzle-move", cells=listed(move.cells), shape=t(f"shape-{move.shape}"))

    def accepted(self, t: Texts, game: StoredGame, move: Move) -> Markup:
        """Confirm a move with no tick or points, since a legal move may still miss the puzzle."""
        return t("puzzle-played", cells=listed(move.cells))

    def refusal(self, t: Texts, game: StoredGame, refusal: Refusal) -> RefusalText:
        """Explain a refusal without naming who used the cells, as most were used from the start."""
        if refusal.reason is not Reason.NOTHING_NEW:
            return super().refusal(t, game, refusal)
        why = t("refused", cells=listed(refusal.cells), why=t("puzzle-nothing-new"))
        return RefusalText(why, why)

    def picture(self, t: Texts, shot: Snapshot, theme: Theme) -> BoardView:
        """Draw the move that was wanted and any that missed, on the board as it stood then."""
        game = shot.game
        if way := puzzles.shown_way(game):
            made = puzzles.sound_moves(game)
            wanted = way.history[made][1].cells
            view = suggestion_view(t, way.rewound(made), shot.seats, theme, wanted)
            if missed := game.moves[made:]:
                view = replace(view, other_lines=(as_drawn(missed[0].cells),))
        else:
            view = super().picture(t, shot, theme)
        title = t.plain("puzzle-title", mode=view.title, moves=puzzles.aim_of(game).moves)
        return replace(view, title=title, scores=(), marked=frozenset(puzzles.lost_cells(game)))

    def verdict(self, t: Texts, game: StoredGame, ending: Ending) -> Markup:
        moves = puzzles.aim_of(game).moves
        if ending.cause is Cause.COMPLETE:
            return t("puzzle-solved", moves=moves)
        if ending.cause is Cause.MISSED:
            return t("puzzle-missed", cells=cell_names(game.moves[-1].cells), moves=moves)
        return t("puzzle-given-up")

    def outcome(self, t: Texts, row: HistoryRow) -> Markup:
        cause = row.game.ending and row.game.ending.cause
        if cause is Cause.COMPLETE:
            return t("outcome-solved")
        return t("outcome-missed" if cause is Cause.MISSED else "outcome-given-up")

    def result(self, t: Texts, shot: Snapshot, ending: Ending, *, figures: bool = True) -> Markup:
        game, way = shot.game, puzzles.shown_way(shot.game)
        shown = t("puzzle-way", moves=_listed(way)) if way and figures else ""  # the page plays it
        outlook = _outlook(t, shot, ending, retries_left(shot.details))
        return lines([self.verdict(t, game, ending), _blame(t, game), shown, outlook])

    def resume_button(self, t: Texts, game: StoredGame) -> Button:
        return button(t, "puzzle", style="primary")

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        give_up = button_that_asks(t, "giveup", game.id, style="danger")
        return button(t, "hint", game.id), give_up, button(t, "rules")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        onward = button(t, "next", game.mode, style="primary" if game.ranked else None)
        return (onward, button(t, "way", game.id)), (button(t, "rush"), button(t, "daily"))


def task_of(t: Texts, game: StoredGame) -> Markup:
    """Say what is left to do in a puzzle."""
    cells = len(game.reachable) - len(game.state.owners)
    return t("puzzle-task", cells=cells, moves=puzzles.moves_left(game))


async def puzzle(ctx: Context, text: str) -> None:
    """Set a puzzle of the player's level, or resume the open one, out of a group's sight."""
    asked = Words(ctx, text, Mode).get(Mode)
    if leads_away(ctx, button(ctx.t, "puzzle", *filter(None, [asked]), style="primary")):
        return
    game = await begin(ctx.play, asked or Mode(ctx.preferences.mode))
    if asked and game.mode is not asked:
        ctx.answer(ctx.t("puzzle-open-first", mode=ctx.t(f"mode-{game.mode}")))


async def show_way(ctx: Context, _text: str) -> None:
    """Show the solution of a missed puzzle as an animation."""
    t, game = ctx.t, ctx.named_game
    if not game or not (way := puzzles.shown_way(game)):
        raise Declined(Why.NO_SUCH_GAME)
    ctx.play.spend(CHAT_REPLAYS)
    frames = replay_view(t, way, {game.owner: 0}, ctx.preferences.theme).frames
    content = Content(
        t("puzzle-way", moves=_listed(way)),
        picture=ReplayView(tuple(replace(frame, scores=()) for frame in frames)),
        alt=t.plain("replay-alt", moves=len(way.history)),
        text_only=ctx.preferences.display == "text",
    )
    ctx.reply(Answer(content))


def _blame(t: Texts, game: StoredGame) -> Markup:
    """Say which cells a miss put out of reach."""
    if not (lost := puzzles.lost_cells(game)):
        return Markup()
    cells, moves = cell_names(lost), puzzles.moves_left(game)
    if not moves:
        return t("puzzle-left-over", cells=cells)
    return t("puzzle-lost-cells" if lost[1:] else "puzzle-lost-cell", cells=cells, moves=moves)


def _listed(way: Game[int]) -> Markup:
    moves = (Markup("<code>{}</code>").format(cell_names(move.cells)) for _, move in way.history)
    return Markup(", ").join(moves)


def _outlook(t: Texts, shot: Snapshot, ending: Ending, left: int) -> Markup:
    """Say what became of the player's level, or how many of a rush's puzzles are left to try."""
    if not (change := ending.rating_changes.get(shot.game.owner)):
        return t("puzzle-retries-left", count=left)
    if change.before != change.after:
        return t("puzzle-level-changed", before=change.before, after=change.after)
    if ending.cause is Cause.COMPLETE and change.after < LAST_LEVEL:
        return t("puzzle-level-hinted", level=change.after)
    return t("puzzle-level-stays", level=change.after)
