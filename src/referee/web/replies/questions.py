"""An open question as buttons. Each sends the same request again, with one more answer."""

from collections.abc import Mapping
from typing import Any

from referee.actions.questions import RETYPE, Choice, OpenQuestionError, Question
from referee.actions.rounds.entry import Entry
from referee.actions.rounds.review import answered, review
from referee.cards.deck import Deck
from referee.scoring.pad import Pad
from referee.storage.game_reader import SavedGame
from referee.web.replies.notices import Notice, Offer, Offers

# For something that was entered elsewhere after this phone last looked.
REPLACE = Choice("replace", "Replace it with this one")


def with_answers(pad: Pad, entry: Entry, answers: Mapping[str, str]) -> Entry:
    """The entry with each question answered. The first that has no answer is raised."""
    unused = dict(answers)
    while questions := review(pad, entry):
        question = questions[0]
        choice = unused.pop(question.id, None)
        if choice is None or choice == RETYPE.id or choice not in dict(question.choices):
            raise OpenQuestionError(question)
        entry = answered(entry, question, choice)
    return entry


def question_notice(question: Question, request: Mapping[str, Any], saved: SavedGame) -> Notice:
    offers: list[Offer] = []
    for choice in question.choices:
        if choice == RETYPE:
            offers[:0] = (_retype(name, request, saved) for name in question.players)
        else:
            answers = {**(request.get("answers") or {}), question.id: choice.id}
            again = {**request, "answers": answers}
            offers.append({"label": Deck().signed(choice.label), "write": again})
    lines = [question.prompt] if question.prompt and RETYPE not in question.choices else []
    return {
        "kind": "question",
        "title": Deck().signed(question.cause),
        "lines": lines,
        "offers": offers,
    }


def _retype(name: str, request: Mapping[str, Any], saved: SavedGame) -> Offer:
    """A hand that was sent is still on its keypad. Another's takes those that were sent along."""
    hands = request.get("hands") or {}
    others = {other: hand for other, hand in hands.items() if other != name}
    offer = Offers(saved).change_hand(name, correct=request.get("correct"), others=others)
    return {**offer, "label": RETYPE.label} if list(hands) == [name] else offer
