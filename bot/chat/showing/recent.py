"""The middle of a caption: the standings and what has just happened, in the room that is left."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from bot.chat.kinds import wording_of
from bot.chat.replies import Note
from bot.chat.showing.explain import listed, name_of
from bot.engine import Standing
from bot.locales.markup import clip, lines, paragraphs, shown_length
from bot.locales.texts import Texts
from bot.play.snapshot import Snapshot
from bot.storage.records import Act, Action
from renderers import seat_badge

LATEST_SHOWN = 3
_CROWDED_NAME = 12
_RESULTS_EACH = (100, 12, 8, 6, 5, 4, 3, 2, 1)  # of a player, tried in turn until they fit
_TOLD = (Act.MOVE, Act.UNDO, Act.PASS, Act.TIMEOUT, Act.RESIGN)


class Recent:
    """Words a caption's latest moves, mistakes and standings, as fully as there is room for."""

    def __init__(self, t: Texts, shot: Snapshot, notes: Sequence[Note], seen: int) -> None:
        game = shot.game
        self._t, self._game, self._notes = t, game, notes
        self._seats, self._standings = shot.seats, shot.standings
        self._moves = {
            action.version: move
            for action, (_, move) in zip(game.moves, game.state.history, strict=True)
        }
        self._told = [
            action
            for action in game.logged(*_TOLD)
            if action.kind is not Act.MOVE or action.version in self._moves
        ]
        self._unseen = [action for action in self._told if action.version > seen]

    def within(self, room: int) -> Markup:
        """Give the fullest account of recent play that is at most `room` characters long."""
        return next((text for text in self._forms() if shown_length(text) <= room), Markup())

    def _forms(self) -> Iterator[Markup]:
        t = self._t
        latest = self._told[-max(len(self._unseen), LATEST_SHOWN) :]
        mistakes = [t("news-mistake", name=note.name, what=note.full) for note in self._notes]
        table = map(self._standing, self._standings if wording_of(self._game).lists_scores else ())
        yield paragraphs(lines([*map(self._line, latest), *mistakes]), lines(table))
        for each in _RESULTS_EACH:
            yield lines(rows := self._player_rows(each))
        for kept in reversed(range(len(rows))):
            yield lines([*rows[:kept], t("news-more", count=len(rows) - kept)])

    def _line(self, action: Action) -> Markup:
        who = self._who(action.player_id)
        if action.kind is Act.MOVE:
            move = wording_of(self._game).describe(self._t, self._game, self._moves[action.version])
            return self._t("news-move", name=who, what=move)
        return self._t(f"news-{action.kind}", name=who)

    def _standing(self, row: Standing[int]) -> Markup:
        who = self._who(row.player)
        return self._t("standing", place=row.place, name=who, **row.score._asdict())

    def _player_rows(self, each: int) -> list[Markup]:
        """A line for each player with their last few results. Those with news come first."""
        results: dict[int, list[str]] = {}
        for action in self._unseen:
            if action.kind is Act.MOVE:
                played = self._t("news-played", cells=listed(action.cells), points=action.points)
                results.setdefault(action.player_id, []).append(played)
        names = {}
        for note in self._notes:
            names[note.player_id] = clip(note.name, _CROWDED_NAME)
            results.setdefault(note.player_id, []).append(Markup("✗ ") + note.short)
        for row in self._standings:
            who = self._who(row.player, _CROWDED_NAME)
            names[row.player] = f"{who} {row.score.by(self._game.goal)[0]}"
        order = dict.fromkeys([*(row.player for row in self._standings), *results])
        return [
            Markup(" ").join([names[player], *results.get(player, [])[-each:]])
            for player in sorted(order, key=lambda player: player not in results)
        ]

    def _who(self, player_id: int, length: int = 64) -> str:
        name = clip(name_of(self._t, self._game.players[player_id]), length)
        seat = self._seats.get(player_id)
        return name if seat is None else f"{seat_badge(seat)} {name}"
