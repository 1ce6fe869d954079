from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from referee import RefereeError, parse_cards
from referee.cards.card import Card, beyond, joined, unpinned
from referee.judge.contract_reading import read_new_meld
from referee.judge.contracts import judge_contract
from referee.judge.layoffs import judge_discard
from referee.judge.meld_reading import read_as
from referee.rules.house_rules import with_settings
from referee.rules.layers import as_keys
from referee.solver.best import best_play
from referee.solver.laying.unsorted_contract import judge_heap
from tests.helpers import judge_layoff, rules_of
from tests.naive import Naive, plain, plain_table, splits
from tests.strategies import OTHER_DECKS, nearby_cards, roomy_pack, rule_sets, tables, with_deck

EXACTLY = "--set longer_melds=false --set lay_off_same_turn=false"
ALL_WILD = "--set min_naturals=0"


@st.composite
def positions(draw, most_in_hand, most_melds, contracts=True):
    rules, around = draw(rule_sets(contracts, draw(st.booleans()))), draw(st.integers(1, 13))
    hand = draw(nearby_cards(rules, 1, most_in_hand, around))
    contract = draw(st.sampled_from([1, None])) if contracts else None
    table = draw(tables(rules, around, most_melds))
    # Cards that could take a wild's place are seldom drawn by chance.
    twins = [
        Card(c.stands_for, meld.cards[0].suit or rules.deck.suits[0])
        for meld in table
        for c in meld.cards
        if c.stands_for
    ]
    hand = (*twins[: draw(st.integers(0, 2))], *hand)[:most_in_hand]
    return hand, table, contract, rules


def solve(hand, table, contract, rules):
    groups = [meld.cards for meld in table]
    try:
        return best_play(hand, groups, rules, roomy_pack(rules), contract=contract)
    except RefereeError as refusal:
        if refusal.code == "unsupported" and rules.natural_wilds and rules.must_play:
            reject()  # the one question that it may decline: see test_laying_house_rules.py
        raise


def brute_force(hand, table, contract, rules):
    """How many cards stay in hand, and whether the player goes out."""
    parts = rules.contract(contract) if contract else ()
    return Naive(as_keys(rules)).best_turn(plain(hand), plain_table(table), parts)


def least_left(hand, table, contract, rules):
    """The fewest cards that can stay in hand, and the least that so many can cost."""
    keys = as_keys(rules)
    naive, parts = Naive(keys), rules.contract(contract) if contract else ()
    hands = {plain(hand)}
    for rest, forms in naive.lay_downs(plain(hand), parts):
        if parts and not rules.lay_off_same_turn:
            hands |= {kept for laid, kept in splits(rest) if naive.is_heap(laid, ())}
            continue
        for held, melds, _ in naive.after_swaps(rest, plain_table(table)):
            new = tuple((form.kind, form.cards) for form in forms)
            hands |= naive.leftovers(held, tuple(sorted(melds + new)))
    return min((len(left), sum(keys["values"][card[0]] for card in left)) for left in hands)


@given(positions(7, 3))
def test_it_plays_as_well_as_brute_force(position):
    play = solve(*position)
    assert (len(play.keep), play.goes_out) == brute_force(*position)


@given(positions(7, 2), st.data())
def test_of_the_plays_that_meld_as_many_it_leaves_the_fewest_points(position, data):
    hand, table, contract, rules = position
    costs = st.lists(st.sampled_from([0, 5, 10, 25]), min_size=16, max_size=16)
    rules = replace(rules, values=tuple(data.draw(costs)))
    play = solve(hand, table, contract, rules)
    if play.goes_out:
        assert (play.points, play.keep) == (0, (play.discard,) if play.keep else ())
    else:
        assert (len(play.keep), play.points) == least_left(hand, table, contract, rules)


@given(positions(6, 0))
def test_it_is_as_short_as_brute_force_says(position):
    hand, _, _, rules = position
    play = solve(hand, [], 1, rules)
    assert play.short == Naive(as_keys(rules)).short(plain(hand), rules.contract(1))


@given(positions(7, 2, contracts=False))
def test_with_no_contracts_it_makes_any_number_of_melds(position):
    play = solve(*position)
    assert (len(play.keep), play.goes_out) == brute_force(*position)


@given(positions(12, 5))
def test_every_answer_passes_the_judge(position):
    hand, table, contract, rules = position
    play, pack = solve(*position), roomy_pack(rules)
    after = [meld.cards for meld in play.after]
    assert all(read_as(meld.kind, meld.cards, rules, on_table=True) for meld in play.after)
    laid = [*table, *play.first_laid]
    for swap in play.swaps:
        swapped = judge_layoff((swap.card,), laid[swap.place].cards, rules, pack, swap=True)
        assert len(swapped.freed) == 1
        laid[swap.place] = swap.after
    assert all(Counter(old.cards) <= Counter(new) for old, new in zip(laid, after, strict=True))
    assert not beyond(play.play, hand)
    before = unpinned(joined(meld.cards for meld in table))
    assert Counter(unpinned(joined(after)) + play.keep) == Counter(before + hand)
    new = [meld.cards for meld in play.first_laid]
    if contract and play.play:
        own, new = new[: play.contract_melds], new[play.contract_melds :]
        assert judge_contract(own, contract, rules, pack).legal
        assert not beyond(unpinned(joined(own)), hand)
    assert all(rules.allows_new_melds and read_new_meld(cards, rules) for cards in new)
    if play.goes_out and play.keep and (rules.lay_off_same_turn or not contract):
        assert judge_discard(*play.keep, after, rules, pack).legal


