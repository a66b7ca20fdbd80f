"""Beating a friend's score on the page: the card, the copy, the table and the secrecy."""

import pytest

from bot.play.kinds.invitations import OPEN_DAYS
from tests.chat.contests.test_invitations import invitation, played
from tests.harness.steps import DAY
from tests.web.entry.ways import board_beside, page_of
from tests.web.serving import good_move, invitation_of, serving

LOOKS_BACK = ("open", "replay", "review", "solve")


async def invited(page, size=5):
    """Have a page's player score 10 alone and invite a friend. Give the game and its card."""
    await page.ask("new", mode="sum10", size=size)
    await page.game(where=lambda game: game["state"] == "live")
    await page.move_well()
    game = await page.do("stop", confirmed=True)
    assert "invite" in game["actions"]
    return game, (await page.ask("invite-friend", game=game["id"]))["card"]


async def finished(page, code, moves=1):
    """Have a page's player open a code, make some moves and finish. Give their copy."""
    copy = (await page.ask("enter", code=code))["game"]
    await page.game(
        "own", lambda game: (game["id"], game["version"]) >= (copy["id"], copy["version"])
    )
    for _ in range(moves):
        await page.move_well("own")
    return await page.do("finish", "own")


async def names_in_table(page, code):
    return [row["name"] for row in (await page.ask("contest", code=code))["contest"]["rows"]]


async def test_a_guest_plays_their_own_copy_and_sees_both_scores(server):
    game, card = await invited(await server.connect(name="Ann"))
    code = card["table"]
    assert card["link"]["url"] == f"{server.url}#/contest/{code}"
    assert "Ann scored 10" in card["words"] and "sees the names" in card["terms"]

    bob = await server.connect(name="Bob", code=code)
    copy = (await bob.ask("enter", code=code))["game"]
    assert (copy["kind"], copy["rows"], copy["moves"]) == ("contest", game["rows"], [])
    assert "To beat: Ann, 10" in copy["status"] and "sees your name" in copy["status"]
    assert "multiple of 10" in copy["rule"] and "For example" in copy["example"]
    assert copy["actions"] == ["finish"]
    assert await names_in_table(bob, code) == ["Ann"]

    copy = await finished(bob, code, moves=2)
    assert f"You: {copy['result']['points']}. Ann: 10." in copy["result"]["text"]
    assert [seat["points"] for seat in copy["players"]] == [copy["result"]["points"]]
    assert await names_in_table(bob, code) == ["Bob", "Ann"]
    again = await bob.ask("enter", code=code)
    assert "one attempt" in again["text"] and "game" not in again
    assert again["contest"]["actions"] == []


async def test_a_rematch_is_one_request_and_waits_on_the_senders_home(server):
    ann, bob = await server.connect(name="Ann"), await server.connect(name="Bob")
    _, card = await invited(ann)
    copy = await finished(bob, card["table"])
    rematch = (await bob.ask("return", game=copy["id"]))["game"]
    assert rematch["state"] == "live" and rematch["rows"] != copy["rows"]

    offered, sent = (await ann.ask("home"))["home"]["invitations"]
    assert (offered["code"], offered["playable"]) == (rematch["contest"], True)
    assert (sent["code"], sent["playable"]) == (card["table"], False)
    assert (await ann.ask("enter", code=offered["code"]))["game"]["rows"] == rematch["rows"]

    await bob.ask("finish", game=rematch["id"])
    assert (await bob.ask("return", game=copy["id"]))["contest"]["code"] == offered["code"]


async def test_a_copy_that_another_game_has_paused_is_resumed(server):
    _, card = await invited(await server.connect(name="Ann"))
    bob = await server.connect(name="Bob")
    copy = (await bob.ask("enter", code=card["table"]))["game"]
    await bob.ask("puzzle")
    assert (await bob.ask("open", game=copy["id"]))["game"]["state"] == "paused"
    assert (await bob.ask("resume", game=copy["id"]))["game"]["state"] == "live"


