"""rummikub-solver, set up as Manipulation. As a script: HAND TABLE, each with commas."""

import sys

from rummikub_solver import RuleSet, SolverMode

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
RULES = RuleSet(jokers=0)


def position(hand: list[str], table: list[str]):
    state = RULES.new_game()
    state.initial = False
    state.add_rack(*map(_tile, hand))
    state.add_table(*map(_tile, table))
    return state


def most_cards(state) -> int:
    solution = RULES.solve(state, SolverMode.TILE_COUNT)
    return len(solution.tiles) if solution else 0


def _tile(card: str):
    return RULES.tiles[13 * "CDHS".index(card[-1]) + RANKS.index(card[:-1])]


if __name__ == "__main__":
    print(most_cards(position(*([c for c in text.split(",") if c] for text in sys.argv[1:]))))
