"""The solvers beside rummikub-solver. Run: python -m benchmarks.solver"""

import random
import statistics
import sys
import time
from itertools import chain

import referee
from benchmarks import peer, positions
from benchmarks.measure import REFEREE, race

POSITIONS = 1000
TRIES_FOR_THE_WORST = 1500
MANIPULATION = referee.load_rules("manipulation")
AGGRAVATION = referee.load_rules("aggravation")


def main() -> None:
    rng = random.Random(1)
    sample = [
        positions.manipulation(rng, on_table=n % 86, in_hand=rng.randint(1, 20))
        for n in range(POSITIONS)
    ]
    ours, theirs = zip(*(_both(hand, table) for hand, table in sample), strict=True)
    print(f"In process: {POSITIONS} positions, and the two agree on every one")
    for label, centile in (("median", 49), ("99th centile", 98)):
        mine, peers = (statistics.quantiles(times, n=100)[centile] for times in (ours, theirs))
        print(f"  {label}: {mine * 1e3:.2f} ms to {peers * 1e3:.1f} ms, {peers / mine:.1f} times")

    typical = sample[ours.index(statistics.median_low(ours))]
    full = (
        positions.manipulation(rng, rng.randint(60, 74), 30) for _ in range(TRIES_FOR_THE_WORST)
    )
    worst = max(full, key=lambda position: _timed(*position, MANIPULATION)[0])
    wild = (
        (*positions.aggravation(rng, naturals=6, wilds=6, melds=10), rng.randint(1, 10))
        for _ in range(TRIES_FOR_THE_WORST)
    )
    *wildest, contract = max(wild, key=lambda p: _timed(*p[:2], AGGRAVATION, contract=p[2])[0])
    costs = race(
        {
            "peer, median position": _peer_command(*typical),
            "hint, median position": _hint(*typical, "manipulation"),
            "peer, worst Manipulation": _peer_command(*worst),
            "hint, worst Manipulation": _hint(*worst, "manipulation"),
            "hint, worst Aggravation": _hint(*wildest, "aggravation", f"--contract={contract}"),
        },
        repeats=9,
    )
    print("As whole commands, each beside the peer's process above it")
    for name, cost in costs.items():
        if name.startswith("peer"):
            baseline = cost.seconds
        ratio = baseline / cost.seconds
        print(f"  {name}: {cost.seconds * 1e3:.0f} ms, {ratio:.1f} times, {cost.megabytes:.0f} MB")


def _both(hand, table) -> tuple[float, float]:
    ours, best = _timed(hand, table, MANIPULATION, tidy=False)
    state = peer.position(hand, list(chain(*table)))
    start = time.perf_counter()
    most = peer.most_cards(state)
    theirs = time.perf_counter() - start
    if most != len(best.play):
        raise SystemExit(f"We play {len(best.play)} and the peer {most}: {hand} on {table}")
    return ours, theirs


def _timed(hand, table, rules, **options):
    hand, *table = (referee.parse_cards(",".join(cards)) for cards in (hand, *table))
    start = time.perf_counter()
    best = referee.best_play(hand, table, rules, **options)
    return time.perf_counter() - start, best


def _hint(hand, table, rules, *options) -> list[str]:
    melds = " / ".join(map(",".join, table))
    return [REFEREE, "hint", "-r", rules, *options, ",".join(hand), "--table", melds]


def _peer_command(hand, table) -> list[str]:
    return [sys.executable, peer.__file__, ",".join(hand), ",".join(chain(*table))]


if __name__ == "__main__":
    main()
