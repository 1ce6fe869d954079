"""Keeping up the table of the round in play: lay-downs, plays, and setting it outright."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.actions.cards.fitting import ProposedPlay, ruling_on
from referee.actions.cards.refereeing import check_contract
from referee.actions.cards.rule_context import rule_context
from referee.actions.cards.verdicts import Answer
from referee.actions.questions import Choice, OpenQuestionError, Question
from referee.actions.results import Change
from referee.actions.rounds.playing import require_in_play
from referee.actions.transaction import Transaction
from referee.cards.card import Cards, joined, slashed, spaced, unpinned, without
from referee.errors import RefereeError
from referee.judge.melds import read_table
from referee.judge.pack import pack_faults, require_cards
from referee.judge.placing import Placing
from referee.judge.verdicts import Meld, Verdict, needs_suits
from referee.remedies import Remedy
from referee.scoring.cautions import Caution
from referee.scoring.facts import Hand, InPlay, TableMeld
from referee.scoring.hands import assumed_stuck, hand_doubt
from referee.scoring.pad import Pad
from referee.wording import counted, listed


class Played(NamedTuple):
    answer: Answer
    change: Change | None  # None if the play was not legal


def lay_down(transaction: Transaction, typed: str, groups: Sequence[Cards] = ()) -> Change | Answer:
    """Record that a player is down. If their cards don't make the contract, the ruling instead."""
    with transaction.locked() as pad:
        require_in_play(pad)
        context = rule_context(pad)
        name, number = context.contract_of(typed)
        answer = check_contract(groups, name, context) if groups else None
        if answer and not answer.verdict.legal:
            return answer
        _require_hand_to_agree(name, pad)
        melds, in_play = answer.verdict.melds if answer else (), pad.game.in_play
        game = pad.game.with_in_play(
            down=tuple(dict.fromkeys((*in_play.down, name))),
            table=_with_contract(in_play.table, name, melds),
        )
        summary = f"{name} is down on contract {number}, {pad.rules.contract_words(number)}."
        change = transaction.save(game, summary)._replace(
            melds=melds, offers=() if groups else _as_correction(name, pad)
        )
        return change.warned(*_beyond_the_pack(change.after))


def lay(transaction: Transaction, move: ProposedPlay, choice: str | None = None) -> Played:
    """Rule on a play, and record it if it is legal. `choice` answers `which-meld`."""
    with transaction.locked() as pad:
        require_in_play(pad)
        answer, placings = ruling_on(move, "play", rule_context(pad))
        if not answer.verdict.legal:
            return Played(answer, None)
        old = answer.table or ()
        chosen = [placing for placing in placings if _choice(placing, old).id == choice]
        if len(placings) > 1 and not chosen:
            raise OpenQuestionError(_which_meld(answer.cards, placings, old))
        placing = (chosen or placings)[0]
        game = pad.game.with_in_play(table=tuple(_remembered(placing, move, pad)))
        change = transaction.save(game, f"{spaced(answer.cards)} went on the table.")
        verdict = Verdict(_changed(placing), freed=placing.freed)
        return Played(answer._replace(verdict=verdict, table=placing.table), change)


def set_table(transaction: Transaction, groups: Sequence[Cards]) -> Change:
    """Replace the remembered table. With no melds, clear it."""
    with transaction.locked() as pad:
        require_in_play(pad)
        context = rule_context(pad)
        require_cards(context.rules)
        for fault in pack_faults(joined(groups), context.rules, context.pack):
            raise RefereeError("bad-table", f"That can't be on the table. {fault.message}")
        melds = read_table(groups, context.rules)
        for meld in melds:
            if meld.in_doubt:
                raise needs_suits(meld.cards)
        game = pad.game.with_in_play(table=tuple(TableMeld(meld.cards) for meld in melds))
        summary = f"The table is now {counted(len(melds), 'meld')}."
        return transaction.save(game, summary if melds else "The table is cleared.")


