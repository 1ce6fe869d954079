"""The rules again, by brute force, sharing no logic with the judge or the solvers.

A card is (rank, suit, pin) in plain text, a meld on the table is (kind, cards), and the rules
are a rule file's keys.
"""

import re
from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

UNLESS_GIVEN = {
    "melds": ("set", "sequence"), "most_wilds": "any", "lay_off_wilds": "same",
    "distinct": (), "further_melds": False, "swap_wild": "never", "discard_wild": True,
    "longer_melds": True, "lay_off_same_turn": True, "natural_wilds": False,
}  # fmt: skip


def plain(cards):
    return tuple(
        (str(card.rank), str(card.suit or ""), str(card.stands_for or "")) for card in cards
    )


def plain_table(melds):
    return tuple((meld.kind, tuple(sorted(plain(meld.cards)))) for meld in melds)


class Form(NamedTuple):
    """One way for some cards to be a meld."""

    kind: str
    window: tuple
    suits: frozenset  # of its naturals
    wilds: int
    cards: tuple  # sorted, with the wilds pinned


class Naive:
    def __init__(self, keys):
        self.keys = UNLESS_GIVEN | keys
        deck = keys["deck"]
        labels = {face["rank"]: face["label"] for face in deck["faces"]}
        self.ranks = [labels.get(n, str(n)) for n in range(deck["lowest"], deck["highest"] + 1)]
        self.suits = [suit["letter"] for suit in deck["suits"]]
        for method in ("forms", "windows", "grown", "swapped", "leftovers", "_lacks"):
            setattr(self, method, cache(getattr(self, method)))

    # Melds

    def is_wild(self, card):
        return card[0] in self.keys["wild"]

    def windows(self, kind, size):
        """Every list of ranks that a meld of this kind and size could have."""
        ranks = self.ranks
        if kind == "set":
            fits = size <= len(self.suits) or self.keys["set_suits"] == "any"
            return [(rank,) * size for rank in ranks] if fits else []
        first, *rest = ranks
        ladders = {"low": ranks, "high": [*rest, first], "either": [*ranks, first]}
        ladder = ladders.get(self.keys["ace"], ranks + ranks)
        found = {tuple(ladder[at : at + size]) for at in range(len(ladder) - size + 1)}
        return sorted(found) if size <= len(ranks) else []

    def goes_by_one_suit(self, kind):
        return kind == "colour" or (kind == "sequence" and self.keys["sequence_suit"] == "same")

    def fewest(self, kind):
        if kind != "colour":
            return self.keys[f"min_{kind}"]
        asked = re.findall(r"colour (\d+)", " ".join(self.keys["contracts"]))
        return min(map(int, asked), default=self.keys["min_sequence"])

    def wilds_allowed(self, wilds, size, on_table=False):
        keys = self.keys
        share = keys["lay_off_wilds"] if on_table else "same"
        share = keys["wild_share"] if share == "same" else share
        within = {"any": True, "half": 2 * wilds <= size, "under-half": 2 * wilds < size}
        few = keys["most_wilds"] == "any" or wilds <= keys["most_wilds"]
        return within[share] and few and size - wilds >= keys["min_naturals"]

    def fillings(self, kind, size, cards):
        """Every way the cards could lie in a window of this size, however many are wild."""
        able = [c for c in cards if self.is_wild(c) and c[0] in self.ranks and c[2] in ("", c[0])]
        for promoted, _ in splits(tuple(able) if self.keys["natural_wilds"] else ()):
            others = minus(cards, promoted)
            suits = [c[1] for c in others if not self.is_wild(c)] + [c[1] for c in promoted]
            if kind == "set" and self.keys["set_suits"] != "any" and len(set(suits)) < len(suits):
                continue
            if self.goes_by_one_suit(kind) and len(set(suits)) > 1:
                continue
            if kind == "colour":
                if all(card[0] in self.ranks or self.is_wild(card) for card in cards):
                    laid = tuple(sorted((*card[:2], "") for card in cards))
                    yield Form(kind, (), frozenset(suits), len(cards) - len(suits), laid)
                continue
            loose = [card for card in others if self.is_wild(card) and not card[2]]
            fixed = (*minus(others, loose), *((*card[:2], card[0]) for card in promoted))
            for window in self.windows(kind, size):
                free = minus(window, [card[2] or card[0] for card in fixed])
                if len(free) == size - len(fixed):
                    pinned = ((*card[:2], rank) for card, rank in zip(loose, free, strict=False))
                    laid = tuple(sorted((*fixed, *pinned)))
                    yield Form(kind, window, frozenset(suits), len(cards) - len(suits), laid)

    def forms(self, kind, cards, on_table=False):
        size = len(cards)
        if kind not in self.keys["melds"] or size < self.fewest(kind):
            return []
        fillings = self.fillings(kind, size, cards)
        return [form for form in fillings if self.wilds_allowed(form.wilds, size, on_table)]

    def shapes(self, kind, cards, on_table=False):
        """Every window in which exactly these cards are a meld of this kind."""
        return [form.window for form in self.forms(kind, cards, on_table)]

    def is_meld(self, cards, on_table=False):
        return any(self.forms(kind, cards, on_table) for kind in self.keys["melds"])

    def new_melds(self, cards):
        """Every meld that a player who is down could make of just these cards."""
        if self.keys["contracts"] and not (self.keys["further_melds"] and len(cards) >= 3):
            return set()
        return {
            (kind, form.cards) for kind in self.keys["melds"] for form in self.forms(kind, cards)
        }

    # Contracts

    def differ(self, forms):
        return not any(self._too_alike(*pair) for pair in permutations(forms, 2))

    def _too_alike(self, first, second):
        distinct = self.keys["distinct"]
        if first.kind != second.kind or first.kind == "colour":
            return False
        if first.kind == "set":
            return "set-ranks" in distinct and first.window[0] == second.window[0]
        if first.suits != second.suits or not first.suits:
            return False
        if "sequence-suits" in distinct:
            return True
        top, bottom = first.window[-1], second.window[0]
        corner = self.ranks[0] in (top, bottom)
        follows = self.ranks[(self.ranks.index(top) + 1) % len(self.ranks)] == bottom
        return "not-touching" in distinct and follows and (self.keys["ace"] == "wrap" or not corner)

    def _fills(self, cards, size):
        return len(cards) >= size if self.keys["longer_melds"] else len(cards) == size

    def lay_downs(self, hand, parts):
        """Every (rest of the hand, forms) once a meld is laid for each (kind, size) part."""
        found = {(tuple(sorted(hand)), ())}
        for kind, size in parts:
            found = {
                (rest, (*laid, form))
                for held, laid in found
                for chosen, rest in splits(held)
                if self._fills(chosen, size)
                for form in self.forms(kind, chosen)
                if self.differ((*laid, form))
            }
        return found

    def is_contract(self, groups, parts):
        for order in permutations(groups) if len(groups) >= len(parts) else ():
            choices = [
                self.forms(kind, cards) if self._fills(cards, size) else []
                for cards, (kind, size) in zip(order, parts, strict=False)
            ]
            further = all(map(self.new_melds, order[len(parts) :]))
            if further and any(map(self.differ, product(*choices))):
                return True
        return False

    def is_heap(self, cards, parts):
        rests = {rest for rest, _ in self.lay_downs(cards, parts)}
        return any(self._all_in_new_melds(rest) for rest in rests)

    def _all_in_new_melds(self, cards):
        return not cards or any(
            self.new_melds(chosen) and self._all_in_new_melds(rest)
            for chosen, rest in splits(cards)
            if chosen
        )

    def short(self, hand, parts, laid=()):
        if not parts:
            return 0
        return min(
            (
                lack + self.short(rest, parts[1:], (*laid, form))
                for chosen, rest in splits(tuple(sorted(hand)))
                for form, lack in self._lacks(*parts[0], chosen).items()
                if self.differ((*laid, form))
            ),
            default=99,
        )

    def _lacks(self, kind, least, cards):
        """The melds that could be made using all these cards, and how many more each needs."""
        lacks = {}
        for size in range(max(least, len(cards), self.fewest(kind)), 14):
            for form in self.fillings(kind, size, cards):
                wilds = form.wilds
                if not self.keys["natural_wilds"]:
                    wilds = max(wilds, sum(rank in self.keys["wild"] for rank in form.window))
                if self.wilds_allowed(wilds, size):
                    for suits in [form.suits] if form.suits else map(frozenset, self.suits):
                        lacks.setdefault(Form(kind, form.window, suits, 0, ()), size - len(cards))
            if lacks and size > least + 2:
                break
        return lacks if self.keys["distinct"] else dict(list(lacks.items())[:1])

    # The table

    def grown(self, meld, cards):
        """Every meld that this one could be with the cards laid off on it."""
        kind, laid = meld
        if not cards:
            return {meld}
        return {(kind, form.cards) for form in self._in_its_suit(meld, laid + cards)}

    def _in_its_suit(self, meld, cards):
        forms = self.forms(meld[0], tuple(sorted(cards)), True)
        if not self.goes_by_one_suit(meld[0]):
            return forms
        suits = [form.suits for form in self.forms(*meld, True)]
        return [form for form in forms if form.suits in suits or not all([form.suits, *suits])]

    def swapped(self, meld, card):
        """Every (meld, wild) that putting the card in a wild's place could give."""
        kind, laid = meld
        if self.keys["swap_wild"] not in ("any", f"{kind}s"):
            return set()
        wilds = min(form.wilds for form in self.fillings(kind, len(laid), laid))
        natural = (*card[:2], card[0] if self.is_wild(card) else "")
        return {
            ((kind, form.cards), (*wild[:2], ""))
            for wild in laid
            if wild[2] == card[0] and card[2] in ("", card[0])
            for form in self._in_its_suit(meld, (*minus(laid, [wild]), natural))
            if form.wilds < wilds
        }

    def after_swaps(self, hand, table, reusing=True):
        """Every (hand, table, wilds freed) after any swaps. `reusing` puts those in the hand."""
        found = [(tuple(sorted(hand)), table, 0)]
        for held, melds, freed in found:
            for card, (place, meld) in product(set(held), enumerate(melds)):
                for changed, wild in self.swapped(meld, card):
                    rest = tuple(sorted(minus(held, [card]) + (wild,) * reusing))
                    state = (rest, (*melds[:place], changed, *melds[place + 1 :]), freed + 1)
                    if state not in found:
                        found.append(state)
        return found

    def may_discard(self, card, table):
        fits = self.keys["must_play"] and any(self.grown(meld, (card,)) for meld in table)
        return not fits and (self.keys["discard_wild"] or not self.is_wild(card))

    def leftovers(self, hand, table, discard=None, with_new=True):
        """Every part of the hand that can remain after lay-offs and new melds.

        No meld is left with room for `discard`.
        """
        found = set()
        if table:
            for chosen, rest in splits(hand):
                melds = self.grown(table[0], chosen)
                if any(not (discard and self.grown(meld, (discard,))) for meld in melds):
                    found |= self.leftovers(rest, table[1:], discard, with_new)
            return found
        for chosen, rest in splits(hand) if with_new else ():
            for meld in self.new_melds(chosen):
                found |= self.leftovers(rest, (meld,), discard, with_new)
        return found | {hand}

    def best_turn(self, hand, table, parts):
        """How many cards stay in hand after the best turn, and whether the player goes out."""
        if parts and not self.keys["lay_off_same_turn"]:
            return self._lay_down_only(hand, parts)
        states = {
            (held, tuple(sorted(melds + tuple((form.kind, form.cards) for form in forms))))
            for rest, forms in self.lay_downs(hand, parts)
            for held, melds, _ in self.after_swaps(rest, table)
        }
        fewest = min((len(left) for s in states for left in self.leftovers(*s)), default=None)
        if fewest is None:
            return len(hand), False
        if fewest == 0 and self.keys["go_out"] == "last-card":
            return 0, True
        if fewest <= 1 and (self.keys["go_out"] == "discard" or self.keys["contracts"]):
            for held, melds in states:
                for card in (card for card in set(held) if self.may_discard(card, ())):
                    unwanted = card if self.keys["must_play"] else None
                    if () in self.leftovers(minus(held, [card]), melds, unwanted):
                        return 1, True
        return fewest, False

    def _lay_down_only(self, hand, parts):
        rests = {rest for rest, _ in self.lay_downs(hand, parts)}
        kept = {k for r in rests for laid, k in splits(r) if self._all_in_new_melds(laid)}
        if () in kept and self.keys["go_out"] == "last-card":
            return 0, True
        if any(len(cards) == 1 and self.may_discard(cards[0], ()) for cards in kept):
            return 1, True
        return min(map(len, kept), default=len(hand)), False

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
                if self.is_meld((card, *(other for other, _ in chosen)), on_table=True):
                    results.append(best(tuple(sorted(rest + far))))
            return min((result for result in results if result is not None), default=None)

        flagged = [(card, False) for card in optional] + [(card, True) for card in required]
        return best(tuple(sorted(flagged)))

    def _could_meld_with(self, card, other):
        by_suit = self.keys["sequence_suit"] == "same" and not self.keys["wild"]
        return not by_suit or card[0] == other[0] or card[1] == other[1]


def minus(items, taken):
    rest = list(items)
    for item in taken:
        if item in rest:
            rest.remove(item)
    return tuple(rest)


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
