"""Duels that each side plays from their own chat, and duels' clocks."""

import asyncio
import re

import pytest

from bot.engine import cell_names, suggest
from bot.play.kinds.challenges import MOST_LINKS
from bot.play.kinds.duel import MOST_SLOW_DUELS
from bot.play.rules.duel import to_play, turn_seconds
from bot.storage import games, places, players
from tests.harness.on_console import ConsoleStage
from tests.harness.steps import DAY
from tests.storage.contents import sql


class Side:
    def __init__(self, stage, name):
        self.stage, self.user = stage, stage.user(name)
        self.room = stage.private(self.user)

    async def say(self, text, **how):
        return await self.room.say(self.user, text, **how)

    async def link(self, words=""):
        return re.search(r"/start (\S+)", (await self.say(f"/duel {words}")).text)[1]

    async def duel(self):
        async with self.stage.database.read() as tx:
            chat = await places.find(tx, self.room.place)
            who = await players.find(tx, chat, chat.place.platform, self.room.user_id(self.user))
            return await games.last_linked(tx, who.id)

    async def cells(self):
        return cell_names(suggest((await self.duel()).state).cells)

    async def move(self, **how):
        return await self.say(await self.cells(), **how)

    async def shown(self):
        if self.stage.name != "console":  # the rival's request draws only the rival's board
            await self.stage.scheduler.follow_others()
        await self.stage.advance(1)
        return "\n".join(each.text for each in self.room.visible(self.user))


async def begun(stage, words=""):
    ann, bob = Side(stage, "Ann"), Side(stage, "Bob")
    await ann.say(f"/start {await bob.link(words)}")  # so Ann opens
    return ann, bob


async def test_each_side_plays_a_whole_unrated_duel_from_their_own_chat(stage):
    ann, bob = await begun(stage, "sum10 4")
    assert "Ann to move" in await bob.shown() and "Ann to move" in await ann.shown()
    assert "It is Ann’s turn" in (await bob.move()).text
    await stage.restart()
    while not (duel := await ann.duel()).over:
        await (ann if to_play(duel).name == "Ann" else bob).move()
        assert len((await ann.duel()).moves) > len(duel.moves)
    assert not duel.ranked and not duel.ending.rating_changes
    for side in (ann, bob):
        assert "No move is left" in await side.shown()
        assert "Duel: Sum 10" in (await side.say("/history")).text
        assert (await side.say("/replay")).pictures


async def test_a_link_is_for_one_friend_in_private(on_both_databases):
    stage = on_both_databases
    ann, bob, cy = (Side(stage, name) for name in ("ann", "bob", "cy"))
    code = await ann.link()
    assert ann.room.output["invitation"] == {"code": code, "url": None}
    assert "your own link" in (await ann.say(f"/start {code}")).text
    assert "in private" in (await stage.group().say(bob.user, f"/start {code}")).text
    await bob.say(f"/start {code}")
    assert bob.room.output["game"]["kind"] == "duel"
    assert "used" in (await cy.say(f"/start {code}")).text
    duel = await ann.duel()
    for side in (ann, bob):
        assert "bob to move" in (await side.say(f"/start {code}")).text
    assert (await cy.room.forge(cy.user, f"resign {duel.id}")).text and (await ann.duel()).live
    assert not (await cy.say(f"/replay {duel.id}")).pictures


async def test_a_duel_spans_two_platforms(telegram):
    ann = Side(telegram, "Ann")
    async with ConsoleStage(telegram.database) as other:
        bob = Side(other, "Bob")
        await ann.say(f"/start {await bob.link()}")
        await ann.move()
        await bob.move()
        assert "Bob to move" in await ann.shown()
        assert len((await bob.duel()).moves) == 2


async def test_a_player_gets_one_notice_of_each_turn(stage):
    ann, bob = await begun(stage)
    await ann.move()
    assert (await bob.shown()).count("Your turn against Ann. You have 1 day") == 1
    await bob.move()  # the first of two
    await stage.advance(DAY / 2)
    before = (await ann.shown()).count("Your turn")
    await bob.move()
    assert before <= 1 and (await ann.shown()).count("Your turn") == before + 1
    assert (await bob.shown()).count("Your turn") == 1


@pytest.mark.parametrize(("words", "seconds"), [("", DAY), ("30s", 30), ("twins 2h 5", 7200)])
async def test_the_clock_ends_a_turn_at_its_time(on_both_databases, words, seconds):
    ann, bob = await begun(on_both_databases, words)
    assert turn_seconds(await ann.duel()) == seconds
    await bob.room.wait(bob.user, seconds - 2)
    assert to_play(await ann.duel()).name == "Ann"
    on_both_databases.clock.now += 3
    assert "Ann ran out of time" in (await bob.say("")).text


@pytest.mark.parametrize("words", ["29s", "25h", "2 days"])
async def test_a_clock_outside_the_limits_is_refused(console, words):
    assert "from 30 s to a day" in (await Side(console, "ann").say(f"/duel {words}")).text


@pytest.mark.parametrize("name", ["R2d2", "@agent7s", "x5m"])
async def test_a_name_is_no_clock(console, name):
    said = await console.group().say(console.user("ann"), f"/duel {name}")
    assert "with 90 s for each turn" in said.text


