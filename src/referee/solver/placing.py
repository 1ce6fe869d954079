"""Finding a place for every card played, where the table may be rearranged to take them."""

from collections.abc import Sequence
from dataclasses import replace

from referee.cards.card import Cards, joined, spaced, unpinned
from referee.errors import RefereeError
from referee.judge.meld_reading import read_meld
from referee.judge.pack import pack_faults
from referee.judge.placing import Placing, judge_placing
from referee.judge.turns import judge_turn
from referee.judge.verdicts import Meld, Reason, Verdict
from referee.rules.model import Rules
from referee.rules.terms import Pack
from referee.solver.best import best_play


def place_by_rearranging(
    groups: Sequence[Cards], table: Sequence[Meld], rules: Rules, pack: Pack
) -> tuple[Verdict, list[Placing]]:
    """The verdict and, if it is legal, the one arrangement that moves least."""
    if rules.allows_new_melds and all(read_meld(cards, rules) for cards in groups):
        verdict, placings = judge_placing(groups, table, rules, pack, as_new=True)
        return verdict, placings[:1]
    cards, before = joined(groups), [meld.cards for meld in table]
    if reasons := pack_faults(cards + joined(before), rules, pack):
        return Verdict(reasons=tuple(reasons)), []
    try:
        # These cards are not the whole hand, so none need be kept back as a discard.
        play = best_play(unpinned(cards), before, replace(rules, go_out="last-card"), pack)
    except RefereeError as error:
        if error.code != "unsupported":
            raise
        verdict, placings = judge_placing(groups, table, rules, pack)
        if not verdict.legal:  # rearranging might still have done it
            raise
        return verdict, placings[:1]
    if play.keep:
        best = f" At best {spaced(play.keep)} would be left over." if play.play else ""
        these = "these can't all" if play.play else f"{spaced(play.keep)} can't"
        message = f"However the table is rearranged, {these} go on it.{best}"
        return Verdict(reasons=(Reason("does-not-fit", message),)), []
    verdict = judge_turn(before, [meld.cards for meld in play.after], None, rules, pack)
    untouched, changed = list(table), []
    for place, meld in enumerate(play.after):
        if meld in untouched:
            untouched.remove(meld)
        else:
            changed.append(place)
    placing = Placing(tuple(play.after), tuple(changed), ())
    made = tuple(play.after[place] for place in changed)
    return (Verdict(made), [placing]) if verdict.legal else (verdict, [])
