"""/owner: the figures, blocks, the allow list, maintenance, and leaving a group."""

import asyncio

import pytest
from sqlalchemy import select, update

from bot.play.owner.gate import FRESH_SECONDS
from bot.play.owner.usage import usage
from bot.runtime.cleanup import delete_old_data
from bot.storage import owner_lists, schema
from tests.harness.steps import DAY
from tests.storage.contents import contents
from tests.web.entry.ways import board_beside, page_of


class Owner:
    async def of(self, stage):
        self.stage, (self.user, self.chat) = stage, await stage.owner()
        return self

    def say(self, words=""):
        return self.chat.say(self.user, f"/owner {words}".strip())


async def figures(stage):
    async with stage.database.read() as tx:
        return await usage(tx, stage.clock())


async def test_the_figures_count_groups_players_games_and_returns(on_both_databases):
    stage = on_both_databases
    ann, bob, cy = map(stage.user, ("ann", "bob", "cy"))
    quiet, busy = stage.group(), stage.group()
    await quiet.say(ann, "/newgame")
    for size in (4, 5):  # the first is replaced with no move, and so is not kept
        await busy.say(bob, f"/newgame {size}")
    await busy.say(ann, "/rules")
    await stage.advance(DAY)
    await stage.private(ann).say(ann, "/daily")
    await stage.private(cy).say(cy, "/help")
    found = await figures(stage)
    assert (found.groups, found.players, found.games, found.share_back) == (2, 3, 4, 0.5)
    assert [day[1:] for day in found.days[-2:]] == [(3, 2, 2), (1, 2, 1)]
    assert [(each.chat.place, each.games) for each in found.busiest] == [
        (busy.place, 2),
        (quiet.place, 1),
    ]

    await stage.advance(40 * DAY)
    await delete_old_data(stage.service, [])
    await stage.private(cy).say(cy, "/forgetme confirm")
    later = await figures(stage)
    assert (later.players, later.games, later.busiest, later.share_back) == (2, 4, [], None)


async def test_the_owner_gets_the_figures_with_a_plot(stage):
    owner, room = await Owner().of(stage), stage.group()
    await room.say(stage.user("ann"), "/newgame")
    seen = await owner.say()
    assert "Groups: 1 · Players: 2 · Games: 1" in seen.text and room.place.community in seen.text
    assert seen.pictures
    assert "/owner block ID" in (await owner.chat.tap(owner.user, "Blocks and switches")).text


async def test_to_anyone_else_and_in_a_group_it_is_no_command(stage):
    owner, ann = await Owner().of(stage), stage.user("ann")
    for chat, user in ((stage.private(ann), ann), (stage.group(), owner.user)):
        said = [await chat.say(user, f"/{word} block 5") for word in ("owner", "owder")]
        assert said[0].text.replace("owner", "owder") == said[1].text
    assert "/owner" not in (await owner.chat.say(owner.user, "/help")).text
    assert "Blocked" not in (await owner.say("list")).text


async def test_a_strangers_forged_button_does_nothing(console):
    await Owner().of(console)
    ann = console.user("ann")
    await console.private(ann).enter(ann, button="owner maintenance on")
    async with console.database.read() as tx:
        assert await owner_lists.switched_on(tx) == {}


async def test_a_block_holds_everywhere_and_outlives_forgetme_as_a_hash(stage):
    owner, room, troll = await Owner().of(stage), stage.group(), stage.user("trollface")
    await room.say(troll, "/newgame")
    whom, own = room.user_id(troll), stage.private(troll)
    assert "Blocked" in (await owner.say(f"block {whom}")).text
    await room.say(troll, await room.good_move())
    assert not (await room.game()).moves
    assert "closed it to you" in (await own.say(troll, "/daily")).text
    assert whom in (await owner.say("list")).text

    assert "are gone" in (await own.say(troll, "/forgetme confirm")).text
    await room.say(troll, await room.good_move())
    assert not (await room.game()).moves
    stored = await contents(stage.database.location)
    assert whom not in str([stored[name] for name in ("players", "members", "bars")])
    assert "Blocked: 1" in (listed := (await owner.say("list")).text) and whom not in listed

    await owner.say(f"unblock {whom}")
    await room.say(troll, await room.good_move())
    assert len((await room.game()).moves) == 1


