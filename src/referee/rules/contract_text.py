"""A contract in words: as it is stored, as it is shown, or as a sheet of rules writes it."""

import re

from referee.errors import RefereeError
from referee.rules.terms import MOST_PARTS, USUAL_KINDS, Contract, Kind, OwnWords, Part
from referee.wording import NUMBER_WORDS, plural, quoted

_USUAL_WORDS: dict[str, Kind] = {
    "book": "set", "group": "set", "run": "sequence", "straight": "sequence", "color": "colour",
    "colour": "colour",
}  # fmt: skip
_UNLESS_SAID: dict[Kind, int] = {"set": 3, "sequence": 4}  # as in "a set and a run"
_AND = r"(?>\s*(?:[+&]|(?:, )?\b(?:and|plus) |,)\s*)"
_NUMBERS = {word: str(number) for number, word in enumerate((*NUMBER_WORDS, "thirteen")) if number}
# Each way to ask for melds, once its numbers are digits. KIND stands for any word for a kind.
_FORMS: tuple[tuple[str, Kind | None], ...] = (
    (r"(?P<kind>KIND)(?: of)? ?(?P<size>N)(?: cards?)?(?: each)?", None),
    (r"(?P<size>N) cards? (?P<kind>KIND)", None),
    (r"(?P<kind>KIND)", None),
    (r"(?:(?P<kind>KIND) (?:of )?)?(?P<size>N)(?: cards?)? of (?:a|1) kinds?", "set"),
    (r"(?:(?P<kind>KIND) of )?(?P<size>N)(?: cards?)? in (?:a row|sequence|order)", "sequence"),
    (r"(?:lots? of )?(?P<size>N)(?: cards?)? (?:of|in|all) (?:1|a|the same) (?:SUIT)", "colour"),
    (r"pairs?", "set"),
)


def kinds_by_name(words: OwnWords) -> dict[str, Kind]:
    own = {getattr(words, kind).lower(): kind for kind in USUAL_KINDS}
    names = _USUAL_WORDS | own | {kind: kind for kind in USUAL_KINDS}
    return {plural(name): kind for name, kind in names.items()} | names


def read_contract(key: str, text: str, words: OwnWords) -> Contract:
    kinds = kinds_by_name(words)
    parts: list[Part] = []
    # Each ask comes with any further sizes, as in "sets of 5 and 2".
    for ask in re.split(rf"{_AND}(?![0-9]{{1,3}}(?:{_AND}|$))", _tidied(text, kinds)):
        first, *sizes = re.split(_AND, ask)
        found = _parts(first, kinds, words)
        if not found or (sizes and len(found) not in (1, 1 + len(sizes))):
            examples = '"set 3 + sequence 4" or "2 sets of 3 and a run of 4"'
            raise RefereeError("bad-rules", f"{key} must be like {examples}, not {quoted(text)}.")
        parts += [found[0], *(found[0]._replace(size=int(it)) for it in sizes)] if sizes else found
    if len(parts) > MOST_PARTS:
        raise RefereeError("bad-rules", f"{key} may ask for {MOST_PARTS} melds at most.")
    return tuple(parts)


def _tidied(text: str, kinds: dict[str, Kind]) -> str:
    """In lower case and with numbers as digits, less a closing total such as `(7 cards)`."""
    text = re.sub(r"\(\d+ cards\)$", "", text.lower().rstrip(". ")).replace(",", " , ")
    words = (
        piece for word in text.split() for piece in ([word] if word in kinds else word.split("-"))
    )
    return " ".join(word if word in kinds else _NUMBERS.get(word, word) for word in words)


def _parts(piece: str, kinds: dict[str, Kind], words: OwnWords) -> list[Part]:
    """The melds that `set 3`, `2 books of 4` or `a 7 card straight` asks for; empty if none."""
    stored, _, size_given = piece.partition(" ")
    if stored in kinds and re.fullmatch("[0-9]{1,3}", size_given):  # the quick way, for saved games
        return [Part(kinds[stored], int(size_given))]
    names = {
        "N": "[0-9]{1,3}",
        "KIND": "|".join(map(re.escape, kinds)),
        "SUIT": f"colou?r|suit|{re.escape(words.suit)}",
    }
    for form, implied in _FORMS:
        pattern = re.sub(r"KIND|SUIT|N", lambda name: names[name[0]], form)
        if not (
            match := re.fullmatch(rf"(?:an? |(?P<count>[0-9]{{1,2}})(?: ?[x×])? )?{pattern}", piece)
        ):
            continue
        found, count = match.groupdict(), int(match["count"] or 1)
        word = found.get("kind")
        kind = kinds[word] if word else implied
        if not kind or implied not in (None, kind):
            return []
        if "size" in found:
            return [Part(kind, int(found["size"]))] * count
        if not word:
            return [Part(kind, 2)] * count
        if kind in _UNLESS_SAID and (count == 1 or word.endswith("s")):  # "7 straight" is unclear
            return [Part(kind, _UNLESS_SAID[kind])] * count
    return []
