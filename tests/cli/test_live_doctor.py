import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from bot.runtime import live_doctor
from bot.settings import load_settings
from tests.fakes.discord_gateway import user

STEPS = [
    "Menus",
    "Message",
    "Edit of a message",
    "Picture with buttons",
    "Edit of a picture",
    "Answer to a tap",
    "Tap",
    "Animation",
    "File",
    "Reply",
    "Delete",
]
ANN = user("ann", 800_000_000_000_000_010)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(live_doctor, "TAP_SECONDS", 15)


@pytest.fixture
def chat(tg, home, monkeypatch):
    """The owner's chat on Telegram."""
    ann = tg.user("Ann")
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", tg.token)
    monkeypatch.setenv("OWNER", f"telegram:{ann.id}")
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{home}/real.db")
    return tg.private(ann)


@pytest.fixture
def discord(api, monkeypatch):
    monkeypatch.setenv("DISCORD_BOT_TOKEN", api.token)
    monkeypatch.setenv("OWNER", f"discord:{ANN['id']}")
    return api


async def examine(tap=None):
    """Run the check, with an owner who taps when asked. Give its verdict and its report."""
    lines, taps = [], []

    def report(line):
        lines.append(line.strip())
        if "Press any button" in line and tap:
            taps.append(asyncio.create_task(tap()))

    healthy = await live_doctor.examine_live(load_settings()[0], report)
    await asyncio.gather(*taps)
    return healthy, "\n".join(lines)


def on_telegram(chat, label="💡 Hint"):
    async def tap():
        [board] = [each for each in chat.bot_messages if each.photo]
        return chat.tap(chat.user, board, label)

    return tap


def on_discord(api):
    async def tap():
        [board] = [each for each in api.standing.values() if each["components"]]
        await api.gateway.tap_in_private(ANN, board, "Hint")

    return tap


def passed(report):
    return re.findall(r"^\s*(.*): ok$", report, re.MULTILINE)


async def test_the_command_passes_on_telegram_and_leaves_nothing(labyrinth, tg, chat, home):
    running = asyncio.create_task(asyncio.to_thread(labyrinth, "doctor", "--live"))
    await tg.until(lambda: any("Press any button" in each.text for each in chat.bot_messages), 60)
    tap = await on_telegram(chat)()
    done = await running
    assert (done.returncode, passed(done.stdout), done.stderr) == (0, STEPS, "")
    assert tg.token.partition(":")[2] not in done.stdout
    assert tap.answered
    assert (chat.bot_messages, tg.pending_updates) == ([], [])
    with closing(sqlite3.connect(home / "real.db")) as real:
        assert real.execute("select count(*) from games").fetchone() == (0,)


async def test_every_step_passes_on_discord_and_leaves_nothing(discord):
    healthy, report = await examine(on_discord(discord))
    assert (healthy, passed(report), discord.standing) == (True, STEPS, {})
    assert discord.commands


@pytest.mark.parametrize(
    ("method", "step", "not_reached"),
    [
        ("setMyCommands", "Menus", []),
        ("sendMessage", "Message", STEPS[2:]),
        ("editMessageText", "Edit of a message", []),
        ("sendPhoto", "Picture with buttons", STEPS[4:7]),
        ("editMessageMedia", "Edit of a picture", []),
        ("answerCallbackQuery", "Answer to a tap", []),
        ("getUpdates", "Tap", ["Answer to a tap"]),
        ("sendAnimation", "Animation", []),
        ("sendDocument", "File", []),
        ("deleteMessages", "Delete", []),
    ],
)
async def test_a_step_that_telegram_refuses_is_named(tg, chat, method, step, not_reached):
    times = 1 if method == "editMessageMedia" else None  # the tap's hint is such an edit too
    tg.fail(method, 400, f"Bad Request: NOT_FOR_{tg.token}", times)
    healthy, report = await examine(on_telegram(chat))
    assert not healthy
    assert re.search(f"^{step}: FAILED. not_for_", report, re.MULTILINE | re.IGNORECASE)
    assert report.endswith(f"Not passed: {step}")
    assert passed(report) == [each for each in STEPS if each not in (step, *not_reached)]
    assert tg.token.partition(":")[2] not in report
    assert bool(chat.bot_messages) == (step == "Delete")


