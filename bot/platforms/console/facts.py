"""Outcomes and snapshots as the console's JSON. It is a public interface: see docs/console.md."""

from collections.abc import Iterable
from typing import Any

from bot.engine import Goal, cell_names
from bot.engine.review import Mistake
from bot.play.outcomes import (
    Hinted,
    HistoryPage,
    HistoryRow,
    IllegalMove,
    Invited,
    Outcome,
    Played,
    Reviewed,
    Solved,
    TablePage,
    TeamTable,
)
from bot.play.rules import puzzle, rush
from bot.play.snapshot import Snapshot
from bot.play.tournaments.standings import Swiss


def facts(outcomes: Iterable[Outcome], game: Snapshot | None) -> dict[str, Any]:
    """Give the verdict, the game and the other keys that a JSON answer has beside "replies"."""
    found: dict[str, Any] = {"verdict": None}
    for outcome in outcomes:
        found |= _of_outcome(outcome)
    return {**found, "game": _of_game(game) if game else None}


def _of_outcome(outcome: Outcome) -> dict[str, Any]:
    match outcome:
        case Played(move=move):
            gain = {"new_cells": len(move.new_cells), "points": move.points}
            return {"verdict": {"legal": True, "shape": move.shape.value, **gain}}
        case IllegalMove(refusal=refusal):
            return {"verdict": {"legal": False, "reason": refusal.reason.value}}
        case Hinted(grade, cells):
            return {"hint": {"grade": grade, "cells": list(map(str, cells))}}
        case Solved(solution=solution):
            return {"solution": list(map(cell_names, solution.moves))}
        case Reviewed(review=review):
            return {"review": [_of_mistake(made, review.goal) for made in review.mistakes]}
        case TablePage(rows):
            return {
                "leaderboard": [{"user": row.player.external_id, **row.figures} for row in rows]
            }
        case Invited(code, url):
            return {"invitation": {"code": code, "url": url}}
        case TeamTable(teams):
            return {"teams": [{"team": each.team, "points": each.points} for each in teams]}
        case Swiss():
            return _of_tournament(outcome)
        case HistoryPage(games):
            return {"history": list(map(_of_past_game, games))}
    return {}


def _of_tournament(swiss: Swiss) -> dict[str, Any]:
    users = {player.id: player.external_id for player in swiss.players.values()}
    rows = [
        {"user": row.player.external_id, "score": row.merit.score, "buchholz": row.merit.buchholz}
        for row in swiss.table
    ]
    pairings = [
        {
            "round": each.round,
            "players": [users.get(side) for side in (each.opener, each.other) if side],
            "winner": users.get(each.winner or 0),
        }
        for each in swiss.pairings
        if each.decided or swiss.contest.live
    ]
    return {"leaderboard": rows, "pairings": pairings}


def _of_past_game(row: HistoryRow) -> dict[str, Any]:
    named = {"id": row.game.id, "kind": row.game.kind.value, "mode": row.game.mode.value}
    return {**named, "points": row.points, "par": row.par}


def _of_mistake(made: Mistake, goal: Goal) -> dict[str, Any]:
    return {
        "move": made.number,
        "played": cell_names(made.played.cells),
        "lost": made.lost,
        "unit": goal.value,
        "line": list(map(cell_names, made.line)),
    }


def _of_game(shot: Snapshot) -> dict[str, Any]:
    game = shot.game
    return {
        "id": game.id,
        "kind": game.kind.value,
        "mode": game.mode.value,
        "step": game.step,
        "goal": game.goal.value,
        "board": str(game.board),
        "ranked": game.ranked,
        "used": list(map(str, game.state.owners)),
        "over": game.over,
        "scores": {
            game.players[scorer].external_id: score._asdict()
            for scorer, score in game.state.scores.items()
        },
        **_of_puzzle(shot),
    }


def _of_puzzle(shot: Snapshot) -> dict[str, Any]:
    if not puzzle.is_puzzle(shot.game):
        return {}
    aim = puzzle.aim_of(shot.game)
    found: dict[str, Any] = {"puzzle": {"moves": aim.moves, "level": aim.level}}
    if way := puzzle.shown_way(shot.game):
        found["way"] = [cell_names(move.cells) for _, move in way.history]
    if lost := puzzle.lost_cells(shot.game):
        found["out_of_reach"] = list(map(str, lost))
    if isinstance(run := shot.details, rush.Run):
        found["rush"] = {"solved": run.rush.solved, "misses": run.rush.misses}
    return found
