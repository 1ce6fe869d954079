"""A verdict in words, for a terminal or a page."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from referee.cards.card import spaced
from referee.judge.openings import worth
from referee.wording import listed, plural, spelled

if TYPE_CHECKING:
    from referee.actions.cards.verdicts import Answer


def headline(answer: "Answer") -> tuple[str, str]:
    """The verdict in a word or two, and the rest of its sentence."""
    if answer.regrouped:
        return f"Legal as {spelled(len(answer.regrouped), 'meld')}", ", grouped like this:"
    if not answer.verdict.legal:
        if answer.unseen and answer.verdict.reasons[0].code == "does-not-fit":
            return "Not legal", " on the melds that are known."
        return ("No bonus." if answer.subject == "cut" else "Not legal."), ""
    cards, rules = answer.rules.deck.signed(spaced(answer.cards)), answer.rules
    if answer.contract is not None:
        made = f"{rules.words.contract} {answer.contract}, {rules.contract_words(answer.contract)}"
        return "Legal: ", f"{answer.player or 'that'} makes {made}."
    if answer.subject == "opening":
        points = worth(answer.verdict.melds, rules)
        return "Legal: ", f"{answer.player or 'that'} opens with {points} points."
    why = "fits nowhere, so " if rules.must_play and answer.down is not False else ""
    detail = {
        "lay-off": f"{cards} can go on.",
        "fit": f"{cards} can go on the table.",
        "play": f"{cards} went on the table.",
        "discard": f"{cards} {why}may be discarded.",
        "turn": f"played {cards}.",
    }.get(answer.subject)
    return ("Legal: ", detail) if detail else ("Legal.", "")


def remarks(answer: "Answer") -> Iterator[str]:
    """What else there is to say of a verdict."""
    if freed := answer.verdict.freed:
        swap = f"It is a swap: {spaced(freed)} goes into the hand."
        yield answer.rules.worded(answer.rules.deck.signed(swap))
    if answer.unseen:
        yield f"The melds of {listed(answer.unseen)} were never given."
    if answer.down and not answer.is_recorded:
        whom = f"{answer.player}," if answer.player else "a player"
        state = "has opened" if answer.rules.opening else "is down"
        yield f"That is for {whom} who {state}."
    elif answer.down is False and answer.subject == "discard":
        yield f"{answer.player} is not down, so need play nothing."
    if answer.rules.has_contracts and not answer.rules.lay_off_same_turn:
        if answer.subject in ("lay-off", "fit") and answer.verdict.legal:
            yield "But not in the turn of going down, when nothing is laid off."
        elif any(reason.code == "must-play" for reason in answer.verdict.reasons):
            yield "It may be discarded in the turn of going down, when nothing is laid off."
    for is_whole, verb in ((True, "It makes"), (False, "It could be part of")):
        if numbers := [n for n, whole in (answer.serves or {}).items() if whole is is_whole]:
            yield f"{verb} {plural(answer.rules.words.contract, len(numbers))} {listed(numbers)}."
    laid = sum(len(meld.cards) for meld in answer.verdict.melds)
    is_all_new = answer.subject == "turn" and laid == len(answer.cards)
    if answer.verdict.legal and is_all_new and not answer.rules.allows_new_melds:
        yield "That holds for a lay-down only: a player who is down may start no new meld."
