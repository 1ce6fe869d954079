"""Start-up beside an empty Typer program, and growth. Run: python -m benchmarks.commands"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import REFEREE, race

EMPTY_PROGRAM = """
import typer
from rich.console import Console
from rich.table import Table

app = typer.Typer(rich_markup_mode=None)

@app.command()
def main():
    table = Table("player", "total")
    table.add_row("Ann", "0")
    Console().print(table)

app()
"""
PLAYERS = ["Ann", "Bob", "Cy", "Dee"]
A_ROUND = ["round", "ann=out", "bob=K", "5", "cy=115", "dee=20"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["REFEREE_HOME"] = str(folder / "home")
        os.environ.pop("REFEREE_GAME", None)
        _start_up(folder)
        _more_rounds(folder)
        _more_games(folder)


def _start_up(folder: Path) -> None:
    (folder / "empty.py").write_text(EMPTY_PROGRAM)
    game = _game(folder / "twenty.toml", rounds=20)
    content = game.read_bytes()
    costs = race(
        {
            "empty Typer program": [sys.executable, str(folder / "empty.py")],
            "status": [REFEREE, "status"],
            "check": [REFEREE, "check", "7", "7", "7", "JK"],
            "round": [REFEREE, *A_ROUND],
        },
        repeats=40,
        reset=lambda: game.write_bytes(content),
    )
    print("On a game of 20 rounds")
    for name, cost in costs.items():
        ratio = cost.seconds / costs["empty Typer program"].seconds
        print(f"  {name}: {cost.seconds * 1e3:.0f} ms, {ratio:.2f} times, {cost.megabytes:.0f} MB")


def _more_rounds(folder: Path) -> None:
    games = [_game(folder / f"{rounds}.toml", rounds) for rounds in (500, 5000)]
    print("From 500 rounds to 5,000")
    for words in (["status"], A_ROUND, ["history"]):
        _growth(words[0], *([REFEREE, *words, "-g", str(game)] for game in games))


def _more_games(folder: Path) -> None:
    game = _game(folder / "finished.toml", rounds=20)
    subprocess.run([REFEREE, "end"], stdout=subprocess.DEVNULL, check=True)
    homes = [folder / "100", folder / "1000"]
    for home in homes:
        home.mkdir()
        for number in range(int(home.name)):
            (home / f"{number}.toml").write_bytes(game.read_bytes())
    print("From 100 saved games to 1,000")
    for command in ("games", "stats"):
        _growth(command, *(["env", f"REFEREE_HOME={home}", REFEREE, command] for home in homes))


def _growth(name: str, small: list[str], large: list[str]) -> None:
    costs = race({"small": small, "large": large}, repeats=3)
    small_s, large_s = costs["small"].seconds, costs["large"].seconds
    print(f"  {name}: {small_s:.2f} s to {large_s:.2f} s, {large_s / small_s:.1f} times")


def _game(path: Path, rounds: int) -> Path:
    """The current game, with this many rounds of Aggravation and no end in sight."""
    endless = ["--set", "end=target", "--set", "targets=1000000"]
    new = [REFEREE, "new", "aggravation", *PLAYERS, *endless, "-g", str(path)]
    subprocess.run(new, stdout=subprocess.DEVNULL, check=True)
    with path.open("a") as file:
        for number in range(rounds):
            a, b, c, d = (PLAYERS[(number + seat) % 4] for seat in range(4))
            file.write(
                f'\n[[rounds]]\ndown = ["{a}", "{b}", "{c}"]\n'
                f'hands = {{ {a} = "out", {b} = "K 5", {c} = 20, {d} = 125 }}\n'
            )
    return path


if __name__ == "__main__":
    main()
