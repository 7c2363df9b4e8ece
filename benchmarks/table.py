"""The browser table: a first visit's size, and how soon a tap is answered on a processor slowed four times.

Run from the project's folder: `python -m benchmarks.table`.
"""

import statistics
import tempfile
import time

from tests.browser.player import Player, chromium
from tests.browser.tables import RemoteTable, played
from tests.web.server import Server

GOAL_MS = 100
# A task queued from an animation frame runs once that frame has been painted.
WATCH_TAPS = """() => {
    window.times = {press: [], card: []};
    const painted = (list, start) =>
        requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - start)));
    addEventListener("pointerdown", (event) => painted(times.press, event.timeStamp));
    addEventListener("pointerup", (event) => {
        const moved = new MutationObserver((changes) => {
            if (!changes.some(({target}) => target.matches?.(".flying"))) return;
            moved.disconnect();
            painted(times.card, event.timeStamp);
        });
        window.watching?.disconnect();
        window.watching = moved;
        moved.observe(document.body, {subtree: true, attributeFilter: ["class"]});
    });
}"""


def first_visit(browser, url):
    """From the first page to the end of the lesson, at the middle pace, by a learner who never hesitates."""
    player = Player(browser, url, settings={}).open()
    player.press("play")
    player.settle()
    size = player.page.evaluate("performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)")
    table, start = RemoteTable(url, player.table_id), time.monotonic()
    while 1 not in (snapshot := table.settled())["out"]:
        player.settle(snapshot["version"])
        spot = player.see(".pointer").evaluate("(hand) => hand.closest('[data-spot]').dataset.spot")
        player.tap(spot)
        player.spot(spot).locator(".pointer").wait_for(state="detached")
    player.see(".farewell")
    print(
        f"first visit: {size / 1000:.0f} KB (goal: under 250); the lesson: {time.monotonic() - start:.0f} s"
    )
    player.context.close()


def taps(browser, url):
    player = Player(browser, url)
    table = RemoteTable.of(url, played(4, lambda _: True, deal=5), ["human", "sharp", "sharp", "sharp"])
    player.sit_at(table, 1).settle()
    player.page.evaluate(WATCH_TAPS)
    player.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.play_to_the_end(table)
    times = player.page.evaluate("times")
    for kind, label in (
        ("press", "press to highlight"),
        ("card", "release to moving card, through the server"),
    ):
        median, worst = statistics.median(times[kind]), max(times[kind])
        print(f"{label}: median {median:.0f} ms, worst {worst:.0f} ms of {len(times[kind])} taps")
    print(f"goal: a tap answered on screen within {GOAL_MS} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        first_visit(browser, server.url)
        taps(browser, server.url)
