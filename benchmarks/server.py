"""`referee serve` with 24 pages open: how soon they hear of an entry, and what it all costs.

Run: python -m benchmarks.server [ENTRIES]. It needs the test extra, Chromium, and Linux's /proc.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from itertools import cycle
from pathlib import Path

from tests.browser import PLAIN_HOST, driven_chromium
from tests.helpers import REFEREE
from tests.web.served import Served

PLAYERS = [f"Player{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
IDLE_SECONDS = 20
HINT = "7 7 8 8 9 9 10 J 2 2 JK"


class Pages:
    """Open event streams, which note when each state reaches each of them."""

    def __init__(self, server, number):
        self.number = number
        self._arrivals = defaultdict(list)
        self._news = threading.Condition()
        for _ in range(number):
            threading.Thread(target=self._listen, args=[server], daemon=True).start()
        self.heard_by_all(0)

    def _listen(self, server):
        with suppress(OSError, HTTPException):
            for update in server.updates():
                state = update["state"]
                entered = sum(bool(seat["hand"]) for seat in state["round"]["seats"])
                hands = (state["round"]["number"] - 1) * len(PLAYERS) + entered
                with self._news:
                    self._arrivals[hands].append(time.perf_counter())
                    self._news.notify_all()

    def heard_by_all(self, hands):
        """When the last page had the game with this many hands in it."""
        with self._news:
            if not self._news.wait_for(lambda: len(self._arrivals[hands]) >= self.number, 30):
                raise SystemExit(f"Not every page heard of hand {hands}.")
            return max(self._arrivals[hands])


def main(entries=100):
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["REFEREE_HOME"] = home
        _run("new", "aggravation", *PLAYERS, "--force", "--set", "end=stopped")
        with Served() as server, _table_mode() as type_line:
            print(f"first load: {_first_load(server) / 1000:.0f} KB")
            pages, hands = Pages(server, len(PLAYERS)), enumerate(_hands(), 1)

            def time_entries(source, prepare):
                seconds = []
                for _, (number, (name, hand)) in zip(range(entries), hands, strict=False):
                    enter = prepare(name, hand)
                    start = time.perf_counter()
                    enter()
                    seconds.append(pages.heard_by_all(number) - start)
                centile = statistics.quantiles(seconds, n=100, method="inclusive")[98]
                print(f"{source}: median {statistics.median(seconds):.3f} s, 99th {centile:.3f} s")

            def from_a_phone(name, hand):
                write = server.aimed_hands(**{name: hand})
                time.sleep(0.05)  # as one client, it must keep to one phone's allowance
                return lambda: server.post("write", **write)

            time_entries("from a phone", from_a_phone)
            time_entries("from table mode", lambda name, hand: lambda: type_line(f"{name}={hand}"))
            time_entries(
                "from a whole command", lambda name, hand: lambda: _run("hand", f"{name}={hand}")
            )
            with _asking_for_hints(server) as workers:
                time_entries("from a phone, during hints", from_a_phone)
            server.get("pad.html")
            print(f"idle: {_idle_share(server.process.pid):.1%} of a core")
            print(f"peak memory: {_peak_megabytes(server.process.pid):.0f} MB")
            print(f"a hint's process: {max(workers):.0f} MB")


def _run(*words):
    subprocess.run([*REFEREE, *words], check=True, stdout=subprocess.DEVNULL)


def _hands():
    for first in cycle(range(len(PLAYERS))):
        for seat, name in enumerate(PLAYERS):
            yield name, "out" if seat == first else 125


@contextmanager
def _table_mode():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*REFEREE, "play", "--json"], **pipes) as play:

        def type_line(line):
            print(line, file=play.stdin, flush=True)
            play.stdout.readline()

        type_line("status")
        yield type_line


@contextmanager
def _asking_for_hints(server):
    """Asks without a pause, and gives the peak memory of the processes that answer."""
    done, peaks = threading.Event(), []

    def ask():
        while not done.is_set():
            assert server.hint(HINT, PLAYERS[0])["kind"] in ("yes", "no")

    def weigh():
        while not done.wait(0.02):
            with suppress(OSError, IndexError):  # a process may end while it is read
                for children in Path(f"/proc/{server.process.pid}/task").glob("*/children"):
                    for child in children.read_text().split():
                        if "requests.hints" in Path(f"/proc/{child}/cmdline").read_text():
                            peaks.append(_peak_megabytes(child))

    with ThreadPoolExecutor() as pool:
        asking = pool.submit(ask)
        pool.submit(weigh)
        try:
            yield peaks
        finally:
            done.set()
        asking.result()


def _first_load(server):
    """The bytes that Chromium receives, headers and all, until it shows the standings."""
    received = []
    with driven_chromium() as browser:
        page = browser.new_page()
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda it: received.append(it["encodedDataLength"]))
        page.goto(server.link.replace("127.0.0.1", PLAIN_HOST))
        page.wait_for_selector(".standings")
        page.wait_for_timeout(1000)
    with closing(
        server.connection()
    ) as connection:  # the stream never finishes, so is counted apart
        connection.request("GET", f"{server.prefix}events")
        return sum(received) + len(connection.getresponse().readline())


def _idle_share(pid):
    def seconds_used():
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = seconds_used()
    time.sleep(IDLE_SECONDS)
    return (seconds_used() - before) / IDLE_SECONDS


def _peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
