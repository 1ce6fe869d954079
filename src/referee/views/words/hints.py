"""The best play, as the moves that a person makes with real cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.actions.cards.hints import Hint
from referee.cards.card import beyond, spaced
from referee.judge.contracts import part_word
from referee.judge.layoffs import may_be_discarded
from referee.remedies import Remedy
from referee.rules.model import Rules
from referee.solver.best import Play
from referee.solver.laying.swapping import Swap
from referee.solver.laying.unsorted_contract import wanted_words
from referee.views.words.rearranging_moves import rearranging_moves
from referee.wording import counted, listed, spelled

LabelledMove = tuple[str, str]
_NO_WILD_DISCARD = "A wild can't be discarded, so there is no discard."
_REARRANGING_ORDER = ("Pick up", "Take", "Lay", "Add")


class Advice(NamedTuple):
    """A hint in words, for a terminal or a page. Cards are spelled as they are typed."""

    is_good: bool
    lead: str
    detail: str  # the rest of the lead's sentence
    moves: Sequence[LabelledMove] = ()
    shortfall: Sequence[tuple[str, str, str]] = ()  # each meld, what is held, and what to collect
    remarks: Sequence[str] = ()


def advice_for(hint: Hint, *, quiet: bool = False) -> Advice:
    advice, worded = _advice(hint, quiet), hint.rules.worded
    remarks = [worded(remark) for remark in advice.remarks]
    return advice._replace(lead=worded(advice.lead), detail=worded(advice.detail), remarks=remarks)


def _advice(hint: Hint, quiet: bool) -> Advice:
    play, rules = hint.play, hint.rules
    if quiet and play.play:
        return Advice(True, "Yes", ", there is a play.")
    if quiet:
        only = ", but the discard goes out" if play.goes_out else ""
        return Advice(False, "No", f", there is no play{only}.")
    if play.drafts:
        return _shortfall(play, rules)
    if rules.table == "none":
        return _least_score(play)
    if hint.opening:
        return _opening(play, rules)
    return _moves(play, rules) if play.play else _no_play(play, rules)


def _least_score(play: Play) -> Advice:
    left = beyond(play.keep, [play.discard] if play.discard else [])
    moves = [*_laying(play), *((("Discard", str(play.discard)),) if play.discard else ())]
    if not left:
        return Advice(True, "Go out" if play.discard else "It all melds", ", for 0 points.", moves)
    detail = " is the least that this hand can score."
    return Advice(True, counted(play.points, "point"), detail, [*moves, ("Count", spaced(left))])


def _opening(play: Play, rules: Rules) -> Advice:
    if not play.play:
        best = f"{play.worth} points at best, and" if play.worth else "there is no meld, and"
        return Advice(False, "Can't open:", f" {best} it takes {rules.opening}. Draw.")
    moves = [*_laying(play), *((("Keep", spaced(play.keep)),) if play.keep else ())]
    lead = "Open and go out" if play.goes_out else "Open"
    detail = f" with {counted(len(play.play), 'card')}, for {play.worth} points."
    return Advice(True, lead, detail, moves)


def _no_play(play: Play, rules: Rules) -> Advice:
    if play.goes_out:
        return Advice(True, "Go out: ", f"discard {spaced(play.keep)}.")
    cure = "Discard." if rules.has_discard else "Draw."
    if _holds_no_discard(play, rules):
        cure = _NO_WILD_DISCARD
    return Advice(False, "No card can be played.", f" {cure}", remarks=_other_swaps(play))


def _moves(play: Play, rules: Rules) -> Advice:
    outcome = "Go out" if play.goes_out else "Play" if play.keep else "Float"
    lead = f"{outcome}{'' if outcome == 'Play' else ': play'} {counted(len(play.play), 'card')}"
    if rules.table == "rearrange":
        unordered = rearranging_moves(play.before, play.after)
        moves = sorted(unordered, key=lambda move: _REARRANGING_ORDER.index(move[0]))
    else:
        moves = list(_laying(play))
    if play.keep:
        moves.append(("Discard" if play.goes_out else "Keep", spaced(play.keep)))
    remarks = _other_swaps(play)
    if outcome == "Float":
        remarks.insert(0, "No card can be left over to discard, so this doesn't go out.")
    elif _holds_no_discard(play, rules):
        remarks.insert(0, _NO_WILD_DISCARD)
    return Advice(True, lead, f", {spaced(play.play)}", moves, remarks=remarks)


def _holds_no_discard(play: Play, rules: Rules) -> bool:
    may_go = (may_be_discarded(card, rules) for card in play.keep)
    return rules.has_discard and bool(play.keep) and not any(may_go)


def _other_swaps(play: Play) -> list[str]:
    swaps = {(swap.card, swap.before): swap for swap in play.other_swaps}.values()
    return [f"You may swap {_swap_words(swap)}, but would hold as many cards." for swap in swaps]


def _shortfall(play: Play, rules: Rules) -> Advice:
    rows = [
        (part_word(draft.part, rules), spaced(draft.held), wanted_words(draft, rules))
        for draft in play.drafts
    ]
    detail = f" {spelled(play.short, 'card')} short."
    return Advice(False, "Can't lay down:", detail, shortfall=rows)


def _laying(play: Play) -> Iterator[LabelledMove]:
    """The contract comes first, since only a player who is down may swap, and then the swaps."""
    yield from (("Lay", str(meld)) for meld in play.first_laid[: play.contract_melds])
    table = [*play.before, *play.first_laid]
    for swap in play.swaps:
        table[swap.place] = swap.after
        yield "Swap", _swap_words(swap)
    yield from (("Lay", str(meld)) for meld in play.first_laid[play.contract_melds :])
    for old, new in zip(table, play.after, strict=True):
        if added := beyond(new.cards, old.cards):
            yield "Add", f"{spaced(added)} to {old}"


def _swap_words(swap: Swap) -> str:
    return f"{swap.card} for the {swap.wild} in {swap.before}"


def assumptions(hint: Hint, *, quiet: bool = False) -> Iterator[tuple[str, Remedy]]:
    """What the hint took for granted, each with the way to tell it better."""
    play = hint.play
    if hint.rests_on_a_guess and not quiet:
        cause = (
            "These steps start from melds as the referee grouped them, and yours may lie otherwise."
        )
        yield cause, Remedy("To give them as they lie", "set-table")
    if hint.unseen and not (play.drafts or play.goes_out):
        cause = f"The melds of {listed(hint.unseen)} were never given, and may take more."
        yield cause, Remedy("To give them", "give-melds", hint.unseen[0])
    elif hint.opening or hint.rules.table == "none":
        return
    elif hint.went_by == "empty" and play.keep and not (play.drafts or play.goes_out):
        yield "That assumes an empty table.", Remedy("If it isn't", "give-table")