async def test_one_table_holds_a_chats_players_and_the_pages(stage):
    _, code = await invitation(stage, stage.user("Ann"))
    await played(stage, "Bob", code, moves=0)
    async with serving(stage.database, stage.service) as board:
        guest = await board.connect(name="Cy", code=code)
        copy = await finished(guest, code, moves=2)
        assert (await guest.ask("open", game=copy["id"]))["game"]["state"] == "over"
        assert await names_in_table(guest, code) == ["Cy", "Ann", "Bob"]
    dan = stage.user("Dan")
    assert "Cy: " in (await stage.private(dan).say(dan, f"/contest {code}")).text


async def test_with_no_guests_a_stranger_is_sent_to_the_bot_and_a_member_plays(stage):
    _, code = await invitation(stage, stage.user("Ann"))
    async with board_beside(stage) as board:
        stranger = await board.connect(name="Cy", code=code)
        assert not stranger.welcome and f"/start {code}" in stranger.denied["text"]
        member = await page_of(board, stage.group(), stage.user("Bob"))
        assert (await finished(member, code))["state"] == "over"


@pytest.mark.parametrize(("language", "words"), [("en", "damaged"), ("ru", "повреждён")])
@pytest.mark.parametrize("code", ["", "nonsense", "a\0b", "я" * 500])
async def test_a_damaged_code_says_so_before_a_name_is_asked(server, code, language, words):
    assert words in (await server.connect(code=code, language=language)).denied["text"]
    ann = await server.connect(name="Ann", language=language)
    for kind in ("enter", "contest"):
        assert words in (await ann.ask(kind, code=code))["text"]


async def test_an_old_code_says_so_and_still_shows_its_table(server):
    _, card = await invited(await server.connect(name="Ann"))
    server.clock.ahead += OPEN_DAYS * DAY
    assert "too old" in (await server.connect(code=card["table"])).denied["text"]
    late = await (await server.connect(name="Bob")).ask("enter", code=card["table"])
    assert "too old" in late["text"] and late["contest"]["actions"] == []


async def test_the_senders_game_is_kept_from_their_room_until_one_has_finished(server):
    ann = await server.connect(name="Ann")
    game, card = await invited(ann)
    bob = await server.connect(name="Bob", invitation=await invitation_of(ann))
    for _ in ("before entering", "while playing"):
        for kind in LOOKS_BACK:
            assert (await bob.ask(kind, game=game["id"]))["status"] == "declined", kind
        tried = await bob.ask("try", game=game["id"], move=1, cells=game["moves"][0]["cells"])
        assert tried["status"] == "declined"
        await bob.ask("enter", code=card["table"])
    assert not [each for each in bob.received if (each.get("game") or {}).get("moves")]

    await finished(bob, card["table"])
    assert (await bob.ask("open", game=game["id"]))["game"]["moves"] == game["moves"]


async def test_a_copy_is_its_players_alone_and_has_no_help(server):
    _, card = await invited(await server.connect(name="Ann"))
    bob = await server.connect(name="Bob")
    cy = await server.connect(name="Cy", invitation=await invitation_of(bob))
    his = await finished(bob, card["table"])
    hers = (await cy.ask("enter", code=card["table"]))["game"]
    for kind in LOOKS_BACK:
        assert (await cy.ask(kind, game=his["id"]))["status"] == "declined", kind
        assert (await bob.ask(kind, game=hers["id"]))["status"] == "declined", kind
    for kind in ("hint", "undo", "solve", "review", "replay"):
        assert (await cy.ask(kind, game=hers["id"]))["status"] == "declined", kind
    for kind in ("resume", "return", "invite-friend"):
        assert (await cy.ask(kind, game=his["id"]))["status"] == "declined", kind
    assert (await bob.ask("move", game=hers["id"], cells=good_move(hers)))["status"] == "declined"
    assert not [each for each in cy.received if (each.get("game") or {}).get("moves")]
    assert (await bob.ask("solve", game=his["id"]))["status"] in ("done", "wait")


async def test_a_dailys_card_leads_to_the_daily(server):
    ann = await server.connect(name="Ann")
    await ann.do("daily", "own")
    await ann.move_well("own")
    daily = await ann.do("finish", "own")
    card = (await ann.ask("invite-friend", game=daily["id"]))["card"]
    code = card["link"]["url"].rpartition("/")[2]
    bob = await server.connect(name="Bob", code=code)
    his = (await bob.ask("enter", code=code))["game"]
    assert (his["kind"], his["rows"], his["moves"]) == ("daily", daily["rows"], [])