def melds_on_table(pad: Pad) -> list[Meld]:
    context = rule_context(pad)
    require_cards(context.rules)
    return read_table(context.remembered, context.rules)


def _require_hand_to_agree(name: str, pad: Pad) -> None:
    hand, dealt = pad.game.in_play.entered.get(name), pad.current.lines[name].dealt
    if hand is None or hand_doubt(name, hand, dealt, pad.rules):
        return
    if hand.down is False or hand_doubt(name, Hand(hand.held, True), dealt, pad.rules):
        raise RefereeError(
            "contradiction",
            f"The hand entered for {name} is not that of a player who is down.",
            Remedy("To correct it first", "enter-hand", name, values=("HAND",)),
            players=[name],
        )


def _as_correction(name: str, pad: Pad) -> tuple[Remedy, ...]:
    """Straight after points that were taken as stuck, it may be that round that is meant."""
    line = pad.rows[-1].lines.get(name) if pad.rows and pad.game.in_play == InPlay() else None
    if not (line and (hand := line.hand) and hand.worked_out and not hand.down):
        return ()
    if not assumed_stuck(name, Hand(hand.held), line.dealt, pad.rules):
        return ()
    last = len(pad.rows)
    purpose = f"That is for round {last + 1}. If you meant round {last}, undo it, and then"
    return (Remedy(purpose, "correct-hand", name, last, (str(hand.held), "down")),)


def _with_contract(
    table: tuple[TableMeld, ...], name: str, melds: Sequence[Meld]
) -> tuple[TableMeld, ...]:
    """A lay-down given twice is on the table once: a repeat is ignored, and another replaces it."""
    theirs = joined(meld.cards for meld in table if meld.by == name)
    if not without(joined(meld.cards for meld in melds), theirs):
        return table
    others = (meld for meld in table if meld.by != name)
    return (*others, *(TableMeld(meld.cards, name) for meld in melds))


def _beyond_the_pack(pad: Pad) -> list[Caution]:
    context = rule_context(pad)
    faults = pack_faults(unpinned(joined(context.remembered)), context.rules, context.pack)
    cure = (Remedy("To put it right", "set-table"),)
    return [Caution("not-in-pack", f"Check the table. {fault.message}", cure) for fault in faults]


def _remembered(placing: Placing, move: ProposedPlay, pad: Pad) -> Iterator[TableMeld]:
    old = pad.game.in_play.table
    if pad.rules.table == "lay-off":
        owners = [*(meld.by for meld in old), *[None] * len(placing.table)]
        yield from map(TableMeld, (meld.cards for meld in placing.table), owners)
        return
    typed = [sorted(map(str, unpinned(cards))) for cards in move.groups]
    for place, meld in enumerate(placing.table):
        as_typed = move.onto is not None or sorted(map(str, unpinned(meld.cards))) in typed
        same = (kept for kept in old if kept.cards == meld.cards and place not in placing.changed)
        yield next(same, TableMeld(meld.cards, guessed=not as_typed))


def _changed(placing: Placing) -> tuple[Meld, ...]:
    return tuple(placing.table[place] for place in placing.changed)


def _choice(placing: Placing, old: Sequence[Meld]) -> Choice:
    places = [f"on {old[at]}" if at < len(old) else "as a new meld" for at in placing.changed]
    result = slashed(meld.cards for meld in _changed(placing))
    label = places[0] if len(places) == 1 else f"to make {result}"
    return Choice(f"{listed(places)}: {result}", label)


def _which_meld(cards: Cards, placings: Sequence[Placing], old: Sequence[Meld]) -> Question:
    choices = tuple(_choice(placing, old) for placing in placings)
    first = placings[0].changed[0]
    example = unpinned(old[first].cards) if first < len(old) else ("new",)
    return Question(
        id=f"which-meld:{spaced(cards)}",
        code="which-meld",
        cause=f"{spaced(cards)} could go {'; or '.join(choice.label for choice in choices)}.",
        prompt="Which?",
        choices=choices,
        remedies=(Remedy("To say where", "name-meld", values=tuple(map(str, example))),),
    )
