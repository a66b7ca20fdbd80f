"""The little of Discord's HTTP API that the tests on real sockets need, on loopback."""

import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from tests.fakes.discord_gateway import APPLICATION_ID, BOT, TOKEN, Gateway, message, user

__all__ = ["APPLICATION_ID", "TOKEN", "login_api"]


@dataclass
class LoginApi:
    url: str = ""
    application_id: int = APPLICATION_ID
    token: str = TOKEN
    servers: set = field(default_factory=set)
    """The ids of the servers that the bot is in."""
    flags: int = 0
    user_install: bool = False
    description: str = ""
    takes_description: bool = True
    status: int = 200
    commands: list = field(default_factory=list)
    gateway: Gateway = field(default_factory=Gateway)
    requests: list = field(default_factory=list)
    """Each request's method and path, the gateway's handshakes included."""
    client_ports: set = field(default_factory=set)
    posted: list = field(default_factory=list)
    """The text of each message that was sent or edited, in a channel or by an interaction."""
    refusal: dict | None = None
    """The arguments of the answer that every request gets in place of its own."""
    refuses: object = None
    """Takes a request's method and path, and its files' names. True refuses that request."""
    standing: dict = field(default_factory=dict)
    """The messages that were posted and not deleted, by id, each with its `files`."""

    def ban(self, retry_after="3600"):
        """Answer as Cloudflare does: with a page, and without Discord's Via header."""
        headers = {"Retry-After": retry_after} if retry_after else {}
        self.refusal = {"status": 429, "text": "error code: 1015", "headers": headers}

    async def handle(self, request):
        self.requests.append(f"{request.method} {request.path}")
        self.client_ports.add(request.transport.get_extra_info("peername")[1])
        if self.refusal:
            return web.Response(**self.refusal)
        if self.refuses and self.refuses(self.requests[-1], await _file_names(request)):
            return _json({"message": "Not for this bot", "code": 50013}, 403)
        match request.method, request.path.split("/")[1:]:
            case "GET", ["socket", host]:
                return await self.gateway.handle(request, host)
            case "POST", ["interactions", interaction_id, _, "callback"]:
                if int(interaction_id) in self.gateway.expired:
                    return _json({"message": "Unknown interaction", "code": 10062}, 404)
                return _json({"interaction": {"id": interaction_id, "type": 2}})
            case _, ["webhooks", *_]:
                return await self._message(request, 1)
            case _ if request.headers.get("Authorization") != f"Bot {self.token}":
                return _json({"message": "401: Unauthorized", "code": 0}, 401)
            case _, ["channels", channel_id, "messages", *_]:
                return await self._message(request, channel_id)
            case "POST", ["users", "@me", "channels"]:
                user_id = int((await request.json())["recipient_id"])
                return _json({"id": user_id + 1, "type": 1, "recipients": [user("owner", user_id)]})
            case "GET", ["guilds", server] if server not in self.servers:
                return _json({"message": "Unknown Guild", "code": 10004}, 404)
            case "PUT", _:
                return self._register(await request.json())
            case "PATCH", ["applications", "@me"] if not self.takes_description:
                return _json({"message": "Missing Access", "code": 50001}, 403)
            case "PATCH", ["applications", "@me"]:
                self.description = (await request.json())["description"]
            case "GET", ["gateway", "bot"]:
                return _json(self.gateway.advice())
        return _json(BOT if request.path == "/users/@me" else self._application(), self.status)

    def _register(self, commands):
        if not self.user_install and any(1 in each["integration_types"] for each in commands):
            return _json({"message": "Invalid Form Body", "code": 50035}, 400)
        self.commands = commands
        return _json([], self.status)

    async def _message(self, request, channel_id):
        named = request.path.rpartition("/")[2]
        if request.method == "DELETE":
            self.standing.pop(named, None)
            return web.Response(status=204)
        form = await request.post()
        sent = json.loads(form["payload_json"]) if form else await request.json()
        self.posted.append(sent["content"])
        shown = message(channel_id, BOT, sent["content"])
        shown |= {"id": named} if named in self.standing else {}
        parts = {"components": sent.get("components", []), "files": await _file_names(request)}
        self.standing[shown["id"]] = shown | parts
        return _json(shown)

    def _application(self):
        return {
            "id": str(self.application_id),
            "name": "Labyrinth",
            "description": self.description,
            "integration_types_config": {"0": {}, **({"1": {}} if self.user_install else {})},
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": BOT,
            "verify_key": "",
            "flags": self.flags,
        }


@asynccontextmanager
async def login_api(tls=None):
    api, app = LoginApi(), web.Application()
    app.router.add_route("*", "/{path:.*}", api.handle)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
        api.url = f"{'https://localhost' if tls else 'http://127.0.0.1'}:{runner.addresses[0][1]}"
        api.gateway.base = api.url.replace("http", "ws")
        yield api
    finally:
        await runner.cleanup()


async def _file_names(request):
    return [
        each.filename for each in (await request.post()).values() if isinstance(each, web.FileField)
    ]


def _json(body, status=200):
    # The library reads JSON only under a content type with no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )
