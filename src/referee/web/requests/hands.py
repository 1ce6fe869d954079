"""Hands from a phone: entering them, correcting them, and finishing a round that is held up."""

from collections.abc import Iterable

from referee.actions.questions import OpenQuestionError, Question
from referee.actions.results import Change
from referee.actions.rounds.entry import Entry, read_hand
from referee.actions.rounds.playing import require_in_play
from referee.actions.rounds.recording import edit_round, enter_hands, finish_round
from referee.actions.transaction import Transaction
from referee.cards.deck import Deck
from referee.scoring.facts import Hand
from referee.scoring.pad import Pad, Row
from referee.storage.game_reader import SavedGame
from referee.views.words import phrases
from referee.web.replies.notices import Notice, Offer, Offers
from referee.web.replies.questions import REPLACE, with_answers
from referee.web.replies.state import written_hand
from referee.web.requests.shapes import (
    Write,
    seated,
)
from referee.web.served_game import marking_rows, round_mark
from referee.wording import listed

_THROW_AWAY: Offer = {"label": "Throw it away", "open": {"screen": "game", "discard": True}}


def hand(body: Write, saved: SavedGame, transaction: Transaction) -> Change | Notice:
    pad, number, answers = saved.pad, body.correct, body.answers
    if number is None:
        require_in_play(pad)
    row = pad.row_or_current(number)
    hands = _hands(body, row, pad)
    if _are_in(hands, row, pad):
        return _already_in(hands, row)
    if body.mark not in (None, round_mark(row, pad)):
        return _in_doubt(body, row, saved)
    for name, seen in body.seen.items() if isinstance(body.seen, dict) else ():
        if name in hands:
            _ask_if_overtaken(name, seen, row, pad, answers)
    entry = with_answers(pad, Entry(hands, number, partial=number is None), answers)
    return enter_hands(transaction, entry) if number is None else edit_round(transaction, entry)


def finish(body: Write, saved: SavedGame, transaction: Transaction) -> Change:
    return finish_round(transaction, with_answers(saved.pad, Entry(), body.answers))


def late_hand(body: Write, saved: SavedGame) -> Notice:
    """What to say of hands for a round that is no longer in play. Nothing is written."""
    pad, number, texts = saved.pad, body.round, body.hands
    if not 1 <= number <= len(pad.rows):
        title = f"The game has gone back to round {pad.current.number}, so this was not recorded."
        choices = []
    elif _are_in(hands := _hands(body, row := pad.row(number), pad), row, pad):
        return _already_in(hands, row)
    else:
        had = _readings(hands, row)
        title = f"Round {number} was scored meanwhile, so this was not recorded. {had}"
        choices = [_for_round(row, texts, saved)]
    if not pad.over:
        choices.append(_for_round(pad.current, texts, saved))
    return {"kind": "question", "title": title, "offers": [*choices, _THROW_AWAY]}


def _in_doubt(body: Write, row: Row, saved: SavedGame) -> Notice:
    """The round that has this number may not be the one that the phone meant."""
    last = marking_rows(row, saved.pad)
    return {
        "kind": "question",
        "title": "The pad has changed since you began this, so it is not recorded yet.",
        "lines": [f"Round {it.number} now has this. {_readings(it.seated, it)}" for it in last],
        "offers": [_for_round(row, body.hands, saved), _THROW_AWAY],
    }


def _for_round(row: Row, texts: dict[str, str], saved: SavedGame) -> Offer:
    offers, number = Offers(saved), row.number
    if row.facts.is_scored:
        return offers.hands(f"Correct round {number} with it", texts, number)
    return offers.hands(f"It is for round {number}", texts, None, seen=dict.fromkeys(texts, ""))


def _readings(names: Iterable[str], row: Row) -> str:
    return " ".join(f"{name}: {Deck().signed(phrases.reading(row.lines[name]))}." for name in names)


def _hands(body: Write, row: Row, pad: Pad) -> dict[str, Hand]:
    texts = {seated(name, row): text for name, text in body.hands.items()}
    return {name: read_hand(name, text, pad.rules) for name, text in texts.items()}


def _are_in(hands: dict[str, Hand], row: Row, pad: Pad) -> bool:
    there = row.facts.known_hands

    def reading(name: str, hand: Hand) -> str:
        return phrases.reading(pad.as_scored(name, hand, row))

    return all(
        name in there and reading(name, there[name]) == reading(name, hand)
        for name, hand in hands.items()
    )


def _already_in(hands: dict[str, Hand], row: Row) -> Notice:
    return {"kind": "saved", "title": f"Round {row.number} has that for {listed(hands)} already."}


def _ask_if_overtaken(name: str, seen: str, row: Row, pad: Pad, answers: dict[str, str]) -> None:
    """A hand that this phone never saw is not written over unasked."""
    now = written_hand(name, row, pad.rules)
    key = f"overtaken:{name}={now}"
    if now and now != seen and answers.get(key) != REPLACE.id:
        cause = f"{name}'s hand has been entered meanwhile: {now}."
        raise OpenQuestionError(Question(key, "contradiction", cause, "", (name,), (REPLACE,)))
