"""Telling the cards in a sentence from the words around them."""

import re

from referee.cards.deck import Deck
from referee.cards.notation import cards_in
from referee.errors import RefereeError
from referee.wording import quoted

_POINTER = re.compile(r"(?i)^(?:the|this|that|these|those|my|his|her|their|our|your|an) ")


def card_words(text: str, deck: Deck) -> list[str]:
    """The words of some cards, less their articles; none if they are anything else.

    Cards that are merely mistyped, or not in this deck, are kept for the notation to explain.
    """
    phrases = [without_article(phrase, deck) for phrase in re.split(r",? and |, ", text)]
    words = ", ".join(phrases).split()
    are_cards = cards_in(" ".join(words), deck) or all(
        cards_in(word, deck) or cards_in(word, Deck()) for word in words
    )
    if is_english(words) or not are_cards:
        return []
    for phrase in phrases:
        if phrase.startswith("a ") and not phrase.startswith("a a"):
            raise RefereeError(
                "bad-card",
                f'In {quoted(phrase)}, "a" could be an ace or just a word. '
                f'Type "A {phrase[2:]}" with the ace, or "{phrase[2:]}" without.',
            )
    return words


def without_article(text: str, deck: Deck) -> str:
    """`a 3` and `this 3` as one card. A capital A in the middle of a sentence is an ace."""
    article, _, rest = text.partition(" ")
    if article == "a" and rest and (cards_in(rest, deck) <= 1 or not cards_in("a", deck)):
        return rest
    return _POINTER.sub("", text)


def is_english(words: list[str]) -> bool:
    """`that`, `as` and `4 to 7 7 7` can be read as cards, but in a sentence they are none."""
    all_have_suits = all(re.fullmatch(r"(?i)(10|\w)[cdhs],?", word) for word in words)
    is_range = words.count("to") == 1 and sum(word[0].isdigit() for word in words) <= 2
    return any(
        (word == "as" and not all_have_suits)
        or (word == "to" and not (is_range and cards_in(" ".join(words[-2:]), Deck()) < 2))
        or (word.isalpha() and word.islower() and len(set(word)) > 1 and cards_in(word, Deck()) > 1)
        for word in words
    )
