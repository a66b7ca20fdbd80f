"""A player's language and reminder, from the page."""


async def test_the_page_and_the_chat_share_a_players_language(server):
    await server.say("ann", "/newgame")
    await server.say("ann", "/language ru")
    ann, bob = await server.player("ann"), await server.player("bob")
    assert (ann.welcome["language"], bob.welcome["language"]) == ("ru", None)
    assert "Сумма 10" in ann.games["shared"]["heading"]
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
