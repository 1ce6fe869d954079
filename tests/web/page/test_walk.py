"""Two phones and a terminal do things at random, and nothing is lost, doubled or misplaced.

Every score that is entered is a number of its own, so each can be looked for at the end.
"""

import json
import os
import random
import re
from itertools import count
from pathlib import Path

import pytest

from referee.storage.game_reader import load
from tests.web.served import Served

STEPS = 150
NAMES = ("Ann", "Bob", "Cy", "Dee")
TERMINALS_SEAT = 2
# Those that would enter or remove something that the walk didn't choose.
NOT_AT_RANDOM = re.compile("Save|Stop|Undo|Didn't|Replace|Correct round|Record")
SEAT_NAME = "at => import('./scripts/app.js').then(({ app }) => app.state?.round.seats[at].name)"
SHOWN = "[...document.querySelectorAll('ol.standings li')].map((it) => it.innerText.split(/\\s+/))"
# Notes each answer to a write before the page has it, where a reload won't lose it.
NOTE_ANSWERS = """{
  const fetched = fetch;
  window.fetch = async (route, request) => {
    const reply = await fetched(route, request);
    if (route !== "write") return reply;
    const { kind } = await reply.clone().json();
    const [{ held }] = Object.values(JSON.parse(request.body).write.hands);
    sessionStorage[kind] = `${sessionStorage[kind] ?? ""} ${held}`;
    return reply;
  };
}"""


class Walk:
    def __init__(self, seed, server, cli):
        self.random, self.server, self.cli = random.Random(seed), server, cli
        self.numbers = count(101)
        self.seat_of = {}  # by number: whom it was meant for
        self.confirmed, self.undone = set(), set()
        self.tapped_in = {}  # by phone: the number on its screen
        self.is_up = True

    def tap(self, phone, name):
        is_tapped = phone.try_tap(name)
        if is_tapped and self.random.random() < 0.4:
            phone.tap_again(self.random.randrange(120, 200))
        return is_tapped

    def carry_on(self, phone, seat):
        """The next thing that a player would do to get their score in."""
        names = phone.page.evaluate("thumb.buttons().map(thumb.nameOf)")
        name = phone.page.evaluate(SEAT_NAME, seat)
        number = self.tapped_in.pop(phone, None)
        if number and phone.page.locator(".sum").all_inner_texts() == [str(number)]:
            self.tap(phone, "Save")
        elif f"Enter {name}'s score" in names:
            if self.tap(phone, f"Enter {name}'s score"):
                self.tap_in(phone, seat)
        else:
            ways = ("It is for", "Throw", "Answer", "Close", "Cancel", "Back", "We're", "Game")
            for way in [it for way in ways for it in names if it.startswith(way)][:1]:
                self.tap(phone, way)

    def tap_in(self, phone, seat):
        number = self.tapped_in[phone] = next(self.numbers)
        self.seat_of[number] = seat
        while phone.page.locator(".sum b").count() and phone.try_tap("Take away the last figure"):
            pass
        for figure in str(number):
            phone.try_tap(figure)

    def tap_at_random(self, phone, _):
        self.tapped_in.pop(phone, None)
        names = phone.page.evaluate("thumb.buttons().map(thumb.nameOf)")
        if names := [name for name in names if not NOT_AT_RANDOM.match(name)]:
            self.tap(phone, self.random.choice(names))

    def reload(self, phone, _):
        if self.is_up:
            phone.page.reload()
            phone.sees("Round", "header")

    def enter_at_the_terminal(self, *_):
        player = self.cli.json("status")["players"][TERMINALS_SEAT]
        if not player["entered"]:
            self.seat_of[number := next(self.numbers)] = TERMINALS_SEAT
            self.cli.json(f"hand {player['name']}={number}")
            self.confirmed.add(number)

    def rename(self, *_):
        """Two players, of whom the second takes the name that the first had."""
        names = self.cli.players("status", "name")
        (free,), (first, second) = set(NAMES) - set(names), self.random.sample(names, 2)
        self.cli.all(f"rename {first} {free}", f"rename {second} {first}")

    def undo(self, *_):
        said = re.search(r"Undone: Round \d+[^:]*: \w+ (\d+)", self.cli("undo").flowed)
        self.undone |= {int(said[1])} if said else set()

    def kill_or_restart(self, *_):
        (self.server.kill if self.is_up else self.server.restart)()
        self.is_up = not self.is_up

    def step(self, phones):
        weights = {
            self.carry_on: 30,
            self.enter_at_the_terminal: 6,
            self.tap_at_random: 5,
            self.rename: 5,
            self.reload: 2,
            self.undo: 2,
            self.kill_or_restart: 1.5 if self.is_up else 8,
        }
        (action,) = self.random.choices(list(weights), list(weights.values()))
        seat = self.random.randrange(len(phones))
        action(phones[seat], seat)


@pytest.mark.parametrize("seed", range(1 + int(os.environ.get("THOROUGH", "0"))))
def test_a_random_walk(phone, cli, seed):
    cli.json("new pad Ann Bob Cy -g pad.toml")
    with Served() as server:
        walk = Walk(seed, server, cli)
        phones = [phone(server, name) for name in ("Ann", "We're sharing this one")]
        for each in phones:
            each.context.add_init_script(NOTE_ANSWERS)
            each.page.reload()
        for _ in range(STEPS):
            walk.step(phones)
        if not walk.is_up:
            walk.kill_or_restart()
        for each in phones:
            each.until(lambda each=each: has_nothing_waiting(each))

        pad = load(Path("pad.toml")).pad
        in_game = [
            (hand.held, pad.names.index(name))
            for row in pad.every_row
            for name, hand in row.facts.known_hands.items()
        ]
        assert not answered("refused", phones)
        kept = (walk.confirmed | answered("saved", phones)) - walk.undone
        assert sorted(in_game) == sorted((number, walk.seat_of[number]) for number in kept)
        assert {seat for _, seat in in_game} == {0, 1, 2}
        totals = [(player.name, str(player.total)) for player in pad.players]
        for each in phones:
            each.until(lambda each=each: shows(each, totals))


def answered(kind, phones):
    noted = (phone.page.evaluate("kind => sessionStorage[kind] ?? ''", kind) for phone in phones)
    return {int(number) for numbers in noted for number in numbers.split()}


def has_nothing_waiting(phone):
    for way_out in ("Throw it away", "Cancel", "Close", "Answer"):
        phone.try_tap(way_out)
    return not json.loads(phone.page.evaluate("sessionStorage.waiting ?? '[]'"))


def shows(phone, totals):
    for way in ("Close", "Back", "Game"):
        phone.try_tap(way)
    rows = phone.page.evaluate(SHOWN)
    return all(any(name in row and total in row for row in rows) for name, total in totals)
