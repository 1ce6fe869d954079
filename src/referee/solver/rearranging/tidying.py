"""Playing as many cards with fewer moves, since somebody moves real cards."""

from contextlib import suppress

from referee.cards.card import beyond
from referee.errors import RefereeError
from referee.judge.effort import Effort
from referee.judge.verdicts import Meld
from referee.solver.laying.hand_bits import A_CARD
from referee.solver.laying.position import Position
from referee.solver.laying.search import Search
from referee.solver.rearranging.arranging import arrange
from referee.solver.rearranging.hand_and_table import HandAndTable

# Tidying stops at these limits, and the play that it has reached is still a best one.
_STEPS_FOR_SPARING = 2_000_000
_STEPS_FOR_ADDING = 25_000


def tidied(best: list[Meld], given: HandAndTable) -> list[Meld]:
    """A play of as many cards that breaks up no meld if it can, and none for nothing."""
    hand, rules, keeping = given.hand, given.rules, given.kept(best)
    if keeping == len(hand):
        return best
    effort = Effort(_STEPS_FOR_SPARING)
    # Most melds could take no card from the hand. If adding is enough, none of those is needed.
    far = [meld for meld in given.table if not _might_grow(meld, given)]
    near = HandAndTable(hand, [meld for meld in given.table if meld not in far], rules)
    without_far = _as_good(near, keeping, effort) if far else best
    if without_far is None:
        return _with_melds_spared(best, given, effort)
    spared = _with_melds_spared(without_far, near, effort)
    if _breaks_up_none(near.table, spared):
        return far + spared
    return far + (by_adding(near, keeping=keeping) or spared)


def by_adding(given: HandAndTable, *, keeping: int) -> list[Meld] | None:
    """A play of all but `keeping` cards that only adds to melds and lays new ones, if found."""
    with suppress(RefereeError):
        position = Position(given.table, (), given.rules)
        search = Search(given.hand, position, Effort(_STEPS_FOR_ADDING))
        if layout := search.lay_most((keeping + 1) * A_CARD):
            return layout.table
    return None


def _with_melds_spared(best: list[Meld], given: HandAndTable, effort: Effort) -> list[Meld]:
    """Set each meld aside in turn, wherever as many cards can still be played without it."""
    keeping = given.kept(best)
    spared: list[Meld] = []
    in_play = given.table
    for meld in given.table:
        others = _less(in_play, meld)
        alike = (new for new in best if len(new.cards) == len(meld.cards) and _holds(new, meld))
        if twin := next(alike, None):
            rest: list[Meld] | None = _less(best, twin)
        else:
            rest = _as_good(HandAndTable(given.hand, others, given.rules), keeping, effort)
        if rest is not None:
            spared.append(meld)
            in_play, best = others, rest
    return spared + best


def _as_good(given: HandAndTable, keeping: int, effort: Effort) -> list[Meld] | None:
    with suppress(RefereeError):
        return arrange(given, effort, keeping=keeping)
    return None


def _might_grow(meld: Meld, given: HandAndTable) -> bool:
    """False only if the hand has no card that could be added to the meld."""
    hand, is_wild = given.hand, given.rules.is_wild
    if len(meld.cards) == given.rules.most_cards(meld.kind):
        return False
    if any(map(is_wild, hand)):
        return True
    if meld.kind == "set":
        return any(card.rank is meld.rank and card not in meld.cards for card in hand)
    ends = [given.ladder.rank_at(meld.rank + step) for step in (-1, len(meld.cards))]
    suits = [card.suit for card in meld.cards if not is_wild(card)]
    return any(card.rank in ends and card.suit in suits for card in hand)


def _breaks_up_none(before: list[Meld], after: list[Meld]) -> bool:
    for old in before:
        grown = next((new for new in after if _holds(new, old)), None)
        if grown is None:
            return False
        after = _less(after, grown)
    return True


def _holds(new: Meld, old: Meld) -> bool:
    return new.kind == old.kind and old.cards[0] in new.cards and not beyond(old.cards, new.cards)


def _less(melds: list[Meld], meld: Meld) -> list[Meld]:
    place = melds.index(meld)
    return melds[:place] + melds[place + 1 :]
