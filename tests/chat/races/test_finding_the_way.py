"""A racer who strays from the usual path is told what is true, and what to do."""

from tests.harness.racing import copy_of, pass_time, start


async def test_a_plain_start_leads_a_racer_to_their_board(telegram):
    group, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("bob")
    anns, bobs = telegram.private(ann), telegram.private(bob)
    await group.say(ann, "/race")
    assert "/tutorial" in (await bobs.say(bob, "/start")).text
    assert "will come here" in (await anns.say(ann, "/start")).text
    await group.say(cy := telegram.user("cy"), "/join")
    await group.say(ann, "/go")
    await pass_time(group, ann, 1)
    assert anns.visible(ann)[-1].text.startswith("Race")
    assert (await telegram.private(cy).say(cy, "/start")).board.text.startswith("Race")


async def test_no_game_of_ones_own_opens_where_the_race_would_take_its_moves(console, room, ann):
    await start(room, ann)
    for command in ("/daily", "/tutorial", "/puzzle", "/rush"):
        assert "You are racing" in (await console.private(ann).say(ann, command)).text
    assert (await copy_of(room, ann)).live


async def test_refusals_name_only_ways_that_work(room, ann, bob):
    await room.say(ann, "/race")
    assert "/join" in (await room.say(bob, "/race")).text
    assert "/race leave" in (await room.say(ann, "/duel bot")).text
    begun = await room.say(ann, "/go")
    assert "Type cells" in begun.text
    assert "Press Play" not in begun.text
    assert "has begun" in (await room.say(bob, "/race")).text