async def test_a_blocked_group_gets_no_answer_and_no_post_also_under_a_new_id(telegram):
    owner, ann = await Owner().of(telegram), telegram.user("ann")
    room = telegram.group(supergroup=False)
    room.admins.add(ann)
    await room.say(ann, "/settings daily 9")
    await owner.say(f"block {room.place.chat}")
    assert not await room.say(ann, "/newgame")
    assert not await room.wait(ann, DAY)
    room.chat.upgrade(ann)
    await telegram.settle()
    await asyncio.sleep(FRESH_SECONDS)
    assert not await room.say(ann, "/newgame")
    assert (await telegram.private(ann).say(ann, "/newgame")).pictures


async def test_a_block_from_another_process_closes_an_open_page(chat_app):
    room, ann = chat_app.group(), chat_app.user("ann")
    async with board_beside(chat_app) as board:
        page = await page_of(board, room, ann)
        async with chat_app.database.write() as tx:
            await owner_lists.add(tx, chat_app.name, room.user_id(ann), allows=False)
        assert await page.closed() == "ended"
        assert "closed it to you" in (await board.connect(**page.hello)).denied["text"]


async def test_a_private_bot_serves_allowed_groups_their_members_and_allowed_players(stage):
    owner, ours, theirs = await Owner().of(stage), stage.group(), stage.group()
    ann, bob = stage.user("ann"), stage.user("bob")
    assert "open to all until" in (await owner.say(f"allow {ours.place.community}")).text
    await owner.say("private on")
    refusal = await theirs.say(bob, "/newgame")
    assert f"{stage.name} {theirs.place.community}" in refusal.text
    assert theirs.user_id(bob) in (await stage.private(bob).say(bob, "/newgame")).text
    async with stage.database.read() as tx:
        assert len(await tx.run(select(schema.players))) == 1

    assert (await ours.say(ann, "/newgame")).pictures
    assert (await stage.private(ann).say(ann, "/daily")).pictures
    await owner.say(f"allow {stage.name} {theirs.user_id(bob)}")
    assert (await stage.private(bob).say(bob, "/daily")).pictures
    await owner.chat.tap(owner.user, "Open the bot to all")
    assert (await theirs.say(bob, "/newgame")).pictures


async def test_maintenance_lets_a_duel_finish_and_nothing_else_go_on(stage):
    owner, room, other = await Owner().of(stage), stage.group(), stage.group()
    ann, bob, cy = map(stage.user, ("ann", "bob", "cy"))
    await other.say(cy, "/newgame")
    await room.say(ann, "/duel")
    await room.say(bob, "/accept")
    assert "running: 1" in (await owner.say("maintenance Back at <b>six")).text
    await stage.restart()
    assert "Back at <b>six" in (await other.say(cy, await other.good_move())).text
    assert not (await other.game()).moves
    assert "maintenance" not in (await room.say(bob, "/resign")).text
    assert (await room.game()).over
    assert "maintenance" in (await room.say(bob, "/duel bot")).text
    assert "running: 0" in (await owner.say()).text
    await owner.say("maintenance off")
    await other.say(cy, await other.good_move())
    assert (await other.game()).moves


async def test_the_owner_sees_how_many_timed_games_are_left(on_both_databases):
    stage = on_both_databases
    owner, ann, bob = await Owner().of(stage), stage.user("ann"), stage.user("bob")
    await (own := stage.private(ann)).say(ann, "/rush")
    await (room := stage.group()).say(bob, "/race")
    assert "running: 2" in (await owner.say("maintenance on")).text
    await own.say(ann, "/stop")
    await room.say(bob, "/race stop")
    assert "running: 0" in (await owner.say()).text


async def test_a_chat_is_told_of_maintenance_once_a_minute(telegram):
    owner, room, ann = await Owner().of(telegram), telegram.group(), telegram.user("ann")
    await owner.say("maintenance on")
    assert [len(await room.say(ann, "/newgame")) for _ in range(3)] == [1, 0, 0]
    await telegram.advance(61)
    assert await room.say(ann, "/newgame")


