"""The words in which players ask about rules, and the topics that they come to."""

import re
import unicodedata
from functools import cache

from referee.rules.model import Rules
from referee.wording import NUMBER_WORDS

# Each topic, and what else players call it. Endings such as -s and -ing need no entry.
_SAID = {
    "advance": "move on, moving on, move up, progress, pace",
    "all": "whole, at once, entire",
    "blocked": "stalemate, deadlock, nobody can, no one can, noone can",
    "bonus": "reward",
    "buy": "bought, out of turn, purchase, not my turn, isnt my turn",
    "contract": "phase, level, requirement, goal",
    "cut": "cutter",
    "deal": "dealt, hand size, start with",
    "decks": "pack",
    "discard": "throw, threw, thrown, throw away, throw out, toss, dump, chuck, discard pile",
    "distinct": "touch, adjacent, consecutive, differ, different",
    "down": "lay down, laid down, put down, go down, going down, gone down, get down, open, "
    "first meld, initial meld",
    "draw": "pick, pick up, upcard",
    "empty": "run out, ran out, used up, exhausted, shuffle, reshuffle",
    "end": "over, finish, finisher, stop",
    "everyone": "everybody",
    "exact": "exactly, perfect",
    "face": "picture, court",
    "fits": "playable, rummy, that plays, card that goes",
    "float": "floater, no cards left",
    "further": "extra, new, additional, another",
    "go": "going",
    "have": "has, hold, contain",
    "high": "highest, higher",
    "itself": "themselves, as a 2, always wild",
    "jack": "j",
    "joker": "jk",
    "king": "k",
    "lastcontract": "last contract, final contract, last phase, final phase, final round",
    "layoff": "lay off, laid off, add, play on, build, hit, extend",
    "longer": "bigger, larger, more than",
    "low": "lowest, lower",
    "many": "how many, limit, maximum, max, most",
    "meld": "spread, combination",
    "must": "have to, has to, need to, got to, forced, compulsory",
    "natural": "real, all wild, only wild, all jokers, only jokers",
    "other": "else, others, anybodys, anyones, someones",
    "out": "go out, going out",
    "penalty": "fail, mistake",
    "players": "people, person",
    "points": "how much, worth, value, cost, score, scoring, count",
    "queen": "q",
    "rearrange": "rearrangement, manipulate, split, split up, break, break up, remake",
    "repeat": "identical, duplicate, twice, same card",
    "sequence": "run, straight",
    "set": "book, group, trips, triplet, of a kind",
    "size": "minimum, least, fewest, long, how long, how big, short, shortest, smallest, "
    "how many in, how many for, how many make",
    "start": "begin, lead, goes first, go first, plays first",
    "stock": "pile, draw pile, stockpile, pool, bag, pouch",
    "straightaway": "straight away, right away, immediately, same turn, same go",
    "stuck": "stay, not down, dont go down, dont get down",
    "suit": "colour, color, flush, mix, heart, spade, club, diamond, star",
    "swap": "replace, steal, exchange, trade, move, take back, reclaim, substitute",
    "target": "play to, play up to, go up to",
    "tie": "tied, tiebreak, tiebreaker, equal",
    "wild": "wildcard, wild card",
    "win": "winner",
    "wrap": "corner, round the corner, around the corner, wraparound, wrap around, wrap round, "
    "k a 2, king ace 2",
    "2": "deuce, twos",
}
# These change no question. Any other word must be answered for.
_SMALL = frozenset("""
    a about allowed am an and any anybody anyone anything are as at be both but by can cannot cant
    come could do does doesnt dont each either ever for from game happen happens he her here his
    how i im in into is isnt it its legal let may me mean means my no not of ok okay on one or our
    please really rule rules say says she so somebody someone tell that the their them then there
    theres these they this to too us we what whats will with work works would you your youre
""".split())  # noqa: SIM905  # fmt: skip
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBERS = {word: str(number) for number, word in enumerate(NUMBER_WORDS) if number > 1}
_PLACES = {"one": "1"} | {word: str(place) for place, word in enumerate(_ORDINALS.split(), 1)}
_LONGEST_PHRASE = 3


def topics_in(text: str, rules: Rules) -> set[str]:
    """What a text speaks of: a topic for each word that has one, and the stems of the rest."""
    own = {_stems(word): _stem(noun) for noun, word in rules.words._asdict().items()}
    known = _topics() | own
    # A round has a contract of its own only where everyone moves on together.
    steps = (
        "contract",
        "phase",
        rules.words.contract,
        *(("round", "hand") if rules.advance == "together" else ()),
    )
    words = plain_words(text)
    found = set()
    while words:
        length, topic = _numbered(steps, *words[:2]) or _first_topic(words, known)
        found.add(topic)
        del words[:length]
    return found - {""}


def as_topics(names: str) -> set[str]:
    """The topics that a sentence names, in the form that `topics_in` gives."""
    return set(map(_stem, names.split()))


def plain_words(text: str) -> list[str]:
    plain = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return [_NUMBERS.get(word, word) for word in re.findall(r"[^\W_]+", plain)]


def is_a_sentence(text: str) -> bool:
    """Rather than a list of words to look up."""
    words = plain_words(text)
    return "?" in text or (len(words) > 2 and not _SMALL.isdisjoint(set(words) - {"and", "or"}))


def _first_topic(words: list[str], known: dict[tuple[str, ...], str]) -> tuple[int, str]:
    """How many words the first phrase takes, and its topic, which is empty for a small word."""
    for length in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
        if words[0] in _SMALL and length == 1:
            return 1, ""
        if topic := known.get(tuple(map(_stem, words[:length]))):
            return length, topic
    return 1, _stem(words[0])


def _numbered(steps: tuple[str, ...], first: str, second: str = "") -> tuple[int, str] | None:
    """A number that is no rank: that of `contract 3`, `3rd round`, `run of 3` or `2 jokers`."""
    if first in steps and second != "first" and (place := _PLACES.get(second, second)).isdigit():
        return 2, f"contract{place}"
    place = _PLACES.get(first, "") or re.sub(r"^(\d+)(st|nd|rd|th)$|.*", r"\1", first)
    if second in steps and place and first != "one":
        return 2, f"contract{place}"
    if (first == "of" and second.isdigit()) or (first.isdigit() and _stem(second) == "card"):
        return 2, _stem("size")
    if first.isdigit() and (second in ("of", "people") or re.fullmatch(".{3,}s|.s", second)):
        return None if second in ("is", "as") else (1, "several")
    return None


@cache
def _topics() -> dict[tuple[str, ...], str]:
    return {
        _stems(said): _stem(topic)
        for topic, others in _SAID.items()
        for said in (topic, *others.split(", "))
    }


def _stems(phrase: str) -> tuple[str, ...]:
    return tuple(map(_stem, plain_words(phrase)))


def _stem(word: str) -> str:
    """One form for a word and its endings: `swap` for swaps, swapped and swapping."""
    word = re.sub(r"(?<=[^s])s$", "", word)
    word = re.sub(r"(?<=...)(ing|ed|e)$", "", word)
    return re.sub(r"([a-z])\1$", r"\1", _NUMBERS.get(word, word))
