"""Games in the form that the page reads."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal

from markupsafe import Markup

from bot.chat.kinds import wording_of
from bot.chat.kinds.contest import has_next_board
from bot.chat.kinds.daily import result_line
from bot.chat.kinds.duel import duel_warnings
from bot.chat.showing.explain import name_of
from bot.chat.showing.modes import mode_rule
from bot.engine import Game, Goal, Mode, Move, Score, Shape, Standing
from bot.locales.markup import plain
from bot.locales.texts import Texts
from bot.play import hint_prices, permissions
from bot.play.credit import percent_of
from bot.play.outcomes import Hinted, HistoryRow
from bot.play.permissions import Control
from bot.play.races.views import OwnRace
from bot.play.rules import duel
from bot.play.rules.contest import ToBeat
from bot.play.rules.daily import Banked
from bot.play.rules.puzzle import is_puzzle
from bot.play.rules.shared import Turn
from bot.play.snapshot import Par, Snapshot
from bot.storage.contests.contests import Contest
from bot.storage.endings import Ending
from bot.storage.kind_data import DayData, Kind
from bot.storage.records import Act, StoredGame
from bot.web.wire.encoding import Json, encode, once
from bot.web.wire.puzzles import PuzzleJson, puzzle_rule
from renderers.seats import seat_colour, seat_mark

Pane = Literal["shared", "own", "race", "opened"]
"""Why a game is sent: it is the place's main one, the player's own, their copy, or was opened."""

_ANNOUNCED = (Act.MOVE, Act.UNDO, Act.PASS, Act.TIMEOUT, Act.RESIGN)


class DigitsJson(Json):
    """A game's board before its first move."""

    def __init__(self, game: StoredGame) -> None:
        self.rows: list[str] = list(game.board.rows)
        self.unreachable: list[str] = [str(c) for c in game.board if c not in game.reachable]
        """Cells that no legal line uses."""
        self.given: list[str] = [str(cell) for cell, _ in game.state.head_start]
        """Cells that a puzzle began with used."""


class MoveJson(Json):
    """A move, with its cells in the order played."""

    def __init__(self, player_id: int, move: Move) -> None:
        self.player: int = player_id
        self.cells: list[str] = list(map(str, move.cells))
        self.shape: Shape = move.shape
        self.points: int = move.points


class DescribedMoveJson(MoveJson):
    """A move with a sentence about it."""

    def __init__(self, t: Texts, game: StoredGame, player_id: int, move: Move) -> None:
        super().__init__(player_id, move)
        self.text: str = plain(wording_of(game).describe(t, game, move))


class HintJson(Json):
    """A hint. Grade 1 is a cell, 2 adds the shape, and 3 is the whole move."""

    def __init__(self, t: Texts, game: StoredGame, hint: Hinted) -> None:
        self.grade: int = hint.grade
        self.cells: list[str] = list(map(str, hint.cells))
        self.shape: Shape | None = hint.shape
        self.text: str = plain(
            t("tutorial-answer", example=" ".join(self.cells))
            if hint.grade > 1 and not hint.shape  # the first lesson's whole move names no shape
            else wording_of(game).hint(t, game, hint)
        )


class SeatJson(Json):
    """A player in a game, with the colour and the mark that the chat's pictures give them."""

    def __init__(self, row: Standing[int], seat: int, name: str, *, bot: bool) -> None:
        self.id: int = row.player
        self.name: str = name
        self.bot: bool = bot
        self.seat: int = seat
        self.colour: str = seat_colour(seat)
        self.mark: str = seat_mark(seat)
        self.place: int = row.place
        self.cells: int = row.score.cells
        self.points: int = row.score.points


class TurnJson(Json):
    """Who moves in a live duel, how many turns they have in a row, and when their time is up."""

    def __init__(self, t: Texts, game: StoredGame, turn: Turn) -> None:
        self.player: int = turn.player_id
        self.left: int = turn.left
        self.deadline: float = turn.deadline
        self.seconds: int = duel.turn_seconds(game)
        self.slow: bool = game.is_slow
        """Whether the duel keeps its players from no other game."""
        self.warnings: list[str] = list(map(plain, duel_warnings(t, game)))
        """Whose next timeout loses, and whose pass stands."""


class ParJson(Json):
    """The solver's score, and the game's as a percentage of it."""

    def __init__(self, par: Par, scored: int) -> None:
        self.points: int = par.points
        self.proven: bool = par.proven
        self.percent: int = percent_of(scored, par.points)


