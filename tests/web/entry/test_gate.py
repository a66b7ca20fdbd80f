"""The owner's gate at the page's doors."""

from bot.storage import owner_lists
from bot.storage.owner_lists import Switch
from tests.storage.contents import contents
from tests.web.serving import TOKEN, block_only_room, init_data, invitation_of, serving


async def test_a_private_bot_stores_no_stranger_who_opens_the_mini_app(database):
    async with database.write() as tx:
        await owner_lists.turn(tx, Switch.PRIVATE, "")
    async with serving(database, telegram_token=TOKEN) as server:
        page = await server.connect(initData=init_data(777123, "Stranger", server.site.clock()))
        assert page.denied
    assert "Stranger" not in str(await contents(database.location))


async def test_a_guest_can_be_forgotten_during_maintenance(database):
    async with serving(database) as server:
        guest = await server.connect(name="Gustavus")
        async with database.write() as tx:
            await owner_lists.turn(tx, Switch.MAINTENANCE, "")
        server.site.play.gate.forget()
        assert (await guest.ask("forget", confirmed=True))["status"] == "done"
    assert "Gustavus" not in str(await contents(database.location))


async def test_a_blocked_guest_can_be_forgotten_and_nobody_else_with_them(database):
    async with serving(database) as server:
        first = await server.connect(name="Gustavus")
        second = await server.connect(invitation=await invitation_of(first), name="Hieronymus")
        held = [each.welcome["secret"] for each in (first, second)]
        await block_only_room(server)
        blocked = (await server.connect(secrets=held)).denied["blocked_guest"]
        assert blocked == first.welcome["you"]["id"]
        assert (await server.connect(secrets=held, forgetting=blocked)).denied["code"] == "name"
        again = await server.connect(secrets=held, forgetting=blocked)
        assert again.denied["blocked_guest"] == second.welcome["you"]["id"]
    stored = str(await contents(database.location))
    assert "Gustavus" not in stored
    assert "Hieronymus" in stored


async def test_a_blocked_room_stores_no_new_guest(database):
    async with serving(database) as server:
        invitation = await invitation_of(await server.connect(name="Gustavus"))
        await block_only_room(server)
        stranger = await server.connect(invitation=invitation, name="Stranger")
        assert "closed it to you" in stranger.denied["text"]
    assert "Stranger" not in str(await contents(database.location))
