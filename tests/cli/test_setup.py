"""`labyrinth setup`."""

import asyncio
import codecs
import io
import re
import sys

import pytest

from bot.envfile import read_env, with_value
from bot.runtime import setup
from bot.settings import load_settings
from tests.fakes.discord_gateway import user


async def answer(monkeypatch, file, *answers, send=None):
    """Run it with some answers, and with an owner who sends the code once they are shown it."""
    lines, loop = [], asyncio.get_running_loop()
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join([*answers, ""]).encode()))
    )
    monkeypatch.setattr(setup, "set_up_logs", lambda _: None)

    def report(line):
        lines.append(line)
        if send and (code := re.search(r"send ([A-Z0-9]{12}) to", line)):
            asyncio.run_coroutine_threadsafe(send(code[1]), loop)

    is_ready = await asyncio.to_thread(setup.Setup(file, report).run)
    return is_ready, "\n".join(lines)


async def test_a_telegram_token_and_its_owner_are_saved_beside_what_was_there(
    tg, home, monkeypatch
):
    (file := home / ".env").write_bytes(b"# mine\r\nTELEGRAM_BOT_TOKEN=\r\nOTHER=1")
    ann, bob = tg.user("Ann"), tg.user("Bob")

    async def send(code):
        tg.private(bob).send(bob, "/start AAAAAAAAAAAA")
        tg.group().send(bob, f"/start {code}")
        tg.private(ann).send(ann, f"/start {code}")

    pasted = f' "{tg.token}\u200b" '
    is_ready, said = await answer(monkeypatch, file, "nonsense", pasted, "", "y", send=send)
    assert is_ready and "no Telegram token" in said and tg.token not in said
    assert "?startgroup" in said and "/setprivacy" in said
    assert file.read_bytes().decode() == (
        f"# mine\r\nTELEGRAM_BOT_TOKEN={tg.token}\r\nOTHER=1\r\nOWNER=telegram:{ann.id}\r\n"
    )
    assert file.stat().st_mode & 0o777 == 0o600
    assert "now this bot’s owner" in tg.private(ann).bot_messages[-1].text
    assert len(tg.pending_updates) >= 2  # Bob's wait for the bot

    before = file.read_bytes()
    assert "has its owner" in (await answer(monkeypatch, file, "", ""))[1]
    assert file.read_bytes() == before


async def test_a_discord_token_and_its_owner_are_saved(api, home, monkeypatch):
    ann = user("ann", 800_000_000_000_000_010)

    async def send(code):
        await api.gateway.say_in_private(ann, code.lower())

    is_ready, said = await answer(monkeypatch, home / ".env", "", api.token, "", send=send)
    settings, _ = load_settings()
    assert is_ready and "discord.com/oauth2/authorize" in said
    assert (settings.discord_token, settings.owners) == (api.token, {("discord", ann["id"])})


async def test_a_refused_token_is_not_saved(tg, home, monkeypatch):
    token = tg.token
    tg.revoke_token()
    is_ready, said = await answer(monkeypatch, home / ".env", token)
    assert not is_ready and "refused" in said and token not in said
    assert not (home / ".env").exists()


async def test_a_code_that_never_comes_keeps_the_token(tg, home, monkeypatch):
    monkeypatch.setattr(setup, "CODE_SECONDS", 0.1)
    is_ready, said = await answer(monkeypatch, home / ".env", tg.token, "", "")
    settings, _ = load_settings()
    assert is_ready and "expired" in said
    assert (settings.telegram_token, settings.owners) == (tg.token, set())


def test_the_command_ends_cleanly_with_no_answers(labyrinth, home):
    done = labyrinth("setup")
    assert done.returncode == 1 and "No bot is ready" in done.stdout
    assert not (home / ".env").exists()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b"OWNER=new\n"),
        (b"#OWNER=x\n", b"#OWNER=x\nOWNER=new\n"),
        (b"export owner = 'old'  # me\nA=1", b"export owner = 'new'  # me\nA=1"),
        (b"OWNER=a\n\nOWNER=b\n", b"OWNER=new\n\nOWNER=new\n"),
        (b"\xef\xbb\xbfOWNER=\r\n# caf\xe9\r\n", b"\xef\xbb\xbfOWNER=new\r\n# caf\xe9\r\n"),
        tuple(
            codecs.BOM_UTF16_LE + each.encode("utf-16-le")
            for each in ("A=1\r\n", "A=1\r\nOWNER=new\r\n")
        ),
    ],
)
def test_a_value_is_set_and_every_other_byte_stays(before, after):
    assert with_value(before, "OWNER", "new") == after
    assert read_env(after, ["owner"]) == {"owner": "new"}
