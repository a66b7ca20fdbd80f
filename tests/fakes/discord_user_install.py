"""What SimCord lacks of an app that is installed to a user, and so is used where its bot is not.

Each such chat is a server's channel to SimCord. The bot hears nothing of it but interactions, whose
payloads are rewritten here.
"""

from contextlib import contextmanager
from unittest.mock import patch

import discord
from simcord.backend.errors import BackendError
from simcord.http import router

GUILD_INSTALL, USER_INSTALL = 0, 1
IN_SERVER, IN_DIRECT_CHAT = 0, 2  # the contexts without the bot
FOLLOW_UPS = 5
KINDS = {
    "server": discord.ChannelType.text,
    "dm": discord.ChannelType.private,
    "group-dm": discord.ChannelType.group,
}

_EPHEMERAL = discord.MessageFlags.ephemeral.flag
_EXTERNAL_APPS = discord.Permissions.use_external_apps.flag
_APP_PERMISSIONS = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
_CALLBACKS_WITH_A_MESSAGE = (4, 5)


class UserInstall:
    """The chats without the bot, and Discord's rules there."""

    def __init__(self):
        self.kinds = {}
        """The kind of each such channel, by its id."""
        self.without_external_apps = set()
        """The ids of the users whom servers deny Use External Apps."""
        self.strangers_chats = set()
        """The ids of the bot's own chats with users who share no server with it."""
        self._hidden_guilds = set()

    @contextmanager
    def applied(self):
        """Put the rules in front of SimCord's routes."""
        dispatch = router.dispatch

        def by_the_rules(backend, method, path, *, json=None, **more):
            json = self._checked(backend, method, path.split("/")[1:], json)
            answer = dispatch(backend, method, path, json=json, **more)
            if path == "/oauth2/applications/@me":
                answer |= {"description": "A game", "integration_types_config": {"0": {}, "1": {}}}
            return answer

        with patch.object(router, "dispatch", by_the_rules):
            yield

    def filter_gateway(self, backend):
        """Keep the chats' events from the bot, and say who authorized each interaction."""
        emit = backend.emit

        def filtered(event, payload):
            guild_id = int(payload.get("guild_id") or payload.get("id") or 0)
            if event == "INTERACTION_CREATE":
                emit(event, self._as_sent(payload))
            elif guild_id not in self._hidden_guilds:
                emit(event, payload)

        backend.emit = filtered

    def create_chat(self, env, kind):
        """Make a chat of one of the `KINDS`, and give SimCord's channel and server for it."""
        with patch.object(env.backend, "emit"):
            guild = env.create_guild()
            channel = guild.create_text_channel("chat")
        self.take_over(channel, kind)
        return channel, guild

    def take_over(self, channel, kind="server"):
        """Treat a channel as one without the bot from now on."""
        self.kinds[channel.id] = kind
        self._hidden_guilds.add(channel.guild.id)

    def check_offered(self, command, channel_id):
        """Fail unless a user who has installed the app finds a command in a chat's menu."""
        context = IN_SERVER if self.kinds[channel_id] == "server" else IN_DIRECT_CHAT
        if USER_INSTALL not in command["integration_types"] or context not in command["contexts"]:
            raise LookupError(f"no /{command['name']} in this chat")

    def _as_sent(self, payload):
        if int(payload["channel_id"]) in self.strangers_chats:
            owners = {str(USER_INSTALL): payload["user"]["id"]}
            return payload | {"authorizing_integration_owners": owners}
        if not (kind := self.kinds.get(int(payload["channel_id"]))):
            owners = {str(GUILD_INSTALL): payload.get("guild_id", "0")}
            return payload | {"authorizing_integration_owners": owners}
        user = payload["member"]["user"]
        payload = payload | {
            "authorizing_integration_owners": {str(USER_INSTALL): user["id"]},
            "app_permissions": str(_APP_PERMISSIONS.value),
        }
        if kind == "server":
            rights = int(payload["member"]["permissions"]) & ~_EXTERNAL_APPS
            rights |= 0 if int(user["id"]) in self.without_external_apps else _EXTERNAL_APPS
            return payload | {"member": payload["member"] | {"permissions": str(rights)}}
        channel = {"id": payload["channel_id"], "type": KINDS[kind].value, "owner_id": user["id"]}
        direct = {"user": user, "channel": channel, "context": IN_DIRECT_CHAT}
        in_server = ("guild_id", "guild_locale", "member")
        return {name: value for name, value in payload.items() if name not in in_server} | direct

    def _checked(self, backend, method, path, body):
        """Refuse a request as Discord would, or give its body as Discord would take it."""
        match method, path:
            case _, ["channels", channel_id, *_] if int(channel_id) in self.kinds:
                raise BackendError(403, 50001, "Missing Access")
            case "POST", ["channels", channel_id, *_] if int(channel_id) in self.strangers_chats:
                raise BackendError(403, 50278, "Cannot send messages: no mutual guilds")
            case "POST", ["interactions", _, token, "callback"]:
                record = backend.interactions[backend.interaction_tokens[token]]
                if body["type"] in _CALLBACKS_WITH_A_MESSAGE:
                    return body | {"data": self._hidden_if_denied(record, body.get("data") or {})}
            case "POST", ["webhooks", _, token]:
                record = backend.interaction_by_token(token)
                if record.channel_id in self.kinds and len(record.followup_ids) >= FOLLOW_UPS:
                    raise BackendError(400, 40094, "Maximum number of follow up messages reached")
                return self._hidden_if_denied(record, body)
        return body

    def _hidden_if_denied(self, record, message):
        in_server = self.kinds.get(record.channel_id) == "server"
        if in_server and record.user_id in self.without_external_apps:
            return message | {"flags": message.get("flags", 0) | _EPHEMERAL}
        return message
