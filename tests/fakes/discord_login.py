"""The little of Discord's HTTP API that a login needs, on loopback. SimCord reports no flags."""

import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

TOKEN = "loopback.token.that-opens-nothing"
APPLICATION_ID = 900_000_000_000_000_001
_USER = {
    "id": str(APPLICATION_ID),
    "username": "Labyrinth",
    "discriminator": "0",
    "avatar": None,
    "bot": True,
}


@dataclass
class LoginApi:
    url: str = ""
    flags: int = 0
    status: int = 200
    commands: list = field(default_factory=list)

    async def handle(self, request):
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        if request.method == "PUT":
            self.commands = await request.json()
            return _json([], self.status)
        return _json(_USER if request.path == "/users/@me" else self._application(), self.status)

    def _application(self):
        return {
            "id": str(APPLICATION_ID),
            "name": "Labyrinth",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": _USER,
            "verify_key": "",
            "flags": self.flags,
        }


@asynccontextmanager
async def login_api():
    api, app = LoginApi(), web.Application()
    app.router.add_route("*", "/{path:.*}", api.handle)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        api.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        yield api
    finally:
        await runner.cleanup()


def _json(body, status):
    # The library reads JSON only under a content type with no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )
