"""How far a hand is from a contract, and which cards would close the gap."""

from functools import cache
from itertools import count
from typing import NamedTuple

from referee.cards.card import Card, Cards
from referee.judge.distinct import Outline, clash
from referee.judge.effort import Effort
from referee.rules.terms import Part
from referee.solver.laying.bounds import holdbacks_for
from referee.solver.laying.hand_bits import HandBits
from referee.solver.laying.hole_filling import as_meld, fill_holes, holes_in, spare_wilds
from referee.solver.laying.meld_fillings import HOLE, Destination, Filling, Holdbacks, suits_of
from referee.solver.laying.position import Position

_EFFORT_OF_A_BRANCH = 4  # it takes about as long as listing this many fillings


class Draft(NamedTuple):
    """One meld of a contract, as far as a hand can make it."""

    part: Part
    held: Cards
    wanted: Cards  # for a colour meld, any others of their suit would do as well


class _Choice(NamedTuple):
    """A filling whose holes take what wilds they can, in the order that they are tried."""

    missing: int
    size: int
    wild_only: int  # holes that no natural could fill, and so are harder to collect for
    wilds: int  # how many of the hand's it spends
    filling: Filling
    outline: Outline | None


class _State(NamedTuple):
    left: int  # the cards still in hand, as bits
    wilds: int
    outlines: frozenset[Outline]


def nearest_contract(hand: Cards, position: Position, effort: Effort) -> list[Draft]:
    """The contract with the fewest cards still wanted, whatever is left in the pack."""
    return _Search(HandBits(hand, position._replace(lays_off=False), effort)).nearest()


class _Search:
    """Tries for the contract with no card missing, then with one, and so on."""

    def __init__(self, hand: HandBits) -> None:
        self.hand = hand
        self.rules = rules = hand.position.rules
        contract = hand.position.contract
        by_part = {part: Destination(part, hand, suits_of(part.kind, rules)) for part in contract}
        self.melds = [by_part[part] for part in contract]
        self.choices = cache(self._choices)
        # What each meld would need if it had the whole hand to itself.
        alone = [
            self.choices(meld, hand.everything, hand.wilds, meld.size + hand.wilds, Holdbacks())
            for meld in self.melds
        ]
        self.fewest_holes = [min((c.filling.wilds for c in each), default=0) for each in alone]
        self.fewest_missing = [each[0].missing if each else 0 for each in alone]
        self.failed: dict[tuple[int, _State], int] = {}  # the most missing cards that were allowed

    def nearest(self) -> list[Draft]:
        start = _State(self.hand.everything, self.hand.wilds, frozenset())
        plans = (self._plan(0, start, allowance) for allowance in count())
        plan = next(plan for plan in plans if plan is not None)
        wilds, _ = spare_wilds(self.hand, sum(choice.filling.taken for choice in plan))
        drafts = []
        for meld, choice in zip(self.melds, plan, strict=True):
            places = meld.places(choice.filling)
            holes = holes_in([places])
            used = len(holes) - choice.missing
            fill_holes(holes, wilds[:used], self.hand)
            wilds = wilds[used:]
            ranks = [hole.rank or meld.ranks[0] for hole in holes_in([places])]
            wanted = tuple(Card(rank, choice.filling.suit) for rank in ranks)
            drafts.append(Draft(Part(meld.kind, meld.size), as_meld(meld, places).cards, wanted))
        return drafts

    def _plan(self, index: int, state: _State, allowance: int) -> list[_Choice] | None:
        left, wilds, outlines = state
        self.hand.effort.spend(_EFFORT_OF_A_BRANCH)
        if self._floor(index, left, wilds) > allowance:
            return None
        if index == len(self.melds):
            return []
        if self.failed.get((index, state), -1) >= allowance:
            return None
        self.failed[index, state] = allowance
        holes = wilds + allowance - sum(self.fewest_holes[index + 1 :])
        times = sum(holdbacks_for(later) for later in self.melds[index + 1 :]) if wilds else 0
        holdbacks = Holdbacks(self.hand.everything, times) if times else Holdbacks()
        for choice in self.choices(self.melds[index], left, wilds, holes, holdbacks):
            if choice.missing + sum(self.fewest_missing[index + 1 :]) > allowance:
                break
            outline = choice.outline
            if outline and any(clash(outline, other, self.rules) for other in outlines):
                continue
            after = _State(
                left ^ choice.filling.taken,
                wilds - choice.wilds,
                outlines | {outline} if outline else outlines,
            )
            if (rest := self._plan(index + 1, after, allowance - choice.missing)) is not None:
                return [choice, *rest]
        return None

    def _floor(self, index: int, left: int, wilds: int) -> int:
        """The fewest cards that the melds from `index` on can lack."""
        needed = (
            sum(meld.size for meld in self.melds[index:]) - (left & self.hand.fixed).bit_count()
        )
        holes = max(sum(self.fewest_holes[index:]), needed)
        return max(holes - wilds, sum(self.fewest_missing[index:]))

    def _choices(
        self, meld: Destination, left: int, wilds: int, holes: int, holdbacks: Holdbacks
    ) -> list[_Choice]:
        choices: dict[tuple[int, int, Outline | None], _Choice] = {}
        found = []
        for filling in meld.fillings(left, holes, holdbacks):
            themselves = (filling.taken & self.hand.natural_wilds).bit_count()
            room = self.hand.wilds_allowed(filling.size) - meld.wilds_besides_holes(filling)
            wild_only = self._wild_only_holes(meld, filling)
            if wild_only <= room and themselves <= wilds:
                spent = themselves + min(filling.wilds - themselves, room, wilds - themselves)
                outline = meld.outline(filling.start, filling.size, filling.suit)
                found.append(
                    _Choice(filling.wilds - spent, filling.size, wild_only, spent, filling, outline)
                )
        for choice in sorted(found, key=lambda choice: choice[:4]):
            choices.setdefault((choice.filling.taken, choice.wilds, choice.outline), choice)
        return list(choices.values())

    def _wild_only_holes(self, meld: Destination, filling: Filling) -> int:
        if meld.kind != "sequence" or self.rules.natural_wilds:
            return 0
        steps, rank_at = enumerate(filling.above, filling.start), self.rules.ladder.rank_at
        return sum(bit == HOLE and rank_at(step) in self.rules.wild for step, bit in steps)