async def test_a_slow_duel_leaves_the_daily_alone(telegram):
    ann, _ = await begun(telegram)
    await ann.shown()
    board = [each for each in ann.room.visible(ann.user) if each.picture][-1]
    await ann.say("/daily")
    await ann.say(await ann.room.good_move(ann.user))
    assert len((await ann.room.game(ann.user)).moves) == 1
    assert "reply to its board" in (await ann.say("A1 A2 B5")).text
    await ann.move(reply_to=board)
    assert len((await ann.duel()).moves) == 1
    await ann.say("/finish")
    assert (await ann.room.game(ann.user)).over and (await ann.duel()).live


async def test_a_quick_duel_by_link_holds_its_players_as_any_other_does(console):
    ann, bob = await begun(console, "60s")
    assert "Finish your duel" in (await bob.say("/daily")).text
    cy = Side(console, "Cy")
    code = await cy.link("60s")
    assert "already in a duel" in (await bob.say(f"/start {code}")).text
    assert "/resign" in (await ann.say("/stop")).text
    await ann.say("/resign")
    await bob.say(f"/start {code}")
    assert (await cy.duel()).live


async def test_a_slow_duel_in_a_group_blocks_nothing_and_outlasts_onlookers(console):
    room, (ann, bob, cy) = console.group(), map(console.user, ("ann", "bob", "cy"))
    his = console.private(bob)
    await his.say(bob, "/start")
    await room.say(ann, "/duel bob 1d")
    await room.wait(bob, 3600)
    await room.say(bob, "/accept")
    slow = await room.game()
    await room.say(ann, await room.good_move())
    assert "Your turn against ann, in the chat" in (await his.wait(bob, 3600)).text
    await room.say(cy, "/stop")

    await room.say(ann, "/newgame")
    await room.say(bob, await room.good_move())
    assert room.output["game"]["kind"] == "shared" and room.output["verdict"]["legal"]
    await room.say(ann, "/duel cy")
    await room.say(cy, "/accept")
    assert room.output["game"]["id"] != slow.id and room.output["game"]["kind"] == "duel"
    await room.say(bob, "/resign")
    assert room.output["game"]["id"] != slow.id or room.output["game"]["over"]
    async with console.database.read() as tx:
        assert (await games.by_id(tx, slow.id)).ending.cause == "resigned"


async def test_a_rematch_is_offered_in_the_rivals_chat(stage):
    ann, bob = await begun(stage, "2h")
    await ann.say("/resign")
    first = await ann.duel()
    assert "I have offered Bob" in (await ann.room.tap(ann.user, "Rematch")).text
    assert "Ann offers you another duel" in await bob.shown()
    await bob.room.tap(bob.user, "Accept")
    second = await ann.duel()
    assert second.id != first.id and (to_play(second).name, turn_seconds(second)) == ("Bob", 7200)
    assert "Bob to move" in await ann.shown()


async def test_links_and_slow_duels_have_limits(console):
    ann = Side(console, "ann")
    for number in range(MOST_SLOW_DUELS):
        await Side(console, f"friend{number}").say(f"/start {await ann.link('4')}")
    assert "10 slow duels" in (await ann.say("/duel")).text
    assert "Reply to the board" in (await ann.say("/resign")).text
    bob = Side(console, "bob")
    codes = [await bob.link() for _ in range(MOST_LINKS)]
    assert "10 links waiting" in (await bob.say("/duel")).text
    await bob.say("/duel cancel")
    assert "withdrawn" in (await Side(console, "cy").say(f"/start {codes[0]}")).text


async def test_a_forgotten_side_resigns_and_loses_their_name(on_both_databases):
    ann, bob = await begun(on_both_databases)
    await ann.say("/forgetme confirm")
    seen = await bob.say("")
    assert "Bob wins" in seen.text and "Ann" not in seen.text


async def test_a_rematch_that_is_asked_for_again_rings_once_and_its_button_lasts(console):
    ann, bob = await begun(console)
    await ann.say("/resign")
    for _ in range(3):
        assert "I have offered Bob" in (await ann.say("/duel rematch")).text
        await bob.say("")
    assert (await bob.shown()).count("Ann offers you another duel") == 1
    await bob.room.tap(bob.user, "Accept")
    assert (await ann.duel()).live


async def test_two_friends_at_once_get_one_quick_duel(on_both_databases):
    ann, bob, cy = (Side(on_both_databases, name) for name in ("ann", "bob", "cy"))
    codes = {friend: await ann.link("60s") for friend in (bob, cy)}
    await asyncio.gather(
        *(each.room.enter(each.user, text=f"/start {code}") for each, code in codes.items())
    )
    assert await sql(on_both_databases.database.location, "SELECT count(*) FROM games") == [(1,)]


async def test_a_link_taken_up_as_its_maker_is_forgotten_keeps_no_name(on_both_databases):
    stage = on_both_databases
    for number in range(5):
        ann, bob = Side(stage, "Annabel"), Side(stage, f"bob{number}")
        code = await ann.link("4")
        await asyncio.gather(
            bob.room.enter(bob.user, text=f"/start {code}"),
            ann.room.enter(ann.user, text="/forgetme confirm"),
        )
        assert ("Annabel",) not in await sql(stage.database.location, "SELECT name FROM members")


async def test_a_link_that_is_refused_stores_no_pair(console):
    _, bob = await begun(console, "60s")
    code = await Side(console, "Cy").link("60s")
    assert "already in a duel" in (await bob.say(f"/start {code}")).text
    pairs = "SELECT count(*) FROM communities WHERE audience = 'pair'"
    assert await sql(console.database.location, pairs) == [(1,)]
