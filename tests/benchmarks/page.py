"""The page in Chromium, as on a phone: the way from a link to its board, and the frames of a drag.

Run as `python -m tests.benchmarks.page [drags]`. The server is `labyrinth web`, in a process of its
own. Touches are sent on time whether or not earlier ones were handled, as a screen sends them.
"""

import asyncio
import sys
from itertools import cycle, islice, pairwise
from statistics import fmean, median, quantiles
from time import monotonic

from tests.benchmarks.pace import slowness
from tests.benchmarks.sockets import started
from tests.web.static.chromium import MISSING, find_chromium, running_chromium
from tests.web.static.visitor import DIAGONAL, KNIGHT, PHONE, SIDE, Visitor

FIRST_SECONDS, FIRST_KB, SECOND_SECONDS, SECOND_REQUESTS, FRAMES_A_SECOND = 1.3, 80, 0.6, 2, 60
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 2e5}
VISITS = 5
WATCH_BOARD = """window.boardShown = new Promise(done => {
    const watch = new MutationObserver(() => {
        if (!document.querySelector("#stage [data-cell]")) return;
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000)));
    });
    watch.observe(document, {childList: true, subtree: true});
});"""
DRAGS, SLOWER, RESTING_SECONDS = 12, 4, 3
TOUCHES_A_SECOND, TOUCHES_A_STEP = 120, 24
WATCH_FRAMES = """() => {
    window.presses = [];
    let frames;
    addEventListener("pointerdown", () => presses.push(frames = []));
    addEventListener("pointerup", () => frames = undefined, {capture: true});
    requestAnimationFrame(function note(time) {
        frames?.push(time);
        requestAnimationFrame(note);
    });
}"""


async def two_visits(browser, link, language):
    """Seconds until the board is painted, KB and requests: with an empty cache, and then again."""
    visitor, sizes, sockets = await Visitor.arrive(browser, **PHONE, locale=language), [], []
    devtools, page, messages = visitor.devtools, visitor.page, []
    devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    devtools.on("Network.webSocketCreated", lambda socket: sockets.append(socket))
    devtools.on(
        "Network.webSocketFrameReceived",
        lambda frame: messages.append(len(frame["response"]["payloadData"].encode())),
    )
    await devtools.send("Network.enable")
    await devtools.send("Network.emulateNetworkConditions", NETWORK)
    await page.add_init_script(WATCH_BOARD)
    figures = []
    for _ in range(2):
        await page.goto(link, wait_until="commit")
        seconds = await page.evaluate("boardShown")
        await page.wait_for_load_state("networkidle")
        # What comes from the cache has no size.
        figures += seconds, sum(sizes + messages) / 1000, sum(map(bool, sizes)) + len(sockets)
        await page.goto("about:blank")
        for each in (sizes, sockets, messages):
            each.clear()
    await page.context.close()
    return figures


async def loading(browser, link):
    """Each figure of `two_visits`, as its median in the language where that is worse."""
    medians = []
    for language in ("en", "ru"):
        runs = [await two_visits(browser, link, language) for _ in range(VISITS)]
        medians.append(map(median, zip(*runs, strict=True)))
    return list(map(max, *medians))


def is_within(name, figure, most):
    print(f"{name}: {figure:.3g}, target at most {most}: {'met' if figure <= most else 'MISSED'}")
    return figure <= most


async def drag(visitor, line):
    """Draw a line, go back to its second cell, draw the rest again, and lift."""
    stops = await visitor.points([*line, line[2], *line[1:]])
    path = [
        (x + (to_x - x) * share, y + (to_y - y) * share)
        for (x, y), (to_x, to_y) in pairwise(stops)
        for share in ((number + 1) / TOUCHES_A_STEP for number in range(TOUCHES_A_STEP))
    ]
    await visitor.touch("Start", stops[0])
    began = monotonic()
    async with asyncio.TaskGroup() as touches:
        for number, point in enumerate(path):
            await asyncio.sleep(began + number / TOUCHES_A_SECOND - monotonic())
            touches.create_task(visitor.touch("Move", point))
    await visitor.lift()


async def frame_milliseconds(visitor):
    """The times between frames, of the presses since this was last asked."""
    presses = await visitor.page.evaluate("presses.splice(0)")
    return [later - earlier for frames in presses for earlier, later in pairwise(frames)]


async def resting_and_dragging(browser, link, drags, slower):
    """The frames under a still finger show what the machine can do. Each drag has to score."""
    visitor = await Visitor.arrive(browser, **PHONE, device_scale_factor=2)
    await visitor.open(link)
    await visitor.page.evaluate(WATCH_FRAMES)
    await visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slower})
    await visitor.hold(["A1"])
    await asyncio.sleep(RESTING_SECONDS)
    await visitor.touch("Cancel")
    resting = await frame_milliseconds(visitor)
    for step in islice(cycle((KNIGHT, DIAGONAL, SIDE)), drags):
        line = (await visitor.lines(step=step))[0]
        await drag(visitor, line)
        await visitor.sees_owner(line, "ann")
    return resting, await frame_milliseconds(visitor)


async def main(drags=DRAGS):
    if not find_chromium():
        sys.exit(MISSING)
    slower = max(1, SLOWER / slowness())
    async with started() as bench, running_chromium() as browser:
        await bench.chats.say("ann", "/newgame sum10 12")
        link = await bench.chats.link("ann")
        first_seconds, first_kb, _, second_seconds, _, requests = await loading(browser, link)
        resting, gaps = await resting_and_dragging(browser, link, int(drags), slower)
    rate = 1000 / fmean(gaps)
    # The screen itself gives no more than 60, so the rate is judged to the nearest frame.
    smooth = round(rate) >= FRAMES_A_SECOND
    quick = [
        is_within("From a link to its board, seconds", first_seconds, FIRST_SECONDS),
        is_within("From a link to its board, KB", first_kb, FIRST_KB),
        is_within("A second visit, seconds", second_seconds, SECOND_SECONDS),
        is_within("A second visit, requests", requests, SECOND_REQUESTS),
    ]
    print(
        f"Frames a second in a drag on 12×12, with the CPU slowed {slower:.1f} times: {rate:.1f},"
        f" target {FRAMES_A_SECOND}: {'met' if smooth else 'MISSED'}"
    )
    print(
        f"{len(gaps)} frames: {quantiles(gaps, n=100)[-1]:.0f} ms at p99, {max(gaps):.0f} at worst"
    )
    print(f"Frames a second under a still finger: {1000 / fmean(resting):.1f}")
    return all(quick) and smooth


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(*sys.argv[1:])))
