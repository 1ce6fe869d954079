"""Each recipe of the manual does what its table says, which the game didn't do without it."""

import json
import re

import pytest

from tests.helpers import ROOT, column

PAGE = (ROOT / "docs" / "house-rules.md").read_text("utf-8")
RECIPES = dict(re.findall(r"\| (.+?) \| `referee (.+?)` \|", PAGE))
FINISH = "join Dee --contract 10 --score 90; round out 5 5 5"

# By how the saying starts: some commands, and what the last must then answer.
OUTCOMES = {
    "We let you buy": ("round out / 3..K K K stuck / 5", "contract", [2, 1, 2]),
    "We deal seven": ("round out / 3..8 / 3..9 stuck", "contract", [2, 2, 1]),
    "Our straights": ("check 4h 5s 6h 7h", "legal", False),
    "The ace is only": ("check A JK 3 4", "legal", False),
    "We start with": ("check 777 999 --contract 1", "legal", True),
    "Your two books": ("check 7777 / 7777 --contract 1", "legal", False),
    "Two straights": (
        "set contracts.1=two runs of 4; check 3h..6h / 7h..10h --contract 1",
        "legal",
        False,
    ),
    "We only play": ("check 4 5 6 7", "legal", False),
    "You lay exactly": ("check 77777 / 9999 --contract 1", "legal", False),
    "No laying off": ("hint 7777 9999 K 4 --table KKK --contract 1", "goes_out", False),
    "Once you're down": ("check 7777 / 9999 / KKK --contract 1", "legal", True),
    "You can swap": ("check 7 --onto 5 6 JK 8", "freed", ["JK"]),
    "You can take any": ("check 7 --swap --onto 7 7 JK", "freed", ["JK"]),
    "Only jokers": ("count 2", "points", 5),
    "No more wilds": ("check 7 JK JK", "legal", False),
    "Half wilds": ("check 7777 / 9 JK JK JK --contract 1", "legal", False),
    "One wild": ("check 7 7 7 JK JK", "legal", False),
    "A 2 can be": ("check 2 2 2", "legal", True),
    "You can't throw": ("set must_play=false; check JK --discard", "legal", False),
    "You can discard": ("check K --discard --table KKK", "legal", True),
    "We don't float": ("hint K --down --table KKK", "goes_out", True),
    "Jokers cost": ("count JK", "points", 50),
    "Going out takes": ("round out 5 5", "total", [-25, 5, 5]),
    "Whoever cut": ("bonus bob", "total", [0, -25, 0]),
    "Everyone moves": ("round out 120 120", "contract", [2, 2, 2]),
    "We stop when": (FINISH, "winners", ["Ann"]),
    "The first to": (FINISH, "winners", ["Dee"]),
    "You have to go": (FINISH, "finished", [False] * 4),
    "We don't keep": ("round out / down / stuck", "contract", [2, 2, 1]),
    "We play to 500": ("adjust cy=500; round out 5 5", "winners", ["Ann"]),
    "We leave the": ("check 7h 7s JK", "legal", True),
    "2s are wild": ("check 7h 7s 2d", "legal", True),
    "The ace goes": ("check Ah 2h 3h", "legal", True),
    "We play five": ("; ".join(["round out 5 10"] * 5), "winners", ["Ann"]),
    "We deal more": ("round out 5 5; round out 5 10", "cards", 9),
    "We play until": ("round out 5 200", "over", False),
    "High score wins.": ("round 1 2; end", "winners", ["Bob"]),
    "High score wins,": ("round 1 500", "winners", ["Bob"]),
    "We play nine": ("; ".join(["round 1 2"] * 9), "winners", ["Ann"]),
}


def outcome(cli, commands, field):
    *_, answer = (json.loads(cli(f"{command} --json").text) for command in commands.split("; "))
    if "players" in answer and field in answer["players"][0]:
        return column(answer, field)
    return answer.get(field, answer.get("deal", {}).get(field))


@pytest.mark.parametrize("saying", RECIPES)
def test_a_recipe_does_what_it_says(cli, saying):
    ((commands, field, wanted),) = (
        it for start, it in OUTCOMES.items() if saying.startswith(start)
    )
    recipe = RECIPES[saying]
    plain = recipe.partition(" --")[0] if recipe.startswith("new") else "new aggravation Ann Bob Cy"
    assert outcome(cli, f"{plain}; {commands}", field) != wanted
    cli.all(plain, recipe)
    assert outcome(cli, commands, field) == wanted
