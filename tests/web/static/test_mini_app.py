"""The page inside Telegram, whose side of the bridge is played by a script."""

import json
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from tests.web.serving import init_data
from tests.web.static.visitor import in_browser

pytestmark = in_browser

BRIDGE = """window.posted = [];
window.TelegramWebviewProxy = {postEvent: (name, data) => posted.push([name, JSON.parse(data)])};"""
OFFERS_BACK = "posted.findLast(([name]) => name === 'web_app_setup_back_button')[1].is_visible"


async def launch(server, visit, version):
    ann = await visit()
    await ann.page.add_init_script(BRIDGE)
    fragment = {
        "tgWebAppData": init_data(7, "Ann", server.clock()),
        "tgWebAppVersion": version,
        "tgWebAppThemeParams": json.dumps({"bg_color": "#17212b", "text_color": "#f5f5f5"}),
    }
    await ann.page.goto(f"{server.url}#{urlencode(fragment)}")
    await ann.press("Other board")
    return ann


async def tell(visitor, name, **data):
    await visitor.page.evaluate("event => Telegram.WebView.receiveEvent(...event)", [name, data])


async def test_it_takes_telegrams_theme_safe_areas_back_button_and_haptics(server, visit):
    ann = await launch(server, visit, "8.0")
    await expect(ann["html"]).to_have_css("background-color", "rgb(23, 33, 43)")
    await tell(ann, "theme_changed", theme_params={"bg_color": "#ffffff", "text_color": "#000000"})
    await expect(ann["html"]).to_have_attribute("data-theme", "light")
    await tell(ann, "back_button_pressed")
    await expect(ann["#sheet"]).to_be_hidden()

    await ann.press("New game")
    await expect(ann.cell("A1")).to_be_visible()
    await tell(ann, "safe_area_changed", top=24, bottom=20)
    await tell(ann, "content_safe_area_changed", top=46)
    top, bottom = await ann["#summary"].bounding_box(), await ann["#controls"].bounding_box()
    assert top["y"] >= 24 + 46 and bottom["y"] + bottom["height"] <= 640 - 20

    await ann.tap(line := (await ann.lines())[0])
    await ann.sees_owner(line, "Ann")
    await ann.drag(["A1", "B1"])
    await expect(ann['#notice[data-tone="bad"]']).to_be_visible()
    posted = await ann.page.evaluate("posted")
    assert ["web_app_setup_swipe_behavior", {"allow_vertical_swipe": False}] in posted
    felt = [data for name, data in posted if name == "web_app_trigger_haptic_feedback"]
    assert [each.get("notification_type", "pick") for each in felt] == [
        *["pick"] * 4,
        "success",
        "pick",
        "error",
    ]


async def test_an_old_telegram_is_sent_only_what_it_knows(server, visit):
    ann = await launch(server, visit, "6.0")
    names = {name for name, _ in await ann.page.evaluate("posted")}
    assert names == {"web_app_ready", "web_app_expand", "web_app_request_theme"}


@pytest.mark.parametrize("client", ["web", "webk", "weba"])
async def test_each_web_client_may_frame_it_and_is_spoken_to(server, visit, client):
    ann, parent = await visit(), f"https://{client}.telegram.org/"
    fragment = urlencode({"tgWebAppData": init_data(7, "Ann", server.clock())})
    theme = {"theme_params": {"bg_color": "#000000", "text_color": "#c8c8c8"}}
    answer = json.dumps({"eventType": "theme_changed", "eventData": theme})
    body = f"""<iframe src="{server.url}#{fragment}" allow="local-network-access"></iframe><script>
        onmessage = ({{ source, data }}) =>
            data.includes("request_theme") && source.postMessage('{answer}', "*");
    </script>"""
    await ann.page.context.grant_permissions(["local-network-access"])
    await ann.page.route(parent, lambda route: route.fulfill(body=body, content_type="text/html"))
    await ann.page.goto(parent)
    await expect(ann.page.frame_locator("iframe").locator("html")).to_have_css(
        "--rim", "rgb(40,40,40)"
    )
    ann.fetched.remove(parent)


async def test_its_back_closes_a_replay_and_a_page_and_hides_at_the_first_screen(server, visit):
    ann = await launch(server, visit, "8.0")
    await ann.press("Start", "#sheet")
    await expect(ann.cell("A1")).to_be_visible()
    await ann.tap(line := (await ann.lines())[0])
    await ann.sees_owner(line, "Ann")
    await ann.from_more("End game")
    await ann.press("End game", "#sheet")
    game = ann.address
    await ann.from_more("Replay")
    await ann.sees(".counter", "1 / 1")
    await ann.go_home()
    for address in (f"{game}/replay", game):
        assert await ann.page.evaluate(OFFERS_BACK)
        await tell(ann, "back_button_pressed")
        await ann.is_at(address)
    await expect(ann["#guide .result"]).to_be_visible()
    assert not await ann.page.evaluate(OFFERS_BACK)
