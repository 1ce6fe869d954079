"""Whole rule sets, and cards that often come near to a meld."""

from dataclasses import replace

from hypothesis import assume
from hypothesis import strategies as st

from referee.cards.card import Card
from referee.cards.deck import Deck, Extra
from referee.judge.meld_reading import read_meld
from referee.rules.house_rules import tried
from referee.rules.terms import KINDS, USUAL_KINDS
from tests.helpers import rules_of

OTHER_DECKS = [
    rules_of("phase-10").deck,
    rules_of("five-crowns").deck,
    Deck(2, 7, (), Deck().suits[:3], extras=(Extra("SK", "skip"),)),
]
_BASICS = {
    "wild": ["2,JK", "JK", "", "2", "A,8,JK"],
    "min_naturals": [1, 1, 2, 3],
    "wild_share": ["any", "half", "under-half"],
    "ace": ["high", "low", "either", "wrap"],
    "sequence_suit": ["any", "same"],
    "set_suits": ["any", "different"],
    "must_play": ["true", "false"],
    "go_out": ["discard", "last-card"],
}
_EXTRAS = {
    "most_wilds": ["any", "any", 1, 2],
    "lay_off_wilds": ["same", "same", "any", "half", "under-half"],
    "natural_wilds": ["false", "true"],
    "longer_melds": ["true", "true", "false"],
    "lay_off_same_turn": ["true", "true", "false"],
    "further_melds": ["false", "true"],
    "swap_wild": ["never", "sequences", "any"],
    "discard_wild": ["true", "false"],
    "distinct": ["", "", "set-ranks,not-touching", "not-touching", "sequence-suits"],
}


@st.composite
def rule_sets(draw, contracts=True, other_packs=False):
    """`other_packs` brings other decks, colour melds and melds that are all wild."""
    rules, basics = rules_of("aggravation"), _BASICS
    least = {"set": draw(st.integers(2, 3)), "sequence": draw(st.integers(2, 4))}
    kinds = draw(st.sampled_from([USUAL_KINDS, USUAL_KINDS, USUAL_KINDS, ["set"], ["sequence"]]))
    if other_packs:
        deck = draw(st.sampled_from(OTHER_DECKS))
        rules, joker = with_deck(rules, deck), deck.joker.label
        basics = basics | {
            "wild": [joker, f"4,{joker}", "4", ""],
            "min_naturals": [0, 0, 1, 2],
            "wild_share": ["any", "any", "any", "half", "under-half"],
            "ace": ["low", "wrap"] if deck.lowest > 1 else basics["ace"],
        }
        kinds = draw(st.sampled_from([kinds, KINDS, ("sequence", "colour")]))
    part = st.tuples(st.sampled_from(kinds), st.integers(0, 1))
    parts = (
        draw(st.lists(part, min_size=1, max_size=2 if rules.min_naturals else 4))
        if contracts
        else []
    )
    settings = [f"{key}={draw(st.sampled_from(values))}" for key, values in basics.items()]
    settings += [f"min_{kind}={size}" for kind, size in least.items()]
    settings.append(
        "contracts=" + " + ".join(f"{kind} {least.get(kind, 3) + n}" for kind, n in parts)
    )
    settings += ["end=target", "targets=500", "packs.2.decks=8", "packs.2.jokers=30"]
    rules = tried(rules, [*settings, f"melds={','.join(kinds)}"])
    assume(rules)
    for key, values in _EXTRAS.items():  # one at a time, since some can't go with others
        if (value := draw(st.sampled_from(values))) != values[0]:
            rules = tried(rules, [f"{key}={value}"]) or rules
    return rules


def with_deck(rules, deck):
    packs = tuple(pack._replace(deck=deck, decks=8) for pack in rules.packs)
    return replace(rules, deck=deck, packs=packs, wild=(), ace="low", values=tuple(range(16)))


@st.composite
def nearby_cards(draw, rules, least, most, around=None, pins=False):
    """Cards from a few neighbouring ranks and suits, with wilds among them."""
    low = draw(st.integers(1, 13)) if around is None else around
    ranks = st.integers(low, low + draw(st.integers(0, 6))).map(rules.deck.rank_at)
    suits = st.sampled_from(rules.deck.suits[: draw(st.sampled_from([1, 2, 6]))])
    wilds = st.sampled_from([*(rules.wild or [rules.deck.joker_rank]), *rules.deck.extra_ranks])
    cards = []
    for _ in range(draw(st.integers(least, most))):
        rank = draw(wilds if draw(st.integers(0, 3)) == 3 else ranks)
        pin = draw(ranks) if pins and rank in rules.wild and draw(st.booleans()) else None
        cards.append(Card(rank, draw(suits) if rank.takes_a_suit else None, pin))
    return tuple(cards)


@st.composite
def tables(draw, rules, around, most):
    """Legal melds near a rank."""
    melds = []
    for _ in range(draw(st.integers(0, most))):
        low, size = around + draw(st.integers(-4, 5)), draw(st.integers(2, 4))
        if "colour" in rules.melds and draw(st.booleans()):
            suit = draw(st.sampled_from(rules.deck.suits[:2]))
            cards = [Card(rules.deck.rank_at(low + 3 * n), suit) for n in range(size + 1)]
        elif draw(st.booleans()):
            cards = [
                Card(rules.deck.rank_at(low), suit)
                for suit in draw(st.permutations(rules.deck.suits))[:size]
            ]
        else:
            suit = draw(st.sampled_from(rules.deck.suits[:2]))
            size = draw(st.sampled_from([size, size + 1, size + 1, 12]))
            cards = [Card(rules.deck.rank_at(step), suit) for step in range(low, low + size)]
        for place in (
            draw(st.sets(st.integers(0, len(cards) - 1), max_size=2 if rules.min_naturals else 4))
            if rules.wild
            else ()
        ):
            rank = draw(st.sampled_from(rules.wild))
            cards[place] = Card(rank, draw(st.sampled_from(rules.deck.suits[:2])) if rank else None)
        if meld := read_meld(tuple(cards), rules, on_table=True):
            melds.append(meld)
    return melds


def roomy_pack(rules):
    """One that holds whatever cards are drawn."""
    return rules.packs[1]._replace(decks=30)