class ResultJson(Json):
    """How a game ended."""

    def __init__(self, t: Texts, shot: Snapshot, ending: Ending) -> None:
        game, banked = shot.game, shot.details
        self.text: str = plain(wording_of(game).result(t, shot, ending, figures=False))
        self.line: str = plain(result_line(t, shot))
        """A ranked daily's line to paste, once it has its par. Otherwise empty."""
        self.winners: list[int] = list(ending.leaders)
        self.points: int = banked.points if isinstance(banked, Banked) else game.state.points
        self.hinted: bool = hint_prices.had_free_hints(game)
        """Whether hints were taken that cost none of the points."""
        self.par: ParJson | None = ParJson(shot.par, self.points) if shot.par else None


class HeadingJson(Json):
    """A heading in two parts, which the page sets in different sizes."""

    def __init__(self, heading: Markup) -> None:
        # Each language decides how much of its heading comes before the first dot.
        title, _, details = plain(heading).partition(" · ")
        self.title: str = title
        self.details: str = details


class WaitJson(Json):
    """An action that would be declined before some time. A room's host need not wait to stop."""

    def __init__(self, action: Control, until: float) -> None:
        self.action: Control = action
        self.until: float = until


class GameJson(DigitsJson):
    """A game as one viewer is shown it."""

    def __init__(
        self, t: Texts, shot: Snapshot, allowed: Iterable[Control], waits: Mapping[Control, float]
    ) -> None:
        game, wording = shot.game, wording_of(shot.game)
        self.id: int = game.id
        self.version: int = game.version
        self.kind: Kind = game.kind
        self.state: Literal["live", "paused", "over"] = (
            "over" if game.over else "live" if game.live else "paused"
        )
        self.mode: Mode = game.mode
        self.step: int | None = game.step
        """The only step that this progression allows, if it fixes one."""
        self.goal: Goal = game.goal
        self.ranked: bool = game.ranked
        self.day: str | None = str(game.data.day) if isinstance(game.data, DayData) else None
        """The day whose board a daily or a practice has."""
        super().__init__(game)
        self.moves: list[MoveJson] = [MoveJson(*made) for made in game.state.history]
        self.players: list[SeatJson] = seats_json(t, shot)
        self.turn: TurnJson | None = TurnJson(t, game, shot.turn) if shot.turn else None
        self.hint: HintJson | None = HintJson(t, game, shot.hint) if shot.hint else None
        self.price: int = hint_prices.next_price(game, shot.hint)
        """The percentage of the next move that one more hint would cost."""
        self.puzzle: PuzzleJson | None = PuzzleJson(t, shot) if is_puzzle(game) else None
        self.heading: HeadingJson = HeadingJson(wording.heading(t, game))
        self.rule: str = "" if game.over else plain(_rule(t, game))
        """What to look for, or the lesson's task. A puzzle's task is not part of it."""
        self.news: str = _news(t, game)
        """The last move, undo, pass, timeout or resignation."""
        self.result: ResultJson | None = ResultJson(t, shot, game.ending) if game.ending else None
        self.actions: list[Control] = list(allowed)
        """What the viewer may do in it now, other than to move."""
        self.waits: list[WaitJson] = [WaitJson(*each) for each in waits.items()]
        if isinstance(own := shot.details, OwnRace):
            self.race: int = own.race.id
            self.deadline: float = own.deadline
        if game.is_linked:
            self.linked: Literal[True] = True
            """It is a duel by link, which its two sides play from any page."""
        is_by_link = game.is_linked or game.kind is Kind.CONTEST
        if is_by_link and game.mode is Mode.SUM10:
            self.example: str = t.plain("contest-example-sum10")
            """For a newcomer who came by a link. The other modes' rules hold their own."""
        if game.kind is Kind.CONTEST:
            self.status: str = "" if game.over else plain(_status(t, shot))
            """The score to beat and, before the first move, who will see the player's name."""
        contest = shot.details.contest if isinstance(shot.details, ToBeat) else shot.details
        if isinstance(contest, Contest):
            self.contest: str | None = contest.code
            """The code of the contest or the tournament that it belongs to."""
        if game.is_organised:
            self.onward: bool = has_next_board(game)
            """Whether its contest has another board after it."""
        if game.is_timed_copy and not game.over:
            self.until: float | None = game.deadline
            """When the time for this board of a contest is up."""
        if game.kind is Kind.DAILY:
            self.closes: float | None = game.deadline
            """The end of a daily's day."""


