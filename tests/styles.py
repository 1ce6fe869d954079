"""Cards written in each of the styles that people type, as strategies for their text."""

from itertools import groupby, pairwise

from hypothesis import strategies as st

from referee.cards.card import Card
from referee.wording import NUMBER_WORDS, plural
from tests.helpers import JOKER, RANKS, SUITS, rank_at

_SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_JOKER = Card(JOKER)


@st.composite
def any_cards(draw, least=1, most=6):
    """A set, a sequence or a jumble, where every card has a suit or none has."""
    size, low = draw(st.integers(least, most)), draw(st.integers(1, 13))
    suits = st.sampled_from(draw(st.sampled_from([[None], SUITS, *([suit] for suit in SUITS)])))
    ranks = draw(
        st.just([rank_at(low)] * size)
        | st.just([rank_at(low + step) for step in range(size)])
        | st.lists(st.sampled_from([*RANKS, RANKS[0], JOKER]), min_size=size, max_size=size)
    )
    return tuple(Card(rank, draw(suits)) if rank else _JOKER for rank in ranks)


def _in_signs(card):
    if card == _JOKER:
        return st.sampled_from(["JK", "jkr", "joker", "🃏"])
    suit = _SUIT_SIGNS.get(card.suit, "")
    return st.sampled_from([str(card), f"{card.rank}{suit}", f"{card.suit or ''}{card.rank}"])


def _in_words(card, several=False):
    rank = _in_full(card.rank)
    return (plural(rank) if several else rank) + (f" of {card.suit.word}" if card.suit else "")


@st.composite
def _listed(draw, words, between=(" ", ", ", ",", " and ")):
    gap = draw(st.sampled_from(between))
    last = draw(st.sampled_from([gap, " and ", " & "])) if gap in (" ", ", ") else gap
    return last.join(filter(None, [gap.join(words[:-1]), words[-1]]))


@st.composite
def signs(draw, cards):
    words = [draw(_in_signs(card)) for card in cards]
    text = draw(_listed(words, (" ", ", ", ",")))
    # These two are English for a joker alone, and nobody who holds an ace types them.
    return text.replace("and A joker", "A joker").replace("& A joker", "A joker")


def words(cards):
    return _listed([_in_words(card) for card in cards])


def articles(cards):
    spoken = map(_in_words, cards)
    return _listed([f"{'an' if word[0] in 'ae' else 'a'} {word}" for word in spoken])


@st.composite
def counts(draw, cards):
    phrases = []
    for card, alike in groupby(cards):
        number = len(list(alike))
        spoken = f"{NUMBER_WORDS[number]} {_in_words(card, several=number > 1)}"
        phrases.append(draw(st.sampled_from([f"{number}x{card}", f"{number} x {card}", spoken])))
    return draw(_listed(phrases))


def ranges(cards, signs_between=("..", " .. ", "…", " to ")):
    rises = all(
        low.rank and high == Card(rank_at(low.rank + 1), low.suit) for low, high in pairwise(cards)
    )
    if not rises or len(cards) < 3 or RANKS[0] in [card.rank for card in cards[1:-1]]:
        return signs(cards)
    return st.sampled_from([f"{cards[0]}{sign}{cards[-1]}" for sign in signs_between])


def dashes(cards, between=("-", "–", " - ")):
    return _listed([str(card) for card in cards], between)


def run_together(cards):
    text = "".join(map(str, cards))
    # JK is a joker and a bare number is points, so nobody runs those cards together.
    return signs(cards) if text == "JK" or text.isdigit() else st.just(text)


_STYLES = (signs, words, articles, counts, ranges, run_together)


@st.composite
def _as_a_phone_sends(draw, text):
    case = draw(st.sampled_from([str, str.lower, str.upper, str.capitalize]))
    return case(text) + draw(st.sampled_from(["", "", ".", "!", "?"]))


@st.composite
def hand_texts(draw, cards):
    """A hand in any one style."""
    style = draw(st.sampled_from([*_STYLES, dashes]))
    return draw(_as_a_phone_sends(draw(style(cards))))


@st.composite
def table_texts(draw, melds):
    """Melds of three cards or more, each in a style of its own."""
    gap = draw(st.sampled_from([" / ", "/", " - ", " – ", " — "]))
    inside = ("-", "–", " - ") if "/" in gap else ("-", "–")
    styles = [*_STYLES, lambda meld: dashes(meld, inside), lambda meld: ranges(meld, inside)]
    texts = [draw(draw(st.sampled_from(styles))(meld)) for meld in melds]
    return draw(_as_a_phone_sends(gap.join(texts)))


def _in_full(rank):
    return NUMBER_WORDS[rank] if rank.label.isdigit() else rank.word
