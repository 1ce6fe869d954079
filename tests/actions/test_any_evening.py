"""Any run of commands: the file always reads back the same, and as many undos restore it."""

import io
import json
import os
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from referee.cli.dispatch import run
from referee.rules.finding import builtin_names

NAMES = st.sampled_from(["Ann", "Bob", "Cy", "Mary Jo", 'Zoë "Z"', "#1"])
HANDS = st.sampled_from(
    [
        "5",
        "7",
        "3+4",
        "0",
        "60",
        "60 down",
        "120",
        "K 5",
        "2, 9s",
        "1x10",
        "3..K",
        "away",
        "down",
        "stuck",
    ]
)
MELDS = ["7h 7s 7c 7d / 9h 9s 9c JK", "7h 7s 7c / 9h 9s 9c", "4h..7h", "Kh Ks Kc / 2s..5s"]
SETTINGS = st.sampled_from(
    [
        "values.5=7", "wild=", "advance=together buying=true", "advance=each buying=false",
        "winner=lowest", "cut_bonus=0", "contracts=set 4 deal=10", "name=Ours",
        "contracts= end=target targets=100 deal=9", "go_out=last-card",
        "buying=true", "score=none", "score=points", "out_bonus=10", "finish=out", "end=stopped",
        "end=rounds rounds=2", "swap_wild=any further_melds=true",
    ]
)  # fmt: skip


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name, "pad.toml")
        self.versions = []

    def call(self, *words):
        with redirect_stdout(io.StringIO()) as output:
            code = run([*words, "-g", os.fspath(self.path), "--json"])
        answer = json.loads(output.getvalue())
        assert answer.get("error", {}).get("code") not in ("cannot-save", "bad-file"), answer
        return code, answer

    def change(self, *words):
        before = self.path.read_bytes()
        code, answer = self.call(*words)
        if code:
            assert self.path.read_bytes() == before
        else:
            if self.path.read_bytes() != before:  # what changes nothing is no step to undo
                self.versions.append(before)
            assert "players" not in answer or (
                answer | {"warnings": 0} == self.status() | {"warnings": 0}
            )

    def status(self):
        return self.call("status")[1]

    @initialize(game=st.sampled_from(builtin_names()), by_hand=st.booleans())
    def start(self, game, by_hand):
        if by_hand:
            self.path.write_text(
                f'format = 1\ngame = "{game}"\nplayers = ["Ann", "Bob", "Cy"]\n'
                '[[rounds]] # typed\nhands = { a = "out", b = "7", c = 60 }\n'
            )
        else:
            self.call("new", game, "Ann", "Bob", "Cy")

    @rule(data=st.data(), flags=st.sampled_from([[], ["--force"], ["--force", "--note", "# 'x'"]]))
    def score_a_round(self, data, flags):
        seated = [p["name"] for p in self.status()["players"] if not p["left"]]
        out = data.draw(st.sampled_from(seated))
        hands = [f"{name}={'out' if name == out else data.draw(HANDS)}" for name in seated]
        self.change("round", *hands, *flags)

    @rule(command=st.sampled_from(["bonus", "down", "dealer", "join", "leave"]), name=NAMES)
    def about_a_player(self, command, name):
        self.change(command, name)

    @rule(name=NAMES, hand=HANDS | st.just("out"))
    def enter_a_hand(self, name, hand):
        self.change("hand", f"{name}={hand}")

    @rule(flags=st.sampled_from([[], ["--blocked"]]))
    def score_what_is_entered(self, flags):
        self.change("round", *flags)

    @rule(name=NAMES, melds=st.sampled_from(MELDS))
    def lay_down(self, name, melds):
        self.change("down", name, melds)

    @rule(
        command=st.sampled_from(["lay", "table"]), cards=st.sampled_from([*MELDS, "7d", "8h", "JK"])
    )
    def keep_up_the_table(self, command, cards):
        self.change(command, cards)

    @rule(name=NAMES, after=NAMES)
    def move(self, name, after):
        self.change("move", name, "--after", after)

    @rule(
        number=st.integers(1, 3), command=st.sampled_from(["edit {} --delete", "bonus --round {}"])
    )
    def correct_a_round(self, number, command):
        self.change(*command.format(number).split())

    @rule(name=NAMES, after=NAMES)
    def join_between(self, name, after):
        self.change("join", name, "--after", after, "--score", "0")

    @rule(old=NAMES, new=NAMES)
    def rename(self, old, new):
        self.change("rename", old, new)

    @rule(number=st.integers(1, 2), name=NAMES, hand=HANDS)
    def edit(self, number, name, hand):
        self.change("edit", str(number), f"{name}={hand}", "--force")

    @rule(name=NAMES, points=st.integers(-30, 200), number=st.integers(1, 3))
    def adjust(self, name, points, number):
        self.change("adjust", f"{name}={points}", "--round", str(number))

    @rule(words=st.sampled_from([["redeal"], ["end"]]) | SETTINGS.map(lambda s: ["set", s]))
    def about_the_game(self, words):
        self.change(*words)

    @precondition(lambda self: self.versions)
    @rule()
    def undo_and_redo(self):
        latest = self.path.read_bytes()
        self.call("undo")
        assert self.path.read_bytes() == self.versions[-1]
        self.call("redo")
        assert self.path.read_bytes() == latest

    @invariant()
    def it_has_a_leader(self):
        assert 1 in [player["place"] for player in self.status()["players"]]

    def teardown(self):
        with self.folder:
            for version in reversed(self.versions):
                self.call("undo")
                assert self.path.read_bytes() == version


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=settings().max_examples // 8, stateful_step_count=30)
