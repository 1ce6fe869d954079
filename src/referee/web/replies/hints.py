"""A hint as a notice."""

import re

from referee.actions.cards.hints import Hint
from referee.cards.card import spaced
from referee.cards.notation import parse_hand
from referee.rules.model import Rules
from referee.views.words.hints import advice_for, assumptions
from referee.web.faces import faces_of
from referee.web.replies.melds import shown_melds
from referee.web.replies.notices import offers_for
from referee.web.replies.sentences import said
from referee.web.replies.shapes import Notice, Step
from referee.web.snapshot import Snapshot
from referee.wording import capital

_WORDS_BETWEEN_CARDS = re.compile(r" ([a-z][a-z ]*) ")


def hint_notice(hint: Hint, game: Snapshot, *, quiet: bool) -> Notice:
    rules = hint.rules
    advice = advice_for(hint, quiet=quiet)
    assumed = dict(assumptions(hint, quiet=quiet))
    steps = [_step(verb, words, rules) for verb, words in advice.moves]
    steps += (
        _step(capital(meld), held, rules, f"Collect {wanted}." if wanted else "Complete.")
        for meld, held, wanted in advice.shortfall
    )
    is_repeated = advice.detail == f", {spaced(hint.play.play)}"  # by the steps
    return Notice(
        "yes" if advice.is_good else "no",
        advice.lead if is_repeated else said(advice.lead + advice.detail, rules),
        [said(line, rules) for line in (*advice.remarks, *assumed)],
        steps=steps,
        table=shown_melds(hint.play.before, rules),
        offers=offers_for(assumed.values(), game),
    )


def _step(label: str, words: str, rules: Rules, remark: str = "") -> Step:
    """`words` is such as `7H 2=8 to 9H 10H JH`."""
    pieces = [
        piece if place % 2 else faces_of(parse_hand(piece, rules.deck))
        for place, piece in enumerate(_WORDS_BETWEEN_CARDS.split(words))
    ]
    return Step(label, pieces, said(remark, rules))
