"""The melds that a hand's cards can go to, and every way to fill each.

A filling leaves a hole where it uses no card of the right rank. Who asks decides what goes in
the holes: the hand's wilds, or cards that are still to be collected.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from referee.cards.card import Card, Cards, Rank, Suit
from referee.judge.distinct import Outline
from referee.judge.effort import MOST_AT_ONCE
from referee.judge.meld_reading import possible_suits
from referee.judge.verdicts import Meld
from referee.rules.model import Rules
from referee.rules.terms import Kind, Part
from referee.solver.laying.hand_bits import HandBits, each_bit, lowest_bit

HOLE = 0
_STEPS_TO_START = 13


class Holdbacks(NamedTuple):
    """Where a hole may be left though a card in hand would fit, to save it for a later meld."""

    cards: int = 0  # the only ones worth saving
    times: int = 0


class Filling(NamedTuple):
    """A meld as it would be with some of the hand's cards in it."""

    taken: int  # those cards, as bits
    wilds: int  # the loose wilds it would spend: one a hole, and any that stand for themselves
    start: int  # the rank of a set; the step that a sequence starts on
    size: int
    suit: Suit | None  # of a meld that has just one
    below: tuple[int, ...]  # a bit or a hole for each card added under a meld, from the lowest
    above: tuple[int, ...]

    @property
    def holes(self) -> int:
        return self.below.count(HOLE) + self.above.count(HOLE)


@dataclass
class Place:
    rank: Rank | None  # None in a colour meld
    card: Card | None  # None at a hole


# Neighbouring places of a sequence, as a bit or a hole each; and the cards, wilds and holdbacks
# that are then left. A plain tuple, because thousands are made.
_Stretch = tuple[tuple[int, ...], int, int, int]
_Choices = list[tuple[int, ...]]  # of which of some cards go into a meld


