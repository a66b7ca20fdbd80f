"""The upgrade that rewrites the first release's duels and waiting events."""

import json

import pytest

from bot.play.rules import duel
from bot.storage import games
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.db.migrate import migrate
from tests.data import EXAMPLE
from tests.storage.contents import sql
from tests.storage.older import filler, in_format

MOVES = ("F1 F2 F3 F4", "A2 A3 B3 B2", "A1 B1 C1 D1", "A4 B4 C4 D4", "A5 B5 C5 D5")
ACTS = {"m": "move", "p": "pass", "t": "timeout", "T": "timeout"}
A_DUEL = {"kind": "duel", "digits": EXAMPLE, "mode": "sum10", "goal": "points", "deal": "classic"}


async def upgrade(database_url, *rows, to="head"):
    location = Location.parse(database_url)
    await in_format("0016", location)
    players = [filler("players", external_id=name) for name in "AB"]
    await sql(location, filler("communities"), filler("chats", community_id=1), *players, *rows)
    await (migrate(location) if to == "head" else in_format(to, location))
    return location


async def upgraded_duel(database_url, log, *, live):
    """Each word of the log is a side and its act. t cost a single turn, and T a double one."""
    moves, actions = iter(MOVES), [{"player_id": side, "kind": "join"} for side in (1, 2)]
    for side, act in log.split():
        move = {"cells": next(moves), "shape": "straight"} if act == "m" else {}
        grade = int(act == "T")
        actions.append({"player_id": " AB".index(side), "kind": ACTS[act], "grade": grade, **move})
    rows = [filler("actions", game_id=1, version=at, **each) for at, each in enumerate(actions, 1)]
    location = await upgrade(database_url, filler("games", chat_id=1, live=live, **A_DUEL), *rows)
    async with Database.open(location) as database, database.read() as tx:
        return await games.by_id(tx, 1)


@pytest.mark.parametrize(
    ("log", "side", "left"),
    [
        ("At", 1, 2),
        ("Am Bt", 1, 2),
        ("Am Bm Bt", 0, 2),
        ("Am Bt Bp Am", 0, 1),
        ("Am Bt BT", 0, 2),
        ("Am BT Am", 0, 1),
        ("Am Bt Bm At Am Bm", 1, 1),
        ("Am Bt Bm Am Am Bt Bm", 1, 2),  # only its moves are kept
    ],
)
async def test_a_live_duel_with_old_timeouts_goes_on(database_url, log, side, left):
    game = await upgraded_duel(database_url, log, live=True)
    turns = duel.turns(game)
    assert (turns.side, turns.left, turns.over) == (side, left, False)
    assert len(game.moves) == log.count("m")


async def test_a_finished_duel_keeps_its_log_and_its_turns(database_url):
    game = await upgraded_duel(database_url, "Am Bt Bm Am Am Bt Bt", live=False)
    kinds = [action.kind for action in game.actions[2:]]
    assert kinds == [ACTS[act] for act in "mtmmmtt"]
    assert duel.turns_left(game) == (1, 1, 2, 1)


async def test_duels_leave_the_main_track_and_a_live_one_is_the_newest_on_its_own(database_url):
    stored = [("duel", False, 0), ("shared", False, 0), ("duel", True, 0), ("duel", False, 2)]
    rows = [filler("games", chat_id=1, kind=kind, live=live, track=on) for kind, live, on in stored]
    tracks = await sql(
        await upgrade(database_url, *rows, to="0017"), "SELECT track FROM games ORDER BY id"
    )
    assert [track for (track,) in tracks] == [1, 0, 3, 2]


async def test_a_waiting_event_loses_only_the_old_field(database_url):
    event = filler("inbox", payload=json.dumps({"text": "replied_to", "replied_to": "7"}))
    [(payload,)] = await sql(await upgrade(database_url, event), "SELECT payload FROM inbox")
    assert json.loads(payload) == {"text": "replied_to"}
