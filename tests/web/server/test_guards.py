"""Only the table gets in, it can do only what the page offers, and there are limits."""

import json
import re
import socket
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.web.server import limits
from referee.web.server.routes import PAGE

FILES = [file.relative_to(PAGE).as_posix() for file in PAGE.rglob("*") if file.is_file()]
ROUTES = ["", "events", "write", "look", "hint", "pad.html", "qr.svg", "nothing", *FILES]


def test_without_the_secret_every_route_gives_the_same_bare_refusal(table):
    write, before = json.dumps(table.aimed("end")), Path("pad.toml").read_bytes()
    secret = table.prefix.strip("/")
    near = [secret[:-1], secret + "a", secret.upper(), f"x/{secret}", "%C3%A9" * 16, "/"]
    replies = [
        table.request(method, prefix + route, write)
        for prefix in ("/", *(f"/{wrong}/" for wrong in near))
        for route in (ROUTES if prefix == "/" else ROUTES[:8])
        for method in ("GET", "POST", "OPTIONS")
    ]
    seen = {(r.status, r.body, *sorted((r.headers | {"date": ""}).items())) for r in replies}
    assert [reply[:2] for reply in seen] == [(403, b"Forbidden")]
    assert "server" not in replies[0].headers
    assert Path("pad.toml").read_bytes() == before


def test_nothing_is_fetched_from_elsewhere_and_nothing_is_referred(table):
    for route in ("", "pad.html", *FILES):
        status, headers, body = table.get(route)
        assert (status, headers["referrer-policy"]) == (200, "no-referrer")
        assert "default-src 'none'" in headers["content-security-policy"]
        assert not re.search(rb"https?://(?!www\.w3\.org/2000/svg)", body)
    assert "unsafe" not in table.get("").headers["content-security-policy"]
    assert "script-src" not in table.get("pad.html").headers["content-security-policy"]


def test_a_link_typed_without_its_last_slash_works(table):
    assert table.request("GET", table.prefix[:-1]).headers["location"] == table.prefix


def test_the_whole_page_is_under_150_kb(table):
    assert sum(len(table.get(route).body) for route in (*FILES, "qr.svg")) < 130_000


@pytest.mark.parametrize(
    "path", ["../routes.py", "..%2Froutes.py", "scripts/../../gate.py", "pad.toml"]
)
def test_only_the_pages_own_files_are_served(table, path):
    assert table.get(path).status == 404


def test_a_phone_can_name_no_other_game_and_no_other_action(table, cli):
    cli.json("new manipulation Dee Eve Fay -g other.toml")
    before = {path: path.read_bytes() for path in Path().glob("*.toml")}
    for write in (
        table.aimed("hand", hands={"Dee": "out"}, game="other.toml"),
        table.aimed("hand", hands={"A": "out"}),
        table.aimed("end", id="../../current"),
        table.aimed("set", settings=["ace=wrap"]),
        table.aimed("rematch"),
    ):
        assert table.post("write", **write)["kind"] == "refused"
    assert {path: path.read_bytes() for path in Path().glob("*.toml")} == before
    assert table.state()["name"] == "Aggravation"


def test_no_path_reaches_a_phone_but_the_laptop_is_told(table, tmp_path):
    write, game = table.aimed("end"), Path("pad.toml")
    good = game.read_bytes()
    game.write_bytes(good + b"[[rounds")
    told = [table.post("write", **write), table.state(), table.get("pad.html").body.decode()]
    assert all("can't be read" in str(each) for each in told)
    assert not re.search(f"pad.toml|{re.escape(str(tmp_path))}", json.dumps(told))
    assert "pad.toml" in table.news[0].message
    assert told[1]["players"], "the last good standings stay in view"
    game.write_bytes(good)
    assert table.state()["trouble"] is None


WORDS = st.sampled_from(["Ann", "Bob", "out", "15", "7H", "JK=8", "JK", "K", "\ud800", "9" * 30])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.text(max_size=3) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=8,
)
FIELDS = [
    "hands",
    "seen",
    "answers",
    "correct",
    "player",
    "cards",
    "onto",
    "swap",
    "number",
    "words",
]
ACTIONS = ["hand", "finish", "bonus", "no-bonus", "down", "lay", "table", "undo"]
SUBJECTS = ["meld", "contract", "play", "discard", "search", "round"]


def test_any_request_gets_a_notice_and_never_a_fault(table, cli, monkeypatch):
    monkeypatch.setattr(limits, "WRITES_A_SECOND", 10**6)
    cli.json("round out 15 20")

    @settings(max_examples=120)
    @given(st.sampled_from(ACTIONS + SUBJECTS), st.dictionaries(st.sampled_from(FIELDS), VALUES))
    def answer(name, fields):
        reply = table.post(
            "write" if name in ACTIONS else "look", **table.aimed(name, about=name, **fields)
        )
        assert reply.keys() & {"title", "found", "seats"}
        assert not [news for news in table.news if isinstance(news, Exception)]

    answer()
    for body in (b"", b"[]", b"\xff", b"[" * 20_000):
        assert b"not understood" in table.request("POST", f"{table.prefix}write", body).body


def test_a_large_request_is_refused_whether_or_not_it_says_its_size(table):
    large = b" " * (limits.LARGEST_REQUEST + 1)
    for body in (large, iter([large])):
        reply = table.request("POST", f"{table.prefix}write", body)
        assert (reply.status, json.loads(reply.body)["kind"]) == (413, "refused")


def test_too_many_writes_are_refused_and_reading_goes_on(table, monkeypatch):
    monkeypatch.setattr(limits, "WRITES_A_SECOND", 0.001)
    statuses = [
        table.request("POST", f"{table.prefix}write", "{}").status
        for _ in range(limits.WRITES_AT_ONCE + 2)
    ]
    assert 429 not in statuses[: 4 * 24]
    assert statuses[-1] == 429
    assert table.post("look", about="meld", cards=[["7", "7"]])["kind"] == "yes"


def test_too_many_pages_are_refused_until_one_closes_and_hands_still_land(table):
    write = table.aimed("hand", hands={"Ann": "out"})
    pages = []
    while len(pages) < limits.MOST_PAGES:
        pages += [page] if next(page := table.states(), None) else []
    assert table.get("events")[::2] == (503, b"Too many pages are open. Close some.")
    assert table.post("write", **write)["kind"] == "saved"
    pages.pop().close()
    assert any(next(table.states(), None) for _ in range(1000))


def test_connections_that_say_nothing_are_dropped_so_that_the_limit_clears(serve, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 5)
    monkeypatch.setattr(limits, "SECONDS_TO_SEND", 3)
    table = serve()
    silent = [socket.create_connection(("127.0.0.1", table.port), 60) for _ in range(5)]
    assert table.get("").status == 503
    for connection in silent:
        with closing(connection):
            assert connection.recv(1) == b""
    assert table.get("").status == 200
