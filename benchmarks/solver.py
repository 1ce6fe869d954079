"""The solvers beside rummikub-solver. Run: python -m benchmarks.solver"""

import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from multiprocessing import get_context

import referee
from benchmarks import peer, positions
from benchmarks.measure import REFEREE, race
from referee.rules.house_rules import with_settings

POSITIONS = 1000
POSITIONS_WITH_JOKERS = 400
TRIES_FOR_THE_WORST = 1000
MANIPULATION = referee.load_rules("manipulation")
AGGRAVATION = referee.load_rules("aggravation")
JOKERS = ("wild=JK", "packs.1.jokers=4")


def main() -> None:
    rng = random.Random(1)
    sample = [
        positions.manipulation(rng, on_table=n % 86, in_hand=rng.randint(1, 20))
        for n in range(POSITIONS)
    ]
    ours = _in_process("no jokers", sample, "manipulation")
    with_jokers = [
        positions.with_jokers(rng, *position, jokers=rng.randint(1, 4))
        for position in rng.sample(sample, POSITIONS_WITH_JOKERS)
    ]
    _in_process("one to four jokers", with_jokers, "manipulation", *JOKERS)
    _in_process("the same as Rummikub", with_jokers, "rummikub")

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
    ace_high, ace_either = map(positions.slowest_with_four_jokers, ("high", "either"))
    jokers = [f"--set={setting}" for setting in JOKERS]
    costs = race(
        {
            "peer, median position": _peer_command(*typical),
            "hint, median position": _hint(*typical, "manipulation"),
            "peer, worst Manipulation": _peer_command(*worst),
            "hint, worst Manipulation": _hint(*worst, "manipulation"),
            "hint, worst Aggravation": _hint(*wildest, "aggravation", f"--contract={contract}"),
            "peer, worst with four jokers": _peer_command(*ace_high),
            "hint, worst with four jokers": _hint(*ace_high, "manipulation", *jokers),
            "hint, and with the ace at either end": _hint(
                *ace_either, "manipulation", *jokers, "--set=ace=either"
            ),
        },
        repeats=5,
    )
    print("As whole commands, each beside the peer's process above it")
    for name, cost in costs.items():
        if name.startswith("peer"):
            baseline = cost.seconds
        ratio = baseline / cost.seconds
        print(f"  {name}: {cost.seconds * 1e3:.0f} ms, {ratio:.1f} times, {cost.megabytes:.0f} MB")


def _in_process(title, sample, *rules) -> tuple[float, ...]:
    """Our time for each position, once the two solvers' times have been printed."""
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # so that no cache is already warm
        ours, theirs, bettered = fresh.submit(_all, sample, *rules).result()
    print(f"In process, {title}: {len(sample)} positions; the peer plays fewer in {sum(bettered)}")
    for label, centile in (("median", 49), ("99th centile", 98)):
        mine, peers = (statistics.quantiles(times, n=100)[centile] for times in (ours, theirs))
        print(f"  {label}: {mine * 1e3:.2f} ms to {peers * 1e3:.1f} ms, {peers / mine:.1f} times")
    return ours


def _all(sample, game, *settings) -> list[tuple]:
    rules = with_settings(referee.load_rules(game), settings)
    return list(zip(*(_both(*position, rules) for position in sample), strict=True))


def _both(hand, table, rules) -> tuple[float, float, bool]:
    """Our time, the peer's, and whether we play more. With jokers it misses some melds."""
    ours, best = _timed(hand, table, rules, tidy=False)
    position = peer.position(hand, list(chain(*table)))
    start = time.process_time()
    most = peer.most_cards(*position)
    theirs = time.process_time() - start
    if len(best.play) < most or (len(best.play) > most and not rules.wild):
        raise SystemExit(f"We play {len(best.play)} and the peer {most}: {hand} on {table}")
    return ours, theirs, len(best.play) > most


def _timed(hand, table, rules, **options):
    if rules.opening:
        hand, *table = map(positions.as_tiles, (hand, *table))
        options["down"] = True
    hand, *table = (referee.parse_cards(",".join(cards), rules) for cards in (hand, *table))
    start = time.process_time()
    best = referee.best_play(hand, table, rules, **options)
    return time.process_time() - start, best


def _hint(hand, table, rules, *options) -> list[str]:
    melds = " / ".join(map(",".join, table))
    return [REFEREE, "hint", "-r", rules, *options, ",".join(hand), "--table", melds]


def _peer_command(hand, table) -> list[str]:
    return [sys.executable, peer.__file__, ",".join(hand), ",".join(chain(*table))]


if __name__ == "__main__":
    main()