@pytest.mark.parametrize(
    ("pattern", "step", "not_reached"),
    [
        ("PUT /applications/.*", "Menus", []),
        ("POST /users/@me/channels", "Message", STEPS[2:]),
        ("POST /channels/.*", "Message", STEPS[2:]),
        (r"PATCH /channels/\S*", "Edit of a message", []),
        ("POST /channels/.*png", "Picture with buttons", STEPS[4:7]),
        ("PATCH /channels/.*png", "Edit of a picture", []),
        ("POST /interactions/.*", "Answer to a tap", []),
        ("POST /webhooks/.*", "Answer to a tap", []),
        ("POST /channels/.*gif", "Animation", []),
        ("POST /channels/.*csv", "File", []),
        ("DELETE /channels/.*", "Delete", []),
    ],
)
async def test_a_step_that_discord_refuses_is_named(discord, pattern, step, not_reached):
    def refuses(request, files):
        if matches := re.fullmatch(pattern, " ".join([request, *files])):
            discord.refuses = None if step == "Edit of a picture" else refuses
        return matches

    discord.refuses = refuses
    healthy, report = await examine(on_discord(discord))
    assert not healthy
    assert f"{step}: FAILED. 403 Forbidden (error code: 50013): Not for this bot" in report
    assert report.endswith(f"Not passed: {step}")
    assert passed(report) == [each for each in STEPS if each not in (step, *not_reached)]
    assert bool(discord.standing) == (step == "Delete")


async def test_a_refused_reply_is_named_on_telegram(tg, chat):
    checking = asyncio.create_task(examine(on_telegram(chat)))
    tg.delay("sendDocument", 0.2)
    await tg.until(lambda: tg.call_counts["sendDocument"], 60)
    tg.fail("sendMessage", 400, "Bad Request: no replies")
    assert "Reply: FAILED. No replies" in (await checking)[1]


async def test_a_refused_reply_is_named_on_discord(discord):
    discord.refuses = lambda request, _: (
        request.startswith("POST") and "A file" in "".join(discord.posted)
    )
    assert "Reply: FAILED. 403" in (await examine(on_discord(discord)))[1]


async def test_a_gateway_that_refuses_fails_the_tap_alone(discord):
    discord.gateway.closes_logins_with = 4004
    _, report = await examine()
    assert "Tap: FAILED. Discord refused DISCORD_BOT_TOKEN" in report
    assert report.endswith("Not passed: Tap")
    assert not discord.standing


async def test_with_no_tap_the_rest_goes_on(chat, monkeypatch):
    monkeypatch.setattr(live_doctor, "TAP_SECONDS", 0.1)
    _, report = await examine()
    assert "Tap: FAILED. No tap arrived" in report
    assert report.endswith("Not passed: Tap")


async def test_a_cells_button_passes_too(chat):
    assert (await examine(on_telegram(chat, "[7]")))[0]


async def test_players_updates_wait_for_the_bot(tg, chat):
    bob = tg.user("Bob")
    tg.private(bob).send(bob, "/start")
    waiting = tg.last_update
    assert (await examine(on_telegram(chat)))[0]
    assert waiting in tg.pending_updates


async def test_a_stopped_check_deletes_its_messages(tg, chat):
    checking = asyncio.create_task(examine())
    await tg.until(lambda: any("Press any button" in each.text for each in chat.bot_messages), 60)
    checking.cancel()
    await asyncio.wait([checking])
    assert chat.bot_messages == []


async def test_an_owner_who_blocked_the_bot_is_told_what_to_do(chat):
    chat.block()
    _, report = await examine()
    assert "bot was blocked by the user" in report
    assert "press Start or unblock it" in report


@pytest.mark.parametrize("unset", ["OWNER", "TELEGRAM_BOT_TOKEN"])
async def test_a_missing_setting_leads_to_setup(chat, monkeypatch, unset):
    monkeypatch.delenv(unset)
    healthy, report = await examine()
    assert not healthy
    assert "`labyrinth setup`" in report
