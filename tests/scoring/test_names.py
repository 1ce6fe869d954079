import unicodedata

import pytest

from referee.cards.deck import Deck
from referee.scoring.entries.name_lists import split_names
from referee.scoring.entries.named_hands import split_pairs

NAMES = ["Ann", "Anna", "Mary Jo", "Jo", "Jack", "O'Neil"]


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["Ann", "Mary Jo"], ["Ann", "Mary Jo"]),
        (["Ann,", "Mary", "Jo,", "Cy"], ["Ann", "Mary Jo", "Cy"]),
        (["Mary Jo", "Ann,", "Cy"], ["Mary Jo", "Ann", "Cy"]),
        (["Ann,", "Mary", "Jo", "and", "Cy"], ["Ann", "Mary Jo", "Cy"]),
        (["Ann Bob"], ["Ann", "Bob"]),
    ],
)
def test_a_list_of_names(words, names):
    assert split_names(words) == names


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("ann=out, anna = K 5", [("ann", "out"), ("anna", "K 5")]),
        ("ann out mary jo 5 jo K", [("ann", "out"), ("mary jo", "5"), ("jo", "K")]),
        ("jo=K mary j=5", [("jo", "K"), ("mary j", "5")]),
        ("jo=K Jack jack=Q", [("jo", "K Jack"), ("jack", "Q")]),
        ("jo=2c=Q O’Neil 5", [("jo", "2c = Q"), ("O’Neil", "5")]),
    ],
)
def test_where_one_hand_ends_and_the_next_begins(text, pairs):
    assert split_pairs(text, NAMES, Deck()) == pairs


def test_names_match_in_any_case_script_or_composition(cli):
    zoe = unicodedata.normalize("NFD", "Zoë")
    cli.json(f"new aggravation {zoe}, Mary Jo, Łukasz, 李明, Straße --dealer mary jo")
    standings = cli.json("round ZOË=out mary=5 łu=10 李=15 STRASSE=20 --bonus Mary Jo")
    assert [(p["name"], p["total"]) for p in standings["players"]] == [
        ("Zoë", 0), ("Mary Jo", -20), ("Łukasz", 10), ("李明", 15), ("Straße", 20),
    ]  # fmt: skip
    assert cli.json("dealer zoe")["dealer"] == "Zoë"
    assert cli.json("check --for mary jo 999 3456")["legal"]
    assert cli.players("rename Mary Jo Mary Beth", "name")[1] == "Mary Beth"
    cli.refused(f"join {zoe}", "duplicate-player")


@pytest.mark.parametrize("name", ["a=b", "A" * 41, "A\x1b[31m", "A\u202eB", "\u200b", "A\udcff"])
def test_bad_names(cli, name):
    cli.refused(f"new aggravation Ann '{name}'", "bad-name")


def test_an_ambiguous_start_is_not_guessed(cli):
    cli.json("new aggravation Ann Anna")
    assert "Ann or Anna" in cli.refused("dealer an", "unknown-player")
