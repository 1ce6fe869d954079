import json
import os
import signal
import subprocess

import pytest

from tests.helpers import REFEREE


class Terminal:
    def __init__(self, *words):
        pexpect = pytest.importorskip("pexpect")
        environment = os.environ | {"TERM": "xterm"}
        self.child = pexpect.spawn(
            REFEREE[0], [*REFEREE[1:], *words], env=environment, encoding="utf-8", timeout=30
        )
        self.eof = pexpect.EOF

    def sees(self, text):
        """Wait for the text, saying where the cursor is whenever asked, as a terminal does."""
        while self.child.expect_exact([text, "\x1b[6n"]):
            self.child.send("\x1b[5;1R")

    def types(self, prompt, keys):
        self.sees(prompt)
        self.child.send(keys)

    def ends(self):
        self.child.expect(self.eof)
        self.child.close()
        return self.child.exitstatus


needs_pty = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


@needs_pty
def test_an_evening_from_no_game_to_a_winner(cli):
    terminal = Terminal("play")
    terminal.types("Which game?", "manipulation\r")
    terminal.types("Who is playing", "Ann Bob O'Neil Dee\r")
    terminal.types("Play to 200 or 300?", "\r")
    terminal.types("round 1>", "ruond\r")
    terminal.sees("Did you mean round")
    terminal.types("round 1>", "7h 8h 9h\r")
    terminal.sees("Legal")
    terminal.types("round 1>", "round\r")
    terminal.types("Ann:", "50\r")
    terminal.types("Bob:", "\x03")
    terminal.sees("The hands so far are saved.")
    terminal.types("round 1>", "rou\t\r")
    terminal.types("Bob:", "back\r")
    terminal.types("Ann:", "out\r")
    terminal.types("Bob:", "K ZZ\r")
    terminal.sees("is not a card")
    terminal.types("Bob:", "K 5\r")
    terminal.types("O'Neil:", "100\r")
    terminal.types("Dee:", "20\r")
    terminal.sees("round 2>")
    cli.json("adjust dee=657")
    terminal.sees("677")  # in the toolbar, with no key pressed
    cli.json("new aggravation Eve Fay")
    terminal.child.send("round an\t5 bob=out o'neil=100 dee=5\r")
    terminal.sees("Ann wins with 5")
    terminal.types("referee>", "\x04")
    assert terminal.ends() == 0
    assert cli.json("stats")["players"][0]["name"] == "Ann"


@needs_pty
def test_json_never_asks_even_in_a_terminal(game):
    terminal = Terminal("round", "--json")
    terminal.sees("missing-hand")
    assert terminal.ends() == 2


def test_piped_lines_are_run_and_a_refusal_ends_nothing(cli):
    lines = "new aggravation Ann O'Neil\n\n# tea\nround\nplay\nreferee round a=out o=K\nquit\nend\n"
    done = subprocess.run(
        [*REFEREE, "play"], input=lines, capture_output=True, text=True, check=True
    )
    assert "no hand for Ann and O'Neil" in done.stderr
    standings = cli.json("status")
    assert (standings["round"], standings["over"]) == (2, False)


@needs_pty
def test_killed_between_two_seats_it_loses_nothing(game):
    terminal = Terminal("play")
    terminal.types("round 1>", "round\r")
    terminal.types("Ann, on", "K 5\r")
    terminal.types("Bob, on", "out\r")
    terminal.sees("Cy, on")
    terminal.child.kill(signal.SIGKILL)
    terminal.ends()
    terminal = Terminal("play")
    terminal.sees("Still awaited: Cy.")
    terminal.types("round 1>", "round\r")
    terminal.types("Cy, on", "60\r")
    terminal.types("down", "y\r")
    terminal.types("round 2>", "\x04")
    assert terminal.ends() == 0
    assert game.players("status", "total") == [15, 0, 60]
    assert game.players("status", "contract") == [2, 2, 2]


@needs_pty
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(("keys", "prompt"), [("", "round 1>"), ("round\r", "Ann, on")])
def test_a_signal_leaves_the_terminal_as_it_was(game, name, keys, prompt):
    import termios

    terminal = Terminal("play")
    if keys:
        terminal.types("round 1>", keys)
    terminal.sees(prompt)
    assert not termios.tcgetattr(terminal.child.child_fd)[3] & termios.ICANON
    terminal.child.kill(getattr(signal, name))
    terminal.child.expect(terminal.eof)
    assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ICANON


def piped(*lines):
    done = subprocess.run(
        [*REFEREE, "play", "--json"],
        input="\n".join(lines),
        capture_output=True,
        text=True,
        check=True,
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_piped_lines_take_a_phones_capitals_and_full_stops(game):
    answers = piped(
        "Out 15 115.", "Referee status", "--show-completion", "Undo.", "Join Dee.", "Quit.", "end"
    )
    assert [answer.get("round") for answer in answers] == [2, 2, None, 1, 1]
    assert answers[-1]["players"][-1]["name"] == "Dee"


def test_piped_lines_keep_to_their_game(game):
    with subprocess.Popen(
        [*REFEREE, "play", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as play:
        print("status", file=play.stdin, flush=True)
        assert json.loads(play.stdout.readline())["name"] == "pad"
        game.json("new aggravation Ann Bob Cy -g other")
        answer, _ = play.communicate("out 5 5\n")
    assert (json.loads(answer)["name"], game.json("status")["round"]) == ("pad", 1)
