"""One arrangement of a hand and a table, in melds of Manipulation's kind."""

from referee.judge.effort import Effort
from referee.judge.verdicts import Meld
from referee.solver.rearranging.cores import cores_of
from referee.solver.rearranging.hand_and_table import HandAndTable
from referee.solver.rearranging.placing_wilds import with_wilds
from referee.solver.rearranging.search import best_plan


def arrange(
    given: HandAndTable, effort: Effort, *, keeping: int | None = None
) -> list[Meld] | None:
    """Melds that hold the whole table and the most of the hand, or all but `keeping` of it."""
    plan = best_plan(given, effort, keeping)
    if plan is None:
        return None
    cores = cores_of(plan, given)
    melds = with_wilds(cores, given) if given.wilds else cores
    return melds if keeping is None or given.kept(melds) <= keeping else None
