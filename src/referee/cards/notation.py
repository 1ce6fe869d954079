"""Cards as people type them. What could mean two things is refused, with both spellings."""

import re
import unicodedata
from collections import deque

from referee.cards.card import ACE_HIGH, Card, Cards, Rank, Suit, joined, rank_at, spaced
from referee.cards.spellings import (
    card_named,
    cards_named,
    count_named,
    not_a_card,
    plural_named,
    rank_named,
    suit_named,
)
from referee.errors import RefereeError
from referee.wording import plural, quoted, spelled

MOST_CARDS = 500
_LONGEST_TEXT = 40 * MOST_CARDS
_FILLERS = {",", "of", "and", "&"}
_PLAIN_SIGNS = str.maketrans("‐‑–—−’‘;、", "-----'',,", "\ufe0e\ufe0f")
# `2 9s`: a number that is a likely count, and then a spade that looks like a plural.
_COUNT_OR_CARD = r"[2-6]"
_SPADE_OR_PLURAL = r"(?:10|[2-9TJQKAtjqka])[Ss]"


def parse_hand(text: str) -> Cards:
    """Cards that need not belong together. A `/` among them means nothing."""
    return joined(_parse(text, in_meld=False))


def parse_melds(text: str) -> tuple[Cards, ...]:
    """Groups of cards with `/` between them."""
    return _parse(text, in_meld=True)


def reads_as_cards(text: str) -> bool:
    try:
        return bool(parse_melds(text))
    except RefereeError:
        return False


def write_cards(cards: Cards) -> str:
    """Text that reads back as these cards and as nothing else, not even as points."""
    text = spaced(cards)
    if text.isdigit():
        return f"1x{text}"
    return re.sub(rf"(?<!\S)({_COUNT_OR_CARD}) (?={_SPADE_OR_PLURAL}(?!\S))", r"\1, ", text)


def limit_cards(number: int) -> None:
    if number > MOST_CARDS:
        raise RefereeError(
            "too-large", f"That is more than {MOST_CARDS} cards, the most that one command takes."
        )


def limit_text(text: str) -> None:
    if len(text) > _LONGEST_TEXT:
        raise RefereeError(
            "too-large", f"That is far more text than {MOST_CARDS} cards, the most in one command."
        )


def _parse(text: str, *, in_meld: bool) -> tuple[Cards, ...]:
    limit_text(text)
    groups = []
    total = 0
    for part in _tidied(text).split("/"):
        if cards := _Group(part, in_meld=in_meld).read():
            groups.append(cards)
            total += len(cards)
            limit_cards(total)
    return tuple(groups)


def _tidied(text: str) -> str:
    """Plain signs, with no space inside a range, a pin or a count."""
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS).split())
    text = re.sub(r" ?\.{2,} ?| (?i:to) ", "..", text)
    text = re.sub(r" ?([-=]) ?", r"\1", text)
    return re.sub(r"(?<=[0-9]) ?[xX×*] ?(?=[^\s,/])", "x", text)


