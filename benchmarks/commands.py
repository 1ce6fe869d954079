"""Start-up beside an empty Typer program, and growth. Run: python -m benchmarks.commands"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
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
FIRST_DAY = date(2000, 1, 1)
READING, WRITING, LOOKING_BACK = 1.6, 1.8, 3.0
MOST_MEGABYTES = 100


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["REFEREE_HOME"] = str(folder / "home")
        os.environ.pop("REFEREE_GAME", None)
        _start_up(folder)
        _more_rounds(folder)
        _more_games(folder)
        _longer_sheets(folder)


def _start_up(folder: Path) -> None:
    game = _game(folder / "twenty.toml", rounds=20)
    content = game.read_bytes()
    print("On a game of 20 rounds")
    _beside_the_empty_program(
        {
            "status": (READING, [REFEREE, "status"]),
            "check": (READING, [REFEREE, "check", "7", "7", "7", "JK"]),
            "rules": (READING, [REFEREE, "rules"]),
            "history": (READING, [REFEREE, "history"]),
            "round": (WRITING, [REFEREE, *A_ROUND]),
            "join": (WRITING, [REFEREE, "join", "Eve"]),
        },
        repeats=30,
        reset=lambda: game.write_bytes(content),
    )


def _more_rounds(folder: Path) -> None:
    games = [_game(folder / f"{rounds}.toml", rounds) for rounds in (500, 5000)]
    print("From 500 rounds to 5,000")
    for words in (["status"], A_ROUND, ["history"]):
        _growth(words[0], *([REFEREE, *words, "-g", str(game)] for game in games))


def _more_games(folder: Path) -> None:
    """Each game differs from all the others, so none is a copy and no summary serves for two."""
    game = _game(folder / "finished.toml", rounds=20)
    subprocess.run([REFEREE, "end"], stdout=subprocess.DEVNULL, check=True)
    text, draw = game.read_text("utf-8"), random.Random(1)
    os.environ["REFEREE_HOME"] = str(home := folder / "thousand")
    home.mkdir()
    for number in range(1000):
        its = re.sub("started = .*", f"started = {FIRST_DAY + timedelta(number)}", text)
        its = re.sub("= 125 }", lambda _: f"= {draw.randrange(100, 200, 5)} }}", its)
        (home / f"game-{number}.toml").write_text(its, "utf-8")
    print("With 1,000 saved games of 20 rounds")
    print(f"  stats, the first time: {_seconds([REFEREE, 'stats']):.1f} s")
    tab = ["env", "_REFEREE_COMPLETE=complete_bash", "COMP_CWORD=2"]
    _beside_the_empty_program(
        {
            "stats": (LOOKING_BACK, [REFEREE, "stats"]),
            "games": (LOOKING_BACK, [REFEREE, "games"]),
            "Tab for a player": (LOOKING_BACK, [*tab, "COMP_WORDS=referee stats A", REFEREE]),
            "Tab for a game": (LOOKING_BACK, [*tab, "COMP_WORDS=referee resume g", REFEREE]),
        },
        repeats=15,
    )


def _longer_sheets(folder: Path) -> None:
    seconds, draw = [], random.Random(1)
    for games in (1000, 10_000):
        rows = [["date", "game", *PLAYERS]]
        for number in range(games):
            totals = [draw.randrange(0, 900, 5) for _ in PLAYERS]
            rows.append([FIRST_DAY + timedelta(number // 2), "aggravation", *totals])
        sheet = folder / f"{games}.csv"
        sheet.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        os.environ["REFEREE_HOME"] = str(folder / f"imported-{games}")
        seconds.append(_seconds([REFEREE, "import", str(sheet)]))
    print("From a sheet of 1,000 games to one of 10,000")
    _show_growth("import", *seconds)


def _beside_the_empty_program(commands: dict[str, tuple[float, list[str]]], **how) -> None:
    """Each command comes with the most that it should take, as a multiple of that program."""
    lines = {name: line for name, (_, line) in commands.items()}
    costs = race({"empty": [sys.executable, "-c", EMPTY_PROGRAM], **lines}, **how)
    empty = costs["empty"]
    print(f"  an empty Typer program: {empty.seconds * 1e3:.0f} ms, {empty.megabytes:.0f} MB")
    for name, (limit, _) in commands.items():
        ratio, megabytes = costs[name].seconds / empty.seconds, costs[name].megabytes
        verdict = "within" if ratio <= limit and megabytes < MOST_MEGABYTES else "OVER"
        limits = f"{verdict} {limit} times and {MOST_MEGABYTES} MB"
        print(f"  {name}: {ratio:.2f} times, {megabytes:.0f} MB ({limits})")


def _seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def _growth(name: str, small: list[str], large: list[str]) -> None:
    costs = race({"small": small, "large": large}, repeats=3)
    _show_growth(name, costs["small"].seconds, costs["large"].seconds)


def _show_growth(name: str, small: float, large: float) -> None:
    print(f"  {name}: {small:.2f} s to {large:.2f} s, {large / small:.1f} times")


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