class Destination:
    """A meld still to be made of at least `size` cards, in one of `suits` unless it is a set."""

    def __init__(self, part: Part, hand: HandBits, suits: Sequence[Suit | None]) -> None:
        self.hand = hand
        self.rules = hand.position.rules
        self.kind, self.size = part
        self.part: Part | None = part  # of the contract
        self.suits = suits
        self.ranks = hand.set_ranks
        self.laid: Cards = ()
        self._laid_wilds = dict.fromkeys((None, *suits), 0)

    def fillings(self, left: int, wilds: int, holdbacks: Holdbacks) -> list[Filling]:
        """Every way to fill it from these cards and wilds, whatever the limits on wilds."""
        if self.kind == "set":
            found = self._sets(left, wilds)
        elif self.kind == "colour":
            found = self._colours(left, wilds)
        else:
            nothing_yet = ((), left, wilds, holdbacks.times)
            sequences = (self._sequences(s, nothing_yet, holdbacks.cards) for s in self.suits)
            found = (filling for of_one_suit in sequences for filling in of_one_suit)
        fillings = list(islice(found, MOST_AT_ONCE + 1))
        self.hand.effort.spend(len(fillings) + _STEPS_TO_START)
        return fillings

    def wilds_besides_holes(self, filling: Filling) -> int:
        """How many of the filled meld's cards count as wild, whatever goes in its holes."""
        if not filling.taken & self.hand.pinned:
            return self._laid_wilds[filling.suit]
        cards = [self.hand.cards[bit] for bit in each_bit(filling.taken)]
        return self._count_wilds(cards, filling.suit)

    def room_for_wilds(self, size: int) -> int:
        """The most holes that it could have on growing to this size."""
        allowed = self.rules.wilds_allowed(size, on_table=True) - min(self._laid_wilds.values())
        return max(min(allowed, size - len(self.laid)), 0)

    def outline(self, start: int, size: int, suit: Suit | None) -> Outline | None:
        """As much of a meld of the contract as `distinct` could go by, if it goes by any."""
        distinct = self.rules.distinct if self.part and self.kind != "colour" else ()
        if self.kind == "set":
            return Outline("set", start, 0, None) if "set-ranks" in distinct else None
        if "sequence-suits" in distinct:
            return Outline("sequence", 0, 0, suit)
        return Outline("sequence", start, size, suit) if "not-touching" in distinct else None

    def is_like(self, outline: Outline) -> bool:
        """Whether it is a meld of the contract, and of that one's kind and suit."""
        return bool(self.part) and outline.kind == self.kind and outline.suit in self.suits

    def places(self, filling: Filling) -> list[Place]:
        """The filled meld, in order."""
        below, above = (map(self.hand.cards.get, bits) for bits in (filling.below, filling.above))
        cards = (*below, *self.laid, *above)
        if self.kind == "colour":
            return [Place(None, card) for card in cards]
        rank_at, rise = self.rules.ladder.rank_at, int(self.kind == "sequence")
        return [Place(rank_at(filling.start + rise * at), card) for at, card in enumerate(cards)]

    def _count_wilds(self, cards: Sequence[Card], suit: Suit | None) -> int:
        wilds = list(filter(self.rules.is_wild, cards))
        if not self.rules.natural_wilds:
            return len(wilds)
        suits = [card.suit for card in wilds if card.stands_for in (None, card.rank)]
        if not self.rules.suits_matter(self.kind):
            return len(wilds) - len(suits)
        named = len(set(suits) - {None}) if self.kind == "set" else suits.count(suit)
        return len(wilds) - named - self.hand.position.hopeful * suits.count(None)

    def _sets(self, left: int, wilds: int) -> Iterator[Filling]:
        for rank in self.ranks:
            if (left & self.hand.of_rank[rank]).bit_count() + wilds + len(self.laid) >= self.size:
                yield from self._in_any_order(self._picks(rank, left), wilds, rank, None)

    def _colours(self, left: int, wilds: int) -> Iterator[Filling]:
        for suit in self.suits:
            groups = sorted(bits for step in self.hand.fillers(suit) for bits in step)
            alikes = [each_bit(left & bits) for bits in groups]
            yield from self._in_any_order(map(_any_number, alikes), wilds, 0, suit)

    def _in_any_order(
        self, choices: Iterable[_Choices], wilds: int, start: int, suit: Suit | None
    ) -> Iterator[Filling]:
        """The fillings with one pick from each of the choices, and then any holes."""
        most = self.rules.most_cards(self.kind)
        for picks in product(*choices):
            bits = sum(picks, ())
            taken, size = sum(bits), len(self.laid) + len(bits)
            spent = (taken & self.hand.natural_wilds).bit_count()
            room = min(wilds - spent, most - size) if most else wilds - spent
            for holes in range(max(self.size - size, 0), room + 1):
                added = bits + (HOLE,) * holes
                yield Filling(taken, spent + holes, start, size + holes, suit, (), added)

    def _picks(self, rank: Rank, left: int) -> Iterator[_Choices]:
        """For each group of alike cards, the choices of how many go into a set."""
        used = {card.suit for card in self.laid if card.rank is rank}
        by_suit: dict[Suit | None, _Choices] = {}
        for alike in self.hand.by_rank[rank]:
            bits = each_bit(left & alike.bits)
            if alike.has_any_suit or not self.rules.suits_matter("set"):
                yield _any_number(bits)
            elif bits and alike.suit and alike.suit not in used:
                by_suit.setdefault(alike.suit, [()]).append((bits[0],))
        yield from by_suit.values()

    def _sequences(
        self, suit: Suit | None, nothing_yet: _Stretch, worth_saving: int
    ) -> Iterator[Filling]:
        ladder, (_, held, spare, _) = self.rules.ladder, nothing_yet
        for start in ladder.starts(self.size):
            steps = range(start, start + self.size + ladder.room_above(start, self.size))
            for bits, left, wilds, _ in self._stretches(steps, suit, nothing_yet, worth_saving):
                if len(bits) >= self.size:
                    taken, spent = held ^ left, spare - wilds
                    yield Filling(taken, spent, start, len(bits), suit, (), bits)

    def _stretches(
        self, steps: range, suit: Suit | None, nothing_yet: _Stretch, worth_saving: int
    ) -> list[_Stretch]:
        """Every way to fill none of these steps, the first, the first two, and so on."""
        longest, stretches = [nothing_yet], [nothing_yet]
        natural_wilds, by_step = self.hand.natural_wilds, self.hand.fillers(suit)
        lap = self.rules.ladder.lap
        for step in steps:
            fillers = by_step[step % lap]
            grown = []
            for bits, left, wilds, holdbacks in longest:
                passed_over = 0  # the cards that a hole here would be in place of
                for alike in fillers:
                    copies = left & alike
                    if (bit := copies & -copies) & natural_wilds:
                        if wilds:
                            grown.append(((*bits, bit), left ^ bit, wilds - 1, holdbacks))
                    elif bit:
                        grown.append(((*bits, bit), left ^ bit, wilds, holdbacks))
                        passed_over |= bit & ~self.hand.pinned  # a wild can be one too many
                if wilds and not passed_over:
                    grown.append(((*bits, HOLE), left, wilds - 1, holdbacks))
                elif wilds and holdbacks and not passed_over & ~worth_saving:
                    grown.append(((*bits, HOLE), left, wilds - 1, holdbacks - 1))
            if not grown or len(stretches) > MOST_AT_ONCE:  # too many, as `spend` will say
                break
            stretches += grown
            longest = grown
        self.hand.effort.spend(len(stretches))
        return stretches


