"""The shared game in words."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.replies import Ack, Button, Keyboard, Reply
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import (
    RefusalText,
    beside_par,
    describe_hint,
    describe_move,
    describe_refusal,
    name_of,
)
from bot.chat.showing.modes import mode_name, mode_rule, scores_again
from bot.chat.showing.pictures import board_view
from bot.engine import Move, Refusal, cell_names
from bot.locales.markup import lines
from bot.locales.texts import Texts
from bot.play.credit import earned_scores, percent_of
from bot.play.hint_prices import had_free_hints
from bot.play.outcomes import Hinted, HistoryRow
from bot.play.rules import rules_of
from bot.play.rules.shared import last_cells
from bot.play.snapshot import Par, Snapshot
from bot.storage.endings import Cause, Ending
from bot.storage.kind_data import SharedData
from bot.storage.records import Act, StoredGame
from renderers import BoardView, Theme

_WINNERS_NAMED = 4
_MOVES_TO_LEARN = 3


class Wording:
    """The shared game's wording. Each other kind overrides only what it says differently."""

    lists_scores = True
    """Whether the caption has a table of the players."""
    has_points = True
    """Whether its points say how well it went."""
    is_awaited = False
    """Whether its players wait for its first board, which may then make a sound."""
    looks_back: tuple[str, ...] = ("review", "replay", "solve", "share", "way", "invite")
    """The buttons that a finished game may have when it is opened again."""
    spared_by: tuple[str, ...] = ()
    """The buttons that would begin a game, but leave a live one of this kind as it is."""

    async def recall(self, ctx: Context, game: StoredGame) -> bool:
        """Tell whether /board should show a game. Decline a private board asked for in the open."""
        if rules_of(game).played_in_private and ctx.event.public:
            raise ctx.decline("daily-privately")
        return True

    def heading(self, t: Texts, game: StoredGame) -> Markup:
        """Give the caption's first line: what the game is, and how far it has got."""
        progress = f"{len(game.state.owners)}/{len(game.reachable)}"
        parts = [*self.title(t, game), progress, "" if game.ranked else t("unranked")]
        return Markup(" · ").join(filter(None, parts))

    def title(self, t: Texts, game: StoredGame) -> Iterable[str]:
        """Give the parts of the heading that say what the game is."""
        mode, goal = mode_name(t, game.mode, game.step), t(f"goal-{game.goal}")
        return [t(f"heading-{game.kind}", mode=mode, size=game.board.size, goal=goal)]

    def newcomers_rule(self, t: Texts, game: StoredGame) -> Markup:
        """Give the rule with what a line is and an example, for someone who came by a link."""
        example = t(f"contest-example-{game.mode}") if game.step is None else ""
        rule = mode_rule(t, game.mode, game.step)
        return lines([rule, t("contest-lines"), example, scores_again(t, game.mode)])

    def label(self, t: Texts, game: StoredGame) -> Markup:
        """Say what a game is in a few plain words, for a list."""
        mode = mode_name(t, game.mode, game.step)
        return t(f"label-{game.kind}", mode=mode, size=game.size)

    def outcome(self, t: Texts, row: HistoryRow) -> Markup:
        """Say in a word or two how a game went for one player, other than in points."""
        place = row.achieved.place
        return t("outcome-place", place=place) if place else Markup()

    def is_solo(self, game: StoredGame) -> bool:
        """Tell whether a game had no rivals, so that its result is points and not a winner."""
        return len(game.state.scores) < 2

    def rule(self, t: Texts, game: StoredGame) -> Markup:
        """Say what to look for in a game that is not over."""
        heir = game.players.get(game.starter) if game.data == SharedData(handed_over=True) else None
        taken_over = t("game-taken-over", name=name_of(t, heir)) if heir else ""
        return lines([mode_rule(t, game.mode, game.step), taken_over])

    def status(self, t: Texts, shot: Snapshot) -> Markup:
        """Say what a live game is waiting for, above the ways of moving."""
        left = t("last-cells", cells=cell_names(last)) if (last := last_cells(shot.game)) else ""
        return lines([left, self.hint(t, shot.game, shot.hint) if shot.hint else ""])

    def is_learnt(self, game: StoredGame) -> bool:
        """Tell whether a game shows that its players know how to move, so that it goes unsaid."""
        return len(game.moves) >= (1 if game.owner else _MOVES_TO_LEARN)

    def picture(self, t: Texts, shot: Snapshot, theme: Theme) -> BoardView:
        """Make the picture of a game's board."""
        return replace(board_view(t, shot, theme), marked=frozenset(last_cells(shot.game)))

    def hint(self, t: Texts, game: StoredGame, hint: Hinted) -> Markup:
        """Put a hint into words, giving away as much as its grade allows."""
        return describe_hint(t, hint)

    def hint_reply(self, t: Texts, game: StoredGame, hint: Hinted) -> Reply:
        """Answer /hint. The board shows the hint too, so this is left out where it costs a send."""
        return Ack(self.hint(t, game, hint))

    def describe(self, t: Texts, game: StoredGame, move: Move) -> Markup:
        """Describe a move, with what it scored."""
        return describe_move(t, game, move)

    def accepted(self, t: Texts, game: StoredGame, move: Move) -> Markup:
        """Tell a player that their move was legal."""
        return t("move-played", what=self.describe(t, game, move))

    def refusal(self, t: Texts, game: StoredGame, refusal: Refusal) -> RefusalText:
        """Explain why some cells are no move."""
        return describe_refusal(t, game, refusal)

    def judged_here(self, t: Texts, game: StoredGame) -> Markup:
        """Say that this game judged some cells, to someone who may have meant another."""
        return t(f"judged-on-{game.kind}")

    def verdict(self, t: Texts, game: StoredGame, ending: Ending) -> Markup:
        """Say in one line how a game ended, and who won."""
        how = t("game-complete" if ending.cause is Cause.COMPLETE else "game-stopped")
        if self.is_solo(game):
            return how
        leaders = [game.players[player] for player in ending.leaders]
        names = ", ".join(name_of(t, player) for player in leaders[:_WINNERS_NAMED])
        names += " …" if len(leaders) > _WINNERS_NAMED else ""
        return how + " " + t("game-won" if len(leaders) == 1 else "game-tied", names=names)

    def remark(self, t: Texts, game: StoredGame, ending: Ending) -> str:
        """Say what a finished game counts for, if that needs saying."""
        if not (game.ranked and game.moves) or game.logged(Act.WIN):
            return ""
        if not (earned := sum(score.cells for score in earned_scores(game).values())):
            return t("cells-given-away")
        cells = t("cells-counted" if earned == len(game.state.owners) else "cells-partly-counted")
        return cells if self.is_solo(game) else cells + " " + t("win-uncounted")

    def against_par(self, t: Texts, game: StoredGame, par: Par) -> Markup:
        """Set a finished game's points beside par."""
        points, hinted = game.state.points, had_free_hints(game)
        if self.is_solo(game):
            return beside_par(t, points, par, hinted=hinted)
        percent = percent_of(points, par.points)
        key = "par-together-proven" if par.proven else "par-together-found"
        return t(key, points=points, par=par.points, percent=percent, hinted=int(hinted))

    def result(self, t: Texts, shot: Snapshot, ending: Ending, *, figures: bool = True) -> Markup:
        """Give a finished game's whole result. A solo one leads with its points against par.

        Without `figures` it lacks what the page shows apart, such as the line to paste.
        """
        game = shot.game
        par = self.against_par(t, game, shot.par) if shot.par else ""
        rest = self.verdict(t, game, ending), self.remark(t, game, ending)
        if not (self.is_solo(game) and game.moves):
            return lines([*rest, par])
        lead = par or t("points-alone", points=game.state.points)
        return lines([lead if figures or not par else "", *rest])

    def resume_button(self, t: Texts, game: StoredGame) -> Button:
        """Make the button that goes on with a paused game."""
        return button(t, "daily", style="primary")

    def buttons_during(self, t: Texts, game: StoredGame) -> tuple[Button, ...]:
        """Lay out a live board's last row of buttons. Play says which of them are offered.

        One that cannot be taken back goes in the middle, away from a thumb that misses Play.
        """
        hint, rules = button(t, "hint", game.id), button(t, "rules")
        if last_cells(game):
            return hint, button(t, "stop", game.id, style="danger"), rules
        if not game.moves:
            return hint, rules, Button(t.plain("other-modes"), f"menu {game.mode}")
        return hint, rules, button(t, "leaderboard")

    def buttons_after(self, t: Texts, game: StoredGame) -> Keyboard:
        """List a finished board's buttons, best first. The first four that can work are shown."""
        own = button(t, "again", game.id, style="primary"), button(t, "invite", game.id)
        onward = button(t, "review", game.id), button(t, "daily"), button(t, "race")
        return own, onward, (button(t, "duel"),)
