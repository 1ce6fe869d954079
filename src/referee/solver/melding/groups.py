"""Every group of a hand's naturals that its wilds could make a meld of."""

from collections import defaultdict
from collections.abc import Iterable

from referee.cards.card import Card, Rank
from referee.judge.effort import MOST_AT_ONCE, Effort
from referee.rules.model import Rules
from referee.rules.terms import Kind

# Some naturals are one number, with a byte to count the copies of each face. Taking more copies
# than there are borrows from the next face, which leaves the top bit of that byte set.
BYTE = 8

# A rank; a suit, if it was named; one copy as a number; and the copies.
Face = tuple[Rank, str | None, int, list[Card]]
# How many naturals; which; the kind of meld; the rank of a set, or the step of a sequence's first
# natural; and the fewest cards that the meld can have, with wilds in its gaps.
Group = tuple[int, int, Kind, int, int]


def faces_of(naturals: Iterable[Card]) -> list[Face]:
    """In the same order, so that the last has the highest byte."""
    faces: dict[object, Face] = {}
    for card in naturals:
        if (key := (card.rank, card.suit)) in faces:
            faces[key][3].append(card)
        else:
            faces[key] = (card.rank, card.suit, 1 << BYTE * len(faces), [card])
    return list(faces.values())


def groups_of(
    faces: list[Face], wilds: int, rules: Rules, effort: Effort, *, hopeful: bool
) -> list[Group]:
    """Largest first. `hopeful` takes a card with no suit named for whichever suit it needs."""
    faces = [face for face in faces if face[0].takes_a_suit]
    spare_copies = sum([len(face[3]) for face in faces]) - len(faces)
    groups: list[Group] = []
    for kind in rules.melds:
        if not rules.min_naturals:
            groups.append((0, 0, kind, 0, 0))
        fewest, by_suit = rules.fewest_cards(kind) - wilds, rules.suits_matter(kind)
        for alike in _able_to_meet(faces, kind, rules, hopeful):
            if kind == "sequence":
                if len(alike) >= fewest:
                    groups += _chains(alike, fewest, wilds, rules, effort)
            elif len(alike) + spare_copies >= fewest:
                groups += _picks(alike, fewest, kind, by_suit, hopeful, effort)
            if len(groups) > MOST_AT_ONCE:
                effort.spend(len(groups))  # which refuses
    return sorted(groups, reverse=True)


def _able_to_meet(
    faces: list[Face], kind: Kind, rules: Rules, hopeful: bool
) -> Iterable[list[Face]]:
    """The faces by rank for sets, and otherwise by suit if that matters."""
    by_suit = rules.suits_matter(kind)
    if kind != "set" and not by_suit:
        return [faces]
    alike: dict[object, list[Face]] = defaultdict(list)
    for face in faces:
        rank, suit, one, _ = face
        if by_suit and not suit and not hopeful:
            alike[rank, one].append(face)  # sure of no company
        elif kind == "set":
            alike[rank].append(face)
        elif suit:
            alike[suit].append(face)
        else:
            for suit in rules.deck.suits:
                alike[suit].append(face)
    return alike.values()


def _picks(
    faces: list[Face], fewest: int, kind: Kind, by_suit: bool, hopeful: bool, effort: Effort
) -> list[Group]:
    """Any of the faces, in any number that their suits allow."""
    picks = [(0, 0)]  # how many naturals, and which
    for _, suit, one, copies in faces:
        most = 1 if by_suit and (kind == "set" if suit else not hopeful) else len(copies)
        effort.spend(len(picks) * most)
        picks += [(size + n, which + n * one) for size, which in picks for n in range(1, most + 1)]
    return [(size, which, kind, faces[0][0], size) for size, which in picks[1:] if size >= fewest]


def _chains(
    faces: list[Face], fewest: int, wilds: int, rules: Rules, effort: Effort
) -> list[Group]:
    """Faces in rising order, with no more gaps between them than there are wilds."""
    firsts, lap = rules.ladder.starts(1), rules.ladder.lap
    top = firsts[-1] + lap - 1 if rules.ace == "wrap" else firsts[-1]
    steps = [(int(rank), one) for rank, _, one, _ in faces if rank in firsts]
    steps += [(rank + lap, one) for rank, _, one, _ in faces if rank + lap <= top]
    chains: list[Group] = []
    for step, one in sorted(steps):
        for size, which, kind, low, span in chains.copy():
            if span <= step - low <= size + wilds and step - low < lap:
                chains.append((size + 1, which + one, kind, low, step - low + 1))
        if step in firsts:
            chains.append((1, one, "sequence", step, 1))
        if len(chains) > MOST_AT_ONCE:  # too many, as `spend` will say
            break
    effort.spend(len(chains))
    return [chain for chain in chains if chain[0] >= fewest]
