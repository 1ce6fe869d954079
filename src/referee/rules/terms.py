"""The small values that rules are made of."""

from typing import Literal, NamedTuple

from referee.cards.card import RANKS, SUITS, Rank
from referee.wording import counted

Kind = Literal["set", "sequence"]
Ace = Literal["high", "low", "either", "wrap"]
WildShare = Literal["any", "half", "under-half"]
Distinct = Literal["set-ranks", "sequence-suits", "not-touching"]

KINDS: tuple[Kind, ...] = ("set", "sequence")
FEWEST_PLAYERS = 2
MOST_PLAYERS = 24
MOST_CONTRACTS = 50
MOST_PARTS = 6
MOST_ROUNDS = 1000


class MeldWords(NamedTuple):
    set: str = "set"
    sequence: str = "sequence"


class Pack(NamedTuple):
    players: range
    decks: int
    jokers: int = 0

    def __str__(self) -> str:
        jokers = counted(self.jokers, "joker") if self.jokers else "no jokers"
        return f"{counted(self.decks, 'deck')} and {jokers}"

    @property
    def size(self) -> int:
        return self.decks * len(SUITS) * len(RANKS) + self.jokers

    def copies(self, rank: Rank) -> int:
        return self.decks * len(SUITS) if rank else self.jokers


class Part(NamedTuple):
    """One meld that a contract asks for."""

    kind: Kind
    size: int


Contract = tuple[Part, ...]
PAIR = Part("set", 2)


class Ruling(NamedTuple):
    """A choice of ours where the game's sheet is silent, and the settings that would change it."""

    change: tuple[str, ...]
    why: str = ""
    announce: bool = False

    @property
    def key(self) -> str:
        return self.change[0].partition("=")[0].partition(".")[0].strip().lower()
