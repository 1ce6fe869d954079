"""A contract in words: as it is stored, `set 2 + set 2`, or as it is shown, `two pairs`."""

import re
from collections.abc import Mapping

from referee.errors import RefereeError
from referee.rules.terms import KINDS, MOST_PARTS, PAIR, Contract, Kind, MeldWords, Part
from referee.wording import NUMBER_WORDS, plural, quoted

_USUAL_WORDS: dict[str, Kind] = {"book": "set", "run": "sequence", "straight": "sequence"}
_COUNTS = {"a": 1} | {
    typed: count for count, word in enumerate(NUMBER_WORDS) for typed in (word, str(count))
}


def kinds_by_name(words: MeldWords) -> dict[str, Kind]:
    own = {getattr(words, kind).lower(): kind for kind in KINDS}
    names = _USUAL_WORDS | own | {kind: kind for kind in KINDS}
    return {plural(name): kind for name, kind in names.items()} | names


def read_contract(key: str, text: str, words: MeldWords) -> Contract:
    kinds = kinds_by_name(words)
    parts: list[Part] = []
    for piece in text.lower().split("+"):
        count, _, rest = piece.strip().partition(" ")
        if not (found := _part(piece.strip(), kinds) or _part(rest, kinds) * _COUNTS.get(count, 0)):
            raise RefereeError(
                "bad-rules", f'{key} must be like "set 3 + sequence 4", not {quoted(text)}.'
            )
        parts += found
    if len(parts) > MOST_PARTS:
        raise RefereeError("bad-rules", f"{key} may ask for {MOST_PARTS} melds at most.")
    return tuple(parts)


def _part(text: str, kinds: Mapping[str, Kind]) -> list[Part]:
    """The meld that `set 3`, `books of 4` or `pair` asks for, in a list; empty if none."""
    match = re.fullmatch(r"(.+?)(?: of)? ?([0-9]{1,3})", text)
    if match and match[1] in kinds:
        return [Part(kinds[match[1]], int(match[2]))]
    if text in ("pair", "pairs"):
        return [PAIR]
    return []
