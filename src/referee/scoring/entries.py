"""Reading what is typed to keep score: lists of names, `NAME=...` pairs, hands and points."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence

from referee.cards.card import Card, Rank, unpinned
from referee.cards.notation import limit_text, parse_hand, reads_as_cards
from referee.errors import RefereeError
from referee.judge.pack import require_wild_pins
from referee.rules.model import Rules
from referee.scoring.facts import MOST_POINTS, Hand
from referee.scoring.names import candidates, find_player, whole_name
from referee.wording import quoted

_AND = ("and", "&")
_STATES = {"down": True, "stuck": False}
_EMPTY_HANDED = ("float", "floats", "floating")
_HAND_WORDS = ("out", "away", *_STATES, *_EMPTY_HANDED)
_POINTS = re.compile(r"([-+]?[0-9]++(?: ?\+ ?[0-9]++)*+)( ?(?:points?|pts?))?", re.IGNORECASE)


def split_names(words: Sequence[str]) -> list[str]:
    """Commas part the names if there are any; otherwise each word, or quoted phrase, is one."""
    if len(words) == 1:
        words = words[0].split()
    has_commas = any("," in word for word in words)
    pieces = []
    for word in words:
        stands_alone = " " in word.strip() or not has_commas
        pieces.append("," if word.lower() in _AND else f",{word}," if stands_alone else word)
    return [name.strip() for name in " ".join(pieces).split(",") if name.strip()]


def split_leading_name(text: str, names: Collection[str]) -> tuple[str, str]:
    """The name that a text starts with, as typed, and the rest."""
    words = text.replace(",", " , ").split()
    longest = max(len(name.split()) for name in names)
    lengths = range(min(longest, len(words)), 1, -1)
    length = next((n for n in lengths if whole_name(" ".join(words[:n]), names)), 1)
    return " ".join(words[:length]), " ".join(words[length:]).strip(", ")


def split_pairs(text: str, names: Collection[str]) -> list[tuple[str, str]]:
    """`ann=out Mary Jo=K 5 cy 115` as each name, as typed, with what follows it."""
    limit_text(text)
    words = re.findall(r"[=,]|[^\s=,]+", text)
    pairs: list[tuple[str, list[str]]] = []
    at = 0
    while at < len(words):
        if length := _name_length(words, at, names, in_hand=bool(pairs)):
            pairs.append((" ".join(words[at : at + length]), []))
            at += length + (words[at + length : at + length + 1] == ["="])
            continue
        if pairs:
            pairs[-1][1].append(words[at])
        elif words[at] != ",":
            player = find_player(words[at], names)
            raise RefereeError("usage", f"Put = after {quoted(words[at])}, as in {player}=10.")
        at += 1
    return [(name, " ".join(rest).strip(", ")) for name, rest in pairs]


def by_player(pairs: Iterable[tuple[str, str]], find: Callable[[str], str]) -> dict[str, str]:
    """What was typed for each player, under their whole name."""
    texts: dict[str, str] = {}
    for typed, text in pairs:
        name = find(typed)
        if name in texts:
            raise RefereeError("duplicate-player", f"{name} is given twice. Give each player once.")
        texts[name] = text
    return texts


def parse_points(text: str) -> int | None:
    """A number or a sum; None if the text is neither."""
    plain = " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").split())
    match = _POINTS.fullmatch(plain)
    if not match:
        return None
    terms = re.findall("-?[0-9]+", match[1])
    if max(map(len, terms)) > len(str(MOST_POINTS)) or abs(sum(map(int, terms))) > MOST_POINTS:
        raise RefereeError("too-large", f"{quoted(text)} is too many points. Check the number.")
    return sum(map(int, terms))


def parse_hand_entry(text: str, rules: Rules) -> Hand:
    """`out`, `away`, cards, points or a sum, which `down` or `stuck` may follow."""
    limit_text(text)
    body, _, last = " ".join(text.split()).strip(", ").rpartition(" ")
    down = _STATES.get(last.lower())
    body = (f"{body} {last}" if down is None else body).strip(", ")
    if body.lower() == "out":
        return Hand("out", down)
    if body.lower() == "away" and down is None:
        return Hand("away")
    if body.lower() in _EMPTY_HANDED:
        return Hand(0, down)
    if (points := parse_points(body)) is not None:
        is_card = body.isdigit() and is_read_as_card(points, rules)
        return Hand((Card(Rank(points)),) if is_card else points, down)
    cards = parse_hand(body.replace("+", ","))
    if not cards:
        raise RefereeError("missing-hand", "Give the cards or the points, or out, or away.")
    require_wild_pins(cards, rules)
    return Hand(unpinned(cards), down)


def is_read_as_card(number: int, rules: Rules) -> bool:
    """A lone number is points, unless it names a card and no hand could cost that."""
    return Rank.TWO <= number <= Rank.TEN and not rules.could_cost(number)


def _name_length(words: list[str], at: int, names: Collection[str], *, in_hand: bool) -> int:
    """How many words from here are a name that starts an entry; 0 if none are."""
    for length in range(max(len(name.split()) for name in names), 0, -1):
        if at + length > len(words) or {"=", ","} & set(words[at : at + length]):
            continue
        phrase = " ".join(words[at : at + length])
        if words[at + length : at + length + 1] == ["="]:
            is_pin = in_hand and reads_as_cards(phrase)
            if candidates(phrase, names) or (length == 1 and not is_pin):
                return length
        elif whole_name(phrase, names) and not (in_hand and _is_part_of_hand(phrase)):
            return length
    return 0


def _is_part_of_hand(phrase: str) -> bool:
    return phrase.lower() in _HAND_WORDS or phrase.isdigit() or reads_as_cards(phrase)
