"""Positions for the benchmarks, most of them generated from a seed."""

import random
from collections import Counter

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "CDHS"

# A hand and a table for each rule for the ace, found by changing a slow position a card at a time
# and keeping each change that made it slower.
_SLOWEST_WITH_FOUR_JOKERS = {
    "high": (
        """
        AH JH 10D 10H 3C KH 3D 2H AS AH 4H AD KS KC QH 8D 6C AC 2S 2D 5C 10S 3H 6D 5D AS
        8D QS QD 7C AC AD 7D 8C KS QH
        """,
        """
        KD JK KH KC / 8C 9C 10C / 10C JC QC / 9D 10D JD QD KD / 5H 6H 7H 8H 9H / 6S 7S
        8S 9S 10S JS / 4S 4D 4H / JK 3S 4S 5S / 2D 2C 2H / 3D 3S 3H / QS JK QC / 2C 3C
        4C / 5C 6C 7C / 4D 5D 6D 7D / 5H 6H 7H 8H JK 10H / 5S 6S 7S 8S / JS JD JC JH /
        9C 9D 9S 9H
        """,
    ),
    "either": (
        """
        7C QS 8S 10D 6S 3H 6C 3S 2S 4H 3C 9S 3D 4S 6C 5H JS 5S 5S 2H 4D 3H 2D 10S 7H 6H
        KS JH 7S AS 3S 6S 6D
        """,
        """
        6H 7H 8H JK 10H JK / 9H 10H JH QH KH AH / JD QD KD / 9D 9S 9C / 8C 9C 10C JC QC
        / 9D 10D JD / AC AD AS / AH AC AD / 2C 2H 2D JK / KH KC KD KS / 10C JC QC KC /
        3D 4D 5D JK 7D 8D / 8H 8S 8D 8C / 2C 3C 4C 5C / QS QH QD / 7D 7C 7S / 4H 4S 4C /
        5C 5D 5H
        """,
    ),
}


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


def with_jokers(rng: random.Random, hand: list, table: list, jokers: int) -> tuple[list, list]:
    """The position with jokers added: in the hand, or in the place of a card of a meld."""
    hand, table = list(hand), [list(meld) for meld in table]
    for _ in range(jokers):
        melds = [meld for meld in table if len(meld) - meld.count("JK") > 1]
        if melds and rng.random() < 0.6:
            meld = rng.choice(melds)
            meld[rng.choice([at for at, card in enumerate(meld) if card != "JK"])] = "JK"
        else:
            hand.append("JK")
    return hand, table


def as_tiles(cards: list[str]) -> list[str]:
    """Rummikub's tiles that meld as these cards do: the 2 is a 1, and the ace is a 13."""
    colours = dict(zip(SUITS, "RBKO", strict=True))
    return [c if c == "JK" else f"{RANKS.index(c[:-1]) + 1}{colours[c[-1]]}" for c in cards]


def slowest_with_four_jokers(ace: str) -> tuple[list, list]:
    hand, table = _SLOWEST_WITH_FOUR_JOKERS[ace]
    return hand.split(), [meld.split() for meld in table.split("/")]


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