@given(rule_sets() | rule_sets(other_packs=True), st.data())
def test_a_heap_is_legal_just_when_some_split_is(rules, data):
    size = rules.contract_size(1)
    heap = data.draw(nearby_cards(rules, size, min(size + 3, 9), pins=True)) if size < 9 else ()
    expected = Naive(as_keys(rules)).is_heap(plain(heap), rules.contract(1))
    assert judge_heap(heap, 1, rules, roomy_pack(rules)).legal == expected


@pytest.mark.parametrize(
    ("question", "keep", "goes_out"),
    [
        ("-r aggravation K 9", ["9"], True),
        ("-r aggravation K 7", [], False),
        ("-r aggravation JK 8", ["8"], True),
        ("-r aggravation --set must_play=false K 7", ["K"], True),
        ("-r frustration K 7", [], True),
        ("-r frustration K 9", ["9"], True),
    ],
)
def test_going_out_and_floating(cli, question, keep, goes_out):
    hint = cli.json(f"hint --down {question} --table K K K / 3 4 5 6")
    assert (hint["keep"], hint["goes_out"]) == (keep, goes_out)


@pytest.mark.parametrize(
    "question",
    [
        "7 8 10x2 --contract 1 --set deal=12 --set 'contracts.1=sequence 8 + sequence 4'",
        "K JK JK --down --table A..Q / K K 2 2 --set wild_share=half",
    ],
)
def test_a_wild_goes_where_a_natural_would_fit_if_a_later_meld_needs_it(cli, question):
    assert cli.json(f"hint -r frustration {question}")["keep"] == []


@pytest.mark.parametrize(
    ("question", "kept", "points"),
    [
        ("3 3 3 4 4 4 12 12 12 9 11 --contract 1", 5, 30),
        # The wild takes the place of a natural, since nothing can be added to the run.
        (f"2 3 4 5 6 7 8 w sk --contract 4 {EXACTLY}", 2, 20),
        ("1r 1r 4r 6r 9r 12r 2b 3b w sk --contract 8", 3, 25),
        ("2r 5b sk sk --down --table 1r 3r 5r 7r 9r 11r w", 3, 35),
        (f"w w w 5 5 5 sk sk --contract 1 {ALL_WILD}", 2, 30),
        (f"w w w sk sk --down --set further_melds=true {ALL_WILD}", 2, 30),
    ],
)
def test_phase_10_leaves_the_cheapest_cards(cli, question, kept, points):
    hint = cli.json(f"hint -r phase-10 {question}")
    assert (len(hint["keep"]), hint["points"]) == (kept, points)


def test_a_card_that_fits_under_a_straight_is_no_discard(cli):
    assert not cli.json("hint -r aggravation --down 4 K --table KKK / 5..8")["goes_out"]


def test_a_pinned_wild_is_left_out_of_the_nearest_run_if_it_is_one_too_many():
    settings = ("wild=4", "most_wilds=1", "contracts=sequence 4", "end=target", "targets=500")
    rules = with_settings(with_deck(rules_of("aggravation"), OTHER_DECKS[-1]), settings)
    (reason,) = judge_heap(parse_cards("4=5 6 7", rules), 1, rules, roomy_pack(rules)).reasons
    assert reason.message.endswith("needs two more cards than 6 7, such as a wild and 5.")


def test_a_person_is_told_what_to_collect(cli):
    assert cli("hint -r aggravation --contract 2 3 4 6 9 9 K").text.splitlines() == [
        "Can't lay down: two cards short.",
        "            hold   collect",
        "  book      9 9    9",
        "  straight  3 4 6  5",
    ]


def test_suits_are_asked_for_only_if_they_could_change_the_answer(cli):
    question = "hint -r contract-rummy --contract 2 5 5 5 2H 3H 4H 5H"
    assert cli.json(f"{question} K Q")["keep"] == ["K", "Q"]
    cli.refused(f"{question} 6 Q", "needs-suits")


def test_limits(cli):
    cli.refused("hint -r aggravation --contract 1 7xK 7xQ 7xJ", "too-large")
    assert "--contract" in cli.refused("hint -r aggravation 3 3 3", "usage")
    cli.refused("hint -r aggravation --down 4xKH", "not-in-pack")


def test_a_hint_follows_the_player(game):
    question = "hint --for ann K 9 --table KKKK"
    assert game.json(question, code=1)["short"] == 6
    game.json("down ann")
    assert game.json(question)["play"] == ["K"]
