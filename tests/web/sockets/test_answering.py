"""A request that meets a fault is neither lost nor done twice."""

import pytest

from bot.play.watching import Watcher
from bot.storage.db.errors import OutageError
from tests.web.serving import Client, good_move, secret_of, serving


@pytest.mark.parametrize(("committed", "status"), [(False, "done"), (True, "repeat")])
async def test_an_outage_gets_no_reply_and_the_page_sends_it_again(
    server, monkeypatch, committed, status
):
    ann = await server.player("ann")
    game, run = await ann.do("new"), server.service.play.run
    move = {"id": "the-same", "game": game["id"], "cells": good_move(game)}

    async def lose_the_database(*arguments):
        if committed:
            await run(*arguments)
        raise OutageError("the database is gone")

    with monkeypatch.context() as patch:
        patch.setattr(server.service.play, "run", lose_the_database)
        assert (await ann.ask("move", **move))["code"] == "busy"
        assert await ann.closed() == "busy" and "the-same" not in ann.replies
    again = await server.connect(**ann.hello)
    assert (await again.ask("move", **move))["status"] == status
    assert len((await again.game(where=lambda game: game["moves"]))["moves"]) == 1


async def test_a_bug_gets_an_apology_and_the_page_goes_on(database, monkeypatch, caplog):
    async with serving(database) as server:
        ann = await server.player("ann")
        game = await ann.do("new")
        with monkeypatch.context() as patch:
            patch.setattr("bot.web.requests.moves.MoveJson", None)
            reply = await ann.ask("move", game=game["id"], cells=good_move(game))
        assert reply["code"] == "sorry-again" and "PlayCells failed" in caplog.text
        assert len((await ann.move_well())["moves"]) == 1


async def test_a_request_that_did_nothing_gets_its_whole_answer_again(server):
    ann = await server.connect(name="Ann")
    await ann.do("new")
    game, lesson = await ann.move_well(), await ann.do("tutorial", "own")
    for status, kind, fields in [
        ("refused", "move", {"game": game["id"], "cells": ["A1"]}),
        ("declined", "resign", {"game": game["id"]}),
        ("confirm", "new", {}),
        ("done", "hint", {"game": lesson["id"]}),
    ]:
        first, again = [await ann.ask(kind, id=kind, **fields) for _ in range(2)]
        assert first["status"] == status and again == first


async def test_a_challenge_that_is_sent_again_is_made_once(server):
    ann = await server.connect(name="Ann")
    replies = [await ann.ask("challenge", id="the-same") for _ in range(2)]
    assert [each["status"] for each in replies] == ["done", "repeat"]


async def test_pings_are_answered_before_the_games_are_read(server, monkeypatch):
    monkeypatch.setattr(Watcher, "offer", lambda *_: None)
    monkeypatch.setattr("bot.web.sockets.session._FIRST_SNAPSHOTS_SECONDS", 1)
    secret = secret_of(await server.link("ann"))
    ann = Client(await server.http.ws_connect(f"{server.url}socket"), {})
    await ann.socket.send_json({"type": "hello", "secret": secret})
    await ann.socket.send_json({"type": "ping"})
    await ann.closed()
    assert [each["type"] for each in ann.received] == ["welcome", "pong"]
