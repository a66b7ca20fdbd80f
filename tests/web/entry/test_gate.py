"""The owner's gate at the page's doors."""

from bot.storage import owner_lists
from bot.storage.owner_lists import Switch
from tests.storage.contents import contents
from tests.web.serving import TOKEN, init_data, serving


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
