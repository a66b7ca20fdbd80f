"""The secrets that a release gave to pages still open the same games, which go on."""

import pytest

from bot.chat.service import ChatService
from bot.play.ports import Ports
from tests.harness.puzzling import move_on_page
from tests.harness.stage import Clock, QuickSearches
from tests.releases.promises import RELEASES, read
from tests.releases.scenes import seen_on_page
from tests.web.serving import good_move, serving

WITH_PAGES = [release for release in RELEASES if "pages" in read(release, "stored")]


@pytest.mark.parametrize("release", WITH_PAGES, ids=lambda folder: folder.name)
async def test_guests_and_members_come_back_to_their_games(release, stored):
    left = read(release, "stored")
    service = ChatService(stored, Ports(QuickSearches(), Clock(left["now"])))
    async with serving(stored, service) as server:
        for each in left["pages"]:
            page = await server.connect(secret=each["secret"])
            slot = "shared" if each["game"]["kind"] == "shared" else "own"
            game = await page.game(slot)
            assert seen_on_page(game) == each["game"]
            cells = await move_on_page(server, game["id"]) if game["puzzle"] else good_move(game)
            # The client's own ids for requests are among those that the release has stored.
            await page.do("move", slot, cells=cells, id=f"onward-{game['id']}")
