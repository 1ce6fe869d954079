"""The words in which players ask about rules, and the topics that they come to."""

import re
import unicodedata
from functools import cache

from referee.rules.model import Rules
from referee.rules.terms import KINDS
from referee.wording import NUMBER_WORDS

# Each topic, and what else players call it. Endings such as -s and -ing need no entry.
_SAID = {
    "ace": "a 2 3, q k a",
    "advance": "move on, moves on, moving on, progress, pace",
    "blocked": "stalemate, deadlock, nobody can",
    "bonus": "reward",
    "buy": "bought, out of turn, purchase",
    "contract": "phase, level, requirement, goal",
    "cut": "cutter",
    "deal": "dealt, hand size, start with",
    "dealer": "",
    "decks": "pack",
    "discard": "throw, threw, thrown, throw away, toss, dump",
    "distinct": "touch, adjacent, consecutive, differ, different, gap",
    "down": "lay down, laid down, laying down, put down, open",
    "draw": "pick, pick up, drew, upcard",
    "empty": "run out, runs out, ran out, running out, used up, exhausted, shuffle, reshuffle",
    "end": "over, finish, finisher, stop, how long",
    "face": "picture, court",
    "fits": "playable, plays, rummy",
    "float": "floater, no cards left, no card left",
    "further": "extra, new, additional, another",
    "itself": "themselves",
    "jack": "j",
    "joker": "jk",
    "king": "k",
    "lastcontract": "last contract, final contract, last round, final round, last hand",
    "layoff": "lay off, lays off, laid off, laying off, add, play on, build, hit, extend",
    "longer": "bigger, larger, more than",
    "many": "how many, limit, maximum, max, most, number",
    "meld": "spread, combination",
    "must": "have to, has to, forced, compulsory",
    "natural": "real, all wild, only wild, all jokers, only jokers",
    "out": "",
    "pair": "",
    "penalty": "fail, mistake",
    "players": "people",
    "points": "how much, worth, value, cost, score, scoring, count",
    "queen": "q",
    "rearrange": "rearrangement, manipulate, split, break, remake",
    "repeat": "identical, duplicate, twice, same card",
    "sequence": "run, straight",
    "set": "book, group, trips, triplet, of a kind",
    "size": "minimum, least, fewest, long, short, shortest, smallest",
    "start": "begin, lead, goes first, go first, plays first",
    "stock": "pile, draw pile, stockpile",
    "stuck": "stay, not down",
    "suit": "colour, color, flush, mix, heart, spade, club, diamond",
    "swap": "replace, steal, exchange, trade, move, take back, reclaim, substitute",
    "target": "play to, played to, playing to",
    "tie": "tied, tiebreak, tiebreaker, equal",
    "wild": "wildcard, wild card",
    "win": "winner, won, lose, loser",
    "wrap": "corner, round the corner, around the corner, wraparound, wrap around, k a 2",
    "2": "deuce, twos",
}
# These say too little to find a line alone, but choose among lines that other words found.
ONLY_CHOOSE = frozenset(("who", "which", "many", "only", "next", "same", "must", "cards"))
_SMALL = frozenset("""
    a about after again all allowed am an and any anyone are as at be been before both but by can
    cant could did do does doesnt dont each else ever for from game get gets give go goes going
    gone got had happen happens has have he her here his how i if im in into is isnt it its just
    legal let like make may me mean means my need no not of off ok okay on once one or our play
    please put rule rules say says she should so someone still take tell than that the their them
    then there they this to too up us use was we went were what whats when where why will with
    work works would you your
""".split())  # noqa: SIM905  # fmt: skip
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBERS = {word: str(number) for number, word in enumerate(NUMBER_WORDS) if number > 1}
_PLACES = {"one": "1"} | {word: str(place) for place, word in enumerate(_ORDINALS.split(), 1)}
_LONGEST_PHRASE = 3


def topics_in(text: str, rules: Rules) -> set[str]:
    """What a text speaks of: a topic for each word that has one, and the stems of the rest."""
    own = {_stems(rules.word(kind)): _stem(kind) for kind in KINDS}
    known = _topics() | own
    words = _words(text)
    found = set()
    while words:
        length, topic = _first_topic(words, known)
        found.add(topic)
        del words[:length]
    return found - {""}


def as_topics(names: str) -> set[str]:
    """The topics that a sentence names, in the form that `topics_in` gives."""
    return set(map(_stem, names.split()))


def _first_topic(words: list[str], known: dict[tuple[str, ...], str]) -> tuple[int, str]:
    """How many words the first phrase takes, and its topic, which is empty for a small word."""
    if number := _contract_named(*words[:2]):
        return 2, f"contract{number}"
    for length in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
        if words[0] in _SMALL and length == 1:
            return 1, ""
        if topic := known.get(tuple(map(_stem, words[:length]))):
            return length, topic
    return 1, _stem(words[0])


def _contract_named(first: str, second: str = "") -> str:
    """The number in `contract 3`, `round three` or `3rd contract`; otherwise empty."""
    if first in ("contract", "round", "hand", "phase") and second != "first":
        number = _PLACES.get(second, second)
    elif second in ("contract", "round", "hand", "phase") and not first.isdigit():
        number = _PLACES.get(first, first[:-2])
    else:
        return ""
    return number if number.isdigit() else ""


@cache
def _topics() -> dict[tuple[str, ...], str]:
    return {
        _stems(said): _stem(topic)
        for topic, others in _SAID.items()
        for said in (topic, *filter(None, others.split(", ")))
    }


def _words(text: str) -> list[str]:
    plain = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return [_NUMBERS.get(word, word) for word in re.findall(r"[^\W_]+", plain)]


def _stems(phrase: str) -> tuple[str, ...]:
    return tuple(map(_stem, _words(phrase)))


def _stem(word: str) -> str:
    """One form for a word and its endings: `swap` for swaps, swapped and swapping."""
    word = re.sub(r"(?<=[^s])s$", "", word)
    word = re.sub(r"(?<=...)(ing|ed|e)$", "", word)
    return re.sub(r"([a-z])\1$", r"\1", _NUMBERS.get(word, word))
