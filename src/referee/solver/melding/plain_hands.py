"""A short cut to the least score of a plain hand, several times as quick as the whole search.

With no wilds and no two cards alike, each card is a bit and a meld is a pattern of bits. There
are so few melds that every choice of them is tried.
"""

from itertools import combinations
from operator import itemgetter

from referee.cards.card import Card, Cards
from referee.judge.verdicts import Meld
from referee.rules.model import Rules
from referee.rules.terms import Kind

_MOST_CARDS = 11
_A_POINT = _MOST_CARDS + 1  # where a card weighs 1
_BITS_A_SUIT = 16

_Pattern = tuple[int, Kind]
_Choice = tuple[int, int, tuple[_Pattern, ...]]  # the weight shed, the cards left, and the melds


def least_if_plain(hand: Cards, rules: Rules, *, discards: bool) -> tuple[list[Meld], Cards] | None:
    """The melds and the cards kept; None unless the hand and the rules are that plain."""
    kinds = (rules.melds, rules.ace, rules.sequence_suit, rules.min_naturals <= 1)
    if len(hand) > _MOST_CARDS or kinds != (("set", "sequence"), "low", "same", True):
        return None
    cards: dict[int, Card] = {}
    suits: dict[str, int] = {}
    by_rank: dict[int, list[int]] = {}
    for card in hand:
        rank, suit = card.rank, card.suit
        if not suit or rank in rules.wild:
            return None
        bit = 1 << suits.setdefault(suit, _BITS_A_SUIT * len(suits)) + rank
        cards[bit] = card
        by_rank.setdefault(rank, []).append(bit)
    if len(cards) < len(hand):
        return None
    held = sum(cards)
    patterns = _sequences(held, rules.min_sequence)
    for bits in by_rank.values():
        if len(bits) >= rules.min_set:
            for size in range(rules.min_set, len(bits) + 1):
                patterns += [(sum(some), "set") for some in combinations(bits, size)]
    if not patterns:
        return [], hand

    weights = [(bit, rules.values[card.rank] * _A_POINT + 1) for bit, card in cards.items()]
    choices: list[_Choice] = [(0, held, ())]
    for pattern in reversed(patterns):
        meld = pattern[0]
        weight = sum([weight for bit, weight in weights if bit & meld])
        choices += [
            (shed + weight, left ^ meld, (*laid, pattern))
            for shed, left, laid in choices
            if left & meld == meld
        ]
    if discards:
        choices = [
            (shed + max([weight for bit, weight in weights if bit & left]), left, laid)
            for shed, left, laid in choices
            if left
        ]
    _, left, laid = max(choices, key=itemgetter(0))
    ordered = sorted(cards)
    melds = [Meld(kind, tuple([cards[b] for b in ordered if b & meld])) for meld, kind in laid]
    return melds, tuple([card for bit, card in cards.items() if bit & left])


def _sequences(held: int, fewest: int) -> list[_Pattern]:
    found: list[_Pattern] = []
    firsts, size = held, 1  # the cards that start a sequence of this size
    while firsts := firsts & held >> size:
        size += 1
        rest = firsts if size >= fewest else 0
        while rest:
            first = rest & -rest
            found.append(((first << size) - first, "sequence"))
            rest ^= first
    return found
