"""The rules again, by brute force, sharing no logic with the judge or the solvers.

A card is (rank, suit, pin) in plain text, and the rules are a rule file's keys.
"""

from functools import cache
from itertools import combinations

LOW = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
LADDERS = {"low": LOW, "high": [*LOW[1:], "A"], "either": [*LOW, "A"], "wrap": LOW + LOW}


def plain(cards):
    return tuple(
        (str(card.rank), str(card.suit or ""), str(card.stands_for or "")) for card in cards
    )


class Naive:
    def __init__(self, keys):
        self.keys = keys
        self.shapes = cache(self.shapes)

    def is_wild(self, card):
        return card[0] in self.keys["wild"]

    def windows(self, kind, size):
        """Every list of ranks that a meld of this kind and size could have."""
        if kind == "set":
            fits = size <= 4 or self.keys["set_suits"] == "any"
            return [(rank,) * size for rank in LOW] if fits else []
        ladder = LADDERS[self.keys["ace"]]
        found = {tuple(ladder[at : at + size]) for at in range(len(ladder) - size + 1)}
        return sorted(found) if size <= 13 else []

    def wilds_allowed(self, wilds, size):
        share = {"any": True, "half": 2 * wilds <= size, "under-half": 2 * wilds < size}
        return share[self.keys["wild_share"]] and size - wilds >= self.keys["min_naturals"]

    def could_fill(self, kind, window, cards):
        """Whether the cards could all lie in this window, wilds aside."""
        fixed = [card[2] or card[0] for card in cards if card[2] or not self.is_wild(card)]
        if any(fixed.count(rank) > window.count(rank) for rank in fixed):
            return False
        suits = [card[1] for card in cards if not self.is_wild(card)]
        if kind == "set":
            return self.keys["set_suits"] == "any" or len(set(suits)) == len(suits)
        return self.keys["sequence_suit"] == "any" or len(set(suits)) <= 1

    def shapes(self, kind, cards):
        """Every window in which exactly these cards are a meld of this kind."""
        wilds = sum(map(self.is_wild, cards))
        if len(cards) < self.keys[f"min_{kind}"] or not self.wilds_allowed(wilds, len(cards)):
            return []
        return [w for w in self.windows(kind, len(cards)) if self.could_fill(kind, w, cards)]

    def is_meld(self, cards):
        return bool(self.shapes("set", cards) or self.shapes("sequence", cards))

    def laid(self, kind, cards):
        """Every way the cards could lie as a meld, with the wilds pinned."""
        for window in self.shapes(kind, cards):
            free = list(window)
            loose = [card for card in cards if self.is_wild(card) and not card[2]]
            fixed = [card for card in cards if card not in loose]
            for card in fixed:
                free.remove(card[2] or card[0])
            yield (*fixed, *((*card[:2], rank) for card, rank in zip(loose, free, strict=True)))

    def takes(self, kind, meld, card):
        return bool(self.shapes(kind, (*meld, card)))

    def leftovers(self, hand, spots, discard=None):
        """Every part of the hand that can remain once each (kind, size, cards) spot is filled."""
        hands = {tuple(sorted(hand))}
        for kind, size, base in spots:
            hands = {
                rest
                for held in hands
                for chosen, rest in splits(held)
                if len(base + chosen) >= size
                and any(
                    discard is None or not self.takes(kind, meld, discard)
                    for meld in self.laid(kind, base + chosen)
                )
            }
        return hands

    def fewest_unmelded(self, optional, required=()):
        """With any number of new melds, which must use up `required`. None if they can't."""

        @cache
        def best(cards):
            if not cards:
                return 0
            (card, is_required), *others = cards
            results = [] if is_required or (rest := best(tuple(others))) is None else [rest + 1]
            near = tuple(o for o in others if self._could_meld_with(card, o[0]))
            far = tuple(o for o in others if o not in near)
            for chosen, rest in splits(near):
                if self.is_meld((card, *(other for other, _ in chosen))):
                    results.append(best(tuple(sorted(rest + far))))
            return min((result for result in results if result is not None), default=None)

        flagged = [(card, False) for card in optional] + [(card, True) for card in required]
        return best(tuple(sorted(flagged)))

    def _could_meld_with(self, card, other):
        by_suit = self.keys["sequence_suit"] == "same" and not self.keys["wild"]
        return not by_suit or card[0] == other[0] or card[1] == other[1]

    def short(self, hand, parts):
        if not parts:
            return 0
        return min(
            self._lack(*parts[0], chosen) + self.short(rest, parts[1:])
            for chosen, rest in splits(tuple(sorted(hand)))
        )

    def _lack(self, kind, least, cards):
        """The fewest cards that would make a meld of these, using them all."""
        held_wilds = sum(map(self.is_wild, cards))
        for size in range(max(least, len(cards), self.keys[f"min_{kind}"]), 14):
            for window in self.windows(kind, size):
                wilds = max(held_wilds, sum(rank in self.keys["wild"] for rank in window))
                if self.wilds_allowed(wilds, size) and self.could_fill(kind, window, cards):
                    return size - len(cards)
        return 99


@cache
def splits(cards):
    """Every way to choose some of the cards, with the rest."""
    places = range(len(cards))
    return {
        (
            tuple(cards[at] for at in chosen),
            tuple(cards[at] for at in places if at not in chosen),
        )
        for size in range(len(cards) + 1)
        for chosen in combinations(places, size)
    }
