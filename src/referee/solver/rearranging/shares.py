"""The ways to share the copies of one card between sequences, sets and the hand."""

from dataclasses import dataclass
from functools import lru_cache

from referee.solver.rearranging.sets import SetOffer, set_offer

# A card kept in hand and a wild used both cost this much. It is 2 so that it can be halved.
CARD_COST = 2
# A natural's part of the wilds in its set: none, half of one, or both of two.
_PART_OF_WILDS = (0, CARD_COST // 2, 2 * CARD_COST)

OpenSequences = tuple[int, int, int]  # how many have one card, two, and three or more
NONE_OPEN: OpenSequences = (0, 0, 0)

# The least that it can cost; the wilds that go into sequences; what is offered to sets; how many
# sequences take a card, wild or natural; and the sequences that are open afterwards.
Share = tuple[int, int, SetOffer, int, OpenSequences]


@dataclass(frozen=True, slots=True, eq=False)
class Copies:
    """The copies of one card. Made by `copies_of`, so that equal ones are quick to look up."""

    held: int  # on the table or in the hand
    in_hand: int  # those that need not be melded
    may_start: int  # how many sequences they may start
    set_wilds: tuple[int, ...]  # the fewest wilds for sets to take none of them, one, two...


copies_of = lru_cache(maxsize=1 << 12)(Copies)
NO_SETS = (0,)


class Shares(dict[OpenSequences, list[Share]]):
    """One card's shares for whatever is open below it, worked out when first asked for."""

    def __init__(self, copies: Copies, next_held: int, then_held: int, wilds: int) -> None:
        self.copies = copies
        self.next_held = next_held  # copies of the card above
        self.then_held = then_held  # and of the card above that
        self.wilds = wilds

    def __missing__(self, opened: OpenSequences) -> list[Share]:
        copies, wilds = self.copies, self.wilds
        shares = self[opened] = []
        for used, offered, may_rest, sequences, after in _into_sequences(
            opened, copies.held, copies.may_start, self.next_held, self.then_held, wilds
        ):
            may_stay = min(offered, copies.in_hand) if may_rest else 0
            cost = _cost_outside_sequences(offered, may_stay, copies.set_wilds, wilds)
            if cost is not None:
                offer = set_offer(offered, may_stay)
                shares.append((cost + CARD_COST * used, used, offer, sequences, after))
        return shares


shares_of = lru_cache(maxsize=1 << 12)(Shares)


@lru_cache(maxsize=1 << 12)
def _into_sequences(
    opened: OpenSequences, held: int, may_start: int, next_held: int, then_held: int, wilds: int
) -> list[tuple[int, int, bool, int, OpenSequences]]:
    """The wilds used, the copies left, whether those may stay in hand, and the rest of a share."""
    ones, twos, longs = opened
    ways = []
    for extra in range(longs + may_start + 1):
        # Carrying a long sequence on is never worse than ending it and starting another.
        carried = min(extra, longs)
        started = extra - carried
        sequences = ones + twos + extra
        # A wild goes into a sequence only once every copy has, or the two could change places.
        used = max(sequences - held, 0)
        # The short sequences must reach three cards, with wilds where naturals are lacking.
        left_next = next_held - started - ones
        if used + max(-left_next, 0) + max(started - then_held, 0) > wilds:
            break
        # Beside a wild, a long sequence is worth carrying on only to reach a natural.
        if used and carried > next_held:
            break
        could_go_on = max(left_next, min(left_next + wilds - used, then_held))
        after = (started, ones, min(twos + carried, could_go_on))
        ways.append((used, max(held - sequences, 0), carried == longs, sequences, after))
    return ways


@lru_cache(maxsize=1 << 12)
def _cost_outside_sequences(
    offered: int, may_stay: int, set_wilds: tuple[int, ...], wilds: int
) -> int | None:
    """The least cost of parting the offered copies between sets and the hand, if they can be."""
    costs = []
    for in_sets, lacking in enumerate(set_wilds):
        if 0 <= offered - in_sets <= may_stay and lacking <= wilds:
            evenly = ((lacking + each) // in_sets for each in range(in_sets))
            costs.append(CARD_COST * (offered - in_sets) + sum(_PART_OF_WILDS[n] for n in evenly))
    return min(costs, default=None)
