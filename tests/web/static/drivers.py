"""Firefox and WebKit as the system has them, which Playwright cannot drive.

Each gives `open(url)`, `evaluate(expression)` and `perform(source)`, with WebDriver's actions.
"""

import asyncio
import json
import os
import shutil
import signal
import socket
from contextlib import asynccontextmanager, suppress
from subprocess import DEVNULL

import aiohttp

from tests.web.serving import free_port

FIREFOX = os.environ.get("FIREFOX", "firefox-esr")
STARTING_SECONDS = 120


async def until(find, seconds):
    """Asks again until there is an answer, and gives it."""
    async with asyncio.timeout(seconds):
        while True:
            with suppress(aiohttp.ClientConnectorError):
                if found := await find():
                    return found
            await asyncio.sleep(0.1)


@asynccontextmanager
async def _running(*command, home):
    """Runs a program with no settings but its own, and ends it with all that it starts."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)}
    process = await asyncio.create_subprocess_exec(
        *command, env=environment, stdout=DEVNULL, start_new_session=True
    )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


class Firefox:
    """Speaks WebDriver BiDi, which needs no driver."""

    missing = "Firefox is missing: install the package firefox-esr, or name a browser in FIREFOX"

    @staticmethod
    def is_installed():
        return shutil.which(FIREFOX)

    @asynccontextmanager
    async def running(self, http, home):
        port = free_port()
        command = FIREFOX, "--headless", "--profile", home, f"--remote-debugging-port={port}"
        # All but loopback goes to a proxy that refuses it.
        with socket.socket() as refusing:
            refusing.bind(("127.0.0.1", 0))
            proxy = {"type": 1, "socks": "127.0.0.1", "socks_port": refusing.getsockname()[1]}
            settings = {f"network.proxy.{name}": value for name, value in proxy.items()}
            settings |= {"network.dns.disabled": True, "network.proxy.failover_direct": False}
            lines = (f'user_pref("{key}", {json.dumps(each)});\n' for key, each in settings.items())
            (home / "user.js").write_text("".join(lines))
            async with _running(*command, home=home):
                url = f"ws://127.0.0.1:{port}/session"
                async with await until(
                    lambda: http.ws_connect(url), STARTING_SECONDS
                ) as self._bidi:
                    await self._call("session.new", capabilities={})
                    self._tab = (await self._call("browsingContext.create", type="tab"))["context"]
                    yield

    async def _call(self, method, **params):
        await self._bidi.send_json({"id": 1, "method": method, "params": params})
        answer = await self._bidi.receive_json(timeout=STARTING_SECONDS)
        assert answer["type"] == "success", answer
        return answer["result"]

    async def open(self, url):
        await self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        answer = await self._call("script.evaluate", target={"context": self._tab}, **script)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def perform(self, source):
        await self._call("input.performActions", context=self._tab, actions=[source])


class WebKit:
    """Speaks WebDriver to WebKitGTK's small browser, which asks for nothing but the page."""

    missing = "WebKit is missing: install the packages webkit2gtk-driver, xvfb and xauth"

    @staticmethod
    def is_installed():
        return all(map(shutil.which, ("WebKitWebDriver", "xvfb-run", "xauth")))

    @asynccontextmanager
    async def running(self, http, home):
        port = free_port()
        self._http, self._url = http, f"http://127.0.0.1:{port}/session"
        async with _running("xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", home=home):
            session = await until(lambda: self._call("", capabilities={}), STARTING_SECONDS)
            self._url += f"/{session['sessionId']}"
            yield

    async def _call(self, path, **body):
        async with self._http.post(self._url + path, json=body) as response:
            assert response.ok, await response.text()
            return (await response.json())["value"]

    async def open(self, url):
        await self._call("/url", url=url)

    async def evaluate(self, expression):
        return await self._call("/execute/sync", script=f"return ({expression})", args=[])

    async def perform(self, source):
        await self._call("/actions", actions=[source])
