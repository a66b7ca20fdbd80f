"""What the bot stored and showed, held against the members' log. It uses no code of the bot's."""

import csv
import re
from collections import Counter, defaultdict
from math import inf

_ROWS_SHOWN = 10
_ROW = re.compile(r"^(?:\d+\.|[🥇🥈🥉]) (Member\d+): (\d+)", re.MULTILINE)
_PARS = "SELECT digits, mode, points FROM pars"
_MOVES = """
    SELECT game_id, external_id, cells, points FROM actions
    JOIN players ON players.id = player_id WHERE kind = 'move'
"""


def unmatched_moves(club):
    """Give the moves that were sent and not stored, and those stored but late or doubled."""
    sent = Counter((m.game_id, str(m.user.id), _cells(m.cells), m.points) for m in club.log)
    stored = Counter((g, who, _cells(cells), n) for g, who, cells, n in club.bot.rows(_MOVES))
    return list(sent - stored), list(stored - sent)


def scoreboard_lags(club, start, end):
    """Give the seconds from each move of a race to a scoreboard that is true of it, by its time."""
    boards = [
        (post.time, {name: int(points) for name, points in _ROW.findall(post.text)})
        for post in club.tg.posts[club.group.id]
        if start <= post.time <= end and "Club race" in post.text
    ]
    return {
        move.time: next((max(0, at - move.time) for at, rows in boards if _shows(rows, move)), inf)
        for move in club.log
        if move.kind == "race" and start <= move.time <= end
    }


def season(club):
    """Work out each member's score: the best five days, from their first one in the group."""
    pars = {(digits, mode): par for digits, mode, par in club.bot.rows(_PARS)}
    last_moves = {move.game_id: move for move in club.log if move.kind in ("daily", "race")}
    days = defaultdict(Counter)
    for move in last_moves.values():
        if move.user in club.first_days and move.day >= club.first_days[move.user]:
            days[move.user.name][move.day] += 100 * move.total // pars[move.board]
    scores = {name: sum(sorted(worths.values())[-5:]) for name, worths in days.items()}
    return {name: score for name, score in scores.items() if score}


def exported(document):
    """Read the scores of a season's CSV file."""
    rows = csv.DictReader(document.decode("utf-8-sig").splitlines())
    return {row["name"]: int(row["score"]) for row in rows}


def _shows(rows, move):
    """A racer is either listed with those points, or rightly left out of a full list."""
    if move.user.name in rows:
        return rows[move.user.name] >= move.total
    return len(rows) == _ROWS_SHOWN and min(rows.values()) >= move.total


def _cells(names):
    return frozenset(names.split())
