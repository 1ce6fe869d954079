"""Whether cards can go on the table, and the tables that they could leave.

`check --onto` and `lay` both ask here, so that they can't disagree.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from referee.actions.cards.rule_context import RuleContext
from referee.actions.cards.verdicts import Answer, Subject, ask, not_down
from referee.cards.card import Card, Cards, beyond, joined, spaced, without
from referee.errors import RefereeError
from referee.judge.meld_reading import read_as, read_meld
from referee.judge.melds import read_table
from referee.judge.pack import require_table
from referee.judge.placing import Placing, judge_placing
from referee.judge.verdicts import LaidAs, Meld, Verdict
from referee.remedies import Remedy
from referee.rules.model import Rules
from referee.rules.terms import Kind, Pack
from referee.wording import one


class ProposedPlay(NamedTuple):
    """Cards that go from a hand to the table."""

    groups: Sequence[Cards]
    # Some cards of the meld that they go on, or its place on the remembered table.
    onto: Cards | int | Literal["new"] | None = None
    swap: bool = False
    end: Literal["low", "high"] | None = None  # where a wild was pointed
    player: str | None = None


def check_fit(move: ProposedPlay, context: RuleContext) -> Answer:
    """Whether the cards fit the remembered table, or a meld that is typed whole."""
    require_table(context.rules)
    if isinstance(move.onto, tuple) and not _names_a_remembered_meld(move.onto, context):
        return _onto_typed_meld(move._replace(onto=0), move.onto, context)
    if context.pad is None:
        message = "Only a saved game has a table. With other rules, type the meld."
        raise RefereeError("usage", message)
    answer = ruling_on(move, "fit" if move.onto is None else "lay-off", context)[0]
    if not (answer.verdict.legal or context.remembered or answer.down is False):
        message = "That depends on the melds on the table, and none is remembered."
        raise RefereeError("usage", message, Remedy("To have them remembered", "set-table"))
    return answer


def ruling_on(
    move: ProposedPlay, subject: Subject, context: RuleContext, typed: Sequence[Cards] = ()
) -> tuple[Answer, list[Placing]]:
    """The answer, and each table that the move could leave: the remembered one, or that `typed`."""
    require_table(context.rules)
    name, is_down = context.standing_of(move.player)
    found: list[list[Placing]] = []

    def judging(rules: Rules, pack: Pack) -> Verdict:
        verdict, placings = _placings(
            move, read_table(typed or context.remembered, rules), rules, pack
        )
        found.append(placings)
        return verdict

    if is_down is False:
        answer, found = Answer(subject, not_down(name, context.rules), context.rules), [[]]
    else:
        answer = ask(subject, judging, context)
    answer = answer._replace(cards=joined(move.groups), player=name, down=is_down)
    if not typed:
        table = read_table(context.remembered, context.rules)
        answer = answer._replace(table=table, unseen=context.unseen if move.onto is None else ())
    return answer, found[0]


def _onto_typed_meld(move: ProposedPlay, meld: Cards, context: RuleContext) -> Answer:
    """Cards in a row and of one colour may have been laid as either, and take different cards."""
    rules, answer = context.rules, ruling_on(move, "lay-off", context, [meld])[0]
    as_colour = "colour" in rules.melds and read_as("colour", meld, rules, on_table=True)
    if isinstance(meld, LaidAs) or not as_colour or as_colour.in_doubt:
        return answer
    if (
        ruling_on(move, "lay-off", context, [as_colour.cards])[0].verdict.legal
        == answer.verdict.legal
    ):
        return answer
    kinds: tuple[Kind, ...] = (read_table([meld], rules)[0].kind, "colour")
    cures = (
        Remedy(
            f"If {one(rules.word(it))}",
            "name-kind",
            values=(it if it == "colour" else rules.word(it),),
        )
        for it in kinds
    )
    raise RefereeError("which-meld", f"That depends on what {spaced(meld)} was laid as.", *cures)


def _placings(
    move: ProposedPlay, table: Sequence[Meld], rules: Rules, pack: Pack
) -> tuple[Verdict, list[Placing]]:
    onto = _places(move.onto, table)
    if rules.table != "rearrange" or move.swap or move.onto == "new":
        as_new = move.onto == "new"
        return judge_placing(
            move.groups, table, rules, pack, onto=onto, as_new=as_new, swap=move.swap
        )
    from referee.solver.placing import place_by_rearranging, place_on_meld  # slow to import

    if onto is None:
        return place_by_rearranging(move.groups, table, rules, pack)
    different = {table[place]: place for place in onto}.values()
    each = [place_on_meld(move.groups, table, place, rules, pack) for place in different]
    placings = [placing for _, ways in each for placing in ways]
    return next((verdict for verdict, ways in each if ways), each[0][0]), placings


def _places(onto: Cards | int | str | None, table: Sequence[Meld]) -> list[int] | None:
    if onto is None or isinstance(onto, str):
        return None
    if isinstance(onto, int):
        places, what = [onto] if 0 <= onto < len(table) else [], "is in that place"
    else:
        places, what = _melds_named(onto, table), f"holds {spaced(onto)}"
    if not places:
        raise RefereeError(
            "bad-table",
            f"No meld on the remembered table {what}.",
            Remedy("To see it", "show-table"),
            Remedy("To put it right", "set-table"),
        )
    return places


def _names_a_remembered_meld(cards: Cards, context: RuleContext) -> bool:
    """A meld that is typed whole stands by itself, unless its wild was laid somewhere."""
    rules = context.rules
    table = read_table(context.remembered, rules)
    named = [table[place] for place in _melds_named(cards, table)]
    is_whole = read_meld(cards, rules, on_table=True) and not any(map(rules.is_wild, cards))
    return any(not is_whole or meld.kind == "colour" for meld in named)


def _melds_named(cards: Cards, table: Sequence[Meld]) -> list[int]:
    """The places of the melds that are just these cards or, failing that, that hold them all."""
    pins = [Card(card.rank, None, card.stands_for) for card in cards if card.stands_for]
    holding = [
        place
        for place, meld in enumerate(table)
        if not without(cards, meld.cards) or not without(cards, _as_they_stand(meld))
        if not beyond(pins, (Card(card.rank, None, card.stands_for) for card in meld.cards))
    ]
    return [place for place in holding if len(table[place].cards) == len(cards)] or holding


def _as_they_stand(meld: Meld) -> Cards:
    """A meld's cards, with each wild as the card that it stands for."""
    return tuple(Card(card.stands_for) if card.stands_for else card for card in meld.cards)