async def test_maintenance_on_the_page_declines_only_what_changes_a_game(telegram):
    owner, room, ann = await Owner().of(telegram), telegram.group(), telegram.user("ann")
    async with board_beside(telegram) as board:
        page = await page_of(board, room, ann)
        await owner.say("maintenance Soon back")
        assert "Soon" in (await page.ask("new"))["text"]
        assert (await page.ask("history"))["status"] == "done"


async def test_the_bot_leaves_a_group(chat_app):
    owner, room = await Owner().of(chat_app), chat_app.group()
    await room.say(chat_app.user("ann"), "/newgame")
    assert "could not leave" in (await owner.say("leave 12345")).text
    assert "I have left" in (await owner.say(f"leave {room.place.community}")).text
    await chat_app.settle()
    assert (await figures(chat_app)).groups == 0


async def test_wrong_words_change_nothing(telegram):
    owner = await Owner().of(telegram)
    for words, said in (
        ("block", "Give an id"),
        ("block @ann", "Give an id"),
        ("block discord -5", "Give an id"),
        (f"block {owner.user.id}", "cannot be blocked"),
        ("unblock 5", "was not on that list"),
        ("private please", "on or off"),
        ("maintenance " + "x" * 301, "too long"),
    ):
        assert said in (await owner.say(words)).text
    stored = await contents(telegram.database.location)
    assert not stored["bars"] and not stored["switches"]


async def test_privacy_neither_stores_a_stranger_nor_lets_the_blocked_post(telegram):
    owner, room, troll = await Owner().of(telegram), telegram.group(), telegram.user("troll")
    await owner.say(f"block {room.user_id(troll)}")
    assert not await room.say(troll, "/privacy rude")
    await owner.say("private on")
    assert "/forgetme" in (await room.say(telegram.user("stranger"), "/privacy")).text
    assert "stranger" not in str(await contents(telegram.database.location))


async def test_a_blocked_player_gets_no_reminder(chat_app):
    owner, ann = await Owner().of(chat_app), chat_app.user("ann")
    await (own := chat_app.private(ann)).say(ann, "/remind 15")
    await owner.say(f"block {own.user_id(ann)}")
    assert not await own.wait(ann, 3 * 3600 + 5)


@pytest.mark.parametrize("words", ["block {}", "maintenance on", "private on"])
async def test_no_club_lobby_opens_where_nobody_could_join_it(telegram, words):
    owner, room, ann = await Owner().of(telegram), telegram.group(), telegram.user("ann")
    room.admins.add(ann)
    await room.say(ann, "/settings race 15")
    await owner.say(words.format(room.place.chat))
    assert not await room.wait(ann, 3 * 3600 - 590)
    assert not (await contents(telegram.database.location))["contests"]


async def test_a_running_clock_lets_nobody_start_another_during_maintenance(telegram):
    owner, room = await Owner().of(telegram), telegram.group()
    ann, bob = telegram.user("ann"), telegram.user("bob")
    await room.say(ann, "/duel 1d")
    await room.say(bob, "/accept")
    await owner.say("maintenance on")
    for words in ("/race", "/duel bot", "/tournament new"):
        assert "maintenance" in (await telegram.group().say(ann, words)).text
    assert "maintenance" in (await telegram.private(bob).say(bob, "/rush")).text


async def test_ids_and_switches_are_read_as_people_type_them(telegram):
    owner, room, ann = await Owner().of(telegram), telegram.group(), telegram.user("ann")
    await room.say(ann, "/rules")
    async with telegram.database.write() as tx:
        await tx.run(
            update(schema.members).where(schema.members.c.name == "ann").values(handle="A")
        )
    named = f"telegram {room.user_id(ann)}"
    assert f"Blocked {named}" in (await owner.say("block @a")).text
    assert f"Unblocked {named}" in (await owner.say(f"allow {named.replace(' ', ':')}")).text
    assert "Give an id" in (await owner.say("block @nobody")).text
    for words in ("of", "status", "off."):
        assert "Maintenance is on" not in (await owner.say(f"maintenance {words}")).text
