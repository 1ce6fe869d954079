"""Questions in plain words, as commands that answer them. None of these changes the game."""

import re
from collections.abc import Sequence

from referee.cards.notation import cards_in, reads_as_cards
from referee.cli.parsing.words import is_shared
from referee.scoring.entries.named_hands import starts_with_name
from referee.scoring.names import folded
from referee.scoring.pad import Pad

_OPENERS = (
    "what", "whats", "what's", "who", "whos", "who's", "whose", "when", "where", "which", "why",
    "how", "can", "could", "may", "must", "should", "is", "are", "am", "do", "does", "did", "will",
)  # fmt: skip
_SUBJECTS = ("i", "we", "you", "he", "she", "they", "it", "the", "my", "there")
_ONLY_READ = ("check", "count", "turn", "hint", "status", "rules", "history", "games", "stats")
_ABOUT_THE_STANDINGS = re.compile(
    r"\b(who(se|'?s)?\b(?! deals first| wins\b| gets| can| may)|winning|leading|losing|standings"
    r"|(the|our|my) (scores?|totals?)|(what|which) round|^scores?$)"
)
_ABOUT_THE_TABLE = re.compile(r"^(what('?s| is) on the )?table$")
_DISCARD = re.compile(r"(?i)(?:.* )?(?:discard|throw(?: away)?) (?P<cards>.+)")
_LEGAL = re.compile(
    r"(?i)(?:(?:is|are|can|may|could|does|do)(?: i| we)? )?(?:lay |play |put )?(?P<cards>.+?)"
    r"(?: (?:legal|ok|okay|allowed|a meld|a run|a set|a book|a straight|fit|go))?"
    r"(?P<onto> on(?:to)? .+)?"
)


def is_question(typed: Sequence[str], said: Sequence[str], pad: Pad | None) -> bool:
    """By its question mark or, failing that, by how it starts."""
    if typed[-1].endswith("?"):
        # After an option it is part of a value, as in a note; after a command, maybe of a name.
        return typed[-1] in said or typed[0].lower() in _ONLY_READ
    opens_one = len(said) > 1 and folded(said[0]) in _OPENERS
    may_be_a_hand = pad and starts_with_name(" ".join(said), pad.names)  # may 15
    return opens_one and (not may_be_a_hand or said[1].lower() in _SUBJECTS)


def as_question(said: list[str], options: list[str], pad: Pad | None) -> list[str]:
    """The words of the command that answers it."""
    if said[0].lower().rstrip("?") in _ONLY_READ:
        return list(filter(None, (word.rstrip("?") for word in (*said, *options))))
    shared = [word for word in options if is_shared(word)]
    return [*_answering(" ".join(said).rstrip("?! "), pad), *shared]


def without_article(text: str) -> str:
    """`a 3` and `this 3` as one card. A capital A in the middle of a sentence is an ace."""
    return re.sub(r"^(?:a(?= \S+$)|(?i:an|the|this|that|my)) ", "", text)


def _answering(typed: str, pad: Pad | None) -> list[str]:
    text = folded(typed)
    if pad and (name := _player_in(typed, pad)):
        return ["status", name]
    if (not pad or pad.rules.melds) and (words := _about_cards(typed, pad)):
        return words
    if _ABOUT_THE_TABLE.search(text):
        return ["table"]
    if not pad or _ABOUT_THE_STANDINGS.search(text):
        return ["status"]
    from referee.views.rule_card.search import matching_lines

    words = text.split()
    if matching_lines(pad.rules, words):
        return ["rules", "--", *words]
    return ["status"]


def _player_in(typed: str, pad: Pad) -> str | None:
    """The first whose whole name is in it."""
    text = folded(typed)
    places = {
        name: found.start()
        for name in pad.names
        if (found := re.search(_as_a_name(name, typed), text))
    }
    return min(places, key=lambda name: (places[name], -len(name)), default=None)


def _as_a_name(name: str, typed: str) -> str:
    """A pattern for it. May, Will and A count only with a capital, or where a name must stand."""
    word = re.escape(folded(name))
    is_everyday = len(name) == 1 or folded(name) in _OPENERS
    if is_everyday and not (len(name) > 1 and f" {name.capitalize()}" in typed):
        return rf"^{word}$|(?<=does ){word} (?:need|have|deal)|(?<!\w){word}'s"
    return rf"(?<!\w){word}(?!\w)"


def _about_cards(typed: str, pad: Pad | None) -> list[str] | None:
    if discard := _DISCARD.fullmatch(typed):
        cards = without_article(discard["cards"])
        return ["check", cards, "--discard"] if reads_as_cards(cards) else None
    asked = _LEGAL.fullmatch(typed)
    if not (asked and reads_as_cards(cards := without_article(asked["cards"]))):
        return None
    if asked["onto"] or cards_in(cards) > 1:
        return ["check", cards + (asked["onto"] or "")]
    return ["check", cards, "--onto", "table"] if pad and pad.game.in_play.table else None
