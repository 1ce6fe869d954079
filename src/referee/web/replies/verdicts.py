"""Verdicts and saved changes, as notices."""

from collections.abc import Iterator

from referee.actions.cards.verdicts import Answer
from referee.actions.results import Change
from referee.cards.deck import Deck
from referee.views.words import phrases
from referee.views.words.changes import consequences
from referee.views.words.verdicts import headline, remarks
from referee.web.replies.notices import AT_THE_LAPTOP, Notice, shown_melds
from referee.web.replies.state import awaits_an_answer
from referee.wording import listed


def verdict_notice(answer: Answer) -> Notice:
    verdict, rules = answer.verdict, answer.rules
    is_yes = verdict.legal or bool(answer.regrouped)
    reasons = () if is_yes else (Deck().signed(reason.message) for reason in verdict.reasons)
    lines = [*reasons, *remarks(answer)]
    if answer.change and not answer.regrouped:
        other = f"With {listed(answer.change)} it would {'not ' if is_yes else ''}be allowed."
        ours = "That rests on a ruling of ours. " if is_yes else ""
        lines.append(f"{ours}{other} {AT_THE_LAPTOP}")
    return {
        "kind": "yes" if is_yes else "no",
        "title": "".join(headline(answer)),
        "lines": lines,
        "melds": shown_melds(answer.regrouped or verdict.melds, rules),
        "table": shown_melds(answer.table or (), rules),
    }


def saved_notice(change: Change) -> Notice:
    lines = [*_readings(change)]
    if change.is_correction:
        lines += consequences(change.before, change.after)
    # What had to be assumed is on every phone, as is any question that holds the round up.
    warnings = [it.message for it in change.new_warnings if it.code != "assumed-stuck"]
    if awaits_an_answer(change.after):
        warnings = []
    return {
        "kind": "saved",
        "title": Deck().signed(change.summary),
        "lines": lines + warnings,
        "needsReading": change.is_correction or bool(warnings),
    }


def _readings(change: Change) -> Iterator[str]:
    pad = change.after
    for name in change.entered if pad.rules.uses_cards and pad.rules.scoring.has_points else ():
        hand = pad.game.in_play.entered[name]
        if hand.held not in ("out", "away"):  # the title says all there is to say of those
            yield f"{name}: {Deck().signed(phrases.reading(pad.as_scored(name, hand)))}."
