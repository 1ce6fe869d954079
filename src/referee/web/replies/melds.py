"""Melds as the page is shown them."""

from collections.abc import Sequence

from referee.actions.cards.remembered_table import melds_on_table
from referee.errors import RefereeError
from referee.judge.verdicts import Meld
from referee.rules.model import Rules
from referee.scoring.pad import Pad
from referee.web.faces import faces_of
from referee.web.replies.shapes import ShownMeld
from referee.web.requests.shapes import Groups

GUESSED = "as the referee grouped it"


def shown_melds(melds: Sequence[Meld], rules: Rules) -> list[ShownMeld]:
    return [_shown(meld, rules) for meld in melds]


def shown_table(pad: Pad) -> list[ShownMeld]:
    kept = pad.game.in_play.table
    try:
        melds = melds_on_table(pad)
    except RefereeError:  # a house rule has outlawed one of its melds, or the game has none
        return [ShownMeld("", faces_of(meld.cards)) for meld in kept]
    has_owners = pad.rules.table == "lay-off"
    remarks = (GUESSED if it.guessed else (has_owners and it.by) or "" for it in kept)
    return [_shown(meld, pad.rules, remark) for meld, remark in zip(melds, remarks, strict=True)]


def table_seen(pad: Pad) -> Groups:
    """The remembered table, as a phone that is up to date has it."""
    return tuple(meld.cards for meld in shown_table(pad))


def _shown(meld: Meld, rules: Rules, remark: str = "") -> ShownMeld:
    label = rules.meld_words(meld.kind, len(meld.cards))
    return ShownMeld(label, faces_of(meld.cards), meld.kind == "sequence", remark)
