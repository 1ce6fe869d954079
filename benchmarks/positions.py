"""Positions for the benchmarks, generated from a seed."""

import random
from collections import Counter

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "CDHS"


def manipulation(rng: random.Random, on_table: int, in_hand: int) -> tuple[list, list]:
    """A hand, and a table of random legal melds that holds as near to `on_table` cards as fit."""
    stock = Counter({rank + suit: 2 for rank in RANKS for suit in SUITS})
    table = []
    for _ in range(2000):
        meld = _random_meld(rng)
        if sum(map(len, table)) + len(meld) <= on_table and all(stock[card] for card in meld):
            stock.subtract(meld)
            table.append(meld)
    rest = sorted(stock.elements())
    return rng.sample(rest, min(in_hand, len(rest))), table


def aggravation(rng: random.Random, naturals: int, wilds: int, melds: int) -> tuple[list, list]:
    """A hand, and melds to lay off on that fit in the three-deck pack."""
    plain = RANKS[1:]
    stock = Counter(dict.fromkeys(plain, 12))
    share_of_books = rng.choice([0, 0, 0.2, 0.5])
    table = []
    while len(table) < melds:
        start, size = rng.randrange(len(plain) - 3), rng.choice([4, 4, 4, 5, 7])
        is_book = rng.random() < share_of_books
        meld = [plain[start]] * 3 if is_book else plain[start : start + size]
        if all(stock[rank] > meld.count(rank) for rank in meld):
            stock.subtract(meld)
            table.append(meld)
    hand = rng.sample(sorted(stock.elements()), naturals)
    return hand + rng.sample(["2"] * 12 + ["JK"] * 6, wilds), table


def _random_meld(rng: random.Random) -> list[str]:
    if rng.random() < 0.5:
        rank = rng.choice(RANKS)
        return [rank + suit for suit in rng.sample(SUITS, rng.choice([3, 4]))]
    size, suit = rng.randint(3, 6), rng.choice(SUITS)
    start = rng.randrange(len(RANKS) - size + 1)
    return [rank + suit for rank in RANKS[start : start + size]]
