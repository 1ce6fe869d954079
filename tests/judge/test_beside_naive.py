"""Contracts, swaps, discards and placings, beside a judge that works by brute force."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from referee.cards.card import joined, unpinned
from referee.judge.contracts import judge_contract
from referee.judge.layoffs import judge_discard
from referee.judge.melds import judge_melds
from referee.judge.placing import judge_placing
from referee.rules.house_rules import tried
from referee.rules.layers import as_keys
from tests.helpers import judge_layoff
from tests.naive import Naive, plain, plain_table, splits
from tests.strategies import nearby_cards, roomy_pack, rule_sets, tables

ranks = st.integers(1, 13)


@given(rule_sets(), ranks, st.data())
def test_contracts(rules, around, data):
    melds = [meld.cards for meld in data.draw(tables(rules, around, 4))]
    groups = [cards if data.draw(st.booleans()) else unpinned(cards) for cards in melds]
    groups = groups or [data.draw(nearby_cards(rules, 2, 5))]
    naive = Naive(as_keys(rules))
    expected = naive.is_contract([plain(cards) for cards in groups], rules.contract(1))
    assert judge_contract(groups, 1, rules, roomy_pack(rules)).legal == expected


@given(rule_sets(), ranks, st.data())
def test_lay_offs_and_swaps(rules, around, data):
    naive = Naive(as_keys(rules))
    for meld in data.draw(tables(rules, around, 3)):
        cards = data.draw(nearby_cards(rules, 1, 2, meld.rank))
        states = naive.after_swaps(plain(cards), plain_table([meld]), reusing=False)
        counts = {freed for rest, (swapped,), freed in states if naive.grown(swapped, rest)}
        usual = judge_layoff(cards, meld.cards, rules, roomy_pack(rules))
        asked = judge_layoff(cards, meld.cards, rules, roomy_pack(rules), swap=True)
        assert (usual.legal, len(usual.freed)) == (bool(counts), min(counts, default=0))
        assert (asked.legal, len(asked.freed)) == (any(counts), max(counts, default=0))


@given(rule_sets(), ranks, st.data())
def test_discards(rules, around, data):
    table = data.draw(tables(rules, around, 3))
    (card,) = data.draw(nearby_cards(rules, 1, 1, around))
    expected = Naive(as_keys(rules)).may_discard(*plain([card]), plain_table(table))
    groups = [meld.cards for meld in table]
    assert judge_discard(card, groups, rules, roomy_pack(rules)).legal == expected


@given(st.booleans().flatmap(rule_sets), ranks, st.data())
def test_placings(rules, around, data):
    naive, table = Naive(as_keys(rules)), data.draw(tables(rules, around, 4))
    cards = data.draw(nearby_cards(rules, 1, 4, around))

    def all_laid(held, melds):
        if melds:
            return any(naive.grown(melds[0], c) and all_laid(r, melds[1:]) for c, r in splits(held))
        return naive.is_heap(held, ())

    states = naive.after_swaps(plain(cards), plain_table(table), reusing=False)
    counts = {freed for held, melds, freed in states if all_laid(held, melds)}
    verdict, placings = judge_placing([cards], table, rules, roomy_pack(rules))
    assert verdict.legal == bool(placings) == bool(counts)
    before = Counter(unpinned(joined(meld.cards for meld in table)) + cards)
    for placing in placings:
        assert len(placing.freed) == min(counts)
        after = unpinned(joined(meld.cards for meld in placing.table))
        assert Counter(after + placing.freed) == before
        assert all(naive.forms(*meld, True) for meld in plain_table(placing.table))
        moved = [at for at, meld in enumerate(placing.table) if [meld] != table[at : at + 1]]
        assert list(placing.changed) == moved


@given(rule_sets(), st.data())
def test_the_change_that_a_reason_offers_takes_it_away(rules, data):
    cards = data.draw(nearby_cards(rules, 2, 6, pins=True))
    for reason in judge_melds([cards], rules, roomy_pack(rules)).reasons:
        if reason.change and (changed := tried(rules, reason.change)):
            assert reason not in judge_melds([cards], changed, roomy_pack(changed)).reasons
