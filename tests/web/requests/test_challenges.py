"""Challenges between a chat's players on the page, and who is offered Accept."""

import pytest

from bot.play.kinds.challenges import CHALLENGE_MINUTES
from bot.web import roster
from tests.web.entry.ways import board_beside, page_of
from tests.web.serving import room_of, serving


async def offered(page, where=lambda challenge: True):
    [challenge] = await page.until(lambda: list(filter(where, page.room["challenges"])))
    return challenge


async def posted(server):
    """What the console's chat has been told since its last line."""
    return [message.text for message in (await server.say("cy", "")).messages]


async def test_the_chat_is_told_of_a_challenge_and_its_rival_accepts_there(stage):
    room, ann, bob = stage.group(), stage.user("ann"), stage.user("bob")
    async with board_beside(stage) as board:
        anns, bobs = await page_of(board, room, ann), await page_of(board, room, bob)
        await anns.until(lambda: [each["name"] for each in anns.room["people"]] == ["ann", "bob"])
        assert (await anns.ask("challenge", rival=bobs.id, size=5))["status"] == "done"
        assert "ann challenges bob" in (await room.wait(bob, 1)).text
        await room.tap(bob, data=f"accept {(await offered(bobs))['id']}")
        game = await anns.game()
        assert ([seat["name"] for seat in game["players"]], len(game["rows"])) == (
            ["ann", "bob"],
            5,
        )


async def test_a_challenge_from_the_page_reads_as_a_typed_one(server):
    [typed] = (await server.say("ann", "/duel")).messages
    await (await server.player("ann")).ask("challenge")
    assert await posted(server) == [typed.text]
    assert await posted(server) == []


async def test_its_author_learns_of_a_decline_on_either_side(server):
    ann, bob = await server.player("ann"), await server.player("bob")
    await ann.ask("challenge", rival=bob.id)
    await offered(ann)
    await server.say("bob", "/duel decline")
    notice = await ann.until(lambda: getattr(ann, "notice", None))
    assert notice["text"] == "bob declined ann’s challenge."

    await server.say("bob", "/duel ann")
    await ann.ask("decline", challenge=(await offered(ann, lambda each: each["accept"]))["id"])
    assert await posted(server) == ["ann declined bob’s challenge."]


async def test_the_chat_is_told_nothing_that_is_out_of_date(server):
    ann, bob = await server.player("ann"), await server.player("bob")
    await ann.ask("challenge", rival=bob.id)
    await bob.ask("decline", challenge=(await offered(bob))["id"])
    await ann.ask("challenge")
    server.clock.ahead += CHALLENGE_MINUTES * 60
    assert await posted(server) == []


async def test_a_chats_players_have_a_rematch_on_the_page(server):
    ann, bob = await server.player("ann"), await server.player("bob")
    await ann.ask("challenge")
    await bob.do("accept", challenge=(await offered(bob))["id"])
    await ann.game()
    first = await ann.do("resign")
    assert (await ann.ask("rematch", game=first["id"]))["status"] == "done"
    assert any("challenges" in text for text in await posted(server))
    await bob.ask("rematch", game=first["id"])
    await ann.game(where=lambda game: game["id"] != first["id"] and game["state"] == "live")


@pytest.mark.parametrize("match", ["duel", "race"])
async def test_accept_is_not_offered_during_a_duel_or_a_race(any_database, match):
    async with serving(any_database) as server:
        ann, bob = await room_of(server, "Ann", "Bob")
        await ann.ask("challenge", rival=bob.id)
        await offered(bob, lambda each: each["accept"])
        await bob.ask(match)
        challenge = await offered(bob, lambda each: not each["accept"])
        engaged = await (bob.game() if match == "duel" else bob.scoreboard())
        assert challenge["decline"] and bob.room["engaged"] == engaged["id"]
        assert (await bob.ask("accept", challenge=challenge["id"]))["status"] == "declined"

        again = await server.connect(secrets=[bob.welcome["secret"]])
        assert not (await offered(again))["accept"]
        await bob.ask("resign" if match == "duel" else "leave", game=engaged["id"])
        await offered(bob, lambda each: each["accept"])
        assert bob.room["engaged"] is None


async def test_accept_is_not_offered_while_the_challenger_waits_for_a_race(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    await ann.ask("challenge")
    await offered(bob, lambda each: each["accept"])
    await ann.ask("race")
    challenge = await offered(bob, lambda each: not each["accept"])
    assert (await bob.ask("accept", challenge=challenge["id"]))["status"] == "declined"


async def test_accept_is_offered_only_to_the_namesake_who_fits_best(server):
    longer = await server.player("Bob Smith")
    await server.say("ann", "/duel Bob")
    await offered(longer, lambda each: each["accept"])
    exact = await server.player("Bob")
    assert not (await offered(longer, lambda each: not each["accept"]))["decline"]
    assert (await offered(exact))["accept"]


async def test_no_challenge_is_offered_in_private_or_where_only_admins_start_games(server):
    assert (await server.player("ann")).welcome["can"]["challenge"]
    can = (await server.player("ann", "ann", private=True)).welcome["can"]
    assert can["start"] and not can["challenge"]
    await server.say("bob", "/settings starters admins", admin=True)
    can = (await server.player("ann")).welcome["can"]
    assert not can["start"] and not can["challenge"]


async def test_only_the_first_of_a_crowd_are_listed(server, monkeypatch):
    monkeypatch.setattr(roster, "PEOPLE_LISTED", 2)
    *_, last = [await server.player(name) for name in ("ann", "ann", "bob", "cy")]
    assert [each["name"] for each in last.room["people"]] == ["ann", "bob"]
