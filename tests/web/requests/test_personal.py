"""A player's language, reminder and practice, from the page."""

from datetime import timedelta

from bot.play.context import utc_day
from tests.harness.steps import DAY


async def test_the_page_and_the_chat_share_a_players_language(server):
    await server.say("ann", "/newgame")
    await server.say("ann", "/language ru")
    ann, bob = await server.player("ann"), await server.player("bob")
    assert (ann.welcome["language"], bob.welcome["language"]) == ("ru", None)
    assert "Сумма 10" in ann.games["shared"]["heading"]["title"]
    assert (await bob.ask("language", language="xx"))["status"] == "declined"
    await bob.ask("language", language="ru")
    [reply] = (await server.say("bob", "/privacy", chat="bob", private=True)).messages
    assert "Ваши данные" in reply.text


async def test_a_reminder_is_set_by_the_devices_clock(server):
    ann = await server.player("ann")
    refused = await ann.ask("remind", hour=9)
    assert refused["code"] == "remind-privately" and " /" not in refused["text"]
    await server.say("ann", "/help", chat="ann", private=True)
    assert "9:00 (Asia/Tokyo)" in (await ann.ask("remind", hour=9, zone="Asia/Tokyo"))["text"]
    assert "0:00 (Asia/Tokyo)" in (await ann.ask("remind", hour=0, zone="Nowhere"))["text"]
    assert (await ann.ask("remind", hour=24))["status"] == "declined"
    assert (await ann.ask("remind"))["hour"] == 0
    assert (await ann.ask("remind", hour="off"))["hour"] is None


async def test_only_a_finished_day_with_a_board_is_practised(server):
    await (await server.player("bob")).do("daily", "own")
    today = utc_day(server.clock())
    ann = await server.player("ann")
    for ahead, code in {0: "not-over", 1: "to-come", -1: "no-board"}.items():
        refused = await ann.ask("daily", day=str(today + timedelta(ahead)))
        assert refused["code"] == f"practice-{code}" and " /" not in refused["text"]
    assert (await ann.ask("daily", day="2026-02-30"))["status"] == "declined"
    server.clock.ahead += DAY
    ann = await server.player("ann")
    game = await ann.do("daily", "own", day=server.yesterday)
    assert (game["kind"], game["ranked"]) == ("practice", False)
