"""Logging in: the token, the Message Content intent and the command menu."""

import asyncio

import discord
import pytest

from bot.chat.adapter import MessageAccess
from bot.chat.events import Place
from bot.chat.registry import COMMANDS
from bot.chat.service import ChatService
from bot.platforms.base import SetupError, UnreachableError
from bot.platforms.discord.client import Client
from bot.platforms.discord.doctor import examine
from bot.platforms.discord.platform import Discord
from bot.play.ports import Ports
from tests.fakes.discord_login import APPLICATION_ID, TOKEN

GRANTS = [
    (discord.ApplicationFlags(), False),
    (discord.ApplicationFlags(gateway_message_content=True), True),
    (discord.ApplicationFlags(gateway_message_content_limited=True), True),
]


pytestmark = pytest.mark.usefixtures("api")


@pytest.fixture
def serve(monkeypatch):
    """Serve as far as the gateway, which a stub stands in for."""

    async def run(gateway, token=TOKEN):
        monkeypatch.setattr(Client, "connect", gateway)
        platform = Discord(ChatService(None, Ports(None)), token)
        await platform.serve(asyncio.Event().wait)
        return platform

    return run


async def hang_up(_client):
    pass


@pytest.mark.parametrize(("flags", "granted"), GRANTS)
async def test_the_intent_is_asked_for_only_where_granted(api, serve, flags, granted):
    api.flags, asked = flags.value, []

    async def gateway(client):
        asked.append(client.intents)

    platform = await serve(gateway)
    assert [(each.message_content, each.members, each.presences) for each in asked] == [
        (granted, False, False)
    ]
    assert (platform.message_access(Place("discord", "1", "2")) is MessageAccess.PLAIN) == granted
    assert f"intent is {'on' if granted else 'off'}" in (await examine(TOKEN))[1]


async def test_an_intent_withdrawn_since_the_login_is_worth_another_start(serve):
    async def gateway(_client):
        raise discord.PrivilegedIntentsRequired(None)

    with pytest.raises(UnreachableError, match="withdrew the Message Content intent"):
        await serve(gateway)


@pytest.mark.parametrize("token", ["hidden.wrong", "hidden word", "hidden\n", "hiddenж"])
async def test_a_bad_token_gets_one_line_without_the_token(serve, token):
    for attempt in (lambda: examine(token), lambda: serve(hang_up, token)):
        with pytest.raises(SetupError, match="DISCORD_BOT_TOKEN") as refusal:
            await attempt()
        assert "hidden" not in str(refusal.value)


async def test_a_failing_api_is_not_taken_for_a_bad_token(api):
    api.status = 503
    with pytest.raises(UnreachableError, match="Cannot reach Discord"):
        await examine(TOKEN)


async def test_the_doctors_invite_asks_for_the_least_permissions():
    name, _, invite, _ = await examine(TOKEN)
    assert "Labyrinth" in name
    assert f"client_id={APPLICATION_ID}" in invite
    assert "applications.commands" in invite
    asked = discord.Permissions(int(invite.partition("permissions=")[2].partition("&")[0]))
    assert {name for name, wanted in asked if wanted} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "attach_files",
        "read_message_history",
    }


async def test_the_command_menu_is_in_both_languages_and_within_its_limits(api, serve):
    await serve(hang_up)
    assert [command["name"] for command in api.commands] == list(COMMANDS)
    options = [option for command in api.commands for option in command["options"]]
    for entry in api.commands + options:
        russian = entry["description_localizations"]["ru"]
        assert not russian.isascii()
        assert max(len(russian), len(entry["description"])) <= 100
        assert len(entry.get("choices", ())) <= 25
    for choice in (choice for option in options for choice in option.get("choices", ())):
        assert choice["name"].isdigit() or not choice["name_localizations"]["ru"].isascii()


@pytest.mark.parametrize("enabled", [False, True])
async def test_every_command_is_registered_with_or_without_user_install(api, serve, enabled):
    api.user_install = enabled
    await serve(hang_up)
    assert [command["name"] for command in api.commands] == list(COMMANDS)
    where = {each["name"]: (each["integration_types"], each["contexts"]) for each in api.commands}
    assert where["daily"] == where["settings"] == ([0], [0, 1])
    assert where["newgame"] == where["duel"] == (([0, 1], [0, 1, 2]) if enabled else ([0], [0, 1]))


async def test_the_doctor_says_to_enable_user_install_and_then_gives_its_link(api):
    assert "User Install is off" in (await examine(TOKEN))[-1]
    api.user_install = True
    link = f"client_id={APPLICATION_ID}&scope=applications.commands&integration_type=1"
    assert (await examine(TOKEN))[-1].endswith(link)


async def test_the_bot_describes_itself_unless_its_owner_has(api, serve):
    await serve(hang_up)
    assert "/newgame" in api.description
    assert len(api.description) <= 400
    api.description = "Our club's bot"
    await serve(hang_up)
    assert api.description == "Our club's bot"


async def test_a_refused_description_does_not_stop_the_bot(api, serve, caplog):
    api.takes_description, connected = False, []

    async def gateway(client):
        connected.append(client)

    await serve(gateway)
    assert connected
    assert "did not take the description" in caplog.text
