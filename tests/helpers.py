import sys
from functools import partial
from pathlib import Path

from referee.cards.deck import Deck
from referee.cards.notation import parse_hand, parse_melds
from referee.judge.melds import read_table
from referee.judge.placing import judge_placing
from referee.rules.finding import builtin_rules
from referee.rules.house_rules import with_settings

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "sample-games"
REFEREE = [sys.executable, "-m", "referee"]
HEAD = 'format = 1\ngame = "aggravation"\nplayers = ["Ann", "Bob"]\n'

DECK = Deck()
RANKS, SUITS, EVERY_RANK, JOKER, rank_at = (
    DECK.ranks,
    DECK.suits,
    DECK.every_rank,
    DECK.joker_rank,
    DECK.rank_at,
)
cards, melds = partial(parse_hand, deck=DECK), partial(parse_melds, deck=DECK)


def rules_of(name, *settings):
    return with_settings(builtin_rules(name), settings)


def column(standings, field):
    return [player[field] for player in standings["players"]]


def codes(entries):
    return [entry["code"] for entry in entries]


def judge_layoff(cards, onto, rules, pack, swap=False):
    return judge_placing([cards], read_table([onto], rules), rules, pack, onto=[0], swap=swap)[0]
