"""`check --onto`, `lay`, `turn` and `hint` agree, under any rules and on any table."""

from dataclasses import replace
from pathlib import Path

from hypothesis import assume, given, reject
from hypothesis import strategies as st

from referee import RefereeError
from referee.actions.cards.fitting import ProposedPlay, check_fit
from referee.actions.cards.hints import find_hint
from referee.actions.cards.refereeing import check_turn
from referee.actions.cards.remembered_table import lay
from referee.actions.cards.rule_context import rule_context
from referee.actions.questions import OpenQuestionError
from referee.actions.transaction import Transaction
from referee.rules.house_rules import tried
from referee.scoring.facts import GameFacts, TableMeld
from referee.storage.splicing import written
from tests.helpers import rules_of
from tests.strategies import nearby_cards, roomy_pack, rule_sets, tables

PAD = Path("pad.toml")


@st.composite
def any_rules(draw):
    if draw(st.booleans()):
        rules = draw(rule_sets(contracts=draw(st.booleans())))
        rules = tried(rules, [f"table={draw(st.sampled_from(['lay-off', 'rearrange']))}"]) or rules
    else:
        rules = rules_of("machiavelli", f"ace={draw(st.sampled_from(['high', 'low', 'either']))}")
    pack = roomy_pack(rules) if rules.packs[1:] else rules.packs[0]
    # A hint keeps a card back where going out takes a discard, which is another question.
    return replace(rules, packs=(pack._replace(decks=8, jokers=30),), go_out="last-card")


def laid(move):
    """The answer of `lay`, taking the first choice of any question."""
    answers = {}
    while True:
        try:
            return lay(Transaction(PAD), move, answers).answer
        except OpenQuestionError as asked:
            answers[asked.question.id] = asked.question.choices[0].id


@given(any_rules(), st.integers(1, 13), st.data())
def test_every_route_gives_one_answer(rules, around, data):
    melds = data.draw(tables(rules, around, 3))
    assume(melds)
    card = data.draw(nearby_cards(rules, 1, 1, around))
    game = GameFacts(rules, ("Ann", "Bob"), "Ann")
    saved = written(game.with_in_play(table=tuple(TableMeld(it.cards) for it in melds)), PAD)
    PAD.write_bytes(saved.content)
    context = rule_context(saved.pad)
    try:
        anywhere = check_fit(ProposedPlay([card]), context).verdict.legal
        named = [check_fit(ProposedPlay([card], it.cards), context).verdict.legal for it in melds]
        typed = check_fit(ProposedPlay([card], melds[0].cards), rule_context(rules)).verdict.legal
        hint, alone = (
            find_hint(card, it, context, down=True).play for it in (None, [melds[0].cards])
        )
    except RefereeError as refusal:
        if refusal.code != "unsupported":  # a hint can't rearrange under every set of rules
            raise
        reject()
    played = laid(ProposedPlay([card]))
    assert anywhere == played.verdict.legal == bool(hint.play or hint.other_swaps)
    assert named[0] == typed == bool(alone.play or alone.other_swaps)
    assert anywhere == any(named) or (anywhere and rules.table == "rearrange")
    if anywhere and rules.table == "rearrange":
        for after in (played.table, hint.after):
            assert check_turn(None, [it.cards for it in after], card, context).verdict.legal
