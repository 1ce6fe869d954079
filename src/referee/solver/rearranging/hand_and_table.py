"""The hand and the table that the rearranging solver is asked about."""

from referee.cards.card import Cards, joined
from referee.judge.verdicts import Meld
from referee.rules.model import Rules
from referee.rules.terms import Ace
from referee.solver.standard import ACE, ACE_HIGH, KING, TWO, rank_at

_RANKS_IN_ORDER = {
    ace: [rank_at(step) for step in range(lowest, highest + 1)]
    for ace, lowest, highest in (
        ("high", TWO, ACE_HIGH),
        ("low", ACE, KING),
        ("either", ACE, ACE_HIGH),
    )
}


class HandAndTable:
    def __init__(self, hand: Cards, table: list[Meld], rules: Rules) -> None:
        self.hand = hand
        self.table = table
        self.rules = rules
        wild = rules.wild
        laid = joined([meld.cards for meld in table])
        # The table's cards come first in both.
        self.wilds = tuple([card for card in laid + hand if card.rank in wild]) if wild else ()
        self.naturals = [card for card in laid if card.rank not in wild]
        self.naturals_laid = len(self.naturals)
        self.naturals += [card for card in hand if card.rank not in wild]
        # No search turns the corner. unusual_rules.py says when that could matter.
        self.ace: Ace = "either" if rules.ace == "wrap" else rules.ace
        self.ranks = _RANKS_IN_ORDER[self.ace]  # an ace that may go at either end is at both

    def kept(self, after: list[Meld]) -> int:
        """How many cards an arrangement leaves in the hand."""
        return len(self.naturals) + len(self.wilds) - sum([len(meld.cards) for meld in after])