class _Group:
    """Reads the words between two slashes, from left to right."""

    def __init__(self, text: str, *, in_meld: bool) -> None:
        self.in_meld = in_meld
        self.words = deque(
            piece
            for word in text.replace(",", " , ").split()
            for piece in self._without_hyphens(word)
        )
        self.cards: list[Card] = []
        self.suit_reaches = 0  # a lone suit covers the suitless cards from here on
        self.after_count = False

    def read(self) -> Cards:
        while self.words:
            word = self.words.popleft()
            if word.lower() in _FILLERS:
                continue
            if suit := suit_named(word):
                self._cover(suit, word)
            elif copies := self._counted(word):
                self._add(copies, counted=True)
            else:
                self._add(self._plain(word), counted=False)
        return tuple(self.cards)

    def _add(self, cards: Cards, *, counted: bool) -> None:
        if self.after_count:  # in `three kings, ace of spades` the kings are not spades
            self.suit_reaches = len(self.cards)
        self.after_count = counted
        self.cards += cards
        limit_cards(len(self.cards))

    def _cover(self, suit: Suit, word: str) -> None:
        bare = [
            place
            for place, card in enumerate(self.cards[self.suit_reaches :], self.suit_reaches)
            if card.suit is None and card.rank is not Rank.JOKER
        ]
        if not bare:
            raise RefereeError(
                "bad-card",
                f"{quoted(word)} is a suit with no rank before it. Type a card like 7{suit}.",
            )
        for place in bare:
            self.cards[place] = Card(self.cards[place].rank, suit, self.cards[place].stands_for)

    def _counted(self, word: str) -> Cards:
        """`3xK`, or a count that takes the next word with it: `three kings`. Else nothing."""
        if match := re.fullmatch("([0-9]+)x(.+)", word):
            rank = plural_named(match[2])
            card = _single(match[2], word) if rank is None else Card(rank)
            return _copies(match[1], card)
        following = self.words[0] if self.words else ""
        in_words = count_named(word)
        if in_words == 1 and card_named(following):
            return cards_named(self.words.popleft())
        rank = plural_named(following)
        if re.fullmatch(_SPADE_OR_PLURAL, following):
            if re.fullmatch(_COUNT_OR_CARD, word):
                raise _count_or_spade(word, following)
            rank = rank_named(following[:-1]) if in_words else None
        if rank is None or not (in_words or re.fullmatch("[0-9]+", word)):
            return ()
        self.words.popleft()
        return _copies(str(in_words or word), Card(rank))

    def _plain(self, word: str) -> Cards:
        if ".." in word:
            return _range(word)
        if "=" in word:
            return (_single(word, word),)
        cards = cards_named(word)
        if not self.in_meld and word.isdigit() and len(set(cards)) > 1:
            raise RefereeError(
                "bad-card",
                f"{quoted(word)} could be points or cards. Type the cards as {spaced(cards)}; "
                f"in a round, add points with +, as in {word}+5.",
            )
        return cards

    def _without_hyphens(self, word: str) -> list[str]:
        """A hyphen separates cards, except that `4-7` in a meld is a range."""
        pieces = word.split("-")
        ends = [card_named(piece) for piece in pieces] if len(pieces) == 2 else [None]
        low, high = ends[0], ends[-1]
        if not (low and high and _leaves_room(low.rank, high.rank)):
            return word.replace("-", " , ").split()
        if not self.in_meld:
            raise RefereeError(
                "bad-card",
                f"{quoted(word)} could be two cards or a range. "
                f"Type {write_cards((low, high))} for two cards, or {low}..{high} for the range.",
            )
        return ["..".join(pieces)]


def _steps(low: Rank, high: Rank) -> range:
    if Rank.JOKER in (low, high) or low is high:
        return range(0)
    return range(low, (ACE_HIGH if high is Rank.ACE else high) + 1)


def _leaves_room(low: Rank, high: Rank) -> bool:
    """Whether two ranks rise and are not neighbours, as an ace is to both a 2 and a king."""
    return 2 < len(_steps(low, high)) < Rank.KING


def _range(word: str) -> Cards:
    first, _, last = word.partition("..")
    low, high = card_named(first), card_named(last)
    if not (low and high and _steps(low.rank, high.rank)):
        raise RefereeError(
            "bad-card", f"{quoted(word)} is not a range. A range rises, as in 4..7 or 9S..Q."
        )
    if low.suit and high.suit and low.suit is not high.suit:
        raise RefereeError(
            "bad-card",
            f"{quoted(word)} has two suits, and a range has one. "
            f"Type each card, or {low.rank}..{high.rank} with no suits.",
        )
    return tuple(Card(rank_at(step), low.suit or high.suit) for step in _steps(low.rank, high.rank))


def _single(text: str, word: str) -> Card:
    """One card, which may be pinned: `JK=8`."""
    name, pinned, pin = text.partition("=")
    card, stands_for = card_named(name), card_named(pin)
    if card and not pinned:
        return card
    if card and stands_for and stands_for.rank is not Rank.JOKER:
        return card.pinned(stands_for.rank)
    if pinned:
        raise RefereeError(
            "bad-card", f"{quoted(word)} is not a card. Pin a wild to a rank like this: JK=8."
        )
    raise not_a_card(word)


def _copies(digits: str, card: Card) -> Cards:
    number = int(digits.lstrip("0")[:9] or 0)
    limit_cards(number)
    if not number:
        raise RefereeError("bad-card", f"0x{card} is no cards at all. Count from 1: 1x{card}.")
    return (card,) * number


def _count_or_spade(number: str, spade: str) -> RefereeError:
    (card,) = cards_named(spade)
    many = spelled(int(number), "card").replace("cards", plural(card.rank.word))
    return RefereeError(
        "bad-card",
        f'"{number} {spade}" could be {many}, or a {number} and the {card.rank.word} of spades. '
        f'Type "{number}x{card.rank}" for the first, or "{number}, {card}" for the second.',
    )