class LayOffMeld(Destination):
    """A meld on the table, which may be added to or left alone."""

    def __init__(self, meld: Meld, hand: HandBits) -> None:
        rules = hand.position.rules
        suits = suits_of(meld.kind, rules)
        if len(suits) > 1:
            named = {card.suit for card in meld.cards if card.suit and not rules.is_wild(card)}
            possible = named or possible_suits(meld, rules)
            suits = [suit for suit in suits if suit in possible or None in possible]
        super().__init__(Part(meld.kind, len(meld.cards)), hand, suits)
        self.part = None
        self.ranks = [meld.rank]
        self.laid = meld.cards
        self._laid_wilds = {suit: self._count_wilds(meld.cards, suit) for suit in suits}

    def _sequences(
        self, suit: Suit | None, nothing_yet: _Stretch, worth_saving: int
    ) -> Iterator[Filling]:
        ladder, (low,), (_, held, spare, _) = self.rules.ladder, self.ranks, nothing_yet
        downwards = range(low - 1, low - 1 - ladder.room_below(low, self.size), -1)
        for under, left_under, wilds_under, times in self._stretches(
            downwards, suit, nothing_yet, worth_saving
        ):
            start, size = low - len(under), self.size + len(under)
            upwards = range(start + size, start + size + ladder.room_above(start, size))
            rest = ((), left_under, wilds_under, times)
            for over, left, wilds, _ in self._stretches(upwards, suit, rest, worth_saving):
                taken, spent = held ^ left, spare - wilds
                yield Filling(taken, spent, start, size + len(over), suit, under[::-1], over)


class FreeMeld(Destination):
    """A new meld that no contract asks for, whose lowest card in the hand is one of `lowest`."""

    def __init__(self, part: Part, hand: HandBits, rank: Rank, lowest: int) -> None:
        rules = hand.position.rules
        step, possible = rank % rules.ladder.lap, suits_of(part.kind, rules)
        suits = [suit for suit in possible if lowest in hand.fillers(suit)[step]]
        super().__init__(part, hand, suits)
        self.part = None
        self.ranks = [rank]
        self.lowest = lowest

    def fillings(self, left: int, wilds: int, holdbacks: Holdbacks) -> list[Filling]:
        if not left & self.lowest:
            return []
        lower = left & (lowest_bit(self.lowest) - 1)
        found = super().fillings(left ^ lower, wilds, holdbacks)
        return [filling for filling in found if filling.taken & self.lowest]


class WildMeld(Destination):
    """A new meld that no contract asks for, of nothing but wilds."""

    def __init__(self, part: Part, hand: HandBits) -> None:
        super().__init__(part, hand, suits_of(part.kind, hand.position.rules)[:1])
        self.part = None
        self.ranks = self.ranks[-2:]  # the discard can't fit both

    def fillings(self, left: int, wilds: int, holdbacks: Holdbacks) -> list[Filling]:
        return super().fillings(0, wilds, holdbacks)


def suits_of(kind: Kind, rules: Rules) -> Sequence[Suit | None]:
    """The suits that a meld of this kind could be all of, or else just None."""
    return rules.deck.suits if kind != "set" and rules.suits_matter(kind) else (None,)


def _any_number(bits: list[int]) -> _Choices:
    return [tuple(bits[:number]) for number in range(len(bits) + 1)]