class ReplayJson(DigitsJson):
    """Moves to step through on a game's board."""

    def __init__(self, t: Texts, game: StoredGame, state: Game[int], seats: list[SeatJson]) -> None:
        super().__init__(game)
        self.moves: list[DescribedMoveJson] = [
            DescribedMoveJson(t, game, *made) for made in state.history
        ]
        self.players: list[SeatJson] = seats


class HistoryRowJson(Json):
    """A finished game, and how the viewer did in it."""

    def __init__(self, t: Texts, row: HistoryRow) -> None:
        game, wording = row.game, wording_of(row.game)
        self.id: int = game.id
        self.race: int | None = game.race_id
        """For a racer's copy, the id that opens the race's standings."""
        self.kind: Kind = game.kind
        self.mode: Mode = game.mode
        self.day: str = str(row.day)
        self.label: str = plain(wording.label(t, game))
        self.outcome: str = plain(wording.outcome(t, row))
        """Such as "won", "place 2" or "solved". Empty for a solo game."""
        self.points: int | None = row.points if wording.has_points else None
        self.par: int | None = row.par
        self.percent: int | None = row.percent


class OtherGameJson(Json):
    """A live game that the page may turn to. Its label stays the same from move to move."""

    def __init__(self, t: Texts, shot: Snapshot) -> None:
        title, *_ = wording_of(shot.game).title(t, shot.game)
        sides = [name_of(t, shot.game.players[side]) for side in shot.seats] if shot.turn else []
        self.id: int = shot.game.id
        self.kind: Kind = shot.game.kind
        self.label: str = " · ".join(filter(None, [" – ".join(sides), plain(Markup(title))]))


class GameMessage(Json):
    """The game that one pane now holds."""

    def __init__(self, pane: Pane, game: GameJson | None, *, waiting: bool = False) -> None:
        self.type: Final = "game"
        self.pane: Pane = pane
        self.game: GameJson | None = game
        if waiting:
            self.waiting: Literal[True] = True
            """The racer's copy is ready, and the request "copy" starts their time."""


class BoardsMessage(Json):
    """The place's live games, but for the one in the pane "shared"."""

    def __init__(self, t: Texts, shots: Iterable[Snapshot]) -> None:
        self.type: Final = "boards"
        self.boards: list[OtherGameJson] = [OtherGameJson(t, shot) for shot in shots]


def game_message(t: Texts, pane: Pane, shot: Snapshot | None, viewer: int, now: float) -> bytes:
    """Encode a snapshot, once for all of its viewers who share a language and may do the same."""
    allowed = permissions.in_game(shot.game, viewer, now) if shot else ()
    waits = permissions.waits(shot.game, viewer) if shot else {}

    def message() -> bytes:
        return encode(GameMessage(pane, GameJson(t, shot, allowed, waits) if shot else None))

    return once(shot, (pane, t.language, allowed, *waits), message)


def seats_json(t: Texts, shot: Snapshot) -> list[SeatJson]:
    """List a game's players, best first."""
    # A puzzle's or a copy's ending has no places, but its player keeps their colour and score.
    scores = shot.game.state.scores
    rows = shot.standings or [Standing(1, each, scores.get(each, Score())) for each in shot.seats]
    seated = ((row, shot.game.players[row.player]) for row in rows)
    return [
        SeatJson(row, shot.seats[who.id], who.name or name_of(t, who), bot=who.is_bot)
        for row, who in seated
    ]


def _rule(t: Texts, game: StoredGame) -> Markup:
    if game.kind is Kind.CONTEST or game.is_linked:  # chat's would not fit under a phone's board
        return mode_rule(t, game.mode, game.step)
    return puzzle_rule(t, game) if is_puzzle(game) else wording_of(game).rule(t, game)


def _status(t: Texts, shot: Snapshot) -> Markup:
    if shot.game.is_timed_copy:  # chat's has the time left, for which the page has a clock
        return Markup() if shot.game.moves else t("event-copy-terms")
    return wording_of(shot.game).status(t, shot)


def _news(t: Texts, game: StoredGame) -> str:
    for action in game.logged(*_ANNOUNCED)[-1:]:
        name = name_of(t, game.players[action.player_id])
        if action.kind is not Act.MOVE:
            return t.plain(f"news-{action.kind}", name=name)
        what = wording_of(game).describe(t, game, game.state.history[-1][1])
        return t.plain("news-move", name=name, what=what)
    return ""
