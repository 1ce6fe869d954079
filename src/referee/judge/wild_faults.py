"""Which of the limits on wilds a meld is over, and the setting that would allow it."""

from collections.abc import Iterator
from dataclasses import replace

from referee.cards.card import spaced
from referee.judge.meld_reading import readings
from referee.judge.meld_rules import Attempt
from referee.judge.verdicts import Reason
from referee.rules.model import Rules, wilds_by_share
from referee.rules.terms import WildShare
from referee.wording import spelled


def wild_faults(attempt: Attempt, rules: Rules) -> Iterator[Reason]:
    cards, wilds, naturals = attempt.cards, attempt.wilds, len(attempt.naturals)
    if not naturals and rules.min_naturals:
        yield _only_wilds(attempt, rules)
        return
    if naturals < rules.min_naturals:
        yield Reason(
            "too-many-wilds" if wilds else "too-short",
            f"{_naturals_needed(rules)}, and {spaced(cards)} has only "
            f"{spelled(naturals, 'natural')}.",
            "min_naturals",
            (f"min_naturals={naturals}",),
        )
    share = rules.table_wild_share if attempt.on_table else rules.wild_share
    if len(wilds) > wilds_by_share(share, len(cards)):
        looser: WildShare = "half" if len(wilds) == naturals else "any"
        key = "lay_off_wilds" if attempt.on_table else "wild_share"
        yield Reason(
            "too-many-wilds",
            f"{'At most half' if share == 'half' else 'Under half'} of a meld may be wild, "
            f"and {len(wilds)} of these {len(cards)} cards are: {spaced(wilds)}.",
            "wild_share" if rules.lay_off_wilds == "same" else key,
            (f"{key}={looser}",),
        )
    if rules.most_wilds != "any" and len(wilds) > rules.most_wilds:
        limit = spelled(rules.most_wilds, "wild") + (" at most" if rules.most_wilds else "")
        yield Reason(
            "too-many-wilds",
            f"A meld may hold {limit}, and {spaced(cards)} has {len(wilds)}.",
            "most_wilds",
            (f"most_wilds={len(wilds)}",),
        )


def _only_wilds(attempt: Attempt, rules: Rules) -> Reason:
    message = f"{_naturals_needed(rules)}, and {spaced(attempt.cards)} has only wilds."
    relaxed = replace(rules, natural_wilds=True)
    legal = readings(attempt.kind, attempt.cards, relaxed, on_table=attempt.on_table)
    rule = "natural_wilds" if any(not reading.wilds for reading in legal) else "min_naturals"
    return Reason("too-many-wilds", message, rule, ("natural_wilds=true",) if legal else ())


def _naturals_needed(rules: Rules) -> str:
    return f"A meld needs {spelled(rules.min_naturals, 'natural card')}"
